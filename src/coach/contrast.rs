//! Two moves from one position, to be shown side by side.

use crate::{
    board::{Played, Position},
    ideas::{Measure, Study},
    solver::{Solver, Stopped},
};

/// Why a move is one of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Played,
    Tempting,
    Best,
    LikelyBest,
    /// An author chose it.
    Chosen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contrast {
    pub moves: [(Label, Played); 2],
    /// In an ending, the final board after each with best play.
    pub ends: Option<[Position; 2]>,
}

impl Contrast {
    /// With `is_ending`, both moves are played out.
    pub fn of(
        solver: &mut Solver,
        moves: [(Label, Played); 2],
        is_ending: bool,
    ) -> Result<Contrast, Stopped> {
        let mut study = Study::new(solver, moves[0].1.before, Measure::Exact);
        let ends = is_ending.then(|| moves.map(|(_, played)| study.line(played).position()));
        study.finish(Contrast { moves, ends })
    }
}
