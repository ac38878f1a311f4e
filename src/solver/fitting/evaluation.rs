//! Fits the evaluation's weights to self-play, one stage at a time from the end of the game.
//!
//! The last stages learn exact scores. Each earlier one learns from a short search that ends in
//! the stage after it, which is already fitted.

use fastrand::Rng;
use rayon::prelude::*;

use super::{accuracy::mean_error, self_play::SelfPlay};
use crate::{
    board::{
        Discs, Position, Side, Symmetry,
        kernel::{Kernel, with_best_kernel},
    },
    solver::{
        Solver, Stopped,
        estimate::{
            DISC, Lookahead, Patterns,
            weights::{FILE_SIZE, STAGE_SIZE, STAGES, Weights, stage_of, terms},
        },
    },
};

/// The first round plays at random, and has so many games for each hundred of the second.
const FIRST_ROUND_PERCENT: u64 = 8;
const EXACT_EMPTIES: usize = 10;
/// The exact search sorts its moves by these stages, so they get every game, and the rest a third.
const ENDGAME_EMPTIES: usize = 28;
const LEARNING_RATES: [f32; 4] = [0.004, 0.002, 0.001, 0.0004];
/// In discs. A signed byte holds no more, in eighths.
const LARGEST_WEIGHT: f32 = 15.8;

/// The contents of a `weights.bin`.
pub(crate) struct WeightsFile(Box<[u8; FILE_SIZE]>);

/// A stage that has just been fitted.
pub(crate) struct Stage {
    pub games: usize,
    pub positions: usize,
    pub fewest_empties: usize,
}

impl WeightsFile {
    /// Fits a first set to random play, and then a second to so many games played with the first.
    pub fn fit(games: u64, mut report: impl FnMut(Stage)) -> Result<WeightsFile, Stopped> {
        let random_games = games.saturating_mul(FIRST_ROUND_PERCENT).div_ceil(100);
        WeightsFile::blank().refitted(random_games, &mut report)?.refitted(games, &mut report)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0[..]
    }

    /// In discs, on unseen games; `None` if no game lasts to so few empties.
    pub fn mean_error(&self, empties: usize, games: u64) -> Result<Option<f32>, Stopped> {
        mean_error(self.weights(), empties, games)
    }

    fn blank() -> WeightsFile {
        // It is too large to be made on the stack and moved.
        WeightsFile(vec![0; FILE_SIZE].try_into().expect("it has the size of the file"))
    }

    fn weights(&self) -> Weights<'_> {
        Weights(&self.0)
    }

    /// Another set of weights, fitted to games that are played with this one.
    fn refitted(&self, games: u64, report: &mut impl FnMut(Stage)) -> Result<WeightsFile, Stopped> {
        let played: Vec<SelfPlay> = (0..games)
            .into_par_iter()
            .map(|game| SelfPlay::new(games + game, self.weights()))
            .collect();
        let mut file = WeightsFile::blank();
        let mut random = Rng::with_seed(games);
        // Each stage starts from the one after it, which fills in the patterns that it rarely sees.
        let mut weights = vec![0.0; STAGE_SIZE];
        for stage in 0..STAGES {
            let span: Vec<usize> = (4..=60).filter(|&empties| stage_of(empties) == stage).collect();
            let used =
                if span[0] <= ENDGAME_EMPTIES { &played[..] } else { &played[..played.len() / 3] };
            let mut samples: Vec<Sample> = used
                .par_iter()
                .flat_map_iter(|game| span.iter().filter_map(|&empties| game.at(empties)))
                .map_init(Solver::default, |solver, discs| {
                    Sample::of(discs, file.weights(), solver)
                })
                .collect::<Result<_, _>>()?;
            descend(&mut weights, &mut samples, &mut random);
            for (byte, weight) in file.0[stage * STAGE_SIZE..].iter_mut().zip(&weights) {
                *byte = ((weight * DISC as f32).round() as i8).cast_unsigned();
            }
            report(Stage { games: used.len(), positions: samples.len(), fewest_empties: span[0] });
        }
        Ok(file)
    }
}

/// A position, and the score to learn for it in discs.
struct Sample {
    discs: Discs,
    score: f32,
}

impl Sample {
    fn of(discs: Discs, weights: Weights, solver: &mut Solver) -> Result<Sample, Stopped> {
        let empties = discs.empty().len();
        if empties <= EXACT_EMPTIES {
            let score = solver.score(Position::from_pair(discs, Side::Black))?;
            return Ok(Sample { discs, score: score.discs() as f32 });
        }
        // Two plies at least, so that the search sees a reply.
        let mut depth = 2;
        while stage_of(empties - depth) == stage_of(empties) {
            depth += 1;
        }
        let value =
            with_best_kernel!(|kernel| Lookahead::new(kernel, weights).value(discs, depth as u32));
        Ok(Sample { discs, score: value as f32 / DISC as f32 })
    }
}

/// Stochastic gradient descent on the squared error, under a random symmetry each time.
fn descend(weights: &mut [f32], samples: &mut [Sample], random: &mut Rng) {
    for rate in LEARNING_RATES {
        random.shuffle(samples);
        with_best_kernel!(|kernel| kernel.compiled(|| {
            for sample in &*samples {
                let symmetry = Symmetry::ALL[random.usize(..8)];
                let discs =
                    symmetry.position(Position::from_pair(sample.discs, Side::Black)).pair();
                let terms = terms(kernel, discs, &Patterns::of(discs));
                let evaluation: f32 = terms.iter().map(|&term| weights[term]).sum();
                let step = rate * (sample.score - evaluation);
                for term in terms {
                    weights[term] = (weights[term] + step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                }
            }
        }));
    }
}
