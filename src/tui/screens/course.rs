//! The course map: what is done, and what is next.

use std::collections::HashMap;

use super::{
    LessonScreen,
    glossary::{WORDS, glossary},
    prelude::*,
};
use crate::{progress::Place, tui::widgets::Menu, words::phrase::counted};

const OPEN: Binding =
    Binding::new(KeyCode::Enter, "open", "open the chosen lesson; the arrows choose");
const LIST_WIDTH: u16 = 52;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Open,
    Glossary,
}

#[derive(Default)]
pub(in crate::tui) struct CourseScreen {
    places: HashMap<String, Place>,
    next: Option<usize>,
    menu: Menu,
}

impl Commands for CourseScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        vec![(OPEN, Action::Open), (WORDS, Action::Glossary)]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match (action, context.course().lessons.get(self.menu.chosen).cloned()) {
            (Action::Open, Some(lesson)) => Flow::open(LessonScreen::new(lesson, context)),
            (Action::Open, None) => Flow::Stay,
            (Action::Glossary, _) => Flow::open(glossary(context.course().glossary(None))),
        }
    }
}

impl Screen for CourseScreen {
    fn title(&self) -> String {
        "Lessons".into()
    }

    fn refresh(&mut self, context: &mut Context) {
        let next = context.next_lesson();
        if std::mem::replace(&mut self.next, next) != next {
            self.menu.chosen = next.unwrap_or(self.menu.chosen);
        }
        self.places = context.progress.places();
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let rows = context.course().lessons.len() + context.course().errors.len();
        if self.menu.input(input, rows) { self.act(Action::Open, context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (area, look, course) = (page(area), context.look, context.course());
        let row = |at: usize| {
            let Some(lesson) = course.lessons.get(at) else {
                return "A file that could not be read".into();
            };
            let starts_chapter = at == 0 || course.lessons[at - 1].chapter != lesson.chapter;
            let mark = match self.places.get(&lesson.id) {
                Some(place) if place.is_done => look.pick('✓', '*'),
                _ if self.next == Some(at) => look.pick('→', '>'),
                Some(_) => look.pick('…', '.'),
                None => ' ',
            };
            format!(
                "{:13.13} {mark} {}",
                if starts_chapter { &lesson.chapter } else { "" },
                lesson.title
            )
        };
        self.menu.draw(
            course.lessons.len() + course.errors.len(),
            row,
            Rect { width: LIST_WIDTH, ..area },
            buffer,
            look,
        );
        let mut text = Text::default();
        if let Some(lesson) = course.lessons.get(self.menu.chosen) {
            let state = match self.places.get(&lesson.id) {
                Some(place) if place.is_done => "You have done this one.".into(),
                Some(place) => format!("You are at step {}.", place.step + 1),
                None if self.next == Some(self.menu.chosen) => "This one is next.".into(),
                None => String::new(),
            };
            let size = format!(
                "{}, {}.",
                counted(lesson.steps.len(), "step"),
                counted(lesson.exercises(), "exercise")
            );
            text.add(Tone::Strong, [&lesson.title])
                .add(Tone::Plain, &lesson.summary)
                .add(Tone::Plain, [size, state]);
        } else {
            text.add(Tone::Bad, course.errors.get(self.menu.chosen - course.lessons.len()));
        }
        let done = course
            .lessons
            .iter()
            .filter(|lesson| self.places.get(&lesson.id).is_some_and(|place| place.is_done));
        text.add(
            Tone::Quiet,
            [format!("{} of {} lessons done.", done.count(), course.lessons.len())],
        );
        Prose::default().draw(
            &text,
            Rect { x: area.x + LIST_WIDTH + 2, width: area.width - LIST_WIDTH - 2, ..area },
            buffer,
            look,
        );
    }
}
