//! Weights that have just been fitted, and are not the program's own.

use crate::solver::estimate::weights::{FILE_SIZE, Line, Weights};

/// The contents of a `weights.bin`.
pub(crate) struct WeightsFile {
    padded: Vec<u8>,
    /// Where the contents start, so that each row lies in one cache line.
    start: usize,
}

impl WeightsFile {
    pub(super) fn of(bytes: &[u8]) -> WeightsFile {
        let mut padded = vec![0; FILE_SIZE + size_of::<Line>()];
        let start = padded.as_ptr().addr().wrapping_neg() % size_of::<Line>();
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
