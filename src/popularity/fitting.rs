//! Fits the network to tournament games, and measures it.

use std::{array, ops::RangeInclusive};

use fastrand::Rng;
use rayon::prelude::*;

use super::{
    Popularity,
    network::{HIDDEN, Head, Hidden, Network, STEPS, UNITS, Units, shares_from},
    sights::{Looks, ROWS},
};
use crate::board::{
    Game, Square, Symmetry,
    kernel::{Kernel, with_best_kernel},
};

/// Moves 17 to 44.
const MIDGAME_EMPTIES: RangeInclusive<usize> = 17..=44;
/// Of the other moves, those of one game in so many are taken.
const THINNING: usize = 4;

/// Each pass's rate at its start and its end, and the share of the choices that it takes, the
/// latest. The last passes leave out the years in which many players were programs.
const PASSES: [(f32, f32, f64); 5] =
    [(1.0, 0.7, 1.0), (0.7, 0.5, 1.0), (0.5, 0.2, 1.0), (0.3, 0.15, 0.3), (0.15, 0.0, 0.2)];
const ROW_RATE: f32 = 0.003;
const LARGEST: f32 = 127.0 / STEPS;
const HEAD_RATE: f32 = 0.0005;
/// A move that was not chosen and has a smaller share teaches too little to be worth the time.
const SETTLED: f64 = 0.004;

/// A move that a player chose among several.
pub(crate) struct Chosen {
    looks: Looks,
    square: Square,
}

impl Chosen {
    pub fn all_in(games: &[Game]) -> Vec<Chosen> {
        let in_game = |(number, game): (usize, &Game)| {
            let taken = game.placed().filter(|played| {
                played.rivals().next().is_some()
                    && (number % THINNING == 0
                        || MIDGAME_EMPTIES.contains(&played.before.empty().len()))
            });
            let turned = taken.map(|played| played.turned(Symmetry::standardising(played.before)));
            Vec::from_iter(
                turned.map(|played| Chosen {
                    looks: Looks::at(played.before),
                    square: played.square,
                }),
            )
        };
        games.par_iter().enumerate().flat_map_iter(in_game).collect()
    }
}

/// How well some weights foretell the choices of the midgame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Foresight {
    pub choices: usize,
    /// The share in which the most popular move was played.
    pub hits: f64,
    pub log_loss: f64,
}

impl Foresight {
    pub fn of(weights: &[u8], choices: &[Chosen]) -> Foresight {
        let network = Network::from_bytes(weights);
        let mut sums = Foresight { choices: 0, hits: 0.0, log_loss: 0.0 };
        for Chosen { looks, square } in choices {
            if MIDGAME_EMPTIES.contains(&looks.position.empty().len()) {
                let popularity = Popularity::by(&network, looks);
                sums.choices += 1;
                sums.hits += f64::from(popularity.moves().next() == Some(*square));
                sums.log_loss -= popularity.share(*square).ln();
            }
        }
        let count = sums.choices as f64;
        Foresight { hits: sums.hits / count, log_loss: sums.log_loss / count, ..sums }
    }
}

/// The choices are in order of time. `report` is given the weights after each pass.
pub(crate) fn fit(choices: &[Chosen], seed: u64, mut report: impl FnMut(&[u8])) -> Vec<u8> {
    let mut random = Rng::with_seed(seed);
    let mut learner = Learner::new(&mut random);
    for (first_rate, last_rate, share) in PASSES {
        let oldest = (choices.len() as f64 * (1.0 - share)) as usize;
        let mut order = Vec::from_iter(&choices[oldest..]);
        random.shuffle(&mut order);
        for (at, choice) in order.iter().enumerate() {
            let rate = first_rate + (last_rate - first_rate) * at as f32 / order.len() as f32;
            with_best_kernel!(|kernel| kernel.compiled(
                #[inline(always)]
                || learner.learn(choice, rate)
            ));
        }
        report(&learner.to_bytes());
    }
    learner.to_bytes()
}

/// The network in floats, fitted by stochastic gradient descent on the log loss.
struct Learner {
    rows: Vec<Units>,
    head: Head,
}

/// One move on its way through the network.
struct Trace {
    sights: Vec<u16>,
    units: Units,
    hidden: Hidden,
}

impl Learner {
    fn new(random: &mut Rng) -> Learner {
        let mut within = |most: f32| (2.0 * random.f32() - 1.0) * most;
        let rows = (0..ROWS).map(|_| array::from_fn(|_| within(0.03))).collect();
        let weights = array::from_fn(|_| array::from_fn(|_| within(0.25)));
        let output = array::from_fn(|at| if at % 2 == 0 { 0.4 } else { -0.4 });
        Learner { rows, head: Head { weights, biases: [0.1; HIDDEN], output } }
    }

    #[inline(always)]
    fn learn(&mut self, Chosen { looks, square }: &Chosen, rate: f32) {
        let moves = looks.position.legal_moves();
        let mut traces = Vec::with_capacity(moves.len());
        for own in moves {
            traces.push(self.trace(looks.sights_of(own)));
        }
        let appeals = Vec::from_iter(traces.iter().map(|trace| self.head.appeal(&trace.hidden)));
        // The chosen move gains just what the others lose, or all appeals would drift.
        let mut taken = 0.0;
        for ((own, trace), share) in moves.iter().zip(&traces).zip(shares_from(&appeals)) {
            if own != *square && share > SETTLED {
                self.raise(trace, -rate * share as f32);
                taken += share as f32;
            }
        }
        self.raise(&traces[moves.filter(|own| own < *square).len()], rate * taken);
    }

    #[inline(always)]
    fn trace(&self, sights: Vec<u16>) -> Trace {
        let mut units = [0.0; UNITS];
        for &row in &sights {
            for (unit, weight) in units.iter_mut().zip(&self.rows[usize::from(row)]) {
                *unit += weight;
            }
        }
        Trace { sights, units, hidden: self.head.hidden(&units) }
    }

    /// Steps every weight along the slope of a move's appeal.
    #[inline(always)]
    fn raise(&mut self, Trace { sights, units, hidden }: &Trace, step: f32) {
        let head = &mut self.head;
        let mut slopes = [0.0; HIDDEN];
        for at in 0..HIDDEN {
            slopes[at] = if hidden[at] > 0.0 { step * head.output[at] } else { 0.0 };
            head.output[at] += HEAD_RATE * step * hidden[at].max(0.0);
            head.biases[at] += HEAD_RATE * slopes[at];
        }
        let mut changes = [0.0; UNITS];
        for at in (0..UNITS).filter(|&at| units[at] > 0.0) {
            for (weight, slope) in head.weights[at].iter_mut().zip(slopes) {
                changes[at] += ROW_RATE * slope * *weight;
                *weight += HEAD_RATE * slope * units[at];
            }
        }
        for &row in sights {
            for (weight, change) in self.rows[usize::from(row)].iter_mut().zip(changes) {
                *weight = (*weight + change).clamp(-LARGEST, LARGEST);
            }
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let Head { weights, biases, output } = &self.head;
        let byte = |weight: &f32| ((weight * STEPS).round() as i8).cast_unsigned();
        let floats = weights.iter().chain([biases, output]).flatten();
        let rows = self.rows.iter().flatten().map(byte);
        rows.chain(floats.flat_map(|float| float.to_le_bytes())).collect()
    }
}
