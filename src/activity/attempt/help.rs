//! The help that a player can ask for: hints, and a miss beside the best move.

use super::Attempt;
use crate::{
    activity::response::{Response, Verdict},
    board::Played,
    coach::{Contrast, HintStep, Label, Quarter},
    ideas::EXACT_EMPTIES,
    message::{CoachMessage, PuzzleMessage},
    solver::{Goal, Solver, Stopped},
};

impl Attempt {
    pub(super) fn hint(&mut self, goal: Goal, solver: &mut Solver) -> Result<Response, Stopped> {
        let Some(key) = solver.clearest_key(self.position(), goal)? else {
            return Ok(Response::remark(PuzzleMessage::NoHint, PuzzleMessage::NoMoveToFind));
        };
        self.hints_this_turn = HintStep::ALL.len().min(self.hints_this_turn + 1);
        let number = self.hints_this_turn;
        let step = HintStep::ALL[number - 1];
        self.count_hint(Some(step));
        let mut response = Response::new(
            Verdict::Remark,
            CoachMessage::Hint { number, of: HintStep::ALL.len(), step },
        );
        response.text = self.authors_hint.clone();
        if response.text.is_empty() {
            let explanation = self.explanation(Played::of(self.position(), key), goal, solver)?;
            response.add(CoachMessage::Idea(explanation.into()));
        }
        if step != HintStep::Idea {
            response.add(CoachMessage::Area(Quarter::of(key)));
            response.lit = Quarter::of(key).squares();
        }
        if step == HintStep::Move {
            response.add(PuzzleMessage::Play(key));
            response.lit = key.into();
        }
        Ok(response)
    }

    pub(super) fn compare(&mut self, solver: &mut Solver) -> Result<Response, Stopped> {
        let contrast = match self.rest.zip(self.miss_this_turn) {
            Some((goal, miss)) => {
                self.count_hint(None);
                let best = solver.clearest_key(self.position(), goal)?;
                let played = |square| Played::of(self.position(), square);
                match best {
                    Some(best) => Some(beside_best(played(miss), played(best), goal, solver)?),
                    None => None,
                }
            }
            None => self.contrast.clone().filter(|_| self.is_finished()),
        };
        Ok(match contrast {
            Some(_) => Response { contrast, ..Response::default() },
            None => Response::remark(PuzzleMessage::NothingToCompare, PuzzleMessage::TryAMoveFirst),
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
