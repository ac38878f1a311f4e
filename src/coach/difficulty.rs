//! How hard a puzzle is likely to be: an estimate, on a scale like a chess rating.
//!
//! It rests on the share of tournament players who would choose a key in a game. What a stated goal
//! adds to their chances is a judgement.

use crate::{
    board::{Played, Position, Squares},
    popularity::Popularity,
    solver::{Goal, Solver, Stopped},
};

/// From the log-odds of a key's share to those of finding it. `cargo xtask fit-difficulty` gives
/// them.
const BASE: f64 = 0.2;
const SLOPE: f64 = 0.9;
/// No share is trusted to be nearer than this to none or to all.
const LEAST_SHARE: f64 = 0.0005;

/// The rating given to the tournament players, which fixes the scale.
const TOURNAMENT_PLAYER: f64 = 1900.0;
const POINTS_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;

/// How hard the whole puzzle is. An ending is played out, so each later turn with only one right
/// move lowers the odds of solving it.
pub(crate) fn rating(
    solver: &mut Solver,
    key: Played,
    goal: Goal,
    keys: Squares,
) -> Result<u32, Stopped> {
    let first = log_odds(key.before, keys, goal);
    if !goal.is_about_score() {
        return Ok(on_the_scale(first));
    }
    let chance_of = |log_odds: f64| 1.0 / (1.0 + (-log_odds).exp());
    let mut chance = chance_of(first);
    let line = key.line().followed_by(solver.line_after(key, goal)?);
    for turn in line.placed().skip(1).filter(|turn| turn.side() == key.side()) {
        let has_choice = turn.rivals().next().is_some();
        if has_choice && solver.key_squares(turn.before, goal)?.len() == 1 {
            chance *= chance_of(log_odds(turn.before, turn.square.into(), goal));
        }
    }
    Ok(on_the_scale((chance / (1.0 - chance)).ln()))
}

/// How hard the first move is, which takes no solving.
#[cfg(feature = "program")]
pub(crate) fn key_rating(key: Played, goal: Goal) -> u32 {
    on_the_scale(log_odds(key.before, key.square.into(), goal))
}

fn on_the_scale(log_odds: f64) -> u32 {
    let rating = TOURNAMENT_PLAYER - POINTS_PER_LOG_ODDS * log_odds;
    (rating.clamp(400.0, 3000.0) / 10.0).round() as u32 * 10
}

/// The log-odds of the share who would choose one of some moves in a game.
pub(crate) fn obviousness(position: Position, moves: Squares) -> f64 {
    let share = Popularity::of(position).share(moves).clamp(LEAST_SHARE, 1.0 - LEAST_SHARE);
    (share / (1.0 - share)).ln()
}

/// The log-odds that a tournament player finds one of the keys.
fn log_odds(position: Position, keys: Squares, goal: Goal) -> f64 {
    // In points. A short, stated goal is easier than a game, where nobody says that there is a key.
    let allowance = match (goal, goal.moves_left()) {
        (Goal::Leave(_), _) => 900.0,
        (Goal::Defend(moves), _) => 820.0 - 205.0 * f64::from(moves.min(4)),
        (_, Some(1)) => 1080.0,
        (_, Some(moves)) => 1240.0 - 310.0 * f64::from(moves.min(4)),
        (Goal::Control, _) => 400.0,
        (Goal::Strong, _) => 300.0,
        _ => 100.0 + 75.0 * 8_usize.saturating_sub(position.empty().len()) as f64,
    };
    BASE + SLOPE * obviousness(position, keys) + allowance / POINTS_PER_LOG_ODDS
}
