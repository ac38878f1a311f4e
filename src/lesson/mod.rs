//! Lessons: their files, the facts and claims in them, and their steps once proved.

mod claim;
mod course;
mod evaluate;
#[cfg(test)]
mod example_tests;
mod fact;
mod file;
mod page;
mod question;
mod step;
mod template;
#[cfg(test)]
mod tests;
mod why;

pub(crate) use course::{Chapter, Course};
pub(crate) use evaluate::Unproved;
pub(crate) use fact::Value;
pub(crate) use file::{is_lesson, read};
pub(crate) use page::{Beat, Content, Page};
pub(crate) use question::{Choice, Form, LookAhead, Method, Question, Tip};
pub(crate) use step::{LazyLibrary, Overlay, RULEBOOK, Step};
pub(crate) use template::{Paragraph, Piece};
pub(crate) use why::Reason;

use crate::{
    board::Position,
    coach::{THEMES, Theme},
    ideas::Idea,
    notation::Origin,
};

/// Lessons that turn on an idea which has its own lesson elsewhere.
const BORROWED_IDEAS: [(&str, Theme); 4] = [
    ("five-puzzles", Theme::of(Idea::NoSafeMove)),
    ("few-discs", Theme::of(Idea::Mobility)),
    ("greed", Theme::of(Idea::QuietMove)),
    ("opening-principles", Theme::of(Idea::QuietMove)),
];

/// The id that a lesson's file gives it, be the lesson shipped or the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub(crate) struct LessonName(String);

impl LessonName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for LessonName {
    fn from(id: String) -> LessonName {
        LessonName(id)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub id: LessonName,
    pub title: String,
    pub chapter: String,
    pub author: Option<String>,
    pub summary: Option<String>,
    pub remember: Option<String>,
    /// Terms and their meanings.
    pub glossary: Vec<(String, String)>,
    /// There is at least one.
    pub steps: Vec<Step>,
    pub origin: Origin,
}

impl Lesson {
    pub fn exercises(&self) -> usize {
        self.steps.iter().filter(|step| step.is_exercise()).count()
    }

    #[cfg(feature = "program")]
    pub fn claims(&self) -> usize {
        self.steps.iter().map(|step| step.claims.len()).sum()
    }

    pub fn first_position(&self) -> Position {
        self.steps[0].setup.position()
    }

    pub fn is_shipped(&self) -> bool {
        self.steps.iter().all(|step| step.is_shipped)
    }

    pub fn is_on_mobility(&self) -> bool {
        self.is_shipped() && self.chapter == "Mobility"
    }

    /// The ideas that it teaches.
    pub fn ideas(&self) -> Vec<Theme> {
        let is_taught =
            |theme: &Theme| theme.is_an_idea() && theme.lesson.as_str() == self.id.as_str();
        THEMES.iter().copied().filter(is_taught).filter(|_| self.is_shipped()).collect()
    }

    /// The ideas of the puzzles that it leads into. The first rules and the named openings have none.
    pub fn ideas_to_practise(&self) -> Vec<Theme> {
        let borrowed =
            BORROWED_IDEAS.iter().filter(|(id, _)| self.is_shipped() && *id == self.id.as_str());
        self.ideas().into_iter().chain(borrowed.map(|&(_, idea)| idea)).collect()
    }
}
