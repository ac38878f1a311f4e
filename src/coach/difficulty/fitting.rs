//! Fits the model to tournament games. The command is in `docs/training.md`.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::{FEATURES, Impression, MODEL, features};
use crate::{
    board::{Game, Played},
    solver::{Goal, Solver, Stopped},
};

/// How often Newton's method goes through all the weights.
const SWEEPS: usize = 400;
/// The place among the features of the plies to see, which in an ending are its empties.
const PLIES: usize = 1;

/// A turn of an ending at which just one move wins.
pub(crate) struct OnlyWin {
    features: [f64; FEATURES],
    /// Whether the player found that move.
    is_found: bool,
}

impl OnlyWin {
    pub fn all_in(games: &[Game]) -> Result<Vec<OnlyWin>, Stopped> {
        let by_game: Vec<Vec<OnlyWin>> = games
            .par_iter()
            .map_init(Solver::default, |solver, game| OnlyWin::in_game(game, solver))
            .collect::<Result<_, _>>()?;
        Ok(by_game.into_iter().flatten().collect())
    }

    fn in_game(game: &Game, solver: &mut Solver) -> Result<Vec<OnlyWin>, Stopped> {
        let mut moments = Vec::new();
        for Played { before, square, .. } in game.placed() {
            let empties = before.empty().len();
            if (6..=15).contains(&empties)
                && before.legal_moves().len() > 1
                && let Some(key) = solver.key_squares(before, Goal::Win)?.only()
            {
                let features = features(&Impression::of(Played::of(before, key)), empties);
                moments.push(OnlyWin { features, is_found: square == key });
            }
        }
        Ok(moments)
    }
}

/// What one unit of each feature adds to the log-odds of finding the key.
pub(crate) struct FittedModel([f64; FEATURES]);

impl FittedModel {
    /// Newton's method on one weight at a time.
    pub fn to(moments: &[OnlyWin]) -> FittedModel {
        let mut weights = [0.0; FEATURES];
        let mut log_odds = vec![0.0_f64; moments.len()];
        for feature in (0..FEATURES).cycle().take(SWEEPS * FEATURES) {
            let mut slope = -weights[feature];
            let mut curvature = 1.0;
            for (moment, odds) in moments.iter().zip(&log_odds) {
                let chance = 1.0 / (1.0 + (-odds).exp());
                let value = moment.features[feature];
                slope += (f64::from(moment.is_found) - chance) * value;
                curvature += chance * (1.0 - chance) * value.powi(2);
            }
            let step = slope / curvature;
            weights[feature] += step;
            for (moment, odds) in moments.iter().zip(&mut log_odds) {
                *odds += step * moment.features[feature];
            }
        }
        FittedModel(weights)
    }

    /// Each feature's name and weight, in the order of the model.
    pub fn rows(&self) -> impl Iterator<Item = (&'static str, f64)> {
        MODEL.iter().map(|&(name, _)| name).zip(self.0)
    }

    /// How well it tells found moments from missed ones; `None` unless there are both.
    pub fn auc(&self, moments: &[OnlyWin]) -> Option<f64> {
        auc(moments, |moment| {
            self.0.iter().zip(moment.features).map(|(weight, value)| weight * value).sum()
        })
    }
}

/// The yardstick for a fit: how well the number of empties alone tells the moments apart.
pub(crate) fn auc_of_empties(moments: &[OnlyWin]) -> Option<f64> {
    auc(moments, |moment| -moment.features[PLIES])
}

/// The chance that a found moment scores above a missed one, a tie counting half.
fn auc(moments: &[OnlyWin], score: impl Fn(&OnlyWin) -> f64) -> Option<f64> {
    let scores = |is_found: bool| -> Vec<f64> {
        moments.iter().filter(|moment| moment.is_found == is_found).map(&score).collect()
    };
    let found = scores(true);
    let missed = scores(false);
    let mut above = 0.0;
    for one in &found {
        for other in &missed {
            above += match one.total_cmp(other) {
                Ordering::Greater => 1.0,
                Ordering::Equal => 0.5,
                Ordering::Less => 0.0,
            };
        }
    }
    let pairs = found.len() * missed.len();
    (pairs > 0).then(|| above / pairs as f64)
}
