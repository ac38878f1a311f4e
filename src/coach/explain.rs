//! Asking the coach about a move, and which part of a goal of two parts it is judged by.

use super::{Explanation, Judgement, inquest::Inquest, judge, judgement::judge_beside_leaders};
use crate::{
    board::{Played, Ply, Square, Squares},
    solver::{Goal, Solver, Stopped, Value},
};

/// Explains a legal move. A good one is compared with the most tempting wrong one, and a bad one
/// with the best.
pub(crate) fn explain(
    solver: &mut Solver,
    played: Played,
    goal: Option<Goal>,
) -> Result<Explanation, Stopped> {
    explain_versus(solver, played, goal, None)
}

/// The same, beside another legal move if one is given.
pub(crate) fn explain_versus(
    solver: &mut Solver,
    played: Played,
    goal: Option<Goal>,
    versus: Option<Square>,
) -> Result<Explanation, Stopped> {
    if goal == Some(Goal::Strong) {
        let judgement = judge_beside_leaders(solver, played)?;
        let keys = solver.leaders(played.before)?.squares();
        let inquest = Inquest::new(solver, played, None, Some(judgement)).with_equals(keys);
        let mut explanation = inquest.explain(versus)?;
        // Two moves are as far apart whichever of them is explained.
        if let Some((other, values)) = explanation.other().zip(explanation.values.as_mut()) {
            values.other = Some(Value::Estimated(solver.estimate_beside_leaders(other)?));
        }
        return Ok(Explanation { goal, ..explanation });
    }
    let part = goal.map(|goal| part_at_stake(solver, played, goal)).transpose()?;
    let is_about_score = part.is_none_or(Goal::is_about_score);
    let judgement = is_about_score.then(|| judge(solver, played)).transpose()?;
    // Judged alike, two moves are as far apart whichever of them is explained.
    let mut values = Vec::new();
    if let Some((own, other)) = judgement.as_ref().zip(versus)
        && !own.value.is_proved()
    {
        let other = judge(solver, Played::of(played.before, other))?;
        values = vec![own.value_beside(&other), other.value_beside(own)];
    }
    Inquest::new(solver, played, goal.zip(part), judgement).with_values(values).explain(versus)
}

/// Explains a move that has been judged already, by the same values and lines.
pub(crate) fn explain_judged(
    solver: &mut Solver,
    judgement: &Judgement,
) -> Result<Explanation, Stopped> {
    Inquest::new(solver, judgement.played, None, Some(judgement.clone())).in_brief().explain(None)
}

/// What the questions that explain a mistake find when they are asked of the best move instead.
#[cfg(feature = "tools")]
pub(crate) fn control(
    solver: &mut Solver,
    mistake: &Judgement,
) -> Result<Vec<crate::ideas::Story>, Stopped> {
    Inquest::new(solver, mistake.played, None, Some(mistake.clone())).control()
}

/// Of a goal that asks for a target and the win, the part that decides on a move. It is the whole
/// goal where neither part alone does.
fn part_at_stake(solver: &mut Solver, played: Played, goal: Goal) -> Result<Goal, Stopped> {
    let Goal::OneOfAndWin(targets, moves) = goal else { return Ok(goal) };
    let taking = Goal::taking(targets, moves);
    if !solver.works(played, taking)? {
        return Ok(taking);
    }
    if !solver.works(played, Goal::Win)? {
        return Ok(Goal::Win);
    }
    if !solver.works(played, goal)? {
        return Ok(goal);
    }
    let takers = solver.key_squares(played.before, taking)?;
    for square in takers - solver.key_squares(played.before, goal)? {
        if !solver.works(Played::of(played.before, square), Goal::Win)? {
            return Ok(Goal::Win);
        }
    }
    Ok(if every_way_wins(solver, played, targets, moves)? { taking } else { goal })
}

/// Whether the game stays won however the player goes on from this move to take a target in time.
/// Only then can a reason name any one of those ways.
fn every_way_wins(
    solver: &mut Solver,
    played: Played,
    targets: Squares,
    moves: u8,
) -> Result<bool, Stopped> {
    if targets.contains(played.square) {
        return solver.works(played, Goal::Win);
    }
    let mut positions = vec![played.after];
    while let Some(position) = positions.pop() {
        if position.to_move() != played.side() || position.must_pass() {
            positions.extend(position.options().map(|turn| Ply::new(position, turn).after));
            continue;
        }
        for square in solver.key_squares(position, Goal::taking(targets, moves - 1))? {
            if !every_way_wins(solver, Played::of(position, square), targets, moves - 1)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
