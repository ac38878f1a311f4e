//! The solver's answers to a program that embeds it.

use crate::board::{Move, Score};

/// How many keys to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// Every one.
    All,
    /// One, with no work done for a second.
    First,
}

/// A proved answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the goal can be forced, or is already met in a finished game.
    pub holds: bool,
    /// The first moves that meet the goal, in the order of their names.
    pub keys: Vec<Move>,
    /// A key and the play that follows against the toughest defence.
    pub line: Vec<Move>,
    /// The best score, for [`Goal::Best`](crate::solver::Goal::Best).
    pub score: Option<Score>,
}
