//! Which goals a position is a good puzzle for.

use super::sound_keys;
use crate::{
    board::{Played, Position},
    solver::{Goal, Solver, Stopped},
};

/// Beyond these, the searches are too slow to start unasked.
const EXACT_EMPTIES: usize = 18;
const CONTROL_EMPTIES: usize = 26;
const MOST_MOVES: u8 = 3;

/// The goal to judge by, and all that have one key among several moves, the most telling first.
pub(in crate::puzzle) fn find(
    position: Position,
    solver: &mut Solver,
) -> Result<(Goal, Vec<Goal>), Stopped> {
    let empties = position.empty().len();
    let counted = |kind: fn(u8) -> Goal, least: u8| (least..=MOST_MOVES).map(kind);
    let plans =
        counted(Goal::Corner, 2).chain(counted(Goal::Wipeout, 1)).chain(counted(Goal::Pass, 2));
    let exact =
        [Goal::Win, Goal::Draw, Goal::Best].into_iter().filter(|_| empties <= EXACT_EMPTIES);
    let control = (empties <= CONTROL_EMPTIES).then_some(Goal::Control);
    let fewest = position
        .legal_moves()
        .iter()
        .map(|square| Played::of(position, square).replies().len())
        .min();
    let leave = fewest.filter(|&fewest| fewest > 0).map(|fewest| Goal::Leave(fewest as u8));
    let one_movers = [Goal::Pass(1), Goal::Corner(1), Goal::Defend(1)];
    let candidates =
        plans.chain(exact).chain(control).chain([Goal::Defend(2)]).chain(one_movers).chain(leave);
    let mut good = Vec::new();
    for goal in candidates.filter(|_| position.legal_moves().len() > 1) {
        if sound_keys(position, goal, 1, solver)?.is_some() {
            good.push(goal);
        }
    }
    let forced_corner =
        solver.quickest(position, Goal::Corner(MOST_MOVES))?.and_then(|goal| goal.moves_left());
    Ok((good.first().copied().unwrap_or(Goal::Corner(forced_corner.unwrap_or(2))), good))
}
