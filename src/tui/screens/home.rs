//! The first screen.

use std::sync::Arc;

use ratatui::layout::{Position as Point, Size};

use super::{CourseScreen, EditorScreen, LessonScreen, PuzzleList, prelude::*};
use crate::{
    board::Position,
    lesson::Lesson,
    tui::widgets::{BoardView, Menu, Scale},
};

const OPEN: Binding =
    Binding::new(KeyCode::Enter, "open", "open the chosen entry; the arrows choose");

enum Entry {
    Lesson(Arc<Lesson>),
    Course,
    Puzzles,
    Editor,
    Quit,
}

#[derive(Default)]
pub(in crate::tui) struct HomeScreen {
    entries: Vec<(Entry, &'static str)>,
    menu: Menu,
}

impl Commands for HomeScreen {
    type Action = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(OPEN, ())]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Flow {
        match &self.entries[self.menu.chosen].0 {
            Entry::Lesson(lesson) => Flow::open(LessonScreen::new(lesson.clone(), context)),
            Entry::Course => Flow::open(CourseScreen::default()),
            Entry::Puzzles => Flow::open(PuzzleList::library()),
            Entry::Editor => Flow::open(EditorScreen::blank(None)),
            Entry::Quit => Flow::Close,
        }
    }
}

impl Screen for HomeScreen {
    fn title(&self) -> String {
        "Othello puzzles and strategy".into()
    }

    fn refresh(&mut self, context: &mut Context) {
        let label = if context.progress.places().is_empty() {
            "Start with the first lesson"
        } else {
            "Go on with the course"
        };
        let next = context
            .next_lesson()
            .map(|at| (Entry::Lesson(context.course().lessons[at].clone()), label));
        let others = [
            (Entry::Puzzles, "Puzzles"),
            (Entry::Course, "All lessons"),
            (Entry::Editor, "Compose a puzzle"),
            (Entry::Quit, "Quit"),
        ];
        self.entries = next.into_iter().chain(others).collect();
        self.menu.chosen = self.menu.chosen.min(self.entries.len() - 1);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if self.menu.input(input, self.entries.len()) { self.act((), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let scale = Scale::fitting(Size::new((area.width - 34).min(62), area.height - 2));
        let (size, width) = (scale.size(), (area.width - scale.size().width - 2).min(44));
        let origin = Point::new(
            area.x + (area.width - size.width - 2 - width) / 2,
            area.y + (area.height - size.height) / 2,
        );
        BoardView::of(Position::START).draw(origin, scale, buffer, context.look);
        let mut text = Text::default();
        text.add(Tone::Good, ["outflank"]).add(
            Tone::Plain,
            ["Learn to win corners by taking away your opponent's moves. Every answer is proved, and explained."],
        );
        if let Some((Entry::Lesson(lesson), _)) = self.entries.first() {
            text.add(Tone::Quiet, [format!("Next lesson: {}", lesson.title)]);
        }
        let panel = Rect::new(origin.x + size.width + 2, origin.y, width, size.height);
        let below = text.height(width, context.look) + 1;
        Prose::default().draw(&text, panel, buffer, context.look);
        let rows = Rect { y: panel.y + below, height: panel.height.saturating_sub(below), ..panel };
        self.menu.draw(
            self.entries.len(),
            |at| self.entries[at].1.into(),
            rows,
            buffer,
            context.look,
        );
    }
}
