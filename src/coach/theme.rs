//! A puzzle's themes: the ideas that explain its key, and two marks for filtering.

use std::{fmt, sync::LazyLock};

use super::{Explanation, Finding, Role, explanation::findings_for_key};
use crate::{
    board::Played,
    ideas::{IDEAS, Idea, LessonId},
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

pub(crate) static THEMES: LazyLock<Vec<Theme>> =
    LazyLock::new(|| IDEAS.iter().map(Theme::of).chain([LONG_PLAN, COUNTING]).collect());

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

    pub const fn of(idea: &Idea) -> Theme {
        Theme { name: idea.name, lesson: idea.lesson }
    }
}

/// The themes of a key, the decisive one first. A wrong move's fault is one only if it decides.
pub(crate) fn themes_of(key: &Explanation) -> Vec<Theme> {
    themes_among(&key.findings, key.goal)
}

/// The same for a key that has not been explained.
pub(crate) fn find_themes(
    solver: &mut Solver,
    key: Played,
    goal: Goal,
) -> Result<Vec<Theme>, Stopped> {
    Ok(themes_among(&findings_for_key(solver, key, goal)?, Some(goal)))
}

fn themes_among(findings: &[Finding], goal: Option<Goal>) -> Vec<Theme> {
    let findings = findings.iter().enumerate();
    let ideas = findings.filter(|(at, finding)| *at == 0 || finding.role == Role::Achieves);
    let is_long = goal.is_some_and(|goal| goal.moves_left() > Some(2));
    let is_counted = goal.is_some_and(|goal| goal.is_about_score());
    let marks = [is_long.then_some(LONG_PLAN), is_counted.then_some(COUNTING)];
    ideas.map(|(_, finding)| Theme::of(finding.idea)).chain(marks.into_iter().flatten()).collect()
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
