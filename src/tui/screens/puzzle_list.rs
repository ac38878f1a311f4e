//! The list of puzzles, with the chosen one's board beside it.

use std::{collections::HashMap, sync::Arc};

use ratatui::layout::{Position as Point, Size};

use super::{
    EditorScreen, PuzzleScreen,
    prelude::*,
    puzzle_filter::{Facet, Filter},
};
use crate::{
    notation::ReadError,
    puzzle::{CATALOGUE, Item, Library, Puzzle, read_input},
    tui::widgets::{BoardView, Menu, Scale},
    words,
};

const OPEN: Binding =
    Binding::new(KeyCode::Enter, "open", "open the chosen puzzle; the arrows choose");
const OTHERS: [(Binding, Action); 5] = [
    (Binding::letter('o', "goal", "show only one goal, each in turn"), Action::Filter(Facet::Goal)),
    (Binding::letter('t', "theme", "show only one theme"), Action::Filter(Facet::Theme)),
    (
        Binding::letter('l', "level", "show only one level of difficulty"),
        Action::Filter(Facet::Level),
    ),
    (
        Binding::letter('s', "state", "show only the new, solved or missed ones"),
        Action::Filter(Facet::State),
    ),
    (Binding::letter('m', "modify", "open the chosen puzzle in the editor"), Action::Edit),
];
const LIST_WIDTH: u16 = 48;

#[derive(Clone, Copy, Default)]
pub(in crate::tui) enum Action {
    #[default]
    Solve,
    Edit,
    Filter(Facet),
}

#[derive(Default)]
pub(in crate::tui) struct PuzzleList {
    /// What Enter and a click do.
    opens: Action,
    is_library: bool,
    /// Whether the files must be read (again), as after the editor may have saved one.
    is_stale: bool,
    puzzles: Vec<Puzzle>,
    /// Files that could not be read, listed before the puzzles.
    errors: Vec<ReadError>,
    filter: Filter,
    shown: Arc<[Item]>,
    /// Whether each puzzle that was tried has been solved.
    results: HashMap<String, bool>,
    menu: Menu,
}

impl PuzzleList {
    pub fn of(puzzles: Vec<Puzzle>) -> PuzzleList {
        PuzzleList { puzzles, ..PuzzleList::default() }
    }

    pub fn library() -> PuzzleList {
        PuzzleList { is_library: true, is_stale: true, ..PuzzleList::default() }
    }

    pub fn for_editing(self) -> PuzzleList {
        PuzzleList { opens: Action::Edit, ..self }
    }

    fn rows(&self) -> usize {
        self.errors.len() + self.shown.len()
    }

    fn chosen(&self) -> Option<usize> {
        self.menu.chosen.checked_sub(self.errors.len())
    }

    fn chosen_puzzle(&self) -> Option<Puzzle> {
        self.shown.get(self.chosen()?)?.puzzle()
    }

    fn apply_filter(&mut self) {
        let mined =
            self.is_library.then(|| CATALOGUE.iter().map(Item::Listed)).into_iter().flatten();
        let items = self.puzzles.iter().cloned().map(Item::from).chain(mined);
        self.shown = items.filter(|item| self.filter.admits(item, &self.results)).collect();
        self.menu.chosen = self.menu.chosen.min(self.rows().saturating_sub(1));
    }
}

impl Commands for PuzzleList {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        [(OPEN, self.opens)].into_iter().chain(OTHERS).collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Solve => self
                .chosen()
                .and_then(|at| PuzzleScreen::in_list(self.shown.clone(), at))
                .map_or(Flow::Stay, Flow::open),
            Action::Edit => {
                self.is_stale = true;
                self.chosen_puzzle().map(EditorScreen::of).map_or(Flow::Stay, Flow::open)
            }
            Action::Filter(facet) => {
                self.filter.cycle(facet);
                self.menu.chosen = 0;
                self.apply_filter();
                Flow::Stay
            }
        }
    }
}

impl Screen for PuzzleList {
    fn title(&self) -> String {
        format!("Puzzles{}: {}", self.filter.in_words(), self.shown.len())
    }

    fn refresh(&mut self, context: &mut Context) {
        let file = self.puzzles.first().and_then(|puzzle| puzzle.origin.path.clone());
        match (std::mem::take(&mut self.is_stale), self.is_library, file) {
            (true, true, _) => {
                Library { puzzles: self.puzzles, errors: self.errors } =
                    Library::load(&context.home)
            }
            (true, false, Some(file)) => {
                self.puzzles =
                    read_input(&file.to_string_lossy(), &context.home).flatten().collect()
            }
            _ => {}
        }
        self.results = context.progress.results();
        self.apply_filter();
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if self.menu.input(input, self.rows()) { self.act(self.opens, context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (area, look, rows) = (page(area), context.look, self.rows());
        let row = |at: usize| {
            let Some(item) = at.checked_sub(self.errors.len()).map(|at| &self.shown[at]) else {
                return "A file that could not be read".into();
            };
            let mark = self.results.get(item.id()).map_or(' ', |&solved| {
                if solved { look.pick('✓', '*') } else { look.pick('✗', 'x') }
            });
            format!(
                "{mark} {:12} {:>4} {}",
                item.goal(),
                item.rating().map(|rating| rating.to_string()).unwrap_or_default(),
                item.name()
            )
        };
        self.menu.draw(rows, row, Rect { width: LIST_WIDTH, ..area }, buffer, look);
        let mut side =
            Rect { x: area.x + LIST_WIDTH + 2, width: area.width - LIST_WIDTH - 2, ..area };
        let mut text = Text::default();
        if let Some(puzzle) = self.chosen_puzzle() {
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
                .map(|goal| format!(" {}.", words::goal_in_words(goal, position.to_move())));
            text.add(
                Tone::Plain,
                [format!("{} to move.{}", position.to_move(), goal.unwrap_or_default())],
            );
            text.add(Tone::Quiet, puzzle.id.iter().chain(&puzzle.source));
        } else {
            text.add(Tone::Bad, self.errors.get(self.menu.chosen))
                .add(Tone::Plain, (rows == 0).then_some("No puzzle fits these filters."));
        }
        Prose::default().draw(&text, side, buffer, look);
    }
}
