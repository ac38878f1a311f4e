//! `cargo xtask grow-library`.

use std::{
    collections::{HashMap, HashSet},
    fmt,
    path::PathBuf,
    time::Instant,
};

use fastrand::Rng;
use rayon::prelude::*;

use super::{Outcome, output::OutFile};
use crate::{
    board::{Position, Side, Symmetry},
    coach::Theme,
    ideas::EXACT_EMPTIES,
    mine::{Miner, Pairing, Request},
    puzzle::{CATALOGUE, Puzzle, format_line, table_of},
    solver::{Goal, Limits},
};

/// Mine a pack of the puzzles that the library is short of: each idea, at each difficulty
#[derive(clap::Args)]
pub(super) struct Args {
    /// The new pack, such as puzzles/library/pack-20.toml
    out: PathBuf,
    /// The same seed and library give the same pack
    #[arg(long)]
    seed: u64,
    /// How many puzzles are wanted of each idea, for each band of ratings and each series
    #[arg(long, default_value_t = 30)]
    shelf: usize,
    /// Play this many times the usual number of games
    #[arg(long, default_value_t = 1.0)]
    effort: f64,
    /// Only puzzles that turn on this idea
    #[arg(long, value_parser = |name: &str| Theme::named(name).ok_or("no such theme"))]
    idea: Option<Theme>,
    /// Only the kinds of puzzle with these numbers, as they are printed
    #[arg(long, value_delimiter = ',')]
    only: Vec<usize>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let out = OutFile::new_at(&args.out)?;
    let mut stock = Stock::shipped(args.shelf)?;
    let mut pack = format_line() + "\n";
    for (number, vein) in VEINS.iter().enumerate() {
        if !args.only.is_empty() && !args.only.contains(&number) {
            continue;
        }
        let started = Instant::now();
        let request = vein.request();
        let first_seed = Rng::with_seed(args.seed << 8 | number as u64).u64(..);
        let mine = |miner: &mut Miner, game: u64| {
            let mut random = Rng::with_seed(first_seed.wrapping_add(game)).fork();
            miner.in_new_game(&request, &mut random).transpose()
        };
        let games = (0..(vein.games as f64 * args.effort) as u64).into_par_iter();
        let found = games.map_init(|| Miner::new(EXACT_EMPTIES, Limits::default()), mine);
        let mut found = found.flatten_iter().collect::<Result<Vec<_>, _>>()?;
        found.retain(|puzzle| args.idea.is_none() || puzzle.idea() == args.idea);
        let count = found.len();
        let taken = Vec::from_iter(found.into_iter().filter_map(|puzzle| stock.take(puzzle)));
        pack.extend(taken.iter().map(table_of));
        let seconds = started.elapsed().as_secs_f64();
        println!("{number}: {vein}: kept {} of {count} in {seconds:.1} s", taken.len());
    }
    out.write(pack.as_bytes())
}

/// The highest rating of each band but the last.
const BANDS: [u32; 5] = [790, 1090, 1390, 1690, 1900];
/// Few ideas make very hard puzzles, so each of those may have this many times more.
const TOP_SHELVES: usize = 3;
/// Below this rating, a key that a rule of thumb finds is what a beginner needs.
const PLAIN: u32 = 900;
/// An idea with fewer puzzles than this takes any that are fit for training.
const SCARCE: usize = 150;

/// What the library has, and so what it is short of.
#[derive(Default)]
struct Stock {
    /// How many puzzles are wanted of one idea, in one band and one series.
    shelf_size: usize,
    positions: HashSet<Position>,
    /// These two count only the puzzles that are fit for training.
    shelves: HashMap<PackShelf, usize>,
    ideas: HashMap<&'static str, usize>,
    series: HashMap<&'static str, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PackShelf {
    idea: &'static str,
    band: usize,
    series: &'static str,
}

impl PackShelf {
    fn of(puzzle: &Puzzle) -> Option<PackShelf> {
        let rating = puzzle.rating.filter(|_| puzzle.is_fit_for_training())?;
        let band = BANDS.iter().filter(|&&top| rating > top).count();
        Some(PackShelf { idea: puzzle.idea()?.name, band, series: series_of(puzzle) })
    }
}

/// The first word of a title. It says no more than the goal does.
fn series_of(puzzle: &Puzzle) -> &'static str {
    match puzzle.goal {
        Some(Goal::Corner(_) | Goal::Square(..)) => "Corner",
        Some(Goal::Defend(_)) => "Defence",
        Some(Goal::Win | Goal::Draw | Goal::Best) => "Ending",
        Some(Goal::Strong) => "Midgame",
        _ => "Squeeze",
    }
}

