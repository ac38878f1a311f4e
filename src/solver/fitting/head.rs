//! One stage's head of the network, in floating point: from the units to a score.

use fastrand::Rng;

use crate::solver::estimate::{
    DISC,
    weights::{HIDDEN, HIDDEN_SHIFT, OUTPUT_SHIFT, UNITS},
};

/// What 1.0 becomes in whole numbers, for a unit and for a weight.
pub(super) const UNIT_SCALE: f32 = 32.0;
const WEIGHT_SCALE: f32 = 128.0;
/// The discs that an output of 1.0 stands for.
const OUTPUT_DISCS: f32 = 16.0;

// The parameters lie in one array: a weight for each unit in each hidden sum, and then these.
const BIASES: usize = HIDDEN * UNITS;
const SLOPES_ABOVE: usize = BIASES + HIDDEN;
const SLOPES_BELOW: usize = SLOPES_ABOVE + HIDDEN;
const PARAMETERS: usize = SLOPES_BELOW + HIDDEN;

const BATCH: f32 = 256.0;
const RATE: f32 = 0.004;

#[derive(Clone)]
#[repr(align(64))]
pub(super) struct FloatHead {
    parameters: [f32; PARAMETERS],
    /// The pulls of the batch so far, and Adam's running means of them and of their squares.
    pulls: [f32; PARAMETERS],
    means: [f32; PARAMETERS],
    squares: [f32; PARAMETERS],
    batched: f32,
}

/// What a head made of some units.
pub(super) struct Pass {
    hidden: [f32; HIDDEN],
    /// In discs.
    pub score: f32,
}

/// In lanes, since floating-point sums are vectorised only in the order that they are written.
#[inline(always)]
pub(super) fn dot(left: &[f32; UNITS], right: &[f32]) -> f32 {
    let right = &right[..UNITS];
    let mut lanes = [0.0; 8];
    for start in (0..UNITS / 8).map(|block| 8 * block) {
        for lane in 0..8 {
            lanes[lane] += left[start + lane] * right[start + lane];
        }
    }
    std::hint::black_box(lanes).iter().sum()
}

#[inline(always)]
fn slope_at(hidden: f32, sum: usize) -> usize {
    sum + if hidden > 0.0 { SLOPES_ABOVE } else { SLOPES_BELOW }
}

impl FloatHead {
    pub fn new(random: &mut Rng) -> FloatHead {
        let mut parameters = [0.0; PARAMETERS];
        parameters[..BIASES].fill_with(|| 0.4 * (random.f32() - 0.5));
        for sum in 0..HIDDEN {
            parameters[SLOPES_ABOVE + sum] = if sum % 2 == 0 { 0.3 } else { -0.3 };
        }
        let zeros = [0.0; PARAMETERS];
        FloatHead {
            parameters,
            pulls: zeros,
            means: zeros,
            squares: [1.0; PARAMETERS],
            batched: 0.0,
        }
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let arrays = [&mut self.parameters, &mut self.pulls, &mut self.means, &mut self.squares];
        arrays.into_iter().flatten().chain([&mut self.batched])
    }

    #[inline(always)]
    pub fn forward(&self, units: &[f32; UNITS]) -> Pass {
        let mut pass = Pass { hidden: [0.0; HIDDEN], score: 0.0 };
        for sum in 0..HIDDEN {
            let hidden =
                self.parameters[BIASES + sum] + dot(units, &self.parameters[sum * UNITS..]);
            pass.hidden[sum] = hidden;
            pass.score += OUTPUT_DISCS * hidden * self.parameters[slope_at(hidden, sum)];
        }
        pass
    }

    /// Learns that the score should have been higher by `error`, and gives the pull on each unit.
    #[inline(always)]
    pub fn learn(
        &mut self,
        units: &[f32; UNITS],
        pass: &Pass,
        error: f32,
        pace: f32,
    ) -> [f32; UNITS] {
        let error = error / OUTPUT_DISCS;
        let mut on_units = [0.0; UNITS];
        for sum in 0..HIDDEN {
            let slope = slope_at(pass.hidden[sum], sum);
            let pull = error * self.parameters[slope];
            self.pulls[slope] += error * pass.hidden[sum];
            self.pulls[BIASES + sum] += pull;
            for unit in 0..UNITS {
                on_units[unit] += pull * self.parameters[sum * UNITS + unit];
                self.pulls[sum * UNITS + unit] += pull * units[unit];
            }
        }
        self.batched += 1.0;
        if self.batched >= BATCH {
            self.finish_batch(pace);
        }
        on_units
    }

    #[inline(always)]
    fn finish_batch(&mut self, pace: f32) {
        for at in 0..PARAMETERS {
            // The trace keeps the means of an idle unit clear of the slow, subnormal numbers.
            let pull = self.pulls[at] + 1e-12;
            self.means[at] += 0.1 * (pull - self.means[at]);
            self.squares[at] += 0.002 * (pull * pull - self.squares[at]);
            self.parameters[at] += pace * RATE * self.means[at] / (self.squares[at].sqrt() + 1e-6);
        }
        for weight in &mut self.parameters[..BIASES] {
            *weight = weight.clamp(-127.0 / WEIGHT_SCALE, 127.0 / WEIGHT_SCALE);
        }
        self.pulls = [0.0; PARAMETERS];
        self.batched = 0.0;
    }

    /// Appends its blocks of a `weights.bin`.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        for first in (0..UNITS).step_by(4) {
            for sum in 0..HIDDEN {
                let four = &self.parameters[sum * UNITS + first..][..4];
                bytes.extend(four.iter().map(|weight| (weight * WEIGHT_SCALE).round() as i8 as u8));
            }
        }
        let sum_scale = UNIT_SCALE * WEIGHT_SCALE;
        let shifts = (1 << (HIDDEN_SHIFT + OUTPUT_SHIFT)) as f32;
        let slope_scale = OUTPUT_DISCS * DISC as f32 * shifts / sum_scale;
        for at in BIASES..PARAMETERS {
            let scale = if at < SLOPES_ABOVE { sum_scale } else { slope_scale };
            bytes.extend(((self.parameters[at] * scale).round() as i32).to_le_bytes());
        }
    }
}
