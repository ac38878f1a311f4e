//! Trains the weights from self-play, one stage at a time from the end of the game.
//!
//! The last stages learn exact scores. Each earlier one learns from a short search that ends in
//! the stage after it, which is already trained. The command is in `docs/performance.md`.

use fastrand::Rng;
use rayon::prelude::*;

use super::*;
use crate::{
    board::{Position, Side, Square, Symmetry, kernel::with_best_kernel},
    solver::{Solver, lookahead::Lookahead},
};

/// The first round plays at random; the second plays with what the first learnt.
const GAMES: [u64; 2] = [40_000, 500_000];
const EXACT_EMPTIES: usize = 10;
/// The exact search sorts its moves by these stages, so they get every game, and the rest a third.
const ENDGAME_EMPTIES: usize = 28;
const LEARNING_RATES: [f32; 4] = [0.004, 0.002, 0.001, 0.0004];

/// The positions of one game, by number of empties. How much its players err varies.
fn self_play(seed: u64, weights: Weights) -> Vec<Discs> {
    let mut random = Rng::with_seed(seed);
    let noise = [2, 4, 8, 16][random.usize(..4)] * DISC;
    let (mut discs, mut positions) = (Position::START.pair(), vec![Discs::default(); 61]);
    while !discs.is_over() {
        if discs.moves().is_empty() {
            discs = discs.pass();
        }
        positions[discs.empty().len()] = discs;
        let (is_wild, patterns) =
            (discs.empty().len() > 54 || random.u8(..16) == 0, Patterns::of(discs));
        let chosen = with_best_kernel!(|kernel| kernel.compiled(|| {
            let mut cost = |square: Square| {
                let flips = kernel.flips(discs, square);
                let value = weights.evaluate(
                    kernel,
                    discs.with_flips(square, flips),
                    &patterns.after(square, flips),
                );
                if is_wild { random.i32(..) } else { value + random.i32(0..noise) }
            };
            discs.moves().iter().min_by_key(|&square| cost(square))
        }));
        discs = discs.play(chosen.unwrap());
    }
    positions
}

/// The score to learn, in discs.
fn label(discs: Discs, weights: Weights, solver: &mut Solver) -> f32 {
    let empties = discs.empty().len();
    if empties <= EXACT_EMPTIES {
        return solver.score(Position::from_pair(discs, Side::Black)).unwrap().discs() as f32;
    }
    // Two plies at least, so that the search sees a reply.
    let depth =
        (1..).find(|&depth| depth >= 2 && stage_of(empties - depth) < stage_of(empties)).unwrap();
    with_best_kernel!(|kernel| Lookahead::new(kernel, weights).value(discs, depth as u32)) as f32
        / DISC as f32
}

/// Stochastic gradient descent on the squared error, under a random symmetry each time.
fn fit(weights: &mut [f32], samples: &mut [(Discs, f32)], random: &mut Rng) {
    for rate in LEARNING_RATES {
        random.shuffle(samples);
        with_best_kernel!(|kernel| kernel.compiled(|| {
            for &(discs, score) in &*samples {
                let discs = Symmetry::ALL[random.usize(..8)]
                    .position(Position::from_pair(discs, Side::Black))
                    .pair();
                let terms = terms(kernel, discs, &Patterns::of(discs));
                let step = rate * (score - terms.iter().map(|&term| weights[term]).sum::<f32>());
                terms
                    .iter()
                    .for_each(|&term| weights[term] = (weights[term] + step).clamp(-15.8, 15.8));
            }
        }));
    }
}

fn train_round(games: u64, player: Weights) -> Box<[u8; FILE_SIZE]> {
    let played: Vec<Vec<Discs>> =
        (0..games).into_par_iter().map(|seed| self_play(games + seed, player)).collect();
    let mut file: Box<[u8; FILE_SIZE]> = vec![0; FILE_SIZE].try_into().unwrap();
    // Each stage starts from the one after it, which fills in the patterns that it rarely sees.
    let (mut weights, mut random) = (vec![0.0; STAGE_SIZE], Rng::with_seed(games));
    for stage in 0..STAGES {
        let span: Vec<usize> = (4..=60).filter(|&empties| stage_of(empties) == stage).collect();
        let used =
            if span[0] <= ENDGAME_EMPTIES { &played[..] } else { &played[..played.len() / 3] };
        let positions =
            used.par_iter().flat_map_iter(|game| span.iter().map(|&empties| game[empties]));
        let labelled = positions
            .filter(|discs| discs.mover != 0)
            .map_init(Solver::default, |solver, discs| {
                (discs, label(discs, Weights(&file), solver))
            });
        let mut samples: Vec<(Discs, f32)> = labelled.collect();
        fit(&mut weights, &mut samples, &mut random);
        for (byte, weight) in file[stage * STAGE_SIZE..].iter_mut().zip(&weights) {
            *byte = ((weight * DISC as f32).round() as i8).cast_unsigned();
        }
        println!("{games} games: {} positions with {} or more empties", samples.len(), span[0]);
    }
    file
}

#[test]
#[ignore = "takes minutes, and writes to the file that OUTFLANK_WEIGHTS names"]
fn retrain_the_evaluation() {
    let path = std::env::var("OUTFLANK_WEIGHTS").expect("OUTFLANK_WEIGHTS names the file to write");
    let untrained: Box<[u8; FILE_SIZE]> = vec![0; FILE_SIZE].try_into().unwrap();
    let file =
        GAMES.into_iter().fold(untrained, |player, games| train_round(games, Weights(&player)));
    assert!(mean_error(Weights(&file), 12, 200) < 7.0);
    std::fs::write(path, &file[..]).unwrap();
}

/// Against the exact score, or where that is out of reach against a search of eight plies, on
/// games with seeds that training never uses.
fn mean_error(weights: Weights, empties: usize, games: u64) -> f32 {
    let positions =
        (0..games).into_par_iter().map(|seed| self_play(u64::MAX - seed, weights)[empties]);
    let error = |solver: &mut Solver, discs: Discs| {
        let value =
            |depth| with_best_kernel!(|kernel| Lookahead::new(kernel, weights).value(discs, depth));
        let truth = if empties <= 20 {
            solver.score(Position::from_pair(discs, Side::Black)).unwrap().discs() * DISC
        } else {
            value(8)
        };
        (value(0) - truth).abs()
    };
    let errors: Vec<i32> =
        positions.filter(|discs| discs.mover != 0).map_init(Solver::default, error).collect();
    errors.iter().sum::<i32>() as f32 / (errors.len() as i32 * DISC) as f32
}

#[test]
#[ignore = "prints a table for the docs"]
fn errors_of_the_evaluation() {
    for empties in [8, 12, 16, 20, 28, 36, 44] {
        let error = mean_error(TRAINED, empties, 200);
        println!("{empties} empties: mean error {error:.1} discs");
        assert!(error < 9.0);
    }
}

#[test]
fn the_shipped_weights_predict_exact_scores_of_unseen_games() {
    assert!(mean_error(TRAINED, 10, 200) < 7.0);
}
