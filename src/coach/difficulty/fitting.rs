//! Fits the model on tournament games. The command is in `docs/training.md`.

use std::{env, fs::File};

use rayon::prelude::*;

use super::*;
use crate::{
    board::{Game, Ply},
    notation::{Opened, Origin, open},
};

/// Of each file's games, so many are used, evenly spread.
const GAMES_PER_FILE: usize = 1500;

/// A moment's features, and whether the player found the one winning move.
type Moment = ([f64; FEATURES], bool);

fn moments_of(game: &Game, solver: &mut Solver) -> Vec<Moment> {
    let plies = game.plies().filter(|ply| {
        (6..=15).contains(&ply.before.empty().len()) && ply.before.legal_moves().len() > 1
    });
    let moment = |ply: Ply| {
        let mut winning = ply
            .before
            .legal_moves()
            .iter()
            .filter(|&square| solver.works(Played::of(ply.before, square), Goal::Win).unwrap());
        let key = winning.next().filter(|_| winning.next().is_none())?;
        Some((
            features(Played::of(ply.before, key), ply.before.empty().len()),
            ply.played.square() == Some(key),
        ))
    };
    plies.filter_map(moment).collect()
}

fn moments_in(variable: &str) -> Vec<Moment> {
    let paths = env::var_os(variable).unwrap_or_else(|| panic!("{variable} lists WTHOR files"));
    let games = env::split_paths(&paths).flat_map(|path| {
        let Ok(Opened::Games(_, games)) = open(Origin::of(&path), File::open(&path).unwrap())
        else {
            panic!("not a WTHOR file")
        };
        let games: Vec<Game> = games.map(|record| record.unwrap().game).collect();
        let step = games.len().div_ceil(GAMES_PER_FILE);
        games.into_iter().step_by(step)
    });
    Vec::from_iter(games)
        .par_iter()
        .map_init(Solver::default, |solver, game| moments_of(game, solver))
        .flatten()
        .collect()
}

fn log_odds(weights: &[f64], values: &[f64]) -> f64 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}

/// Newton's method on one weight at a time.
fn fit(moments: &[Moment]) -> [f64; FEATURES] {
    let (mut weights, mut odds) = ([0.0; FEATURES], vec![0.0_f64; moments.len()]);
    for feature in (0..FEATURES).cycle().take(400 * FEATURES) {
        let (mut slope, mut curvature) = (-weights[feature], 1.0);
        for ((values, found), odds) in moments.iter().zip(&odds) {
            let chance = 1.0 / (1.0 + (-odds).exp());
            slope += (f64::from(u8::from(*found)) - chance) * values[feature];
            curvature += chance * (1.0 - chance) * values[feature].powi(2);
        }
        weights[feature] += slope / curvature;
        odds.iter_mut()
            .zip(moments)
            .for_each(|(odds, moment)| *odds += slope / curvature * moment.0[feature]);
    }
    weights
}

/// The chance that a found moment scores above a missed one, a tie counting half.
fn auc(moments: &[Moment], score: impl Fn(&[f64]) -> f64) -> f64 {
    let scores = |found| {
        Vec::from_iter(
            moments.iter().filter(|moment| moment.1 == found).map(|moment| score(&moment.0)),
        )
    };
    let (found, missed) = (scores(true), scores(false));
    let above = found.iter().flat_map(|a| {
        missed.iter().map(move |b| if a == b { 0.5 } else { f64::from(u8::from(a > b)) })
    });
    above.sum::<f64>() / (found.len() * missed.len()) as f64
}

#[test]
#[ignore = "needs WTHOR files in OUTFLANK_FIT and OUTFLANK_HELD_OUT"]
fn fit_the_difficulty() {
    let (fitted_on, held_out) = (moments_in("OUTFLANK_FIT"), moments_in("OUTFLANK_HELD_OUT"));
    let weights = fit(&fitted_on);
    MODEL
        .iter()
        .zip(weights)
        .for_each(|((name, _), weight)| println!("    ({name:?}, {weight:.3}),"));
    let (model, empties) =
        (auc(&held_out, |values| log_odds(&weights, values)), auc(&held_out, |values| -values[1]));
    println!(
        "{} moments fitted, {} held out: AUC {model:.3}; empties alone {empties:.3}",
        fitted_on.len(),
        held_out.len()
    );
    assert!(model > empties);
}
