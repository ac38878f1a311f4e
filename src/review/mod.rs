//! A game gone through move by move: what was best, what was lost, and how sure that is.

mod lessons;
mod retry;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use lessons::Critique;
pub(crate) use retry::{mistakes_as_puzzles, save_mistakes};

use crate::{
    board::{Game, Position, Score, Side, Square, Squares},
    coach::{Effect, openings},
    solver::{Aim, Limits, Solver, Stopped},
};

/// Positions are exact up to this many empties, which is the last 20 moves of a full game.
const EXACT_EMPTIES: usize = 20;
/// A game that ends early has more empties in its last 20 moves. Each gets a short try.
const LAST_MOVES: usize = 20;
const TRIED_EMPTIES: usize = 26;
const TRYING_TIME: Duration = Duration::from_millis(1500);
const ESTIMATE_DEPTH: u32 = 7;
/// An estimate is a few discs out, so a smaller loss than this is not called a mistake.
const ESTIMATED_MISTAKE: i32 = 6;
const EXACT_MISTAKE: i32 = 4;

/// A proved fact about the corners, whatever the stage of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// These moves would have forced a corner in two.
    Missed(Squares),
    /// The opponent can now force a corner in so many moves, which these would have prevented.
    Allowed(u8, Squares),
}

/// The verdict on one move. Values are in discs, for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assessment {
    /// Counted from 1, without passes.
    pub ply: usize,
    pub played: Effect,
    pub best: Squares,
    pub best_value: i32,
    pub value: i32,
    pub is_exact: bool,
    pub tactic: Option<Tactic>,
}

impl Assessment {
    pub fn loss(&self) -> i32 {
        self.best_value - self.value
    }

    /// Whether the move made the result worse: from a win to a draw or a loss, or from a draw.
    pub fn changes_result(&self) -> bool {
        self.value.signum() < self.best_value.signum()
    }

    /// A corner tactic is no mistake if the score says that it did not matter.
    pub fn is_mistake(&self) -> bool {
        match self.is_exact {
            true => {
                self.loss() >= EXACT_MISTAKE
                    || self.changes_result()
                    || self.tactic.is_some() && self.loss() > 0
            }
            false => {
                self.loss() >= ESTIMATED_MISTAKE
                    || self.tactic.is_some() && self.loss() >= ESTIMATED_MISTAKE / 2
            }
        }
    }

    pub fn is_flagged(&self) -> bool {
        self.is_mistake() || self.tactic.is_some()
    }

    /// A mistake that changed who was winning, or cost a great deal while that was open.
    pub fn is_turning_point(&self) -> bool {
        self.is_mistake()
            && (self.changes_result()
                || self.loss() >= 12 && self.value.abs().min(self.best_value.abs()) < 16)
    }

    pub fn value_for(&self, side: Side) -> i32 {
        if side == self.played.side() { self.value } else { -self.value }
    }
}

/// The moves of a game, without its passes.
pub(crate) fn moves_of(game: &Game) -> Vec<Effect> {
    game.plies().filter_map(|ply| Some(Effect::of(ply.before, ply.played.square()?))).collect()
}

/// The last named opening that the game passed through.
pub(crate) fn opening_of(game: &Game) -> Option<&'static str> {
    game.plies().take(16).filter_map(|ply| openings::name_of(ply.after)).last()
}

/// Works from the last move back, so that the first results come at once and each search finds
/// the later ones in the table.
pub(crate) fn assess_backwards(
    game: &Game,
    limits: &Limits,
    mut report: impl FnMut(Assessment),
) -> Result<(), Stopped> {
    let (moves, mut solver) = (moves_of(game), Solver::new(limits.clone()).on_all_cores());
    let mut may_try = game.position().is_over();
    for (at, &played) in moves.iter().enumerate().rev() {
        let (empties, mut exact) = (played.before.empty().len(), None);
        if empties <= EXACT_EMPTIES {
            exact = Some(exact_values(played, &mut solver)?);
        } else if may_try && empties <= TRIED_EMPTIES && moves.len() - at <= LAST_MOVES {
            solver.set_limits(limits.clone().time(TRYING_TIME));
            exact = exact_values(played, &mut solver).ok();
            solver.set_limits(limits.clone());
            may_try = exact.is_some();
        }
        let (best, best_value, value) =
            exact.unwrap_or_else(|| estimated_values(played, &mut solver));
        limits.check()?;
        let tactic = tactic(played, &mut solver)?;
        report(Assessment {
            ply: at + 1,
            played,
            best,
            best_value,
            value,
            is_exact: exact.is_some(),
            tactic,
        });
    }
    Ok(())
}

/// Every move's assessment, in the order played.
pub(crate) fn assess(game: &Game) -> Result<Vec<Assessment>, Stopped> {
    let mut moves = Vec::new();
    assess_backwards(game, &Limits::default(), |assessment| moves.insert(0, assessment))?;
    Ok(moves)
}

/// The best moves, their value, and the value of the move played.
type Values = (Squares, i32, i32);

fn exact_values(played: Effect, solver: &mut Solver) -> Result<Values, Stopped> {
    let (value, best): (Score, Score) =
        (-solver.score(played.after)?, solver.score(played.before)?);
    Ok((solver.keys(played.before.pair(), Aim::Best(best))?, best.discs(), value.discs()))
}

fn estimated_values(played: Effect, solver: &mut Solver) -> Values {
    let outlook = solver.outlook(played.before, ESTIMATE_DEPTH, 128);
    let value_of = |square: Square| outlook.discs_of(square).round() as i32;
    let best_value = outlook.moves.first().map_or(0, |best| value_of(best.0));
    (
        played.before.legal_moves().filter(|square| value_of(square) == best_value),
        best_value,
        value_of(played.square),
    )
}

fn tactic(played: Effect, solver: &mut Solver) -> Result<Option<Tactic>, Stopped> {
    let Effect { before, square, after } = played;
    if before.open_corners().is_empty() {
        let keys = solver.keys(before.pair(), Aim::corner(2))?;
        if !keys.is_empty() && !keys.contains(square) {
            return Ok(Some(Tactic::Missed(keys)));
        }
    }
    allowed(before, after, solver)
}

/// The quickest corner that the opponent can force after a move, if another move prevented that.
pub(crate) fn allowed(
    before: Position,
    after: Position,
    solver: &mut Solver,
) -> Result<Option<Tactic>, Stopped> {
    let Some(moves) = solver.quickest(after, Aim::corner(2))?.and_then(Aim::moves_left) else {
        return Ok(None);
    };
    let defences = solver.keys(before.pair(), Aim::Defend { moves })?;
    Ok((!defences.is_empty()).then_some(Tactic::Allowed(moves, defences)))
}
