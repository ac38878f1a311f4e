//! The network: a move's rows add up to its units, and a head turns those into its appeal.

use crate::bulk::Bulk;
use std::{array, sync::LazyLock};

use super::sights::ROWS;

pub(super) const UNITS: usize = 96;
pub(super) const HIDDEN: usize = 16;
/// The first layer is kept in bytes, of which so many make one.
pub(super) const STEPS: f32 = 100.0;

pub(super) static SHIPPED: LazyLock<Network<'static>> =
    LazyLock::new(|| Network::from_bytes(Bulk::Popularity.bytes()));

pub(super) type Units = [f32; UNITS];
pub(super) type Hidden = [f32; HIDDEN];

#[derive(Clone)]
pub(super) struct Head {
    /// What each unit adds to the hidden sums.
    pub weights: [Hidden; UNITS],
    pub biases: Hidden,
    pub output: Hidden,
}

impl Head {
    #[inline(always)]
    pub fn hidden(&self, units: &Units) -> Hidden {
        let mut sums = self.biases;
        for (unit, weights) in units.iter().zip(&self.weights) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += unit.max(0.0) * weight;
            }
        }
        sums
    }

    #[inline(always)]
    pub fn appeal(&self, hidden: &Hidden) -> f32 {
        hidden.iter().zip(self.output).map(|(sum, weight)| sum.max(0.0) * weight).sum()
    }
}

pub(super) struct Network<'a> {
    rows: &'a [[u8; UNITS]],
    head: Head,
}

impl Network<'_> {
    /// The rows come first, and then the head's fields in order, as little-endian floats.
    pub fn from_bytes(bytes: &[u8]) -> Network<'_> {
        let (rows, head) = bytes.split_at(ROWS * UNITS);
        let floats = head.as_chunks().0.as_chunks::<HIDDEN>().0;
        let part = |at: usize| floats[at].map(f32::from_le_bytes);
        let head =
            Head { weights: array::from_fn(part), biases: part(UNITS), output: part(UNITS + 1) };
        Network { rows: rows.as_chunks().0, head }
    }

    pub fn appeal(&self, sights: &[u16]) -> f32 {
        let mut sums = [0_i16; UNITS];
        for &row in sights {
            for (sum, weight) in sums.iter_mut().zip(self.rows[usize::from(row)]) {
                *sum += i16::from(weight.cast_signed());
            }
        }
        self.head.appeal(&self.head.hidden(&sums.map(|sum| f32::from(sum) / STEPS)))
    }
}

/// The softmax.
pub(super) fn shares_from(appeals: &[f32]) -> Vec<f64> {
    let greatest = appeals.iter().copied().fold(f32::MIN, f32::max);
    let odds = Vec::from_iter(appeals.iter().map(|appeal| f64::from(appeal - greatest).exp()));
    let total: f64 = odds.iter().sum();
    odds.into_iter().map(|own| own / total).collect()
}
