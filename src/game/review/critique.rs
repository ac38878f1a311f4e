//! What can be learnt from one move of a game: the reasons, the two boards and the lesson.

use std::sync::Arc;

use super::Assessment;
use crate::{
    coach::{self, Account, Contrast, Label, Secrecy, Voice},
    ideas::LessonId,
    solver::{Solver, Stopped},
};

#[derive(Clone, Debug)]
pub(crate) struct Critique {
    /// It leaves the scores to the assessment.
    pub account: Arc<Account>,
    pub contrast: Option<Contrast>,
    /// The lesson that covers the mistake.
    pub lesson: Option<LessonId>,
}

impl Assessment {
    pub fn critique(&self, solver: &mut Solver) -> Result<Critique, Stopped> {
        let explanation = if self.value.is_proved() {
            coach::explain_among(solver, self.played, self.best)?
        } else {
            coach::explain(solver, self.played, None)?
        };
        let contrast = explanation.contrast(Label::Played).filter(|_| !explanation.is_good);
        let account = Account::of(explanation, Voice::Named, Secrecy::Scores);
        let lesson = account.lesson.filter(|_| self.is_mistake());
        Ok(Critique { account, contrast, lesson })
    }
}
