//! The evaluation's network in floating point, and how it learns from one position.
//!
//! `estimate/weights.rs` describes the network. Its rows learn at once, each at a rate that falls
//! with its use, and its heads learn in batches by Adam.

use fastrand::Rng;

use super::{
    head::{FloatHead, UNIT_SCALE},
    self_play::Sample,
};
use crate::{
    board::{
        Discs,
        kernel::{Kernel, with_best_kernel},
    },
    solver::estimate::{
        patterns::{Patterns, SHAPE_COUNT, VIEWS},
        weights::{
            FILE_SIZE, HEADS, Inputs, QUADRANT_UNITS, ROWS, UNITS, WeightRow, Weights, head_of,
        },
    },
};

const ROW_WIDTH: usize = 2 * QUADRANT_UNITS;
/// A signed byte holds no more.
const LARGEST: f32 = 127.0 / UNIT_SCALE;
const ROW_RATE: f32 = 0.02;
const ROW_MEMORY: f32 = 0.999;
/// Keeps the first steps of a row from being wild.
const LEAST_ENERGY: f32 = 0.002;
/// An error over this many discs pulls no harder, since some labels are far out.
const LARGEST_PULL: f32 = 8.0;

/// Each view's rows.
type Picked = [[u16; SHAPE_COUNT + 2]; VIEWS];

#[inline(always)]
fn picked_by(kernel: impl Kernel, discs: Discs) -> Picked {
    let inputs = Inputs::of(kernel, discs, &Patterns::of(discs));
    let mut picked = Picked::default();
    for (view, rows) in picked.iter_mut().enumerate() {
        let [patterns @ .., quadrant, empties] = rows;
        *patterns = *inputs.patterns(view);
        *quadrant = inputs.quadrants[view];
        *empties = inputs.empties;
    }
    picked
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
        let mut row = || FloatRow([0.0; ROW_WIDTH].map(|_| 0.04 * (random.f32() - 0.5)));
        FloatNetwork {
            rows: (0..ROWS).map(|_| row()).collect(),
            energies: vec![0.0; ROWS],
            heads: vec![head; HEADS],
        }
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
                kernel.prefetch(&self.rows[usize::from(row)].0[16 * line]);
            }
        }
    }

    /// The mover's likely score in discs, before any rounding.
    #[cfg(test)]
    pub fn evaluate(&self, discs: Discs) -> f32 {
        let picked = picked_by(crate::board::kernel::Portable, discs);
        self.heads[head_of(discs.empty().len())].forward(&self.units(&picked)).score
    }

    #[inline(always)]
    fn units(&self, picked: &Picked) -> [f32; UNITS] {
        let mut units = [0.0; UNITS];
        for (view, rows) in picked.iter().enumerate() {
            let mut sums = [0.0; ROW_WIDTH];
            for &row in rows {
                let row = &self.rows[usize::from(row)].0;
                for (at, sum) in sums.iter_mut().enumerate() {
                    *sum += row[at];
                }
            }
            for at in 0..QUADRANT_UNITS {
                units[view * QUADRANT_UNITS + at] += sums[at];
                units[(view + 1) % VIEWS * QUADRANT_UNITS + at] += sums[QUADRANT_UNITS + at];
            }
        }
        for unit in &mut units {
            *unit = unit.clamp(0.0, LARGEST);
        }
        units
    }

    /// Gives the error that it found, in discs.
    #[inline(always)]
    fn step(&mut self, picked: &Picked, sample: &Sample, pace: f32) -> f32 {
        let units = self.units(picked);
        let head = &mut self.heads[head_of(sample.discs.empty().len())];
        let pass = head.forward(&units);
        let error = sample.score - pass.score;
        let mut pulls = head.learn(&units, &pass, error.clamp(-LARGEST_PULL, LARGEST_PULL), pace);
        for (at, pull) in pulls.iter_mut().enumerate() {
            *pull = if (units[at] > 0.0) & (units[at] < LARGEST) { *pull } else { 0.0 };
        }
        let energy = super::head::dot(&pulls, &pulls) / UNITS as f32;
        for (view, rows) in picked.iter().enumerate() {
            let mut pull = [0.0; ROW_WIDTH];
            for at in 0..QUADRANT_UNITS {
                pull[at] = pulls[view * QUADRANT_UNITS + at];
                pull[QUADRANT_UNITS + at] = pulls[(view + 1) % VIEWS * QUADRANT_UNITS + at];
            }
            for &row in rows {
                let row = usize::from(row);
                self.energies[row] = ROW_MEMORY * self.energies[row] + energy;
                let rate = pace * ROW_RATE / (self.energies[row] + LEAST_ENERGY).sqrt();
                for (at, weight) in self.rows[row].0.iter_mut().enumerate() {
                    *weight += rate * pull[at];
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
        WeightsFile::of(&bytes)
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
