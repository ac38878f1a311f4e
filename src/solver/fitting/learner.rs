//! The evaluation's network in floating point, and how it learns from one position.
//!
//! `estimate/weights.rs` describes the network. Its rows learn at once, each at a rate that falls
//! with its use, and its heads learn in batches by Adam.

use fastrand::Rng;

use super::{
    head::{FloatHead, UNIT_SCALE, dot},
    self_play::Sample,
};
use crate::{
    board::{
        Discs,
        kernel::{Baseline, Kernel, with_best_kernel},
    },
    solver::{
        estimate::{
            DISC,
            patterns::{Patterns, VIEWS},
            weights::{
                CORNER_UNITS, FILE_SIZE, HEADS, Inputs, OFFSETS, PRODUCT_SHIFT, ROWS, UNITS,
                VIEW_ROWS, WeightRow, Weights, head_of,
            },
        },
        pages::ask_for_huge_pages,
    },
};

const ROW_WIDTH: usize = 2 * CORNER_UNITS;
/// A signed byte holds no more.
const LARGEST: f32 = 127.0 / UNIT_SCALE;
/// What a product is multiplied by to become a unit.
const PRODUCT_SCALE: f32 = UNIT_SCALE / (1 << PRODUCT_SHIFT) as f32;
const ROW_RATE: f32 = 0.016;
/// Without it, rows that cancel each other could drift beyond what a byte holds.
const ROW_DECAY: f32 = 2e-6;
const ROW_MEMORY: f32 = 0.999;
/// Keeps the first steps of a row from being wild.
const LEAST_ENERGY: f32 = 0.002;
/// An error over this many discs pulls no harder, since some labels are far out.
const LARGEST_PULL: f32 = 8.0;

/// Each view's rows.
type Picked = [[usize; VIEW_ROWS]; VIEWS];

#[inline(always)]
fn picked_by(kernel: impl Kernel, discs: Discs) -> Picked {
    let inputs = Inputs::of(kernel, discs, &Patterns::of(discs));
    let mut picked = [[0; VIEW_ROWS]; VIEWS];
    for (view, rows) in picked.iter_mut().enumerate() {
        for (at, row) in rows.iter_mut().enumerate() {
            *row = inputs.row(view, at);
        }
    }
    picked
}

/// Each unit is the product of two. A view's first half goes to the factor of its own place.
struct Factors([[f32; UNITS]; 2]);

impl Factors {
    #[inline(always)]
    fn units(&self) -> [f32; UNITS] {
        let mut units = [0.0; UNITS];
        for (at, unit) in units.iter_mut().enumerate() {
            *unit = lesser(PRODUCT_SCALE * self.0[0][at] * self.0[1][at], LARGEST);
        }
        units
    }

    /// Passes the pulls on the units back to the factors, unless those are at a limit.
    #[inline(always)]
    fn pulls(&self, units: &[f32; UNITS], on_units: &[f32; UNITS]) -> Factors {
        let mut pulls = [[0.0; UNITS]; 2];
        for (place, pulls) in pulls.iter_mut().enumerate() {
            for (at, pull) in pulls.iter_mut().enumerate() {
                let (own, other) = (self.0[place][at], self.0[1 - place][at]);
                let is_free = (own > 0.0) & (own < LARGEST) & (units[at] < LARGEST);
                *pull = if is_free { PRODUCT_SCALE * other * on_units[at] } else { 0.0 };
            }
        }
        Factors(pulls)
    }
}

