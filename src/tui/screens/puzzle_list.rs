//! The list of puzzles, with the chosen one's board beside it.

use std::{collections::HashMap, sync::Arc};

use ratatui::layout::Size;

use super::{
    begin,
    prelude::*,
    puzzle_filter::{Facet, Filter, tried},
};
use crate::{
    activity::{Editing, Solving},
    message::{BoardMessage, Tried},
    notation::ReadError,
    puzzle::{CATALOGUE, Item, Library, Puzzle, hold_all},
    store::read_input,
    tui::{
        Look,
        layout::wide_page,
        widgets::{BoardView, Scale},
    },
};

const OPEN: Binding = Binding::new(KeyCode::Enter, Control::OpenPuzzle);
const OTHERS: [(Binding, Deed); 5] = [
    (Binding::new(letter('o'), Control::FilterGoal), Deed::Filter(Facet::Goal)),
    (Binding::new(letter('t'), Control::FilterTheme), Deed::Filter(Facet::Theme)),
    (Binding::new(letter('l'), Control::FilterLevel), Deed::Filter(Facet::Band)),
    (Binding::new(letter('s'), Control::FilterState), Deed::Filter(Facet::Tried)),
    (Binding::new(letter('m'), Control::Modify), Deed::Edit),
];
const LIST_WIDTH: u16 = 40;
/// What is said of the chosen puzzle needs so many rows under its board.
const TEXT_ROWS: u16 = 3;

#[derive(Clone, Copy, Default)]
pub(in crate::tui) enum Deed {
    #[default]
    Solve,
    Edit,
    Filter(Facet),
}

#[derive(Default)]
pub(in crate::tui) struct PuzzleList {
    /// What Enter and a click do.
    opens: Deed,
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
        PuzzleList { opens: Deed::Edit, ..self }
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
        let mined = if self.is_library { &CATALOGUE[..] } else { &[] };
        let items =
            self.puzzles.iter().cloned().map(Item::from).chain(mined.iter().map(Item::Listed));
        self.shown = items.filter(|item| self.filter.admits(item, &self.results)).collect();
        self.menu.chosen = self.menu.chosen.min(self.rows().saturating_sub(1));
    }

    fn read_again(&mut self, context: &Context) {
        let home = &context.world.store.home;
        if self.is_library {
            Library { puzzles: self.puzzles, errors: self.errors } = home.library();
        } else if let Some(file) =
            self.puzzles.first().and_then(|puzzle| puzzle.origin.path.clone())
        {
            let file = file.to_string_lossy();
            self.puzzles = hold_all(read_input(&file, home), &file).into_iter().flatten().collect();
        }
    }

    fn draw_chosen(&self, mut area: Rect, buffer: &mut Buffer, look: Look) {
        let mut panel = Panel::new(look);
        if let Some(puzzle) = self.chosen_puzzle() {
            let position = puzzle.position();
            let scale = Scale::fitting(Size::new(area.width, area.height - TEXT_ROWS));
            BoardView::of(position).draw(area.as_position(), scale, buffer, look);
            area = below(area, scale.size().height);
            panel.add(Tone::Heading, BoardMessage::ToMove(position.to_move(), puzzle.goal));
            panel.add_all(Tone::Quiet, puzzle.id.map(Message::Verbatim));
        } else if let Some(error) = self.errors.get(self.menu.chosen) {
            panel.add(Tone::Bad, Message::verbatim(error));
        } else {
            panel.add(Tone::Plain, MenuMessage::NoPuzzleFits);
        }
        Prose::default().draw(&panel, area, buffer);
    }
}

fn row_of(item: &Item, tried: Tried, look: Look) -> String {
    let mark = match tried {
        Tried::Never => ' ',
        Tried::Solved => look.pick('✓', '*'),
        Tried::Missed => look.pick('✗', 'x'),
    };
    let goal = item.goal().map(|goal| look.say(BoardMessage::GoalName(goal))).unwrap_or_default();
    let rating = item.rating().map(|rating| rating.to_string()).unwrap_or_default();
    format!("{mark} {goal:12} {rating:>4} {}", item.name())
}

impl Commands for PuzzleList {
    type Deed = Deed;

    fn commands(&self) -> Vec<(Binding, Deed)> {
        [(OPEN, self.opens)].into_iter().chain(OTHERS).collect()
    }

    fn act(&mut self, deed: Deed, context: &mut Context) -> Flow {
        match deed {
            Deed::Solve => {
                let Some(at) = self.chosen() else { return Flow::Stay };
                // The rulebook's and the player's own come first, and are a run of their own.
                let own = self.shown.partition_point(|item| matches!(item, Item::Read(_)));
                let items = if at < own { self.shown[..own].into() } else { self.shown.clone() };
                let run = Solving::list(items, at, &mut context.world);
                run.map_or(Flow::Stay, |run| begin(run, context))
            }
            Deed::Edit => {
                self.is_stale = true;
                self.chosen_puzzle()
                    .map_or(Flow::Stay, |puzzle| begin(Editing::new(puzzle), context))
            }
            Deed::Filter(facet) => {
                self.filter.cycle(facet);
                self.menu.chosen = 0;
                self.apply_filter();
                Flow::Stay
            }
        }
    }
}

impl Screen for PuzzleList {
    fn title(&self, context: &Context) -> Text {
        context.look.say(self.filter.title(self.shown.len()))
    }

    fn refresh(&mut self, context: &mut Context) {
        if self.is_stale {
            self.is_stale = false;
            self.read_again(context);
        }
        self.results = context.world.store.results();
        self.apply_filter();
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let is_clicked = self.menu.input(input, self.rows());
        if is_clicked { self.act(self.opens, context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let area = wide_page(area);
        let [list, side] = split_columns(area, LIST_WIDTH.max(area.width * 2 / 5));
        let rows = self.rows();
        let row = |at: usize| match at.checked_sub(self.errors.len()) {
            Some(at) => row_of(&self.shown[at], tried(&self.shown[at], &self.results), look),
            None => look.say(MenuMessage::UnreadableFile).to_string(),
        };
        self.menu.draw(rows, row, list, buffer, look);
        self.draw_chosen(side, buffer, look);
    }
}
