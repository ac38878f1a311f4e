//! A player's own collection of games, and what was played in each position.
//!
//! There is no index. A game can pass through a position only if its moves have filled the same
//! squares, which is so quick to tell that the few games left can be played through.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Game, Position, Side, Square, Squares, Symmetry},
    notation::{NameKeys, Origin, Points, ReadError, Repeats, Roster, Tags},
};

/// How some games ended for one side. Those that have no result are only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Results {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Results {
    pub fn add(&mut self, result: Option<Points>, side: Side) {
        self.games += 1;
        match result.map(|points| points.lead_of(side)) {
            None => {}
            Some(1..) => self.wins += 1,
            Some(0) => self.draws += 1,
            Some(_) => self.losses += 1,
        }
    }

    /// The same games for the other side.
    pub fn reversed(self) -> Results {
        Results { wins: self.losses, losses: self.wins, ..self }
    }

    pub fn finished(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The points won in a hundred games, with a draw as half. `None` if none was finished.
    pub fn percentage(self) -> Option<usize> {
        (100 * self.wins + 50 * self.draws + self.finished() / 2).checked_div(self.finished())
    }
}

/// Which games are meant. A part with no value admits them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct GameFilter {
    /// Any of these.
    pub players: Vec<String>,
    /// The colour that they have.
    pub side: Option<Side>,
    /// The first and the last.
    pub years: Option<(u16, u16)>,
}

impl GameFilter {
    /// `2019`, `2015-2025`, `2015-` or `-1999`.
    pub fn years_in(text: &str) -> Option<(u16, u16)> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let year = |text: &str, open: u16| match text.trim() {
            "" => Some(open),
            digits => digits.parse().ok().filter(|_| digits.len() == 4),
        };
        let years = (year(first, 0)?, year(last, u16::MAX)?);
        Some(years).filter(|&(first, last)| first <= last && years != (0, u16::MAX))
    }

    pub fn admits_year(&self, tags: &Tags) -> bool {
        let is_in = |(first, last)| tags.year().is_some_and(|year| (first..=last).contains(&year));
        self.years.is_none_or(is_in)
    }
}

struct ArchivedGame {
    start: Position,
    squares: Box<[Square]>,
    /// Its result is the one that counts, whatever was written.
    tags: Tags,
}

impl ArchivedGame {
    /// The position in which a move is made, counted from 0.
    fn before(&self, at: usize) -> Position {
        let played = self.squares[..at].iter();
        played
            .fold(self.start, |position, &square| position.past_a_pass().after(square))
            .past_a_pass()
    }
}

/// Gathers games, and takes one that is recorded twice once.
#[derive(Default)]
pub(crate) struct Archivist {
    games: Vec<ArchivedGame>,
    pub repeats: Repeats,
    trouble: Option<ReadError>,
}

impl Archivist {
    /// Keeps the first thing that could not be read.
    pub fn note(&mut self, error: ReadError) {
        if !error.is_skip() {
            self.trouble.get_or_insert(error);
        }
    }

    pub fn add(&mut self, game: &Game, tags: &Tags, origin: &Origin) {
        match self.repeats.earlier(game, tags, origin) {
            Some(at) => self.games[at].tags.fill_from(tags.clone()),
            None => self.add_distinct(game, tags),
        }
    }

    pub fn add_distinct(&mut self, game: &Game, tags: &Tags) {
        let tags = Tags { result: tags.result_at(game.position()), ..tags.clone() };
        self.games.push(ArchivedGame {
            start: game.start(),
            squares: game.squares().collect(),
            tags,
        });
    }

    pub fn finish(self) -> Archive {
        let chosen = (0..self.games.len()).map(|place| Chosen { place, side: None }).collect();
        Archive {
            games: self.games.into(),
            chosen,
            filter: GameFilter::default(),
            trouble: self.trouble,
        }
    }
}

#[derive(Clone, Copy)]
struct Chosen {
    place: usize,
    /// That of the player whom the filter names.
    side: Option<Side>,
}

/// Some or all of a collection of games. A copy shares them.
#[derive(Clone)]
pub(crate) struct Archive {
    games: Arc<Vec<ArchivedGame>>,
    chosen: Arc<[Chosen]>,
    /// With the players' whole names.
    pub filter: GameFilter,
    /// The first part of its files that could not be read.
    pub trouble: Option<ReadError>,
}

/// A game that has gone on from some position.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    game: Chosen,
    /// What turns the game so that it has the position as it was asked for.
    turn: Symmetry,
    /// Its next move, and any mirror images of that.
    pub next: Squares,
}

/// What an archive has on one position.
pub(crate) struct Practice {
    /// For the side to move.
    pub in_all: Results,
    /// For the player whom the filter names.
    pub of_the_player: Results,
    /// Moves that are mirror images of each other have the same games.
    by_square: [Results; 64],
}

