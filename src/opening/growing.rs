//! How the book is computed: the likeliest positions that it lacks are searched, a batch at a time.
//!
//! Each batch follows from the book so far, so a book's file is all that is needed to go on with
//! it, and the number of threads changes nothing.

use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;

use super::book::{Book, GOES_ON, HalfDiscs, key_after, key_of, position_of};
use crate::{
    board::{Discs, Played, Position, Square},
    opening::names,
    popularity::Popularity,
    solver::{Budget, Solver, Stopped},
};

/// A batch adds one position for every so many. A line can grow by only one move in each.
const BATCHES_PER_BOOK: usize = 50;
const LEAST_BATCH: usize = 32;

/// Every position after this many moves is in the book, however bad they are.
const ALL_MOVES_TO: usize = 6;
/// From each named opening, best play is followed up to this move.
const USUAL_LINE: usize = 16;
/// Once the book is full, up to this one. A search is seldom far out there, so it tests the value.
const TESTED_LINE: usize = 36;
/// Past the usual line a chance counts for this share, so that only the main lines go further.
const LONG_LINES_COUNT: f64 = 0.1;
const LONGEST_LINE: usize = 30;

/// In discs: players who know the openings choose a move that loses so much e times less often.
const AVOIDED_LOSS: f64 = 5.0;
/// The least appeal of a move of a named opening.
const NAMED_APPEAL: f64 = 0.05;
/// Lines that are less likely are not followed, which saves time.
const LEAST_CHANCE: f64 = 1e-7;

/// What the book is to be.
#[derive(Clone, Copy)]
pub(crate) struct BookPlan {
    /// The last batch and the named openings add some more.
    pub positions: usize,
    /// What the search of one position may spend.
    pub nodes: u64,
}

pub(crate) struct Grower {
    pub book: Book,
    plan: BookPlan,
    /// Of each page, since it is slow to work out.
    popularity: HashMap<Discs, Popularity>,
}

fn moves_made(key: Discs) -> usize {
    60_usize.saturating_sub(key.empty().len())
}

impl Grower {
    pub fn new(book: Book, plan: BookPlan) -> Grower {
        Grower { book, plan, popularity: HashMap::new() }
    }

    /// Adds one batch, and says whether there was one to add.
    pub fn grow(&mut self) -> Result<bool, Stopped> {
        let is_full = self.book.len() >= self.plan.positions;
        let mut batch = self.book.owed(if is_full { TESTED_LINE } else { USUAL_LINE });
        if !is_full {
            self.learn_the_popularity();
            let room = LEAST_BATCH + self.book.len() / BATCHES_PER_BOOK;
            batch.extend(self.likeliest_missing().into_iter().take(room));
        }
        let nodes = self.plan.nodes;
        let search = |solver: &mut Solver, &key| Ok((key, page_of(key, nodes, solver)?));
        let pages: Result<Vec<_>, Stopped> =
            batch.par_iter().map_init(Solver::default, search).collect();
        self.book.pages.extend(pages?);
        // Reading gives each move that stays in the book the value of the best answer to it.
        self.book = Book::from_bytes(&self.book.to_bytes()).expect("a book reads its own file");
        Ok(!batch.is_empty())
    }

    fn learn_the_popularity(&mut self) {
        let new = self.book.pages.par_iter().filter(|(key, _)| !self.popularity.contains_key(key));
        let new: Vec<_> = new.map(|(&key, _)| (key, Popularity::of(position_of(key)))).collect();
        self.popularity.extend(new);
    }

    /// The positions just outside the book, by the chance that a game reaches each.
    fn likeliest_missing(&self) -> Vec<Discs> {
        let mut missing = Vec::new();
        let mut layer = BTreeMap::from([(key_of(Position::START), 1.0)]);
        for number in 1..=LONGEST_LINE {
            let counted = if number == USUAL_LINE { LONG_LINES_COUNT } else { 1.0 };
            let mut next = BTreeMap::<Discs, f64>::new();
            for (key, chance) in layer {
                if !self.book.pages.contains_key(&key) {
                    missing.push((chance, key));
                    continue;
                }
                for (square, share) in self.shares_at(key) {
                    *next.entry(key_after(key, square)).or_default() += chance * share * counted;
                }
            }
            next.retain(|key, chance| *chance >= LEAST_CHANCE && !key.moves().is_empty());
            layer = next;
        }
        missing.sort_by(|one, other| other.0.total_cmp(&one.0));
        missing.into_iter().map(|(_, key)| key).collect()
    }

    /// How often each move of a page is chosen.
    fn shares_at(&self, key: Discs) -> impl Iterator<Item = (Square, f64)> {
        let (values, popularity) = (&self.book.pages[&key], &self.popularity[&key]);
        let best = values.iter().max().map_or(0.0, |best| best.discs());
        let appeal_of = |(square, value): (Square, &HalfDiscs)| {
            let appeal = popularity.share(square) * ((value.discs() - best) / AVOIDED_LOSS).exp();
            let is_named = names::is_on_a_line(Played::of(position_of(key), square));
            if is_named { appeal.max(NAMED_APPEAL) } else { appeal }
        };
        let appeals = Vec::from_iter(key.moves().iter().zip(values).map(appeal_of));
        let total: f64 = appeals.iter().sum();
        key.moves().iter().zip(appeals.into_iter().map(move |appeal| appeal / total))
    }
}

impl Book {
    /// How many positions it has.
    pub fn len(&self) -> usize {
        self.pages.len()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.write_page(key_of(Position::START), &mut HashSet::new(), &mut file);
        file
    }

    fn write_page(&self, key: Discs, written: &mut HashSet<Discs>, file: &mut Vec<u8>) {
        if !written.insert(key) {
            return;
        }
        for (square, value) in key.moves().iter().zip(&self.pages[&key]) {
            let next = key_after(key, square);
            if self.pages.contains_key(&next) {
                file.push(GOES_ON.cast_unsigned());
                self.write_page(next, written, file);
            } else {
                file.push(value.0.cast_unsigned());
            }
        }
    }

    /// The positions that have to be in it, whatever its size, and are not.
    fn owed(&self, best_play_to: usize) -> HashSet<Discs> {
        let mut wanted = HashSet::from([key_of(Position::START)]);
        for &key in self.pages.keys().filter(|&&key| moves_made(key) < ALL_MOVES_TO) {
            wanted.extend(key.moves().iter().map(|square| key_after(key, square)));
        }
        for line in names::lines() {
            wanted.extend(line.plies().map(|ply| key_of(ply.after)));
            let mut key = key_of(line.position());
            while let Some(best) = self.moves(position_of(key)).first()
                && self.pages.contains_key(&key)
                && moves_made(key) < best_play_to
            {
                key = key_after(key, best.square);
                wanted.insert(key);
            }
        }
        wanted.retain(|key| !self.pages.contains_key(key) && !key.moves().is_empty());
        wanted
    }
}

/// Moves that are mirror images of each other get the same value.
fn page_of(key: Discs, nodes: u64, solver: &mut Solver) -> Result<Vec<HalfDiscs>, Stopped> {
    let mut values = HashMap::new();
    for (square, estimate) in solver.forecast(position_of(key), Budget::Nodes(nodes))?.moves {
        let value = HalfDiscs(((2.0 * estimate.discs()).round() as i8).max(-i8::MAX));
        values.entry(key_after(key, square)).or_insert(value);
    }
    Ok(key.moves().iter().map(|square| values[&key_after(key, square)]).collect())
}