fn standard_position(puzzle: &Puzzle) -> Position {
    Position::from_pair(Symmetry::standard_image(puzzle.position()).pair(), Side::Black)
}

impl Stock {
    pub fn shipped(shelf_size: usize) -> Outcome<Stock> {
        let mut stock = Stock { shelf_size, ..Stock::default() };
        for listing in CATALOGUE.iter() {
            stock.add(&listing.puzzle()?);
        }
        Ok(stock)
    }

    /// The puzzle with its title, if it is wanted.
    pub fn take(&mut self, puzzle: Puzzle) -> Option<Puzzle> {
        let shelf = PackShelf::of(&puzzle)?;
        let is_scarce = self.ideas.get(shelf.idea).is_none_or(|&count| count < SCARCE);
        let size = self.shelf_size * if shelf.band == BANDS.len() { TOP_SHELVES } else { 1 };
        let has_room = self.shelves.get(&shelf).is_none_or(|&count| count < size);
        let is_too_plain = puzzle.rating >= Some(PLAIN) && puzzle.is_one_guess_too_many();
        let is_wanted = is_scarce || has_room && !is_too_plain;
        if !is_wanted || self.positions.contains(&standard_position(&puzzle)) {
            return None;
        }
        self.add(&puzzle);
        let title = format!("{} {}", shelf.series, self.series[shelf.series]);
        Some(Puzzle { title: Some(title), ..puzzle })
    }

    fn add(&mut self, puzzle: &Puzzle) {
        self.positions.insert(standard_position(puzzle));
        *self.series.entry(series_of(puzzle)).or_default() += 1;
        if let Some(shelf) = PackShelf::of(puzzle) {
            *self.shelves.entry(shelf).or_default() += 1;
            *self.ideas.entry(shelf.idea).or_default() += 1;
        }
    }
}

/// A kind of puzzle, and how many games to look through for it.
struct Vein {
    goal: Goal,
    empties: (usize, usize),
    least_rating: u32,
    pub games: u64,
}

const fn vein(goal: Goal, empties: (usize, usize), least_rating: u32, games: u64) -> Vein {
    Vein { goal, empties, least_rating, games }
}

const VEINS: &[Vein] = &[
    // The rarest come first, while there is room for them.
    vein(Goal::Win, (20, 22), 1700, 1_500),
    vein(Goal::Win, (16, 19), 1700, 6_000),
    vein(Goal::Win, (10, 15), 1700, 25_000),
    vein(Goal::Best, (12, 17), 1750, 5_000),
    // "Which move wins?", for beginners.
    vein(Goal::Win, (2, 2), 0, 4_000),
    vein(Goal::Win, (3, 3), 0, 5_000),
    vein(Goal::Win, (4, 4), 0, 20_000),
    vein(Goal::Win, (5, 6), 0, 40_000),
    vein(Goal::Win, (7, 9), 0, 30_000),
    vein(Goal::Win, (10, 13), 0, 8_000),
    vein(Goal::Best, (5, 8), 0, 2_000),
    vein(Goal::Corner(2), (21, 44), 0, 60_000),
    vein(Goal::Corner(3), (21, 40), 0, 20_000),
    vein(Goal::Corner(4), (21, 36), 1910, 50_000),
    vein(Goal::Defend(1), (21, 40), 0, 5_000),
    vein(Goal::Defend(2), (21, 40), 0, 8_000),
    vein(Goal::Defend(3), (21, 36), 0, 4_000),
    vein(Goal::Leave(4), (24, 44), 0, 40_000),
    vein(Goal::Leave(6), (24, 44), 0, 40_000),
    vein(Goal::Pass(2), (21, 44), 0, 10_000),
    vein(Goal::Pass(3), (21, 44), 0, 5_000),
    vein(Goal::Control, (6, 20), 0, 1_000),
    vein(Goal::Wipeout(2), (10, 44), 0, 10_000),
];

impl Vein {
    pub fn request(&self) -> Request {
        let usual = Request::anywhere(self.goal);
        let is_close = self.goal.is_about_score() && self.least_rating > 0;
        Request {
            empties: self.empties.0..=self.empties.1,
            least_rating: self.least_rating,
            pairing: if is_close { Pairing::Close } else { usual.pairing },
            ..usual
        }
    }
}

impl fmt::Display for Vein {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Vein { goal, empties: (fewest, most), least_rating, .. } = self;
        write!(f, "{goal}, {fewest} to {most} empties, from {least_rating}")
    }
}
