//! Whether a sound puzzle also teaches something true.

use super::Request;
use crate::{
    board::{Played, Position, Squares},
    coach::{self, Impression, KeyAndRivals},
    solver::{Goal, Outlook, Solver, Stopped},
};

/// All in discs, by the evaluation. The key may be this much worse than the best move.
const TOLERANCE: f64 = 2.0;
/// It must be this much better than the middle one of the other moves.
const LEAST_GAIN: f64 = 3.0;
/// Beyond this lead the game is decided whatever is played.
const LOPSIDED: f64 = 30.0;
/// The same limit for the goals of a pass and of control.
const LOPSIDED_FOR_A_SQUEEZE: f64 = 50.0;
/// A glance may be out by this much more.
const LEEWAY: f64 = 5.0;

/// An opponent with this many moves is hardly ever left with none that is safe.
const AMPLE_MOVES: usize = 6;

/// Searches for an ending's likely key: each depth, and the rating points that it may fall short
/// by.
const SCOUTS: [(u32, u32); 2] = [(4, 200), (7, 0)];
/// An ending that looks more one-sided than this seldom has just one winning move.
const CLOSE: f64 = 10.0;

/// Whether a corner in two is too unlikely to search for: no disc is near one, and nothing forces
/// the opponent to put one there.
pub(super) fn looks_barren(position: Position, goal: Goal) -> bool {
    let beside_corners = (position.empty() & Squares::CORNERS).neighbours();
    matches!(goal, Goal::Corner(2))
        && (beside_corners - position.empty()).is_empty()
        && (position.pass().legal_moves() - beside_corners).len() >= AMPLE_MOVES
}

/// Whether the likely key of an ending is easier than is asked for, which spares solving it.
pub(super) fn looks_too_easy(position: Position, request: &Request) -> bool {
    let Request { goal, least_rating, .. } = *request;
    if least_rating == 0 || !goal.is_about_score() {
        return false;
    }
    SCOUTS.iter().any(|&(depth, allowance)| {
        let Some(&(key, value)) = Outlook::of(position, depth, 0).moves.first() else {
            return true;
        };
        let rating = coach::key_rating(&Impression::of(Played::of(position, key)), goal, 1);
        rating + allowance < least_rating || goal != Goal::Best && value.discs().abs() > CLOSE
    })
}

/// How the key looks, if it is about as good as any move and matters. A glance rules most out.
pub(super) fn instructive(key: Played, goal: Goal) -> Option<Impression> {
    let glance = KeyAndRivals::at_a_glance(key);
    if !passes(&glance, goal, LEEWAY) {
        return None;
    }
    let impression = Impression::after(glance, key);
    passes(&impression.far, goal, 0.0).then_some(impression)
}

fn passes(view: &KeyAndRivals, goal: Goal, leeway: f64) -> bool {
    // Under these goals the key is the one move that keeps the result, or ends the game.
    if matches!(
        goal,
        Goal::Win | Goal::WinBy(_) | Goal::Draw | Goal::Wipeout(_) | Goal::OneOfAndWin(..)
    ) {
        return true;
    }
    let lopsided = if matches!(goal, Goal::Pass(_) | Goal::Control) {
        LOPSIDED_FOR_A_SQUEEZE
    } else {
        LOPSIDED
    };
    let is_proved_good = matches!(goal, Goal::Best | Goal::Control);
    let middle = view.rivals.get(view.rivals.len() / 2);
    (is_proved_good || view.lead() + leeway + TOLERANCE >= 0.0)
        && view.own.abs() <= lopsided + leeway
        && middle.is_some_and(|middle| view.own + leeway >= middle + LEAST_GAIN)
}

/// Whether the key still wins a won game, and still draws a drawn one.
pub(super) fn keeps_the_result(
    impression: &Impression,
    solver: &mut Solver,
) -> Result<bool, Stopped> {
    let key = impression.key;
    // A game that looks lost probably is, and one search shows that.
    if impression.far.own < 0.0 && !solver.holds(key.before, Goal::Draw)? {
        return Ok(true);
    }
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
