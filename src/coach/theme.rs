//! A puzzle's themes: the ideas that explain its key, and two marks for filtering.

use std::{fmt, sync::LazyLock};

use super::{Explanation, Finding, explain};
use crate::{
    board::Played,
    ideas::{Idea, LessonId},
    solver::{Goal, Solver, Stopped},
};

/// A name to filter by, and the lesson that goes with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Theme {
    pub name: &'static str,
    pub lesson: LessonId,
}

/// These two say what kind of puzzle it is. They are never the reason for a move.
const LONG_PLAN: Theme = Theme { name: "long-plan", lesson: LessonId::new("running-out") };
const COUNTING: Theme = Theme { name: "counting", lesson: LessonId::new("counting") };

pub(crate) static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    Idea::ALL.iter().copied().map(Theme::of).chain([LONG_PLAN, COUNTING]).collect()
});

impl Theme {
    pub fn named(name: &str) -> Option<Theme> {
        THEMES.iter().copied().find(|theme| theme.name == name)
    }

    /// The same for a name as people type it, with capitals or spaces.
    pub fn spelt(name: &str) -> Option<Theme> {
        Theme::named(&name.trim().to_lowercase().replace([' ', '_'], "-"))
    }

    pub fn is_an_idea(self) -> bool {
        self != LONG_PLAN && self != COUNTING
    }

    pub const fn of(idea: Idea) -> Theme {
        Theme { name: idea.name(), lesson: idea.lesson() }
    }
}

impl Explanation {
    /// The idea of the decisive finding.
    pub fn idea(&self) -> Option<Theme> {
        self.decisive().map(|finding| Theme::of(finding.idea()))
    }
}

/// The themes of a key, the decisive one first. A wrong move's fault is one only if it decides.
pub(crate) fn themes_of(key: &Explanation) -> Vec<Theme> {
    let findings = key.findings.iter().enumerate();
    let ideas = findings.filter(|(at, finding)| *at == 0 || finding.is_achieved());
    let is_long = key.goal.is_some_and(|goal| goal.moves_left() > Some(2));
    let is_counted = key.goal.is_some_and(|goal| goal.is_about_score());
    let marks = [is_long.then_some(LONG_PLAN), is_counted.then_some(COUNTING)];
    ideas.map(|(_, finding)| Theme::of(finding.idea())).chain(marks.into_iter().flatten()).collect()
}

/// The themes that an author may fairly give a key: its findings, and what they are cases of.
pub(crate) fn themes_borne_out(key: &Explanation) -> Vec<Theme> {
    let Played { before, square, .. } = key.played;
    let mut ideas = Vec::from_iter(key.findings.iter().map(Finding::idea));
    let cases = [
        (Idea::NoSafeMove, key.played.safe_replies().is_empty()),
        (Idea::EdgeAttack, ideas.contains(&Idea::Wedge)),
        (Idea::XSquare, before.x_squares().contains(square)),
        (Idea::CSquare, before.c_squares().contains(square)),
        (Idea::QuietMove, !key.played.flips().meets(key.played.frontier())),
    ];
    ideas.extend(cases.into_iter().filter(|&(_, holds)| holds).map(|(idea, _)| idea));
    ideas.into_iter().map(Theme::of).collect()
}

/// The themes of a key that has not been explained.
pub(crate) fn find_themes(
    solver: &mut Solver,
    key: Played,
    goal: Goal,
) -> Result<Vec<Theme>, Stopped> {
    Ok(themes_of(&explain(solver, key, Some(goal))?))
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