impl Practice {
    /// For the side that makes it.
    pub fn of_move(&self, square: Square) -> Results {
        self.by_square[square.index()]
    }
}

impl Archive {
    pub fn len(&self) -> usize {
        self.chosen.len()
    }

    /// Another choice among all its games. It is an error if a name is not one player's, or if no
    /// game fits.
    pub fn filtered(&self, filter: GameFilter) -> Result<Archive, ReadError> {
        let origin = Origin::named("the archive");
        let mut roster = Roster::default();
        for game in self.games.iter().filter(|_| !filter.players.is_empty()) {
            roster.add(&game.tags);
        }
        let players = roster.players(&filter.players, &origin)?;
        let mut keys = NameKeys::default();
        let wanted = Vec::from_iter(players.iter().map(|name| keys.of(name)));
        let choose = |(place, ArchivedGame { tags, .. }): (usize, &ArchivedGame)| {
            let is_theirs = |&side: &Side| {
                filter.side.is_none_or(|only| only == side)
                    && tags.player(side).is_some_and(|name| wanted.contains(&keys.of(name)))
            };
            let side = if wanted.is_empty() {
                None
            } else {
                Some(Side::BOTH.into_iter().find(is_theirs)?)
            };
            filter.admits_year(tags).then_some(Chosen { place, side })
        };
        let chosen = Arc::<[Chosen]>::from_iter(self.games.iter().enumerate().filter_map(choose));
        if chosen.is_empty() {
            let years = self.games.iter().filter_map(|game| game.tags.year());
            let help = match years.clone().min().zip(years.max()) {
                Some((first, last)) => format!(
                    "its games are from {first} to {last}; try other years, or the other colour"
                ),
                None => {
                    "its games have no dates; leave the years out, or try the other colour".into()
                }
            };
            return Err(ReadError::new(origin, "it has no such game", help));
        }
        Ok(Archive { chosen, filter: GameFilter { players, ..filter }, ..self.clone() })
    }

    /// If it is some players', their games against someone who has this side.
    pub fn against(&self, side: Side) -> Option<Archive> {
        if self.filter.players.is_empty() {
            return Some(self.clone());
        }
        self.filtered(GameFilter { side: Some(side.other()), ..self.filter.clone() }).ok()
    }

    /// Each as it was written.
    pub fn all(&self) -> impl Iterator<Item = Visit> {
        self.chosen.iter().map(|&game| Visit {
            game,
            turn: Symmetry::Identity,
            next: Squares::NONE,
        })
    }

    /// The games that reached the position in any orientation, by any order of moves.
    pub fn visits(&self, position: Position) -> impl Iterator<Item = Visit> {
        let images = Symmetry::ALL.map(|symmetry| (symmetry, symmetry.position(position)));
        self.chosen.iter().filter_map(move |&chosen| {
            let game = &self.games[chosen.place];
            let at = game.start.empty().len().checked_sub(position.empty().len())?;
            let &next = game.squares.get(at)?;
            let empty = game.start.empty() - Squares::from_iter(game.squares[..at].iter().copied());
            if images.iter().all(|(_, image)| image.empty() != empty) {
                return None;
            }
            let reached = game.before(at);
            let fitting = images.iter().filter(|(_, image)| *image == reached);
            let mut turns = fitting.map(|(turn, _)| turn.inverse());
            let next = Squares::from_iter(turns.clone().map(|turn| turn.square(next)));
            Some(Visit { game: chosen, turn: turns.next()?, next })
        })
    }

    pub fn practice(&self, position: Position) -> Practice {
        let none = Results::default();
        let mut practice = Practice { in_all: none, of_the_player: none, by_square: [none; 64] };
        for visit in self.visits(position) {
            let result = self.tags_of(visit).result;
            practice.in_all.add(result, position.to_move());
            if let Some(side) = visit.game.side {
                practice.of_the_player.add(result, side);
            }
            for square in visit.next {
                practice.by_square[square.index()].add(result, position.to_move());
            }
        }
        practice
    }

    pub fn tags_of(&self, visit: Visit) -> &Tags {
        &self.games[visit.game.place].tags
    }

    /// The whole game, turned like the position unless that would change its start; and the side of
    /// the player whom the filter names.
    pub fn game_of(&self, visit: Visit) -> (Game, Option<Side>) {
        let ArchivedGame { start, squares, .. } = &self.games[visit.game.place];
        let game =
            squares.iter().fold(Game::new(*start), |game, &square| game.past_a_pass().then(square));
        let keeps_its_start = visit.turn.position(*start) == *start;
        (if keeps_its_start { game.turned(visit.turn) } else { game }, visit.game.side)
    }
}
