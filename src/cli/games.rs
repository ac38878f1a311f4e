//! The options that choose games: an archive, and the players and years to keep to.

use std::{io, path::Path};

use super::{options::note_repeats, prelude::*};
use crate::{
    board::Side,
    message::ArchiveMessage,
    notation::{Origin, ReadError, Repeats, Roster, Tags, name_fits},
    opening::{Archive, Archivist, GameFilter},
    puzzle::{Puzzle, Room},
    store::read_all_in,
};

#[derive(clap::Args, Clone, Default)]
pub(super) struct ArchiveOption {
    /// Your archive: files or folders of games. They are remembered until you name others
    #[arg(long, value_name = "FILE", num_args = 1..)]
    games: Vec<String>,
}

impl ArchiveOption {
    /// `--games` takes all that follows it, and so may have taken a command's input too.
    pub fn give_back(&mut self, input: &mut Option<String>) {
        if input.is_none() && self.games.len() > 1 {
            *input = self.games.pop_if(|last| last != "-" && !Path::new(last).exists());
        }
    }

    pub fn is_given(&self) -> bool {
        !self.games.is_empty()
    }

    /// The games that are named, or else those that were. Nothing is remembered that gave no game.
    pub fn read(&self, env: &Env) -> Result<(Option<Archive>, Status), Failure> {
        if !self.is_given() {
            let mut archive = env.home.archive();
            if !env.is_full_screen()
                && let Some(why) = archive.as_mut().and_then(|own| own.trouble.take())
            {
                warn(format_args!("warning: {}", words(ArchiveMessage::Trouble(why.to_string()))));
            }
            return Ok((archive, Status::Done));
        }
        let mut archivist = Archivist::default();
        let records = self.games.iter().flat_map(|input| read_all_in(input, &env.home));
        let status = PlyOption::default().for_records(records, |record| {
            archivist.add(&record.game, &record.tags, &record.origin);
            Ok(Status::Done)
        })?;
        note_repeats(&archivist.repeats);
        let archive = archivist.finish();
        if archive.len() == 0 {
            let cause = "no game could be read";
            return Err(ReadError::new(Origin::named("--games"), cause, "").into());
        }
        self.remember(env);
        Ok((Some(archive), status))
    }

    /// A pipe, or a game that was typed, cannot be read again.
    fn remember(&self, env: &Env) {
        let lasting = |input: &String| {
            Path::new(input).canonicalize().ok().filter(|path| path.is_file() || path.is_dir())
        };
        let Some(paths) = Option::<Vec<_>>::from_iter(self.games.iter().map(lasting)) else {
            return;
        };
        let earlier = env.home.archive_paths();
        if paths == earlier {
            return;
        }
        match (env.home.name_archive(&paths), earlier.first()) {
            (Err(error), _) => warn(format_args!("warning: {error}")),
            (Ok(()), Some(path)) => warn(format_args!(
                "note: these games are now your archive, in place of {}",
                Origin::of(path)
            )),
            (Ok(()), None) => {}
        }
    }
}

#[derive(clap::Args, Clone, Default)]
pub(super) struct PlayerOptions {
    /// Only this player's games: the name, or a part that fits nobody else. It may be repeated
    #[arg(long = "player", value_name = "NAME")]
    pub players: Vec<String>,
    #[command(flatten)]
    years: YearsOption,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct YearsOption {
    /// Only the games of these years, such as 2015-2025, 2020- or 2024
    #[arg(long, value_name = "FIRST-LAST", value_parser = years, allow_hyphen_values = true)]
    pub years: Option<(u16, u16)>,
}

fn years(text: &str) -> Result<(u16, u16), &'static str> {
    GameFilter::years_in(text)
        .ok_or("write a year or FIRST-LAST, such as 2015-2025; either end may be left out")
}

impl PlayerOptions {
    pub fn is_given(&self) -> bool {
        !self.players.is_empty() || self.years.years.is_some()
    }

    pub fn filter(&self, side: Option<Side>) -> GameFilter {
        GameFilter {
            players: self.players.clone(),
            side: side.filter(|_| !self.players.is_empty()),
            years: self.years.years,
        }
    }

    /// The games of an archive that fit, where the players have a side if one is given.
    pub fn choose(
        &self,
        archive: Option<Archive>,
        side: Option<Side>,
    ) -> Result<Option<Archive>, ReadError> {
        if !self.is_given() {
            return Ok(archive);
        }
        archive.ok_or_else(no_archive)?.filtered(self.filter(side)).map(Some)
    }
}

pub(super) fn no_archive() -> ReadError {
    let help = "name it with --games FILE, and it is remembered";
    ReadError::new(Origin::named("the archive"), "you have none yet", help)
}

/// The records of some inputs that may fit a filter, and everyone who plays in those inputs.
pub(super) struct Candidates {
    pub records: Vec<Puzzle>,
    pub roster: Roster,
    pub status: Status,
}

impl Candidates {
    /// Only they are held, so the inputs can be of any size. With `repeats`, each game is taken once.
    pub fn read(
        records: impl IntoIterator<Item = Result<Puzzle, ReadError>>,
        filter: &GameFilter,
        mut repeats: Option<&mut Repeats>,
        origin: &Origin,
    ) -> Result<Candidates, Failure> {
        let may_fit = |tags: &Tags| {
            let mut names = Side::BOTH.into_iter().filter_map(|side| tags.player(side));
            let is_wanted = |name| filter.players.iter().any(|wanted| name_fits(wanted, name));
            filter.admits_year(tags) && (filter.players.is_empty() || names.any(is_wanted))
        };
        let mut held = Vec::<Puzzle>::new();
        let mut roster = Roster::default();
        let mut room = Room::default();
        let mut status = Status::Done;
        for record in records {
            let read = match record {
                Ok(read) => read,
                Err(error) => {
                    status = status.max(Failure::Read(error).report());
                    continue;
                }
            };
            let is_wanted = may_fit(&read.tags);
            let repeats = repeats.as_mut().filter(|_| is_wanted);
            if let Some(at) =
                repeats.and_then(|seen| seen.earlier(&read.game, &read.tags, &read.origin))
            {
                held[at].tags.fill_from(read.tags);
                continue;
            }
            roster.add(&read.tags);
            if is_wanted {
                room.take(Some(&read), origin).map_err(io::Error::other)?;
                held.push(read);
            }
        }
        Ok(Candidates { records: held, roster, status })
    }
}
