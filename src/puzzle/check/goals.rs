//! Which goals a position is a good puzzle for.

use super::sound_keys;
use crate::{
    board::{Played, Position},
    solver::{Goal, Solver, Stopped},
};

/// Beyond these, the searches are too slow to start unasked.
const SCORE_EMPTIES: usize = 18;
const CONTROL_EMPTIES: usize = 26;
const MOST_MOVES: u8 = 3;

/// The goal to judge by, and all that have one key among several moves, the most telling first.
pub(in crate::puzzle) fn find(
    position: Position,
    solver: &mut Solver,
) -> Result<(Goal, Vec<Goal>), Stopped> {
    let mut good = Vec::new();
    if position.legal_moves().len() > 1 {
        for goal in candidates(position) {
            if sound_keys(position, goal, 1, solver)?.is_some() {
                good.push(goal);
            }
        }
    }
    let forced_corner = solver.quickest(position, Goal::Corner(MOST_MOVES))?;
    let fallback = Goal::Corner(forced_corner.and_then(Goal::moves_left).unwrap_or(2));
    Ok((good.first().copied().unwrap_or(fallback), good))
}

/// The most telling first.
fn candidates(position: Position) -> Vec<Goal> {
    let empties = position.empty().len();
    let mut goals = Vec::new();
    goals.extend((2..=MOST_MOVES).map(Goal::Corner));
    goals.extend((1..=MOST_MOVES).map(Goal::Wipeout));
    goals.extend((2..=MOST_MOVES).map(Goal::Pass));
    if empties <= SCORE_EMPTIES {
        goals.extend([Goal::Win, Goal::Draw, Goal::Best]);
    }
    if empties <= CONTROL_EMPTIES {
        goals.push(Goal::Control);
    }
    goals.extend([Goal::Defend(2), Goal::Pass(1), Goal::Corner(1), Goal::Defend(1)]);
    let replies_to = |square| Played::of(position, square).replies().len();
    if let Some(fewest @ 1..) = position.legal_moves().iter().map(replies_to).min() {
        goals.push(Goal::Leave(fewest as u8));
    }
    goals
}
