//! The course map: what is done, and what is next.

use std::sync::Arc;

use ratatui::layout::Size;

use super::{begin, prelude::*, take};
use crate::{
    activity::{Learning, Reading, World},
    lesson::{Chapter, Course, Lesson},
    message::Action,
    practice::{Milestone, NextStep, Standing},
    tui::{
        Look,
        layout::wide_page,
        widgets::{BoardView, Scale},
    },
};

const OPEN: Binding = Binding::new(KeyCode::Enter, Control::OpenLesson);
const GLOSSARY: Binding = Binding::new(letter('w'), Control::Action(Action::Glossary));
const DRILL: Binding = Binding::new(letter('t'), Control::DrillLesson);
const TEST: Binding = Binding::new(letter('s'), Control::TestChapter);
const LIST_WIDTH: u16 = 50;
/// Where there is room, the lesson's first board stands under so many rows of text.
const TEXT_ROWS: u16 = 12;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Deed {
    Open,
    Drill,
    Test,
    Glossary,
}

#[derive(Default)]
pub(in crate::tui) struct CourseScreen {
    standing: Standing,
    /// The chosen lesson, if it has puzzles.
    drill: Option<Arc<Lesson>>,
    /// Its chapter, unless it is one of the player's own.
    chapter: Option<Chapter>,
    /// The row of the first lesson that is not done.
    next: Option<usize>,
    menu: Menu,
}

fn marks(look: Look) -> [char; 4] {
    look.pick(['✓', '=', '…', '→'], ['*', '=', '.', '>'])
}

impl CourseScreen {
    fn note_choice(&mut self, course: &Course) {
        let lesson = course.lessons.get(self.menu.chosen);
        self.drill = lesson.filter(|lesson| !lesson.ideas_to_practise().is_empty()).cloned();
        let has_it = |chapter: &Chapter| {
            chapter.lessons.iter().any(|own| Some(&own.id) == lesson.map(|it| &it.id))
        };
        self.chapter = course.chapters().into_iter().find(has_it);
    }

    fn row(&self, at: usize, course: &Course, look: Look) -> String {
        let Some(lesson) = course.lessons.get(at) else {
            return look.say(MenuMessage::UnreadableFile).to_string();
        };
        let starts_chapter = at == 0 || course.lessons[at - 1].chapter != lesson.chapter;
        let chapter = if starts_chapter { &lesson.chapter } else { "" };
        let [done, placed, begun, next] = marks(look);
        let mark = match self.standing.places.of(lesson) {
            Some(place) if place.is_done => done,
            _ if self.next == Some(at) => next,
            Some(_) => begun,
            None if self.standing.is_placed_past(lesson) => placed,
            None => ' ',
        };
        format!("{chapter:12.12} {mark} {}", lesson.title)
    }

    fn describe(&self, lesson: &Arc<Lesson>, panel: &mut Panel, look: Look) {
        panel.add(Tone::Strong, Message::verbatim(&lesson.title));
        panel.add_all(Tone::Plain, lesson.summary.clone().map(Message::Authored));
        let Standing { places, milestones, .. } = &self.standing;
        let state = match places.of(lesson) {
            Some(place) => Some(MenuMessage::LessonPlace(place.clone())),
            None if self.standing.is_placed_past(lesson) => Some(MenuMessage::LessonIsPlaced),
            None => (self.next == Some(self.menu.chosen)).then_some(MenuMessage::LessonIsNext),
        };
        let drill = self.drill.as_ref().map(|lesson| milestones.has(&Milestone::drill(&lesson.id)));
        let test = self.chapter.as_ref().map(|chapter| milestones.has(&Milestone::test(chapter)));
        let facts = [
            Some(MenuMessage::LessonSize(lesson.clone())),
            state,
            drill.map(MenuMessage::DrillState),
            test.map(MenuMessage::TestState),
        ];
        panel.push(
            Tone::Plain,
            Text::joined(facts.into_iter().flatten().map(|fact| look.say(fact)), " "),
        );
    }
}

impl Commands for CourseScreen {
    type Deed = Deed;

    fn commands(&self) -> Vec<(Binding, Deed)> {
        let drill = self.drill.as_ref().map(|_| (DRILL, Deed::Drill));
        let test = self.chapter.as_ref().map(|_| (TEST, Deed::Test));
        [Some((OPEN, Deed::Open)), drill, test, Some((GLOSSARY, Deed::Glossary))]
            .into_iter()
            .flatten()
            .collect()
    }

    fn act(&mut self, deed: Deed, context: &mut Context) -> Flow {
        let course = context.world.store.course();
        match (deed, course.lessons.get(self.menu.chosen).cloned()) {
            (Deed::Open, Some(lesson)) => begin(Learning::new(lesson, &mut context.world), context),
            (Deed::Open, None) => Flow::Stay,
            (Deed::Drill, _) => take(self.drill.clone().map(NextStep::Drill), context),
            (Deed::Test, _) => take(self.chapter.clone().map(NextStep::Test), context),
            (Deed::Glossary, _) => begin(Reading::glossary(course.glossary(None)), context),
        }
    }
}

impl Screen for CourseScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(MenuMessage::Lessons)
    }

    fn refresh(&mut self, context: &mut Context) {
        let world: &World = &context.world;
        let course = world.store.course();
        self.standing = world.standing();
        let next_id = self.standing.next_lesson(course).map(|lesson| &lesson.id);
        let next = course.lessons.iter().position(|lesson| Some(&lesson.id) == next_id);
        if next != self.next {
            self.next = next;
            self.menu.chosen = next.unwrap_or(self.menu.chosen);
        }
        self.note_choice(course);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let course = context.world.store.course();
        let is_clicked = self.menu.input(input, course.lessons.len() + course.errors.len());
        self.note_choice(course);
        if is_clicked { self.act(Deed::Open, context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let course = context.world.store.course();
        let Course { lessons, errors } = course;
        let [list, side] = split_columns(wide_page(area), LIST_WIDTH);
        let rows =
            Vec::from_iter((0..lessons.len() + errors.len()).map(|at| self.row(at, course, look)));
        self.menu.draw(rows.len(), |at| rows[at].clone(), list, buffer, look);
        let mut panel = Panel::new(look);
        if let Some(lesson) = lessons.get(self.menu.chosen) {
            self.describe(lesson, &mut panel, look);
        } else {
            panel.add_all(
                Tone::Bad,
                errors.get(self.menu.chosen - lessons.len()).map(Message::verbatim),
            );
        }
        let done = self.standing.lessons_done(course);
        let foot = [
            MenuMessage::LessonsDone { done, of: lessons.len() },
            MenuMessage::CourseLegend(marks(look)),
        ];
        panel.push(Tone::Quiet, Text::joined(foot.map(|line| look.say(line)), "\n"));
        Prose::default().draw(&panel, side, buffer);

        let rest = below(side, panel.height(side.width).max(TEXT_ROWS) + 1);
        let room = Size::new(rest.width, rest.height);
        if let Some(lesson) = lessons.get(self.menu.chosen).filter(|_| Scale::NARROW.fits(room)) {
            BoardView::of(lesson.first_position()).draw(
                rest.as_position(),
                Scale::fitting(room),
                buffer,
                look,
            );
        }
    }
}
