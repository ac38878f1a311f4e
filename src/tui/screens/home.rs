//! The first screen.

use ratatui::layout::{Position as Point, Size};

use super::{PuzzleList, PuzzleScreen, prelude::*};
use crate::{
    board::Position,
    puzzle::Library,
    tui::widgets::{BoardView, Menu, Scale},
};

const OPEN: Binding =
    Binding::new(KeyCode::Enter, "open", "open the chosen entry; the arrows choose");

#[derive(Clone, Copy)]
enum Entry {
    FirstPuzzle,
    Puzzles,
    Quit,
}

const ENTRIES: [(Entry, &str); 3] = [
    (Entry::FirstPuzzle, "Start with the first puzzle"),
    (Entry::Puzzles, "All puzzles"),
    (Entry::Quit, "Quit"),
];

pub(in crate::tui) struct HomeScreen {
    menu: Menu,
}

impl HomeScreen {
    pub fn new() -> HomeScreen {
        HomeScreen { menu: Menu::default() }
    }
}

impl Screen for HomeScreen {
    type Action = ();

    fn title(&self) -> String {
        "Othello puzzles and strategy".into()
    }

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(OPEN, ())]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Flow {
        match ENTRIES[self.menu.chosen].0 {
            Entry::FirstPuzzle => {
                Flow::open(PuzzleScreen::new(Library::shipped().puzzles.into(), 0))
            }
            Entry::Puzzles => Flow::open(PuzzleList::library(context)),
            Entry::Quit => Flow::Close,
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if self.menu.input(input, ENTRIES.len()) { self.act((), context) } else { Flow::Stay }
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
        let panel = Rect::new(origin.x + size.width + 2, origin.y, width, size.height);
        let below = text.height(width, context.look) + 1;
        Prose::default().draw(&text, panel, buffer, context.look);
        let rows = Rect { y: panel.y + below, height: panel.height.saturating_sub(below), ..panel };
        self.menu.draw(ENTRIES.len(), |at| ENTRIES[at].1.into(), rows, buffer, context.look);
    }
}
