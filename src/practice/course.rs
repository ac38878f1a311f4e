//! How far the player is in each lesson, and what else they have done on the path.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use crate::{
    coach::Theme,
    lesson::{Chapter, Lesson, LessonName},
};

/// How far the player is in one lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// The step to open next, counted from 0.
    pub step: usize,
    /// The exercises before that step which were passed without an answer.
    pub skipped: BTreeSet<usize>,
    /// Whether the end was ever reached with none of those.
    pub is_done: bool,
}

/// The place in each lesson that has been opened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places(pub HashMap<LessonName, Place>);

impl Places {
    pub fn of(&self, lesson: &Lesson) -> Option<&Place> {
        self.0.get(&lesson.id)
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.of(lesson).is_some_and(|place| place.is_done)
    }

    /// Whether the theme's lesson is done, or the placement has passed it.
    pub fn have_taught(&self, theme: Theme, milestones: &Milestones) -> bool {
        let lesson = LessonName::from(theme.lesson.to_string());
        self.0.get(&lesson).is_some_and(|place| place.is_done)
            || milestones.has(&Milestone::placed_past(&lesson))
    }
}

/// Something that is done once. Its name is stored, so the spellings can never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Milestone(pub String);

impl Milestone {
    pub fn drill(lesson: &LessonName) -> Milestone {
        Milestone(format!("drill {}", lesson.as_str()))
    }

    pub fn test(chapter: &Chapter) -> Milestone {
        Milestone(format!("test {}", chapter.first().id.as_str()))
    }

    /// A round of repeats on a date, in days since 1970.
    pub fn repeats(day: i32) -> Milestone {
        Milestone(format!("repeats {day}"))
    }

    pub fn placement() -> Milestone {
        Milestone("placement".into())
    }

    pub fn placed_past(lesson: &LessonName) -> Milestone {
        // These lessons are newer than some stored placements, so they go by a lesson of their chapter.
        let id = match lesson.as_str() {
            "centre" | "contested-square" => "quiet-moves",
            id => id,
        };
        Milestone(format!("placed {id}"))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Milestones(pub BTreeSet<Milestone>);

impl Milestones {
    pub fn has(&self, milestone: &Milestone) -> bool {
        self.0.contains(milestone)
    }
}
