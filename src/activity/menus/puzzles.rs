//! A list of puzzles with filters, to solve or to edit.

use std::collections::HashMap;

use super::rulebook;
use crate::{
    activity::{
        Editing, Options, Solving,
        editing::file_to_save_in,
        prelude::*,
        writing::{Content, Writing},
    },
    board::{Game, Squares},
    coach::THEMES,
    message::{Band, FileMessage, MenuMessage, PuzzleFilter, Tried},
    notation::ReadError,
    puzzle::{CATALOGUE, GoalKind, Item, Library, Pool, Puzzle, SET_SIZE, read_file, set_from},
    solver::Goal,
};

const GOALS: [GoalKind; 13] = [
    GoalKind::Exactly(Goal::Corner(1)),
    GoalKind::Exactly(Goal::Corner(2)),
    GoalKind::Exactly(Goal::Corner(3)),
    GoalKind::Exactly(Goal::Corner(4)),
    GoalKind::Defend,
    GoalKind::Exactly(Goal::Strong),
    GoalKind::Leave,
    GoalKind::Pass,
    GoalKind::Wipeout,
    GoalKind::Exactly(Goal::Control),
    GoalKind::Exactly(Goal::Win),
    GoalKind::Exactly(Goal::Draw),
    GoalKind::Exactly(Goal::Best),
];
const BANDS: [Band; 4] = [Band::Easy, Band::Medium, Band::Hard, Band::VeryHard];
const STATES: [Tried; 3] = [Tried::Never, Tried::Solved, Tried::Missed];

/// Where a list's puzzles come from, and are read from again after the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shelf {
    /// The rulebook's, the player's own and the catalogue.
    Everything,
    Own,
    Given,
}

pub(crate) struct PuzzleList {
    shelf: Shelf,
    opens_the_editor: bool,
    puzzles: Vec<Puzzle>,
    /// The files that could not be read, which are listed first.
    errors: Vec<ReadError>,
    filter: PuzzleFilter,
    shown: Arc<[Item]>,
    /// By id, whether each puzzle that was tried has been solved.
    results: HashMap<String, bool>,
    chosen: usize,
    has_opened_the_editor: bool,
}

/// The actions that step the filters on, in the filters' order.
const FILTERS: [Action; 4] =
    [Action::FilterGoal, Action::FilterTheme, Action::FilterLevel, Action::FilterState];

/// What one filter can make of the whole: no choice first, and then each of its values.
fn settings_of(filter: PuzzleFilter, which: usize) -> Vec<PuzzleFilter> {
    fn or_none<T: Copy>(values: &[T]) -> impl Iterator<Item = Option<T>> {
        [None].into_iter().chain(values.iter().copied().map(Some))
    }
    match FILTERS.get(which) {
        Some(Action::FilterGoal) => {
            or_none(&GOALS).map(|goal| PuzzleFilter { goal, ..filter }).collect()
        }
        Some(Action::FilterTheme) => {
            or_none(&THEMES).map(|theme| PuzzleFilter { theme, ..filter }).collect()
        }
        Some(Action::FilterLevel) => {
            or_none(&BANDS).map(|band| PuzzleFilter { band, ..filter }).collect()
        }
        _ => or_none(&STATES).map(|tried| PuzzleFilter { tried, ..filter }).collect(),
    }
}

fn band_of(rating: u32) -> Band {
    match rating {
        ..900 => Band::Easy,
        900..1300 => Band::Medium,
        1300..1700 => Band::Hard,
        1700.. => Band::VeryHard,
    }
}

/// The board and the task of the chosen puzzle, beside a list.
pub(super) fn describe(puzzle: &Puzzle, id: Option<String>, view: &mut View) {
    let position = puzzle.position();
    let about = MenuMessage::AboutPuzzle { to_move: position.to_move(), goal: puzzle.goal, id };
    view.show(Board::without_overlays(Game::new(position), Squares::NONE));
    view.state(Tone::Plain, about);
}

impl PuzzleList {
    pub fn library(world: &World) -> PuzzleList {
        PuzzleList::new(Shelf::Everything, Vec::new(), world)
    }

    /// The player's own, to edit. Nothing, if they have none.
    pub(super) fn own(world: &World) -> Option<PuzzleList> {
        let list = PuzzleList::new(Shelf::Own, Vec::new(), world);
        (list.rows() > 0).then_some(PuzzleList { opens_the_editor: true, ..list })
    }

