//! Whole games: the opponents, a match against one with its coach, and a game's review.

mod clock;
mod coaching;
mod level;
mod mending;
mod review;
mod scoresheet;
mod sparring;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod trial;

pub(crate) use clock::Clock;
pub(crate) use coaching::{Coach, Comment, Occasion, advice};
pub(crate) use level::Level;
pub(crate) use mending::{Correction, Mending, mendings};
pub(crate) use review::{
    Analysis, Assessment, Critique, Digest, Habit, KeyMoment, Learner, Mistake, Naturalness,
    TotalLoss, assess, mistakes_as_puzzles, mistakes_by_weight,
};
pub(crate) use scoresheet::Scoresheet;
pub(crate) use sparring::Precedent;
pub(crate) use survey::{
    Case, ExaminedGames, FEWEST_GAMES, GameKey, OpeningResults, ScoutedLine, Scouting, Slip, Stage,
    StageLoss, Subject, Survey, Weakness, examine_all, unexamined,
};

use std::sync::Arc;

use crate::{
    board::{Game, Move, Position, Side, Square},
    notation::{Annotated, Origin, Points, Tags, Variations},
    opening::{Archive, BALANCED_MOVES, GameFilter},
    puzzle::Puzzle,
    solver::{Effort, Solver, Stopped},
};

/// What a game's review takes, unless the player says otherwise.
pub(crate) const REVIEW_TIME: std::time::Duration = std::time::Duration::from_secs(10);

/// In a review and on a scoresheet, every move gets this first, whatever the budget.
const FIRST_LOOK: Effort = Effort::Plies(5);
/// An estimate stops here, since the exact score would cost little more.
const MOST_EFFORT: Effort = Effort::ToTheEnd(3);

/// A game as it was played, and what is known of its players and its occasion.
#[derive(Clone, Debug)]
pub(crate) struct GameRecord {
    pub line: Game,
    /// The game with its variations and comments, if it has any.
    pub variations: Option<Arc<Variations>>,
    pub tags: Tags,
    pub title: Option<String>,
    pub source: Option<String>,
    /// What to call it in a heading, if it has a name.
    pub name: Option<String>,
    /// Whose game it is, if that is known.
    pub player: Option<Side>,
    /// The player's side, if they played it here.
    pub own_side: Option<Side>,
    /// How many of its first moves the players were given, and are not judged on.
    pub given: usize,
    pub origin: Origin,
}

impl GameRecord {
    pub fn new(line: Game, tags: Tags, origin: Origin) -> GameRecord {
        Puzzle::bare(line, origin).tagged(tags).into()
    }

    pub fn annotated(&self) -> Annotated {
        let tags = Tags { given: self.given, ..self.tags.clone() };
        Annotated::new(&self.line, self.variations.as_deref(), &tags)
    }

    /// Nothing, if it is unfinished.
    pub fn result(&self) -> Option<Points> {
        self.tags.result_at(self.line.position())
    }
}

/// Any input can be taken as the game that leads to its position.
impl From<Puzzle> for GameRecord {
    fn from(puzzle: Puzzle) -> GameRecord {
        let name = puzzle.heading();
        let Puzzle { game: line, variations, tags, title, source, origin, .. } = puzzle;
        GameRecord {
            line,
            variations,
            given: tags.given,
            tags,
            title,
            source,
            name,
            player: None,
            own_side: None,
            origin,
        }
    }
}

/// A game against the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub line: Game,
    pub player: Side,
    pub level: Level,
    pub is_coached: bool,
    /// The computer's choices follow from this and the position.
    pub seed: u32,
    /// How many moves were on the board when the player sat down.
    pub given: usize,
    /// The player's. If it runs out, the game is lost, though it can be played to its end.
    pub clock: Option<Clock>,
    /// Whose games the computer follows in the opening.
    pub opponent: Option<GameFilter>,
}

pub(crate) const MOST_HANDICAP: u8 = 4;

/// The usual start, with corners for Black: a1, then h8, h1 and a8.
pub(crate) fn start_with_handicap(corners: u8) -> Position {
    let order = [(0, 0), (7, 7), (7, 0), (0, 7)].into_iter();
    let given = order.filter_map(|(column, row)| Square::new(column, row)).take(corners.into());
    given.fold(Position::START, |position, corner| position.with_disc(corner, Some(Side::Black)))
}

impl Match {
    /// It goes on from the end of the line.
    pub fn new(line: Game, player: Side, level: Level, seed: u32) -> Match {
        Match {
            given: line.squares().count(),
            line,
            player,
            level,
            is_coached: true,
            seed,
            clock: None,
            opponent: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.line.position().is_over()
    }

    pub fn is_lost_on_time(&self) -> bool {
        self.clock.is_some_and(Clock::has_run_out)
    }

    pub fn is_won(&self) -> bool {
        self.is_over()
            && !self.is_lost_on_time()
            && self.line.position().score(self.player).discs() > 0
    }

    /// Whether it began as a game does, and is not a puzzle that was played out.
    pub fn is_whole(&self) -> bool {
        self.given <= BALANCED_MOVES
            && (0..=MOST_HANDICAP).any(|corners| self.line.start() == start_with_handicap(corners))
    }

    /// Whether the next turn is the computer's, or is a pass.
    pub fn awaits_reply(&self) -> bool {
        let position = self.line.position();
        !self.is_over() && (position.to_move() != self.player || position.must_pass())
    }

    /// Plays until it is the player's move again. The archive has the opponent's games.
    pub fn reply(&mut self, archive: Option<&Archive>, solver: &mut Solver) -> Result<(), Stopped> {
        while self.awaits_reply() {
            let position = self.line.position();
            let chosen = match archive.and_then(|own| sparring::choice(own, position, self.seed)) {
                None => self.level.choose(position, self.seed.into(), solver)?,
                from_their_games => from_their_games,
            };
            self.line.push(chosen.map_or(Move::Pass, Move::Place));
        }
        Ok(())
    }

    /// Goes back to before the player's last move, and returns it.
    pub fn take_back(&mut self) -> Option<Move> {
        let given = self.line.after_moves(self.given)?.moves().len();
        let plies = self.line.plies().enumerate().skip(given);
        let own = plies.filter(|(_, ply)| ply.side() == self.player && ply.played != Move::Pass);
        let (turns, ply) = own.last()?;
        self.line = self.line.prefix(turns);
        Some(ply.played)
    }
}
