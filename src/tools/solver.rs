//! `cargo xtask fit-evaluation`, `fit-search` and `fit-likeness`: the solver's weights and margins.

use std::{
    fs, io,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use super::{
    Outcome,
    output::{OutFile, replace},
};
use crate::solver::fitting::{
    evaluation::{Recipe, Training, mean_error},
    likeness, margins,
};

/// A fit is tested at this many empties, on this many games.
const TESTED_EMPTIES: usize = 12;
const TESTED_GAMES: u64 = 1000;

/// Fit the evaluation's weights to self-play (about 70 minutes); run it again to resume
#[derive(clap::Args)]
pub(super) struct FitEvaluationArgs {
    /// The file to write; the program's own is src/solver/estimate/weights.bin
    out: PathBuf,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The games to play, for each thousand of the usual fit
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    permille: u64,
    /// Where the fit is saved after each round
    #[arg(long, value_name = "FILE", default_value = "target/fit-evaluation.state")]
    state: PathBuf,
    /// Write nothing if the mean error at 12 empties is over this many discs
    #[arg(long, value_name = "DISCS", default_value_t = 5.7)]
    most_error: f32,
}

pub(super) fn fit_evaluation(args: &FitEvaluationArgs) -> Outcome {
    let out = OutFile::at(&args.out)?;
    let mut training = resumed(Recipe { seed: args.seed, permille: args.permille }, &args.state)?;
    while training.rounds_done() < Training::ROUNDS {
        let error = training.run_round()?;
        replace(&args.state, &training.saved())
            .map_err(|error| format!("{} was not written: {error}", args.state.display()))?;
        println!(
            "Round {} of {}: {error:.2} discs from the labels",
            training.rounds_done(),
            Training::ROUNDS
        );
    }
    let file = training.weights()?;
    let error =
        mean_error(&file, TESTED_EMPTIES, TESTED_GAMES)?.ok_or("every test game ended early")?;
    println!("The mean error at {TESTED_EMPTIES} empties is {error:.1} discs.");
    if error > args.most_error {
        return Err(
            "that is too much, so nothing is written; raise --permille or --most-error".into()
        );
    }
    out.write(file.bytes())
}

fn resumed(recipe: Recipe, state: &Path) -> Outcome<Training> {
    let name = state.display();
    match fs::read(state) {
        Ok(bytes) => Training::resumed(recipe, &bytes).ok_or_else(|| {
            format!("{name} is not a fit with this seed and size; delete it, or give --state")
                .into()
        }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Training::new(recipe)),
        Err(error) => Err(format!("{name} cannot be read: {error}").into()),
    }
}

/// Measure the selective search's margins and errors with the shipped weights (about three minutes)
#[derive(clap::Args)]
pub(super) struct FitSearchArgs {
    /// The file to write; the program's own is src/solver/estimate/measured.rs
    out: PathBuf,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to measure on
    #[arg(long, default_value_t = 160, value_parser = clap::value_parser!(u64).range(20..))]
    games: u64,
    /// Measure only the errors of lopsided values, for src/solver/estimate/measured_lopsided.rs
    /// (about a minute for 600 games)
    #[arg(long)]
    lopsided: bool,
}

pub(super) fn fit_search(args: &FitSearchArgs) -> Outcome {
    let out = OutFile::at(&args.out)?;
    let measure = if args.lopsided { margins::measured_lopsided } else { margins::measured };
    out.write(measure(args.seed, args.games)?.as_bytes())
}

/// Fit the weights that order the search for proof games (about two minutes)
#[derive(clap::Args)]
pub(super) struct FitLikenessArgs {
    /// The file to write; the program's own is src/solver/retro/weights.bin
    out: PathBuf,
    /// How many games to fit to
    #[arg(long, default_value = "40000")]
    games: NonZeroUsize,
}

pub(super) fn fit_likeness(args: &FitLikenessArgs) -> Outcome {
    let out = OutFile::at(&args.out)?;
    out.write(&likeness::fit(args.games.get()))
}
