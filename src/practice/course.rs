//! How far the player is in the course, and which lesson to take.

use std::{collections::HashMap, sync::Arc};

use super::Skills;
use crate::{
    coach::Theme,
    lesson::{Course, Lesson, LessonName},
};

/// How far the player is in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// The step to open next, counted from 0.
    pub step: usize,
    /// Whether the end was ever reached.
    pub is_done: bool,
}

/// The place in each lesson that has been opened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places(pub HashMap<LessonName, Place>);

impl Places {
    pub fn of(&self, lesson: &Lesson) -> Option<Place> {
        self.0.get(&lesson.id).copied()
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.of(lesson).is_some_and(|place| place.is_done)
    }

    /// A finished lesson starts again, and so does one that has been shortened.
    pub fn step_to_open(&self, lesson: &Lesson) -> usize {
        let step = self.of(lesson).unwrap_or_default().step;
        if step < lesson.steps.len() { step } else { 0 }
    }

    /// The first lesson of the course that is not done.
    pub fn next_lesson<'a>(&self, course: &'a Course) -> Option<&'a Arc<Lesson>> {
        course.lessons.iter().find(|lesson| !self.is_done(lesson))
    }

    /// The lesson for the weakest theme, or else the next one.
    pub fn lesson_to_take<'a>(
        &self,
        course: &'a Course,
        skills: &Skills,
    ) -> Option<&'a Arc<Lesson>> {
        let lesson_of = |theme: Theme| course.find(theme.lesson.as_str());
        let weak = Vec::from_iter(skills.weak_themes().into_iter().filter_map(lesson_of));
        let not_done = weak.iter().copied().find(|lesson| !self.is_done(lesson));
        not_done.or_else(|| self.next_lesson(course)).or(weak.first().copied())
    }
}
