//! Whether a sound puzzle also teaches something true.

use super::Request;
use crate::{
    board::{Played, Position, Squares},
    coach,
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
/// A rival that is further behind than this gets only an upper bound.
const MARGIN: i32 = 8;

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
        let rating = coach::key_rating(Played::of(position, key), goal);
        rating + allowance < least_rating || goal != Goal::Best && value.discs().abs() > CLOSE
    })
}

/// How the key looks to a search of some depth. All values are in discs.
struct KeyAndRivals {
    own: f64,
    /// Best first.
    rivals: Vec<f64>,
}

impl KeyAndRivals {
    fn of(key: Played, depth: u32) -> KeyAndRivals {
        let outlook = Outlook::of(key.before, depth, MARGIN);
        KeyAndRivals {
            own: outlook.discs_of(key.square).expect("an outlook has every legal move"),
            rivals: outlook.rivals_of(key.square).collect(),
        }
    }

    /// Over the best rival.
    fn lead(&self) -> f64 {
        self.own - self.rivals.first().unwrap_or(&-64.0)
    }
}

/// Whether the key is about as good as any move, and matters. A glance rules most out.
pub(super) fn is_instructive(key: Played, goal: Goal) -> bool {
    passes(&KeyAndRivals::of(key, 1), goal, LEEWAY) && passes(&KeyAndRivals::of(key, 2), goal, 0.0)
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
pub(super) fn keeps_the_result(key: Played, solver: &mut Solver) -> Result<bool, Stopped> {
    // A game that looks lost probably is, and one search shows that.
    if KeyAndRivals::of(key, 2).own < 0.0 && !solver.holds(key.before, Goal::Draw)? {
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