    /// A single puzzle is opened at once.
    pub fn to_solve(mut puzzles: Vec<Puzzle>, world: &mut World) -> Box<dyn Activity> {
        if puzzles.len() == 1 {
            return Box::new(Solving::one(puzzles.remove(0), world));
        }
        Box::new(PuzzleList::new(Shelf::Given, puzzles, world))
    }

    #[cfg(feature = "program")]
    pub fn to_edit(mut puzzles: Vec<Puzzle>, world: &World) -> Box<dyn Activity> {
        if puzzles.len() == 1 {
            return Box::new(Editing::new(puzzles.remove(0)));
        }
        Box::new(PuzzleList {
            opens_the_editor: true,
            ..PuzzleList::new(Shelf::Given, puzzles, world)
        })
    }

    fn new(shelf: Shelf, puzzles: Vec<Puzzle>, world: &World) -> PuzzleList {
        let mut list = PuzzleList {
            shelf,
            opens_the_editor: false,
            puzzles,
            errors: Vec::new(),
            filter: PuzzleFilter::default(),
            shown: Arc::default(),
            results: HashMap::new(),
            chosen: 0,
            has_opened_the_editor: false,
        };
        if shelf != Shelf::Given {
            list.read_the_library(world);
        }
        list.read_results(world);
        list
    }

    fn read_the_library(&mut self, world: &World) {
        Library { puzzles: self.puzzles, errors: self.errors } = world.files.library();
        if self.shelf == Shelf::Own {
            self.puzzles.retain(|puzzle| !puzzle.is_from_the_rulebook());
        }
    }

    /// Reads the puzzles again, if they all come from one file that the editor may have changed.
    fn read_the_given_file(&mut self, world: &World) {
        if let Some(path) = self.puzzles.first().and_then(file_to_save_in)
            && self.puzzles.iter().all(|own| own.origin.path.as_deref() == Some(path))
            && let Ok(Some(source)) = world.files.open(path)
        {
            self.puzzles = read_file(&source).flatten().collect();
        }
    }

    fn read_results(&mut self, world: &World) {
        let results = world.progress().attempts().results();
        self.results = results.into_iter().map(|(id, is_solved)| (id.into(), is_solved)).collect();
        self.apply_filter();
    }

    fn result_of(&self, item: &Item) -> Option<bool> {
        self.results.get(item.id()?).copied()
    }

    fn admits(&self, item: &Item) -> bool {
        let PuzzleFilter { goal, theme, band, tried } = self.filter;
        let state = || match self.result_of(item) {
            None => Tried::Never,
            Some(true) => Tried::Solved,
            Some(false) => Tried::Missed,
        };
        goal.is_none_or(|kind| item.goal().map(GoalKind::of) == Some(kind))
            && theme.is_none_or(|theme| item.has_theme(theme.name))
            && band.is_none_or(|band| item.rating().map(band_of) == Some(band))
            && tried.is_none_or(|tried| state() == tried)
    }

    fn apply_filter(&mut self) {
        let listed = if self.shelf == Shelf::Everything { &CATALOGUE[..] } else { &[] };
        let read = self.puzzles.iter().cloned().map(Item::from);
        let items = read.chain(listed.iter().map(Item::Listed));
        self.shown = items.filter(|item| self.admits(item)).collect();
        self.go_to(self.chosen);
    }

    fn options_of(&self, which: usize) -> Options<Message> {
        let label = |alone| match alone {
            _ if alone == PuzzleFilter::default() => MenuMessage::NoFilter(FILTERS[which]).into(),
            _ => MenuMessage::Filter(alone).into(),
        };
        let all = settings_of(PuzzleFilter::default(), which).into_iter().map(label).collect();
        let taken = settings_of(self.filter, which).iter().position(|&own| own == self.filter);
        Options { all, taken: taken.unwrap_or(0) }
    }

    fn set_filter(&mut self, which: usize, option: usize) {
        self.filter = settings_of(self.filter, which).get(option).copied().unwrap_or(self.filter);
        self.chosen = 0;
        self.apply_filter();
    }

    fn rows(&self) -> usize {
        self.errors.len() + self.shown.len()
    }

