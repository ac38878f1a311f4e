//! The list of puzzles, with the chosen one's board beside it.

use std::{collections::HashMap, sync::Arc};

use ratatui::layout::{Position as Point, Size};

use super::{PuzzleScreen, prelude::*};
use crate::{
    coach,
    notation::ReadError,
    puzzle::{Library, Puzzle},
    tui::widgets::{BoardView, Menu, Scale},
};

const OPEN: Binding =
    Binding::new(KeyCode::Enter, "solve", "open the chosen puzzle; the arrows choose");
const LIST_WIDTH: u16 = 48;

pub(in crate::tui) struct PuzzleList {
    puzzles: Arc<[Puzzle]>,
    /// Files that could not be read, listed after the puzzles.
    errors: Vec<ReadError>,
    /// Whether each puzzle that was tried has been solved.
    results: HashMap<String, bool>,
    menu: Menu,
}

impl PuzzleList {
    pub fn of(puzzles: Vec<Puzzle>, errors: Vec<ReadError>) -> PuzzleList {
        PuzzleList {
            puzzles: puzzles.into(),
            errors,
            results: HashMap::new(),
            menu: Menu::default(),
        }
    }

    pub fn library(context: &Context) -> PuzzleList {
        let Library { puzzles, errors } = Library::load(&context.home);
        PuzzleList::of(puzzles, errors)
    }

    fn rows(&self) -> usize {
        self.puzzles.len() + self.errors.len()
    }
}

impl Screen for PuzzleList {
    type Action = ();

    fn title(&self) -> String {
        "Puzzles".into()
    }

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(OPEN, ())]
    }

    fn refresh(&mut self, context: &mut Context) {
        self.results = context.progress.results();
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow {
        let at = self.menu.chosen;
        if at < self.puzzles.len() {
            Flow::open(PuzzleScreen::new(self.puzzles.clone(), at))
        } else {
            Flow::Stay
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if self.menu.input(input, self.rows()) { self.act((), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (area, look, rows) = (page(area), context.look, self.rows());
        let row = |at: usize| match self.puzzles.get(at) {
            Some(puzzle) => {
                let mark = self.results.get(&puzzle.identity()).map_or(' ', |&solved| {
                    if solved { look.pick('✓', '*') } else { look.pick('✗', 'x') }
                });
                format!(
                    "{mark} {:13} {}",
                    puzzle.goal.map(|goal| goal.to_string()).unwrap_or_default(),
                    puzzle.name()
                )
            }
            None => "A file that could not be read".into(),
        };
        self.menu.draw(rows, row, Rect { width: LIST_WIDTH, ..area }, buffer, look);
        let mut side =
            Rect { x: area.x + LIST_WIDTH + 2, width: area.width - LIST_WIDTH - 2, ..area };
        let mut text = Text::default();
        if let Some(puzzle) = self.puzzles.get(self.menu.chosen) {
            let (position, scale) =
                (puzzle.position(), Scale::fitting(Size::new(side.width, side.height - 8)));
            BoardView::of(position).draw(Point::new(side.x, side.y), scale, buffer, look);
            side = Rect {
                y: side.y + scale.size().height + 1,
                height: side.height - scale.size().height - 1,
                ..side
            };
            let goal = puzzle
                .goal
                .map(|goal| format!(" {}.", coach::goal_in_words(goal, position.to_move())));
            text.add(
                Tone::Plain,
                [format!("{} to move.{}", position.to_move(), goal.unwrap_or_default())],
            );
            text.add(Tone::Quiet, puzzle.id.iter().chain(&puzzle.source));
        } else {
            text.add(Tone::Bad, self.errors.get(self.menu.chosen - self.puzzles.len()));
        }
        Prose::default().draw(&text, side, buffer, look);
    }
}
