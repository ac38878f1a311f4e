//! What the coach has to say during a game.

use crate::{
    board::{Played, Position},
    coach::{self, Explanation, Finding, Role, Tactic},
    ideas::{Measure, Study},
    solver::{Goal, Solver, Stopped},
};

/// What is proved against a move: that it throws away a win, or gives up a corner that matters.
pub(crate) struct Warning {
    pub throws_away_a_win: bool,
    pub explanation: Explanation,
}

impl Warning {
    pub fn against(played: Played, solver: &mut Solver) -> Result<Option<Warning>, Stopped> {
        let position = played.before;
        let measure = Measure::of_score(position);
        if measure == Measure::Exact && solver.holds(position, Goal::Win)? {
            // A move that keeps the win needs no warning, whatever corner it gives.
            if solver.works(played, Goal::Win)? {
                return Ok(None);
            }
            let explanation = coach::explain(solver, played, Some(Goal::Win))?;
            return Ok(Some(Warning { throws_away_a_win: true, explanation }));
        }
        let mut study = Study::new(solver, position, measure);
        let tactic = Tactic::risked(&mut study, played);
        let Some(Tactic::Allowed(moves)) = study.finish(tactic)? else { return Ok(None) };
        let mut explanation = coach::explain(solver, played, None)?;
        let is_proved_fault =
            |finding: &Finding| finding.role == Role::Suffers && finding.is_proved;
        if !explanation.findings.iter().any(is_proved_fault) {
            explanation = coach::explain(solver, played, Some(Goal::Defend(moves)))?;
        }
        Ok(Some(Warning { throws_away_a_win: false, explanation }))
    }
}

/// The best move and its reasons, unless there is no move.
pub(crate) fn advice(
    position: Position,
    solver: &mut Solver,
) -> Result<Option<Explanation>, Stopped> {
    let mut study = Study::new(solver, position, Measure::of_score(position));
    let best = study.best_move(position);
    let Some(square) = study.finish(best)? else { return Ok(None) };
    coach::explain(solver, Played::of(position, square), None).map(Some)
}