    fn go_to(&mut self, row: usize) {
        self.chosen = row.min(self.rows().saturating_sub(1));
    }

    /// The chosen puzzle, and its place among those that are shown.
    fn puzzle(&self) -> Option<(Puzzle, usize)> {
        let at = self.chosen.checked_sub(self.errors.len())?;
        Some((self.shown.get(at)?.puzzle()?, at))
    }

    fn row(&self, row: usize) -> ListRow {
        let Some(item) = row.checked_sub(self.errors.len()).map(|at| &self.shown[at]) else {
            return ListRow::new(MenuMessage::UnreadableFile(self.errors[row].origin().clone()));
        };
        let text =
            MenuMessage::Puzzle { name: item.name(), goal: item.goal(), rating: item.rating() };
        ListRow { mark: Some(RowMark::of_result(self.result_of(item))), ..ListRow::new(text) }
    }

    /// The rulebook's five are a run of their own, and so are the other puzzles before the catalogue.
    fn solve(&self, world: &mut World) -> Option<Solving> {
        let (puzzle, at) = self.puzzle()?;
        if self.shelf == Shelf::Everything
            && let Some(run) = rulebook::solve_from(&puzzle, world)
        {
            return Some(run);
        }
        let read = self.shown.partition_point(|item| matches!(item, Item::Read(_)));
        let items = if at < read { self.shown[..read].into() } else { self.shown.clone() };
        Solving::list(items, at, world)
    }

    fn write_a_set(&self, world: &mut World) -> Writing {
        let pool = Pool { items: self.shown.to_vec(), weight: 1 };
        let set = set_from(vec![pool], SET_SIZE, &mut world.random);
        let puzzles = set.iter().filter_map(Item::puzzle).collect();
        Writing::new(&world.written(FileMessage::SetName), Content::Puzzles(puzzles))
    }

    fn edit(&mut self) -> Flow {
        self.has_opened_the_editor = true;
        self.puzzle().map_or(Flow::Stay, |(puzzle, _)| Flow::open(Editing::new(puzzle)))
    }
}

impl Activity for PuzzleList {
    fn address(&self) -> Option<Address> {
        match self.shelf {
            Shelf::Everything => Some(Spot::Puzzles.address()),
            Shelf::Own => Some(Spot::OwnPuzzles.address()),
            Shelf::Given => None,
        }
    }

    fn view(&self) -> View {
        let mut view = View::new(MenuMessage::Puzzles(self.filter, self.shown.len()), Prompt::Menu);
        let filters = (0..FILTERS.len()).map(|which| self.options_of(which)).collect();
        let list = List::new(self.rows(), self.chosen, |row| self.row(row));
        view.wanted = Wanted::Choice(List { filters, ..list });
        if let Some((puzzle, _)) = self.puzzle() {
            describe(&puzzle, puzzle.id.clone(), &mut view);
        } else if let Some(error) = self.errors.get(self.chosen) {
            view.tell(Tone::Bad, Message::verbatim(error));
        } else {
            view.tell(Tone::Plain, MenuMessage::NoPuzzleFits);
        }
        use Action::*;
        view.offer_all(
            &[Open, FilterGoal, FilterTheme, FilterLevel, FilterState, Modify, WriteOut],
            Prominence::Main,
        );
        view.offer(Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match command {
            Command::GoTo(row) => self.go_to(row),
            Command::Do(Action::Open) if !self.opens_the_editor => {
                return self.solve(world).map_or(Flow::Stay, Flow::open);
            }
            Command::Do(Action::Open | Action::Modify) => return self.edit(),
            Command::Do(Action::WriteOut) if !self.shown.is_empty() => {
                return Flow::open(self.write_a_set(world));
            }
            Command::Do(Action::Leave) => return Flow::Close,
            Command::Filter { which, option } => self.set_filter(which, option),
            Command::Do(action) => {
                if let Some(which) = FILTERS.iter().position(|&own| own == action) {
                    self.set_filter(which, self.options_of(which).stepped(1));
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn resume(&mut self, world: &mut World) {
        if self.has_opened_the_editor {
            self.has_opened_the_editor = false;
            match self.shelf {
                Shelf::Given => self.read_the_given_file(world),
                Shelf::Everything | Shelf::Own => self.read_the_library(world),
            }
        }
        self.read_results(world);
    }
}
