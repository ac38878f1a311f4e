//! Which part of a goal of two parts decides on a move.

use crate::{
    board::{Played, Ply, Squares},
    solver::{Goal, Solver, Stopped},
};

/// Of a goal that asks for a target and the win, the part that decides on a move. It is the whole
/// goal where neither part alone does.
pub(super) fn part_at_stake(
    solver: &mut Solver,
    played: Played,
    goal: Goal,
) -> Result<Goal, Stopped> {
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
