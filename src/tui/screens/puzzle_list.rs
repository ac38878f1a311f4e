//! The list of puzzles, with the chosen one's board beside it.

use std::{collections::HashMap, sync::Arc};

use ratatui::layout::{Position as Point, Size};

use super::{EditorScreen, PuzzleScreen, prelude::*};
use crate::{
    coach,
    notation::ReadError,
    puzzle::{Library, Puzzle, read_input},
    tui::widgets::{BoardView, Menu, Scale},
};

const OPEN: Binding =
    Binding::new(KeyCode::Enter, "open", "open the chosen puzzle; the arrows choose");
const MODIFY: Binding = Binding::letter('m', "modify", "open the chosen puzzle in the editor");
const LIST_WIDTH: u16 = 48;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Solve,
    Edit,
}

pub(in crate::tui) struct PuzzleList {
    /// What Enter and a click do.
    opens: Action,
    is_library: bool,
    may_be_stale: bool,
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
            opens: Action::Solve,
            is_library: false,
            may_be_stale: false,
            puzzles: puzzles.into(),
            errors,
            results: HashMap::new(),
            menu: Menu::default(),
        }
    }

    /// It is filled when it comes to the top.
    pub fn library() -> PuzzleList {
        PuzzleList {
            is_library: true,
            may_be_stale: true,
            ..PuzzleList::of(Vec::new(), Vec::new())
        }
    }

    pub fn for_editing(self) -> PuzzleList {
        PuzzleList { opens: Action::Edit, ..self }
    }

    fn rows(&self) -> usize {
        self.puzzles.len() + self.errors.len()
    }
}

impl Commands for PuzzleList {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        vec![(OPEN, self.opens), (MODIFY, Action::Edit)]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match (action, self.puzzles.get(self.menu.chosen)) {
            (Action::Solve, Some(_)) => {
                Flow::open(PuzzleScreen::new(self.puzzles.clone(), self.menu.chosen))
            }
            (Action::Edit, Some(puzzle)) => {
                self.may_be_stale = true;
                Flow::open(EditorScreen::of(puzzle.clone()))
            }
            (_, None) => Flow::Stay,
        }
    }
}

impl Screen for PuzzleList {
    fn title(&self) -> String {
        "Puzzles".into()
    }

    fn refresh(&mut self, context: &mut Context) {
        self.results = context.progress.results();
        // The editor may have saved some of them since.
        let is_stale = std::mem::take(&mut self.may_be_stale);
        if is_stale && self.is_library {
            let Library { puzzles, errors } = Library::load(&context.home);
            (self.puzzles, self.errors) = (puzzles.into(), errors);
        } else if let Some(path) =
            self.puzzles.first().and_then(|puzzle| puzzle.origin.path.clone()).filter(|_| is_stale)
        {
            self.puzzles = read_input(&path.to_string_lossy(), &context.home).flatten().collect();
        }
        self.menu.chosen = self.menu.chosen.min(self.rows().saturating_sub(1));
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if self.menu.input(input, self.rows()) { self.act(self.opens, context) } else { Flow::Stay }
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
