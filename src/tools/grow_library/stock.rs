//! What the library has, and so what it is short of.

use std::collections::{HashMap, HashSet};

use crate::{
    board::{Position, Side, Symmetry},
    puzzle::{CATALOGUE, Puzzle},
    solver::Goal,
    tools::Outcome,
};

/// The highest rating of each band but the last.
const BANDS: [u32; 5] = [790, 1090, 1390, 1690, 1900];
/// Few ideas make very hard puzzles, so each of those may have so many times more.
const TOP_SHELVES: usize = 3;
/// Below this rating, a key that a rule of thumb finds is what a beginner needs.
const PLAIN: u32 = 900;
/// An idea with fewer puzzles than this takes any that are fit for training.
const SCARCE: usize = 150;

#[derive(Default)]
pub(super) struct Stock {
    /// How many puzzles are wanted of one idea, in one band and one series.
    shelf_size: usize,
    positions: HashSet<Position>,
    /// These two count only the puzzles that are fit for training.
    shelves: HashMap<Shelf, usize>,
    ideas: HashMap<&'static str, usize>,
    series: HashMap<&'static str, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shelf {
    idea: &'static str,
    band: usize,
    series: &'static str,
}

impl Shelf {
    fn of(puzzle: &Puzzle) -> Option<Shelf> {
        let rating = puzzle.rating.filter(|_| puzzle.is_fit_for_training())?;
        let band = BANDS.iter().filter(|&&top| rating > top).count();
        Some(Shelf { idea: puzzle.idea()?.name, band, series: series_of(puzzle) })
    }
}

/// The first word of a title. It says no more than the goal does.
fn series_of(puzzle: &Puzzle) -> &'static str {
    match puzzle.goal {
        Some(Goal::Corner(_) | Goal::Square(..)) => "Corner",
        Some(Goal::Defend(_)) => "Defence",
        Some(Goal::Win | Goal::Draw | Goal::Best) => "Ending",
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
        let shelf = Shelf::of(&puzzle)?;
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
        if let Some(shelf) = Shelf::of(puzzle) {
            *self.shelves.entry(shelf).or_default() += 1;
            *self.ideas.entry(shelf.idea).or_default() += 1;
        }
    }
}
