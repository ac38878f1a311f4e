//! Fits the evaluation to its own games, in rounds, starting from random weights.
//!
//! While one thread learns from the last rounds' games, the others play the next. Every game has
//! its own seed, so the result depends on neither the number of threads nor on any resuming.

use fastrand::Rng;
use rayon::prelude::*;

use super::{
    learner::{FloatNetwork, WeightsFile},
    self_play::{self, Sample, Strength},
};
use crate::{
    board::{Discs, Position, Side, Symmetry, kernel::with_best_kernel},
    solver::{
        Solver, Stopped,
        estimate::{DISC, Patterns},
    },
};

struct Phase {
    rounds: u64,
    games: u64,
    strength: Strength,
    /// Each round learns once from the positions of about so many of the latest rounds.
    kept_rounds: u64,
    /// How fast it learns, from 0 to 1, at the phase's start and at its end.
    paces: [f32; 2],
}

const PHASES: [Phase; 3] = [
    // Knowledge spreads back from the end by a few plies a round, so the first rounds are small.
    Phase {
        rounds: 40,
        games: 3000,
        strength: Strength { depth: 1, exact_empties: 8 },
        kept_rounds: 2,
        paces: [1.0, 1.0],
    },
    // Here many games are worth more than deep ones.
    Phase {
        rounds: 200,
        games: 15_000,
        strength: Strength { depth: 3, exact_empties: 12 },
        kept_rounds: 16,
        paces: [0.6, 0.0],
    },
    // Deep labels are too few to teach the rare rows. They correct the common ones, and the heads.
    Phase {
        rounds: 9,
        games: 1500,
        strength: Strength { depth: 7, exact_empties: 17 },
        kept_rounds: 1,
        paces: [0.04, 0.0],
    },
];
/// What rounding does to the weights is measured on so many quick games.
const ROUNDING_GAMES: u64 = 2000;
/// Few games give more.
const POSITIONS_OF_A_GAME: usize = 54;

/// What decides the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub seed: u64,
    /// The games in each round, for each thousand of the full fit.
    pub permille: u64,
}

/// A fit between two rounds.
pub(crate) struct Training {
    recipe: Recipe,
    round: u64,
    learner: FloatNetwork,
    /// From the games of the rounds before, the oldest first.
    samples: Vec<Sample>,
}

impl Training {
    pub const ROUNDS: u64 = PHASES[0].rounds + PHASES[1].rounds + PHASES[2].rounds;

    pub fn new(recipe: Recipe) -> Training {
        let learner = FloatNetwork::new(&mut Rng::with_seed(recipe.seed));
        Training { recipe, round: 0, learner, samples: Vec::new() }
    }

    pub fn rounds_done(&self) -> u64 {
        self.round
    }

    pub fn weights(&self) -> Result<WeightsFile, Stopped> {
        let (file, solver) = (self.learner.rounded(), &mut Solver::default());
        let mut samples = Vec::new();
        for seed in 0..(ROUNDING_GAMES * self.recipe.permille).div_ceil(1000) {
            samples.extend(self_play::game(seed, file.weights(), PHASES[0].strength, solver)?);
        }
        Ok(self.learner.without_a_lean(&file, &samples))
    }

    /// The phase of the next round, and its pace.
    fn phase(&self) -> (&'static Phase, f32) {
        let mut round = self.round;
        for phase in &PHASES {
            if round < phase.rounds {
                let [first, last] = phase.paces;
                return (phase, first + (last - first) * round as f32 / phase.rounds as f32);
            }
            round -= phase.rounds;
        }
        (&PHASES[2], 0.0)
    }

