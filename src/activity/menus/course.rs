//! The course map: what is done, and what is next.

use super::home::begin_step;
use crate::{
    activity::{Reading, prelude::*},
    board::{Game, Squares},
    lesson::{Chapter, Course, Lesson},
    message::MenuMessage,
    practice::{Milestone, NextStep, Standing},
};

/// Its rows are the lessons, and then the files that could not be read.
pub(crate) struct CourseMap {
    course: Course,
    standing: Standing,
    /// The row of the first lesson that is not done.
    next: Option<usize>,
    chosen: usize,
}

impl CourseMap {
    pub fn new(world: &World) -> CourseMap {
        let course = world.course().clone();
        let standing = world.standing();
        let next_id = standing.next_lesson(&course).map(|lesson| &lesson.id);
        let next = course.lessons.iter().position(|lesson| Some(&lesson.id) == next_id);
        CourseMap { course, standing, next, chosen: next.unwrap_or(0) }
    }

    fn rows(&self) -> usize {
        self.course.lessons.len() + self.course.errors.len()
    }

    fn lesson(&self) -> Option<&Arc<Lesson>> {
        self.course.lessons.get(self.chosen)
    }

    /// The chosen lesson, if it has puzzles.
    fn drill(&self) -> Option<&Arc<Lesson>> {
        self.lesson().filter(|lesson| !lesson.ideas_to_practise().is_empty())
    }

    /// The chosen lesson's, unless that is one of the player's own.
    fn chapter(&self) -> Option<Chapter> {
        let id = &self.lesson()?.id;
        let has_it = |chapter: &Chapter| chapter.lessons.iter().any(|own| own.id == *id);
        self.course.chapters().into_iter().find(has_it)
    }

    fn row(&self, at: usize) -> ListRow {
        let Some(lesson) = self.course.lessons.get(at) else {
            let error = &self.course.errors[at - self.course.lessons.len()];
            return ListRow::new(MenuMessage::UnreadableFile(error.origin().clone()));
        };
        let starts_chapter = at == 0 || self.course.lessons[at - 1].chapter != lesson.chapter;
        let mark = match self.standing.places.of(lesson) {
            Some(place) if place.is_done => RowMark::Done,
            _ if self.next == Some(at) => RowMark::Next,
            Some(_) => RowMark::Begun,
            None if self.standing.is_placed_past(lesson) => RowMark::PlacedPast,
            None => RowMark::Untouched,
        };
        ListRow {
            heading: starts_chapter.then(|| Message::verbatim(&lesson.chapter)),
            mark: Some(mark),
            ..ListRow::new(Message::verbatim(&lesson.title))
        }
    }

    fn describe(&self, lesson: &Arc<Lesson>, view: &mut View) {
        let Standing { places, milestones, .. } = &self.standing;
        view.show(Board::without_overlays(Game::new(lesson.first_position()), Squares::NONE));
        view.state(Tone::Heading, Message::verbatim(&lesson.title));
        view.state_all(Tone::Plain, lesson.summary.clone().map(Message::Authored));
        let state = MenuMessage::LessonState {
            lesson: lesson.clone(),
            place: places.of(lesson).cloned(),
            is_placed_past: self.standing.is_placed_past(lesson),
            drill_is_done: self
                .drill()
                .map(|lesson| milestones.contains(&Milestone::drill(&lesson.id))),
            test_is_passed: self
                .chapter()
                .map(|chapter| milestones.contains(&Milestone::test(&chapter))),
        };
        view.state(Tone::Plain, state);
    }
}

impl Activity for CourseMap {
    fn address(&self) -> Option<Address> {
        Some(Spot::Lessons.address())
    }

    fn view(&self) -> View {
        let done = self.standing.lessons_done(&self.course);
        let title = MenuMessage::Lessons { done, of: self.course.lessons.len() };
        let mut view = View::new(title, Prompt::Menu);
        view.list(self.rows(), self.chosen, |at| self.row(at));
        match self.lesson() {
            Some(lesson) => self.describe(lesson, &mut view),
            None => {
                let error = self.course.errors.get(self.chosen - self.course.lessons.len());
                view.tell_all(Tone::Bad, error.map(Message::verbatim));
            }
        }
        view.offer(Action::Open, Prominence::Main);
        view.offer(Action::DrillLesson, Prominence::main_if(self.drill().is_some()));
        view.offer(Action::TestChapter, Prominence::main_if(self.chapter().is_some()));
        view.offer(Action::Glossary, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let step = match command {
            Command::GoTo(at) => {
                self.chosen = at.min(self.rows().saturating_sub(1));
                None
            }
            Command::Do(Action::Open) => self.lesson().cloned().map(NextStep::Lesson),
            Command::Do(Action::DrillLesson) => self.drill().cloned().map(NextStep::Drill),
            Command::Do(Action::TestChapter) => self.chapter().map(NextStep::Test),
            Command::Do(Action::Glossary) => {
                return Flow::open(Reading::glossary(self.course.glossary(None)));
            }
            Command::Do(Action::Leave) => return Flow::Close,
            _ => None,
        };
        step.and_then(|step| begin_step(step, world)).map_or(Flow::Stay, Flow::Open)
    }

    /// It keeps its place, unless the next lesson is another now.
    fn resume(&mut self, world: &mut World) {
        let anew = CourseMap::new(world);
        let chosen = anew.next.filter(|_| anew.next != self.next).unwrap_or(self.chosen);
        *self = CourseMap { chosen, ..anew };
    }
}
