//! What can be learnt from one move of a game: the words, the two boards and the lesson.

use rayon::prelude::*;

use super::Assessment;
use crate::{
    coach::{self, Contrast, Explanation, Label, Values},
    solver::{Solver, Stopped},
    words::{self, Account, Secrecy, Voice},
};

#[derive(Clone, Debug)]
pub(crate) struct Critique {
    pub explanation: Explanation,
    /// It leaves the scores to the headline.
    pub account: Account,
    pub contrast: Option<Contrast>,
    /// The id of the lesson that covers the mistake.
    pub lesson: Option<&'static str>,
}

impl Assessment {
    /// The verdict in one sentence, which says whether it is proved.
    pub fn headline(&self) -> String {
        let values = Values { own: self.value, other: Some(self.best_value) };
        words::verdict_on(self.played, self.best, values)
    }

    pub fn critique(&self, solver: &mut Solver) -> Result<Critique, Stopped> {
        let explanation = match self.value.is_proved() {
            true => coach::explain_among(solver, self.played, self.best)?,
            false => coach::explain(solver, self.played, None)?,
        };
        let account = Account::of(&explanation, Voice::Named, Secrecy::Scores);
        Ok(Critique {
            contrast: explanation.contrast(Label::Played).filter(|_| !explanation.is_good),
            lesson: account.lesson.filter(|_| self.is_mistake()),
            account,
            explanation,
        })
    }
}

/// The critiques of many moves, shared between the cores.
pub(crate) fn critiques(moves: &[Assessment]) -> Result<Vec<Critique>, Stopped> {
    moves
        .par_iter()
        .with_max_len(1)
        .map(|assessment| assessment.critique(&mut Solver::default()))
        .collect()
}