    /// Gives the mean error in discs on the positions that it learnt from.
    pub fn run_round(&mut self) -> Result<f32, Stopped> {
        let (phase, pace) = self.phase();
        let mut random =
            Rng::with_seed(Rng::with_seed(self.recipe.seed).u64(..) ^ self.round).fork();
        let is_last = self.round + 1 == Training::ROUNDS;
        let games = if is_last { 0 } else { (phase.games * self.recipe.permille).div_ceil(1000) };
        let seeds = Vec::from_iter((0..games).map(|_| random.u64(..)));
        let file = self.learner.rounded();
        let play = |solver: &mut Solver, &seed: &u64| {
            self_play::game(seed, file.weights(), phase.strength, solver)
        };
        let (error, played): (f32, Result<Vec<Vec<Sample>>, Stopped>) = rayon::join(
            || self.learner.learn(&mixed(&self.samples, &mut random), pace),
            || seeds.par_iter().with_max_len(16).map_init(Solver::default, play).collect(),
        );
        let kept = (games * (phase.kept_rounds - 1)) as usize * POSITIONS_OF_A_GAME;
        self.samples.drain(..self.samples.len().saturating_sub(kept));
        self.samples.extend(played?.concat());
        self.round += 1;
        Ok(error)
    }

    /// All that is needed to go on from here.
    pub fn saved(&mut self) -> Vec<u8> {
        let header =
            [self.recipe.seed, self.recipe.permille, self.round, self.samples.len() as u64];
        let mut bytes = Vec::from_iter(header.into_iter().flat_map(u64::to_le_bytes));
        bytes.extend(self.learner.numbers().flat_map(|number| number.to_le_bytes()));
        for Sample { discs, score } in &self.samples {
            bytes.extend([discs.mover, discs.opponent].into_iter().flat_map(u64::to_le_bytes));
            bytes.extend(score.to_le_bytes());
        }
        bytes
    }

    /// `None` unless the bytes are the whole of a saved fit with this recipe.
    pub fn resumed(recipe: Recipe, mut bytes: &[u8]) -> Option<Training> {
        let whole = |bytes: &mut &[u8]| take(bytes).map(u64::from_le_bytes);
        let saved = Recipe { seed: whole(&mut bytes)?, permille: whole(&mut bytes)? };
        let mut training = Training { round: whole(&mut bytes)?, ..Training::new(recipe) };
        let samples = whole(&mut bytes)?;
        for number in training.learner.numbers() {
            *number = f32::from_le_bytes(take(&mut bytes)?);
        }
        for _ in 0..samples {
            let discs = Discs { mover: whole(&mut bytes)?, opponent: whole(&mut bytes)? };
            training.samples.push(Sample { discs, score: f32::from_le_bytes(take(&mut bytes)?) });
        }
        (saved == recipe && bytes.is_empty()).then_some(training)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}

/// In a random order, and each in a random orientation.
fn mixed(samples: &[Sample], random: &mut Rng) -> Vec<Sample> {
    let turned = |sample: &Sample| Sample {
        discs: Symmetry::ALL[random.usize(..8)].discs(sample.discs),
        ..*sample
    };
    let mut mixed = Vec::from_iter(samples.iter().map(turned));
    random.shuffle(&mut mixed);
    mixed
}

/// How far the evaluation is from the exact score, in discs, on games that it was not fitted on.
/// `None` if no game lasts to so few empties.
pub(crate) fn mean_error(
    file: &WeightsFile,
    empties: usize,
    games: u64,
) -> Result<Option<f32>, Stopped> {
    let weights = file.weights();
    // A fit draws its seeds from all 64-bit numbers, so it has not seen these.
    let error_in = |solver: &mut Solver, seed: u64| {
        let samples =
            self_play::game(seed, weights, Strength { depth: 3, exact_empties: 0 }, solver)?;
        let mut positions = samples.iter().map(|sample| sample.discs);
        let Some(discs) = positions.find(|discs| discs.empty().len() == empties) else {
            return Ok(None);
        };
        let truth = solver.score(Position::from_pair(discs, Side::Black))?.discs() * DISC;
        let glance =
            with_best_kernel!(|kernel| weights.evaluate(kernel, discs, &Patterns::of(discs)));
        Ok(Some((glance - truth).abs()))
    };
    let errors: Result<Vec<_>, Stopped> =
        (0..games).into_par_iter().map_init(Solver::default, error_in).collect();
    let errors = Vec::from_iter(errors?.into_iter().flatten());
    let total: i32 = errors.iter().sum();
    Ok((!errors.is_empty()).then(|| total as f32 / (errors.len() as f32 * DISC as f32)))
}