/// One instruction, which `f32::min` is not.
#[inline(always)]
fn lesser(left: f32, right: f32) -> f32 {
    if left < right { left } else { right }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct FloatRow([f32; ROW_WIDTH]);

pub(super) struct FloatNetwork {
    rows: Vec<FloatRow>,
    /// For each row, a fading sum of its squared gradients.
    energies: Vec<f32>,
    heads: Vec<FloatHead>,
}

impl FloatNetwork {
    pub fn new(random: &mut Rng) -> FloatNetwork {
        let head = FloatHead::new(random);
        // A factor learns only while it and its partner are above zero, so they start there.
        let row = || FloatRow([0.0; ROW_WIDTH].map(|_| 0.04 * random.f32()));
        let mut rows = Vec::with_capacity(ROWS);
        ask_for_huge_pages(rows.spare_capacity_mut());
        rows.resize_with(ROWS, row);
        FloatNetwork { rows, energies: vec![0.0; ROWS], heads: vec![head; HEADS] }
    }

    /// Every number that it holds, in a fixed order, for saving and restoring.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self.rows.iter_mut().flat_map(|row| &mut row.0);
        rows.chain(&mut self.energies).chain(self.heads.iter_mut().flat_map(FloatHead::numbers))
    }

    /// One pass over the samples, at a `pace` from 0 to 1. Gives the mean error in discs.
    pub fn learn(&mut self, samples: &[Sample], pace: f32) -> f32 {
        let mut total = 0.0;
        with_best_kernel!(|kernel| kernel.compiled(
            #[inline(always)]
            || {
                let mut upcoming = samples.iter().map(|sample| sample.discs);
                let Some(first) = upcoming.next() else { return };
                let mut picked = picked_by(kernel, first);
                for sample in samples {
                    // The next sample's rows are fetched while this one is learnt.
                    let next = picked_by(kernel, upcoming.next().unwrap_or(first));
                    self.prefetch(kernel, &next);
                    total += f64::from(self.step(&picked, sample, pace).abs());
                    picked = next;
                }
            }
        ));
        (total / samples.len().max(1) as f64) as f32
    }

    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, picked: &Picked) {
        for &row in picked.as_flattened() {
            for line in 0..ROW_WIDTH / 16 {
                kernel.prefetch(&self.rows[row].0[16 * line]);
            }
        }
    }

    /// The mover's likely score in discs, before any rounding.
    pub fn evaluate(&self, discs: Discs) -> f32 {
        let picked = picked_by(Baseline, discs);
        self.heads[head_of(discs.empty().len())].forward(&self.factors(&picked).units()).score
    }

    #[inline(always)]
    fn factors(&self, picked: &Picked) -> Factors {
        let mut factors = [[0.0; UNITS]; 2];
        for (view, rows) in picked.iter().enumerate() {
            let mut sums = [0.0; ROW_WIDTH];
            for &row in rows {
                let row = &self.rows[row].0;
                for (at, sum) in sums.iter_mut().enumerate() {
                    *sum += row[at];
                }
            }
            let (first, place) = (view / 2 * CORNER_UNITS, view % 2);
            for at in 0..CORNER_UNITS {
                factors[place][first + at] += sums[at];
                factors[1 - place][first + at] += sums[CORNER_UNITS + at];
            }
        }
        for factor in factors.as_flattened_mut() {
            *factor = factor.clamp(0.0, LARGEST);
        }
        Factors(factors)
    }

    /// Gives the error that it found, in discs.
    #[inline(always)]
    fn step(&mut self, picked: &Picked, sample: &Sample, pace: f32) -> f32 {
        let factors = self.factors(picked);
        let units = factors.units();
        let head = &mut self.heads[head_of(sample.discs.empty().len())];
        let pass = head.forward(&units);
        let error = sample.score - pass.score;
        let on_units = head.learn(&units, &pass, error.clamp(-LARGEST_PULL, LARGEST_PULL), pace);
        let Factors(pulls) = factors.pulls(&units, &on_units);
        let kept = 1.0 - pace * ROW_DECAY;
        let energy = (dot(&pulls[0], &pulls[0]) + dot(&pulls[1], &pulls[1])) / (2 * UNITS) as f32;
        for (view, rows) in picked.iter().enumerate() {
            let half = |place: usize| pulls[place].as_chunks::<CORNER_UNITS>().0[view / 2];
            let halves = [half(view % 2), half(1 - view % 2)];
            let pull = halves.as_flattened();
            for &row in rows {
                self.energies[row] = ROW_MEMORY * self.energies[row] + energy;
                let rate = pace * ROW_RATE / (self.energies[row] + LEAST_ENERGY).sqrt();
                for (at, weight) in self.rows[row].0.iter_mut().enumerate() {
                    *weight = kept * *weight + rate * pull[at];
                }
            }
        }
        error
    }

    /// The network in whole numbers.
    pub fn rounded(&self) -> WeightsFile {
        let weights = self.rows.iter().flat_map(|row| row.0);
        let mut bytes: Vec<u8> =
            weights.map(|weight| ((weight * UNIT_SCALE).round() as i8).cast_unsigned()).collect();
        for head in &self.heads {
            head.write(&mut bytes);
        }
        bytes.resize(FILE_SIZE, 0);
        WeightsFile::of(&bytes)
    }

    /// Rounding a much used row shifts all scores at a stage. Here offsets take that out again.
    pub fn without_a_lean(&self, file: &WeightsFile, samples: &[Sample]) -> WeightsFile {
        let mut shortfalls = [(0.0, 0.0_f32); FILE_SIZE - OFFSETS];
        for &Sample { discs, .. } in samples {
            let whole = file.weights().evaluate(Baseline, discs, &Patterns::of(discs));
            let (total, count) = &mut shortfalls[discs.empty().len()];
            *total += self.evaluate(discs).clamp(-63.0, 63.0) * DISC as f32 - whole as f32;
            *count += 1.0;
        }
        let offsets = shortfalls.map(|(total, count)| (total / count.max(1.0)).round() as i8 as u8);
        WeightsFile::of(&[&file.bytes()[..OFFSETS], &offsets].concat())
    }
}

/// The contents of a `weights.bin`.
pub(crate) struct WeightsFile {
    padded: Vec<u8>,
    /// Where the contents start, so that each row lies in one cache line.
    start: usize,
}

impl WeightsFile {
    pub(super) fn of(bytes: &[u8]) -> WeightsFile {
        let mut padded = vec![0; FILE_SIZE + size_of::<WeightRow>()];
        let start = padded.as_ptr().addr().wrapping_neg() % size_of::<WeightRow>();
        padded[start..][..FILE_SIZE].copy_from_slice(bytes);
        WeightsFile { padded, start }
    }

    pub fn bytes(&self) -> &[u8; FILE_SIZE] {
        self.padded[self.start..].first_chunk().expect("the padding leaves room for the file")
    }

    pub(super) fn weights(&self) -> Weights<'_> {
        Weights(self.bytes())
    }
}
