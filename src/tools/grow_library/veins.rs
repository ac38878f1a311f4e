//! Where to dig: each kind of puzzle, and how many games to look through for it.

use std::fmt;

use crate::{
    mine::{Pairing, Request},
    solver::Goal,
};

pub(super) struct Vein {
    goal: Goal,
    empties: (usize, usize),
    least_rating: u32,
    pub games: u64,
}

const fn vein(goal: Goal, empties: (usize, usize), least_rating: u32, games: u64) -> Vein {
    Vein { goal, empties, least_rating, games }
}

pub(super) const VEINS: &[Vein] = &[
    // The rarest come first, while there is room for them.
    vein(Goal::Win, (20, 22), 1700, 1_500),
    vein(Goal::Win, (16, 19), 1700, 6_000),
    vein(Goal::Win, (10, 15), 1700, 25_000),
    vein(Goal::Best, (12, 17), 1750, 5_000),
    // "Which move wins?", for beginners.
    vein(Goal::Win, (2, 2), 0, 4_000),
    vein(Goal::Win, (3, 3), 0, 5_000),
    vein(Goal::Win, (4, 4), 0, 20_000),
    vein(Goal::Win, (5, 6), 0, 40_000),
    vein(Goal::Win, (7, 9), 0, 30_000),
    vein(Goal::Win, (10, 13), 0, 8_000),
    vein(Goal::Best, (5, 8), 0, 2_000),
    vein(Goal::Corner(2), (21, 44), 0, 60_000),
    vein(Goal::Corner(3), (21, 40), 0, 20_000),
    vein(Goal::Corner(4), (21, 36), 1910, 50_000),
    vein(Goal::Defend(1), (21, 40), 0, 5_000),
    vein(Goal::Defend(2), (21, 40), 0, 8_000),
    vein(Goal::Defend(3), (21, 36), 0, 4_000),
    vein(Goal::Leave(4), (24, 44), 0, 40_000),
    vein(Goal::Leave(6), (24, 44), 0, 40_000),
    vein(Goal::Pass(2), (21, 44), 0, 10_000),
    vein(Goal::Pass(3), (21, 44), 0, 5_000),
    vein(Goal::Control, (6, 20), 0, 1_000),
    vein(Goal::Wipeout(2), (10, 44), 0, 10_000),
];

impl Vein {
    pub fn request(&self) -> Request {
        let usual = Request::anywhere(self.goal);
        let is_close = self.goal.is_about_score() && self.least_rating > 0;
        Request {
            empties: self.empties.0..=self.empties.1,
            least_rating: self.least_rating,
            pairing: if is_close { Pairing::Close } else { usual.pairing },
            ..usual
        }
    }
}

impl fmt::Display for Vein {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Vein { goal, empties: (fewest, most), least_rating, .. } = self;
        write!(f, "{goal}, {fewest} to {most} empties, from {least_rating}")
    }
}
