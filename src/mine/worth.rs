//! Whether a sound puzzle also teaches something true.

use crate::{
    board::Played,
    solver::{Goal, Solver, Stopped},
};

/// All in discs, by the evaluation. The key may be this much worse than the best move.
const TOLERANCE: f64 = 2.0;
/// It must be this much better than the middle one of the other moves.
const LEAST_GAIN: f64 = 3.0;
/// Beyond this lead the game is decided whatever is played.
const LOPSIDED: f64 = 30.0;

/// Whether the key is about as good as any move, and matters. A glance rules most out cheaply.
pub(super) fn looks_instructive(key: Played, goal: Goal, solver: &mut Solver) -> bool {
    // There the key is the one move that keeps the result, or ends the game.
    if matches!(goal, Goal::Win | Goal::Draw | Goal::Wipeout(_)) {
        return true;
    }
    let lopsided = if matches!(goal, Goal::Pass(_) | Goal::Control) { 50.0 } else { LOPSIDED };
    let is_proved_good = matches!(goal, Goal::Best | Goal::Control);
    [(1, 6.0), (4, 0.0)].into_iter().all(|(depth, leeway)| {
        let outlook = solver.outlook(key.before, depth, 8);
        let Some(own) = outlook.discs_of(key.square) else { return false };
        let others: Vec<f64> = outlook.rivals_of(key.square).collect();
        let is_good =
            is_proved_good || others.first().is_none_or(|best| own + leeway + TOLERANCE >= *best);
        is_good
            && own.abs() <= lopsided + leeway
            && others
                .get(others.len() / 2)
                .is_some_and(|middle| own + leeway >= middle + LEAST_GAIN)
    })
}

/// Whether the key still wins a won game, and still draws a drawn one.
pub(super) fn keeps_the_result(key: Played, solver: &mut Solver) -> Result<bool, Stopped> {
    for goal in [Goal::Win, Goal::Draw] {
        if solver.works(key, goal)? {
            return Ok(true);
        }
        if solver.holds(key.before, goal)? {
            return Ok(false);
        }
    }
    Ok(true)
}
