//! The files that a player hands to the browser's tutor, and those that it hands back.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{screen::ChosenFile, tab::say};
use crate::{
    activity::{Activity, LooseFile, World, open_input},
    message::{BrowserMessage, Message, ProgressMessage},
    notation::{self, NameFiles, Opened, Origin, ReadError, Source},
    opening::{Archive, Archivist},
    practice::{Export, Imported},
    puzzle::{pack_of, read_opened},
};

pub(super) enum Brought {
    Activity(Box<dyn Activity>),
    Progress(Imported),
}

impl ChosenFile {
    pub fn of(LooseFile { name, bytes }: &LooseFile) -> ChosenFile {
        ChosenFile { name: name.clone(), content: BASE64_STANDARD.encode(bytes) }
    }

    pub fn decoded(&self) -> Result<LooseFile, Message> {
        let bytes = BASE64_STANDARD.decode(&self.content).map_err(Message::verbatim)?;
        Ok(LooseFile { name: self.name.clone(), bytes })
    }
}

impl LooseFile {
    fn has_ending(&self, ending: &str) -> bool {
        self.name.to_lowercase().ends_with(ending)
    }

    /// Whether it is anything but WTHOR's list of players or tournaments for another file.
    pub fn stands_alone(&self) -> bool {
        !self.has_ending(".jou") && !self.has_ending(".trn")
    }

    pub(super) fn source(&self) -> Source {
        Source::decoded(Origin::named(&self.name), &self.bytes)
    }

    /// Its origin has no path, so nothing is saved back to it.
    fn opened(&self, beside: &[LooseFile]) -> Result<Opened, ReadError> {
        let bytes_of = |ending| {
            let file = beside.iter().find(|file| file.has_ending(ending));
            file.map(|file| file.bytes.clone()).unwrap_or_default()
        };
        let names = |_: &Origin| NameFiles { players: bytes_of(".jou"), events: bytes_of(".trn") };
        notation::open_with_names(Origin::named(&self.name), Cursor::new(self.bytes.clone()), names)
    }
}

/// Nothing, unless they hold several games.
pub(super) fn archive_of(files: &[LooseFile]) -> Option<Archive> {
    let mut archivist = Archivist::default();
    for file in files.iter().filter(|file| file.stands_alone()) {
        let records = match file.opened(files) {
            Ok(opened) => read_opened(opened),
            Err(why) => Box::new(std::iter::once(Err(why))),
        };
        for record in records {
            match record {
                Ok(game) if game.goal.is_none() => {
                    archivist.add(&game.game, &game.tags, &game.origin)
                }
                Ok(_) => {}
                Err(why) => archivist.note(why),
            }
        }
    }
    Some(archivist.finish()).filter(|archive| archive.len() > 1)
}

/// One file, and perhaps WTHOR's names for it.
pub(super) fn open(files: &[LooseFile], world: &mut World) -> Result<Brought, Message> {
    let [file] = Vec::from_iter(files.iter().filter(|file| file.stands_alone()))[..] else {
        return Err(BrowserMessage::OneFileAtATime.into());
    };
    let source = file.source();
    if !Export::resembles(source.text()) {
        return open_input(file.opened(files), source.origin(), world).map(Brought::Activity);
    }
    let now = world.now();
    world.ledger.catch_up();
    let written = world.ledger.import(source.text(), now).map_err(ProgressMessage::NotImported)?;
    Ok(Brought::Progress(written.map_err(ProgressMessage::SaveFailed)?))
}

/// As `outflank stats --export` prints it.
pub(super) fn progress_of(world: &mut World) -> Result<LooseFile, Message> {
    world.ledger.catch_up();
    let text = serde_json::to_string(&Export::of(world.progress())).map_err(Message::verbatim)?;
    Ok(LooseFile { name: say(BrowserMessage::ProgressFile).to_string(), bytes: text.into() })
}

pub(super) fn puzzles_of(world: &World) -> Result<LooseFile, Message> {
    let mut own = world.files.library().puzzles;
    own.retain(|puzzle| !puzzle.is_from_the_rulebook());
    if own.is_empty() {
        return Err(BrowserMessage::NoOwnPuzzles.into());
    }
    Ok(LooseFile { name: say(BrowserMessage::PuzzlesFile).to_string(), bytes: pack_of(own).into() })
}
