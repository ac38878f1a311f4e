//! Games that the evaluation plays against itself, to fit it on and to measure it by.

use fastrand::Rng;

use crate::{
    board::{
        Discs, Position, Square,
        kernel::{Kernel, with_best_kernel},
    },
    solver::estimate::{DISC, Patterns, weights::Weights},
};

/// One game's positions. How much its players err varies with the seed.
pub(super) struct SelfPlay([Option<Discs>; 61]);

impl SelfPlay {
    pub fn new(seed: u64, weights: Weights) -> SelfPlay {
        let mut random = Rng::with_seed(seed);
        let noise = [2, 4, 8, 16][random.usize(..4)] * DISC;
        let mut discs = Position::START.pair();
        let mut positions = [None; 61];
        loop {
            if discs.moves().is_empty() {
                discs = discs.pass();
            }
            let Some(square) = chosen_move(discs, weights, noise, &mut random) else {
                return SelfPlay(positions);
            };
            positions[discs.empty().len()] = Some(discs);
            discs = discs.play(square);
        }
    }

    /// The position with so many empties, unless the game was over by then.
    pub fn at(&self, empties: usize) -> Option<Discs> {
        self.0[empties]
    }
}

/// The best move at a glance, blurred by noise. The first moves, and one in 16, are random.
fn chosen_move(discs: Discs, weights: Weights, noise: i32, random: &mut Rng) -> Option<Square> {
    let is_wild = discs.empty().len() > 54 || random.u8(..16) == 0;
    let patterns = Patterns::of(discs);
    with_best_kernel!(|kernel| kernel.compiled(|| {
        let mut cost = |square: Square| {
            if is_wild {
                return random.i32(..);
            }
            let flips = kernel.flips(discs, square);
            let after = discs.with_flips(square, flips);
            weights.evaluate(kernel, after, &patterns.after(square, flips)) + random.i32(0..noise)
        };
        discs.moves().iter().min_by_key(|&square| cost(square))
    }))
}
