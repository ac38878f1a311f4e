//! A game gone through move by move: what was best, what was lost, and how sure that is.

mod critique;
mod mistakes;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use critique::Critique;
pub(crate) use mistakes::{Mistake, proved_mistakes};

use crate::{
    board::{Game, Played, Side, Squares},
    coach::{Tactic, openings},
    ideas::{EXACT_EMPTIES, Measure, Study},
    solver::{Estimate, Goal, Limits, Solver, Stopped, Value},
};

/// A game that ends early has more empties in its last 20 moves. Each gets a short try.
const LAST_MOVES: usize = 20;
const TRIED_EMPTIES: usize = 26;
const TRYING_TIME: Duration = Duration::from_millis(1500);
/// Up to so many empties, a move is solved before an estimate may blame it.
const VERIFIED_EMPTIES: usize = 22;
/// An estimate is a few discs out, so a smaller loss than this is not called a mistake.
const ESTIMATED_MISTAKE: i32 = 6;
const EXACT_MISTAKE: i32 = 4;

/// The verdict on one move. Values are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assessment {
    /// Counted from 1, without passes.
    pub ply: usize,
    pub played: Played,
    pub best: Squares,
    pub best_value: Value,
    pub value: Value,
    pub tactic: Option<Tactic>,
}

impl Assessment {
    fn of(
        ply: usize,
        played: Played,
        exact: Option<Values>,
        solver: &mut Solver,
    ) -> Result<Assessment, Stopped> {
        let mut study = Study::new(solver, played.before, Measure::of_score(played.before));
        let (best, best_value, value) =
            exact.unwrap_or_else(|| estimated_values(played, &mut study));
        let tactic =
            if value.discs() < best_value.discs() { Tactic::of(&mut study, played) } else { None };
        study.finish(Assessment { ply, played, best, best_value, value, tactic })
    }

    pub fn loss(&self) -> i32 {
        self.best_value.discs() - self.value.discs()
    }

    /// Whether the move made the result worse: from a win to a draw or a loss, or from a draw.
    pub fn changes_result(&self) -> bool {
        self.value.discs().signum() < self.best_value.discs().signum()
    }

    pub fn is_mistake(&self) -> bool {
        if self.value.is_proved() {
            self.loss() >= EXACT_MISTAKE || self.changes_result() || self.tactic.is_some()
        } else {
            self.loss() >= ESTIMATED_MISTAKE
        }
    }

    /// A mistake that changed who was winning, or cost a great deal while that was open.
    pub fn is_turning_point(&self) -> bool {
        self.is_mistake()
            && (self.changes_result()
                || self.loss() >= 12
                    && self.value.discs().abs().min(self.best_value.discs().abs()) < 16)
    }

    pub fn value_for(&self, side: Side) -> Value {
        if side == self.played.side() { self.value } else { -self.value }
    }
}

/// The last named opening that the game passed through.
pub(crate) fn opening_of(game: &Game) -> Option<&'static str> {
    game.plies().take(16).filter_map(|ply| openings::name_of(ply.after)).last()
}

/// Works from the last move back, so that the first results come at once and each search finds
/// the later ones in the table.
pub(crate) fn assess_backwards(
    game: &Game,
    solver: &mut Solver,
    limits: &Limits,
    mut report: impl FnMut(Assessment),
) -> Result<(), Stopped> {
    let moves = Vec::from_iter(game.placed());
    let mut may_try = game.position().is_over();
    for (at, &played) in moves.iter().enumerate().rev() {
        let empties = played.before.empty().len();
        let mut exact = None;
        if empties <= EXACT_EMPTIES {
            exact = Some(exact_values(played, solver)?);
        } else if may_try && empties <= TRIED_EMPTIES && moves.len() - at <= LAST_MOVES {
            solver.set_limits(limits.clone().time(TRYING_TIME));
            exact = exact_values(played, solver).ok();
            solver.set_limits(limits.clone());
            may_try = exact.is_some();
        }
        let mut assessment = Assessment::of(at + 1, played, exact, solver)?;
        if assessment.is_mistake() && !assessment.value.is_proved() && empties <= VERIFIED_EMPTIES {
            let exact = exact_values(played, solver)?;
            assessment = Assessment::of(at + 1, played, Some(exact), solver)?;
        }
        report(assessment);
    }
    Ok(())
}

/// Every move's assessment, in the order played.
pub(crate) fn assess(
    game: &Game,
    solver: &mut Solver,
    limits: &Limits,
) -> Result<Vec<Assessment>, Stopped> {
    let mut moves = Vec::new();
    assess_backwards(game, solver, limits, |assessment| moves.insert(0, assessment))?;
    Ok(moves)
}

/// The best moves, their value, and the value of the move played.
type Values = (Squares, Value, Value);

fn exact_values(played: Played, solver: &mut Solver) -> Result<Values, Stopped> {
    let value = -solver.score(played.after)?;
    let best = solver.score(played.before)?;
    Ok((solver.key_squares(played.before, Goal::Best)?, Value::Proved(best), Value::Proved(value)))
}

fn estimated_values(played: Played, study: &mut Study) -> Values {
    let position = played.before;
    let best_value = study.value(position);
    let best = position
        .legal_moves()
        .filter(|square| study.worth(Played::of(position, square)) == best_value);
    (best, Value::Estimated(Estimate::of_discs(best_value)), study.appraisal(played))
}
