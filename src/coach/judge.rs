//! A verdict on any legal move, with its reasons.

use super::{Effect, Reason, Voice, paragraphs, why_right, why_wrong};
use crate::solver::{Aim, Goal, Solver, Stopped};

/// Whether a move works, and the reasons why it does or does not.
pub(crate) fn reasons_for(
    solver: &mut Solver,
    played: Effect,
    aim: Aim,
) -> Result<(bool, Vec<Reason>), Stopped> {
    if solver.works(played.before.pair(), aim, played.square)? {
        return Ok((true, why_right(solver, played, aim)?));
    }
    let punishment = solver.punishment(played.before, aim, played.square)?;
    Ok((false, why_wrong(solver, played, aim, &punishment)?))
}

/// The verdict in words. With no goal, the move is judged only if a corner can be forced.
pub(crate) fn judge_move(
    solver: &mut Solver,
    played: Effect,
    goal: Option<Goal>,
) -> Result<Vec<String>, Stopped> {
    let corner =
        solver.quickest(played.before, Aim::corner(2))?.and_then(Aim::moves_left).map(Goal::Corner);
    let Some(goal) = goal.or(corner) else { return Ok(Vec::new()) };
    let aim = solver.aim(played.before, goal)?;
    let (works, reasons) = reasons_for(solver, played, aim)?;
    let verdict = format!(
        "{} {} the goal \"{goal}\".",
        played.square,
        if works { "meets" } else { "misses" }
    );
    Ok([vec![verdict], paragraphs(played, &reasons, Voice::Named)].concat())
}
