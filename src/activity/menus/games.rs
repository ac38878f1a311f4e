//! A list of games to review.

use std::cmp::Reverse;

use crate::{
    activity::{Reviewing, Surveying, Whose, prelude::*},
    board::{Game, Side, Square},
    game::{GameRecord, Subject},
    message::{ArchiveMessage, MenuMessage},
    notation::{Origin, Repeats, Tags, name_key, one_line_of},
    opening::{Archive, Visit},
};

enum Games {
    Records(Vec<GameRecord>),
    /// Those behind one position. They can be very many, so each is replayed only when it is wanted.
    Archived {
        archive: Archive,
        visits: Vec<Visit>,
        empties: usize,
    },
}

impl Games {
    fn len(&self) -> usize {
        match self {
            Games::Records(records) => records.len(),
            Games::Archived { visits, .. } => visits.len(),
        }
    }

    fn tags(&self, at: usize) -> &Tags {
        match self {
            Games::Records(records) => &records[at].tags,
            Games::Archived { archive, visits, .. } => archive.tags_of(visits[at]),
        }
    }

    fn record(&self, at: usize) -> GameRecord {
        match self {
            Games::Records(records) => records[at].clone(),
            Games::Archived { archive, visits, .. } => {
                let (line, player) = archive.game_of(visits[at]);
                GameRecord {
                    player,
                    ..GameRecord::new(line, self.tags(at).clone(), Origin::pasted())
                }
            }
        }
    }

    /// A game's move in the position that they all have, counted from 0.
    fn next_move(&self, record: &GameRecord) -> Option<(usize, Square)> {
        let Games::Archived { empties, .. } = self else { return None };
        let at = record.line.start().empty().len() - empties;
        Some((at, record.line.squares().nth(at)?))
    }

    fn were_played_here(&self) -> bool {
        matches!(self, Games::Records(records) if records.iter().all(|game| game.own_side.is_some()))
    }
}

/// Many games, narrowed down by a player's name.
pub(crate) struct GameList {
    games: Games,
    search: String,
    /// The places of the games that fit the search.
    shown: Vec<usize>,
    /// The one player whom the search fits. A last row then offers a report on their games.
    player: Option<String>,
    chosen: usize,
}

impl GameList {
    fn of(games: Games) -> GameList {
        let shown = (0..games.len()).collect();
        GameList { games, search: String::new(), shown, player: None, chosen: 0 }
    }

    /// A single game is reviewed at once.
    pub fn to_review(mut games: Vec<GameRecord>, world: &mut World) -> Box<dyn Activity> {
        if games.len() == 1 {
            return Box::new(Reviewing::new(games.remove(0), world));
        }
        Box::new(GameList::of(Games::Records(games)))
    }

    /// The games that went on from the end of a line, the latest first.
    pub(in crate::activity) fn behind(
        line: &Game,
        archive: Option<&Archive>,
    ) -> Result<GameList, Message> {
        let archive = archive.ok_or(ArchiveMessage::HowToName)?.clone();
        let mut visits = Vec::from_iter(archive.visits(line.position()));
        if visits.is_empty() {
            return Err(ArchiveMessage::NoGameHere.into());
        }
        visits.reverse();
        visits.sort_by_cached_key(|&visit| Reverse(archive.tags_of(visit).year()));
        Ok(GameList::of(Games::Archived {
            archive,
            visits,
            empties: line.position().empty().len(),
        }))
    }

    fn search_for(&mut self, name: &str) {
        let fits = |&at: &usize| name.is_empty() || self.games.tags(at).has_player(name);
        self.shown = (0..self.games.len()).filter(fits).collect();
        self.search = name.into();
        self.chosen = 0;
        self.player = if name.is_empty() { None } else { self.only_player() };
    }

    /// The place of each game that is shown, with the side of the player who was searched for.
    fn sides(&self) -> impl Iterator<Item = (usize, Side)> {
        self.shown.iter().filter_map(|&at| Some((at, self.games.tags(at).side_of(&self.search)?)))
    }

    fn only_player(&self) -> Option<String> {
        let mut names = self.sides().filter_map(|(at, side)| self.games.tags(at).player(side));
        let first = names.next()?;
        names.all(|name| name_key(name) == name_key(first)).then(|| first.into())
    }

    fn rows(&self) -> usize {
        self.shown.len() + usize::from(self.player.is_some())
    }

    /// A game that a file has twice counts once. Those that were played here all count.
    fn report(&self, player: String, world: &mut World) -> Flow {
        let mut repeats = Repeats::default();
        let subjects =
            self.sides().map(|(at, side)| Subject { record: self.games.record(at), side });
        let subjects = Vec::from_iter(subjects.filter(|Subject { record, .. }| {
            record.own_side.is_some()
                || repeats.earlier(&record.line, &record.tags, &record.origin).is_none()
        }));
        let are_own = subjects.iter().all(|subject| subject.record.own_side == Some(subject.side));
        let whose = if are_own { Whose::Own(Some(player)) } else { Whose::Opponent(player) };
        Flow::open(Surveying::start(whose, subjects, world))
    }

    /// The review keeps to the side of the player who was searched for.
    fn review(&self, at: usize, world: &mut World) -> Flow {
        let mut game = self.games.record(at);
        if game.player.is_none() && !self.search.is_empty() {
            game.player = game.tags.side_of(&self.search);
        }
        let next = self.games.next_move(&game);
        let mut review = Reviewing::new(game, world);
        if let Some((at, _)) = next {
            review.go_to(at);
        }
        Flow::open(review)
    }

    fn row(&self, at: usize) -> ListRow {
        let Some(record) = self.shown.get(at).map(|&game| self.games.record(game)) else {
            return ListRow::new(MenuMessage::ReportOn(self.player.clone().unwrap_or_default()));
        };
        let next = self.games.next_move(&record).map(|(_, square)| square);
        ListRow::new(MenuMessage::Game(record.into(), next))
    }
}

impl Activity for GameList {
    fn address(&self) -> Option<Address> {
        self.games.were_played_here().then(|| Spot::Games.address())
    }

    fn view(&self) -> View {
        let title = MenuMessage::Games { shown: self.shown.len(), of: self.games.len() };
        let mut view = View::new(title, Prompt::SearchGames);
        let list = List::new(self.rows(), self.chosen, |at| self.row(at));
        view.wanted = Wanted::Choice(List { search: Some(self.search.clone()), ..list });
        view.offer(Action::Open, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match command {
            Command::GoTo(at) => self.chosen = at.min(self.rows().saturating_sub(1)),
            Command::Search(name) => self.search_for(&one_line_of(&name)),
            Command::Do(Action::Open) => match (self.shown.get(self.chosen), &self.player) {
                (Some(&at), _) => return self.review(at, world),
                (None, Some(player)) => return self.report(player.clone(), world),
                (None, None) => {}
            },
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}
