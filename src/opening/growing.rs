//! How the book is computed: the likeliest positions that it lacks are searched, a batch at a time.
//!
//! Each batch follows from the book so far and the seed, so a book's file is all that is needed to
//! go on with it, and the number of threads changes nothing.

use std::collections::{BTreeMap, HashMap, HashSet};

use fastrand::Rng;
use rayon::prelude::*;

use super::book::{Book, HalfDiscs, key_of};
use crate::{
    board::{Discs, Played, Position, Side, Square},
    opening::names,
    solver::{Budget, Solver, Stopped},
};

const BATCH: usize = 96;

/// Every position after this many moves is in the book, however bad they are.
const ALL_MOVES_TO: usize = 4;

/// From each named opening, best play is followed up to this move.
const NAMED_LINES_TO: usize = 16;
/// No line is grown beyond this move.
const LONGEST_LINE: usize = 26;

/// In discs: a line that is one move longer is as unlikely as one that loses so much more.
const COST_OF_A_MOVE: f64 = 0.4;

/// What the book is to be.
#[derive(Clone, Copy)]
pub(crate) struct BookPlan {
    pub positions: usize,
    /// What the search of one position may spend.
    pub nodes: u64,
    /// It chooses among positions that are equally likely.
    pub seed: u64,
}

/// A line is the less likely, the more discs its moves lose, and the longer it is.
fn cost_of(played: Played, loss: f64) -> f64 {
    if names::is_on_a_line(played) { 0.0 } else { COST_OF_A_MOVE + loss }
}

/// The position of a key. Its colours mean nothing.
pub(super) fn position_of(key: Discs) -> Position {
    Position::from_pair(key, Side::Black)
}

fn moves_made(key: Discs) -> usize {
    60_usize.saturating_sub(key.empty().len())
}

impl Book {
    /// How many positions it has.
    pub fn len(&self) -> usize {
        self.pages.len()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (key, values) in BTreeMap::from_iter(&self.pages) {
            bytes.extend(key.mover.to_le_bytes());
            bytes.extend(key.opponent.to_le_bytes());
            bytes.extend(values.iter().map(|value| value.0.cast_unsigned()));
        }
        bytes
    }

    /// Adds one batch, and says whether there was one to add.
    pub fn grow(&mut self, plan: BookPlan) -> Result<bool, Stopped> {
        let mut batch = self.owed();
        let room = plan.positions.saturating_sub(self.len()).min(BATCH);
        let likeliest = self.likeliest_missing(plan.seed).into_iter();
        batch.extend(likeliest.take(room.saturating_sub(batch.len())));
        let search = |solver: &mut Solver, &key| Ok((key, page_of(key, plan.nodes, solver)?));
        let pages: Result<Vec<_>, Stopped> =
            batch.par_iter().map_init(Solver::default, search).collect();
        self.pages.extend(pages?);
        self.back_up();
        Ok(!batch.is_empty())
    }

    /// The positions that have to be in it, whatever its size, and are not.
    fn owed(&self) -> HashSet<Discs> {
        let mut wanted = HashSet::from([key_of(Position::START)]);
        for &key in self.pages.keys().filter(|&&key| moves_made(key) < ALL_MOVES_TO) {
            wanted.extend(key.moves().iter().map(|square| key_of(position_of(key).after(square))));
        }
        for line in names::lines() {
            wanted.extend(line.plies().map(|ply| key_of(ply.after)));
            let mut key = key_of(line.position());
            while let Some(best) = self.moves(position_of(key)).first()
                && self.pages.contains_key(&key)
                && moves_made(key) < NAMED_LINES_TO
            {
                key = key_of(position_of(key).after(best.square));
                wanted.insert(key);
            }
        }
        wanted.retain(|key| !self.pages.contains_key(key) && !key.moves().is_empty());
        wanted
    }

    /// The positions just outside the book, by the cost of the cheapest line to each.
    fn likeliest_missing(&self, seed: u64) -> Vec<Discs> {
        let mut missing = Vec::new();
        let mut layer = HashMap::from([(key_of(Position::START), 0.0)]);
        for _ in 0..=LONGEST_LINE {
            let mut next = HashMap::<Discs, f64>::new();
            for (key, cost) in layer {
                let Some(values) = self.pages.get(&key) else {
                    missing.push((cost, key));
                    continue;
                };
                let best = values.iter().max().map_or(0.0, |best| best.discs());
                for (square, value) in key.moves().iter().zip(values) {
                    let played = Played::of(position_of(key), square);
                    let cost = cost + cost_of(played, best - value.discs());
                    let cheapest = next.entry(key_of(played.after)).or_insert(cost);
                    *cheapest = cheapest.min(cost);
                }
            }
            layer = next;
        }
        missing.retain(|(_, key)| !key.moves().is_empty());
        let lot = |key: Discs| Rng::with_seed(seed ^ key.hash()).u64(..);
        missing.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| lot(a.1).cmp(&lot(b.1))));
        missing.into_iter().map(|(_, key)| key).collect()
    }

    /// Gives each move that stays in the book the value of the best answer to it, the latest first.
    fn back_up(&mut self) {
        let mut keys = Vec::from_iter(self.pages.keys().copied());
        keys.sort_by_key(|key| key.empty().len());
        for key in keys {
            let backed_up = |(square, &own): (Square, &HalfDiscs)| {
                self.value_of_entering(position_of(key).after(square)).unwrap_or(own)
            };
            let values = key.moves().iter().zip(&self.pages[&key]).map(backed_up).collect();
            self.pages.insert(key, values);
        }
    }
}

/// Moves that are mirror images of each other get the same value.
fn page_of(key: Discs, nodes: u64, solver: &mut Solver) -> Result<Vec<HalfDiscs>, Stopped> {
    let position = position_of(key);
    let mut values = HashMap::new();
    for (square, estimate) in solver.forecast(position, Budget::Nodes(nodes))?.moves {
        let value = HalfDiscs((2.0 * estimate.discs()).round() as i8);
        values.entry(key_of(position.after(square))).or_insert(value);
    }
    Ok(key.moves().iter().map(|square| values[&key_of(position.after(square))]).collect())
}
