//! The help that a player can ask for: hints, and a miss beside the best move.

use super::Attempt;
use crate::{
    board::{Played, Squares},
    coach::{self, Contrast, Label},
    ideas::EXACT_EMPTIES,
    puzzle::{Response, Verdict},
    solver::{Goal, Solver, Stopped},
    words::Hints,
};

impl Attempt {
    pub(super) fn hint(&mut self, goal: Goal, solver: &mut Solver) -> Result<Response, Stopped> {
        let Some(key) = solver.clearest_key(self.position(), goal)? else {
            return Ok(Response::remark("No hint.", "There is no move to find here."));
        };
        let key = Played::of(self.position(), key);
        let hints = Hints::new(&coach::explain(solver, key, Some(goal))?);
        self.tally.hints += u32::from(!self.was_solved && self.hints_this_turn < 3);
        self.hints_this_turn += 1;
        let mut text = vec![self.authors_hint.clone().unwrap_or(hints.idea)];
        let (step, lit) = match self.hints_this_turn {
            1 => ("1 of 3: the idea", Squares::NONE),
            2 => ("2 of 3: the area", hints.area),
            _ => ("3 of 3: the move", hints.square.into()),
        };
        text.extend((self.hints_this_turn > 1).then(|| Hints::where_to_look(hints.square)));
        text.extend((self.hints_this_turn > 2).then(|| format!("Play {}.", hints.square)));
        Ok(Response { lit, ..Response::new(Verdict::Remark, format!("Hint {step}."), text) })
    }

    pub(super) fn compare(&mut self, solver: &mut Solver) -> Result<Response, Stopped> {
        let contrast = match self.rest.zip(self.miss_this_turn) {
            Some((goal, miss)) => {
                self.tally.hints += u32::from(!self.was_solved);
                let best = solver.clearest_key(self.position(), goal)?;
                let played = |square| Played::of(self.position(), square);
                best.map(|best| beside_best(played(miss), played(best), goal, solver))
                    .transpose()?
            }
            None => self.contrast.clone().filter(|_| self.is_finished()),
        };
        Ok(match contrast {
            Some(_) => Response { contrast, ..Response::new(Verdict::Remark, "", Vec::new()) },
            None => Response::remark("Nothing to compare yet.", "Try a move first."),
        })
    }
}

pub(super) fn beside_best(
    miss: Played,
    best: Played,
    goal: Goal,
    solver: &mut Solver,
) -> Result<Contrast, Stopped> {
    let is_ending = goal.is_about_score() && miss.before.empty().len() <= EXACT_EMPTIES;
    Contrast::of(solver, [(Label::Played, miss), (Label::Best, best)], is_ending)
}
