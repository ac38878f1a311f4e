//! What can be learnt from one move of a game: the reasons, the two boards and the lesson.

use std::sync::Arc;

use super::Assessment;
use crate::{
    board::Squares,
    coach::{self, Account, Contrast, LEAST_ESTIMATED_GAP, Label, Secrecy, Theme, Voice},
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

impl Critique {
    /// The decisive idea.
    pub fn idea(&self) -> Option<Theme> {
        self.account.explanation.idea()
    }
}

impl Assessment {
    /// The moves that its critique takes for best. An estimate does not tell near equals apart.
    pub fn as_good_as_any(&self) -> Squares {
        let is_near = !self.value.is_proved() && self.loss() < LEAST_ESTIMATED_GAP;
        if is_near && self.loss() > 0 { self.played.square.into() } else { self.best }
    }

    pub fn critique(&self, solver: &mut Solver) -> Result<Critique, Stopped> {
        let explanation = coach::explain_among(solver, self.played, self.as_good_as_any())?;
        let contrast = explanation.contrast(Label::Played).filter(|_| !explanation.is_good);
        let account = Account::of(explanation, Voice::Named, Secrecy::Scores);
        let lesson = account.lesson.filter(|_| self.is_mistake());
        Ok(Critique { account, contrast, lesson })
    }
}
