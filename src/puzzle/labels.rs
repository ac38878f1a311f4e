//! What puzzles are sorted by.

use serde::{Deserialize, Serialize};

use crate::{coach::Theme, notation::one_line_of, solver::Goal};

/// A theme as a file names it: one of the coach's, or an author's own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub(crate) struct ThemeName(String);

impl ThemeName {
    /// The idea of this name, if it is a reason and not only a mark for filtering.
    pub fn idea(&self) -> Option<Theme> {
        Theme::named(&self.0).filter(|theme| theme.is_an_idea())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for ThemeName {
    fn from(name: String) -> ThemeName {
        ThemeName(one_line_of(&name))
    }
}

impl From<Theme> for ThemeName {
    fn from(theme: Theme) -> ThemeName {
        ThemeName(theme.name.into())
    }
}

/// Goals that a list shows together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalKind {
    Exactly(Goal),
    Defend,
    Leave,
    Pass,
    Wipeout,
}

impl GoalKind {
    pub fn of(goal: Goal) -> GoalKind {
        match goal {
            Goal::Defend(_) => GoalKind::Defend,
            Goal::Leave(_) => GoalKind::Leave,
            Goal::Pass(_) => GoalKind::Pass,
            Goal::Wipeout(_) => GoalKind::Wipeout,
            other => GoalKind::Exactly(other),
        }
    }
}
