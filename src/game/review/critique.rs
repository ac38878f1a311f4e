//! What can be learnt from one move of a game: the reasons, the two boards and the lesson.

use std::sync::Arc;

use super::Assessment;
use crate::{
    coach::{self, Account, Contrast, Label, Secrecy, Theme, Voice},
    ideas::{Idea, LessonId},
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

/// Who a review is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Learner {
    /// Has done no lesson, and hears of a corner that was given away before anything else.
    Novice,
    Practised,
}

impl Learner {
    /// Whether an idea is the one to tell first, where several hold.
    pub fn needs(self, idea: Theme) -> bool {
        let gifts =
            [Idea::OpenCorner, Idea::XSquare, Idea::CSquare, Idea::CornerDefence].map(Theme::of);
        self == Learner::Novice && gifts.contains(&idea)
    }
}

impl Assessment {
    pub fn critique(&self, solver: &mut Solver, learner: Learner) -> Result<Critique, Stopped> {
        let mut explanation = coach::explain_judged(solver, self)?;
        if !explanation.is_good {
            explanation.findings.sort_by_key(|finding| !learner.needs(Theme::of(finding.idea())));
        }
        let contrast = explanation.contrast(Label::Played).filter(|_| !explanation.is_good);
        let account = Account::of(explanation, Voice::Named, Secrecy::Scores);
        let lesson = account.lesson.filter(|_| self.is_mistake());
        Ok(Critique { account, contrast, lesson })
    }
}
