//! The course map: what is done, and what is next.

use std::sync::Arc;

use super::{begin, prelude::*};
use crate::{
    activity::{Learning, Reading},
    lesson::{Course, Lesson},
    message::Action,
    practice::Places,
    tui::Look,
};

const OPEN: Binding = Binding::new(KeyCode::Enter, Control::OpenLesson);
const GLOSSARY: Binding = Binding::new(letter('w'), Control::Action(Action::Glossary));
const LIST_WIDTH: u16 = 52;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Deed {
    Open,
    Glossary,
}

#[derive(Default)]
pub(in crate::tui) struct CourseScreen {
    places: Places,
    /// The row of the first lesson that is not done.
    next: Option<usize>,
    menu: Menu,
}

impl CourseScreen {
    fn row(&self, at: usize, course: &Course, look: Look) -> String {
        let Some(lesson) = course.lessons.get(at) else {
            return look.say(MenuMessage::UnreadableFile).to_string();
        };
        let starts_chapter = at == 0 || course.lessons[at - 1].chapter != lesson.chapter;
        let chapter = if starts_chapter { &lesson.chapter } else { "" };
        let mark = match self.places.of(lesson) {
            Some(place) if place.is_done => look.pick('✓', '*'),
            _ if self.next == Some(at) => look.pick('→', '>'),
            Some(_) => look.pick('…', '.'),
            None => ' ',
        };
        format!("{chapter:13.13} {mark} {}", lesson.title)
    }

    fn describe(&self, lesson: &Arc<Lesson>, panel: &mut Panel) {
        panel.add(Tone::Strong, Message::verbatim(&lesson.title));
        panel.add_all(Tone::Plain, lesson.summary.clone().map(Message::Authored));
        panel.add(Tone::Plain, MenuMessage::LessonSize(lesson.clone()));
        if let Some(place) = self.places.of(lesson) {
            panel.add(Tone::Plain, MenuMessage::LessonPlace(place));
        } else if self.next == Some(self.menu.chosen) {
            panel.add(Tone::Plain, MenuMessage::LessonIsNext);
        }
    }
}

impl Commands for CourseScreen {
    type Deed = Deed;

    fn commands(&self) -> Vec<(Binding, Deed)> {
        vec![(OPEN, Deed::Open), (GLOSSARY, Deed::Glossary)]
    }

    fn act(&mut self, deed: Deed, context: &mut Context) -> Flow {
        let course = context.world.store.course();
        match (deed, course.lessons.get(self.menu.chosen).cloned()) {
            (Deed::Open, Some(lesson)) => begin(Learning::new(lesson, &mut context.world), context),
            (Deed::Open, None) => Flow::Stay,
            (Deed::Glossary, _) => begin(Reading::glossary(course.glossary(None)), context),
        }
    }
}

impl Screen for CourseScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(MenuMessage::Lessons)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.places = context.world.store.places();
        let lessons = &context.world.store.course().lessons;
        let next = lessons.iter().position(|lesson| !self.places.is_done(lesson));
        if next != self.next {
            self.next = next;
            self.menu.chosen = next.unwrap_or(self.menu.chosen);
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let Course { lessons, errors } = context.world.store.course();
        let is_clicked = self.menu.input(input, lessons.len() + errors.len());
        if is_clicked { self.act(Deed::Open, context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let course = context.world.store.course();
        let Course { lessons, errors } = course;
        let [list, side] = split_columns(page(area), LIST_WIDTH);
        let rows =
            Vec::from_iter((0..lessons.len() + errors.len()).map(|at| self.row(at, course, look)));
        self.menu.draw(rows.len(), |at| rows[at].clone(), list, buffer, look);
        let mut panel = Panel::new(look);
        if let Some(lesson) = lessons.get(self.menu.chosen) {
            self.describe(lesson, &mut panel);
        } else {
            panel.add_all(
                Tone::Bad,
                errors.get(self.menu.chosen - lessons.len()).map(Message::verbatim),
            );
        }
        let done = lessons.iter().filter(|lesson| self.places.is_done(lesson)).count();
        panel.add(Tone::Quiet, MenuMessage::LessonsDone { done, of: lessons.len() });
        Prose::default().draw(&panel, side, buffer);
    }
}
