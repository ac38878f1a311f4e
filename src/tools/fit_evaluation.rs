//! `cargo xtask fit-evaluation`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Outcome, output::OutFile};
use crate::solver::fitting::evaluation::{Recipe, Training, mean_error};

/// A fit is tested at this many empties, on this many games.
const TESTED_EMPTIES: usize = 12;
const TESTED_GAMES: u64 = 1000;

/// Fit the evaluation's weights to self-play (about an hour); run it again to resume
#[derive(clap::Args)]
pub(super) struct Args {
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

pub(super) fn run(args: &Args) -> Outcome {
    let out = OutFile::at(&args.out)?;
    let mut training = resumed(Recipe { seed: args.seed, permille: args.permille }, &args.state)?;
    while training.rounds_done() < Training::ROUNDS {
        let error = training.run_round()?;
        save(&mut training, &args.state)
            .map_err(|error| format!("{} was not written: {error}", args.state.display()))?;
        println!(
            "Round {} of {}: {error:.2} discs from new labels",
            training.rounds_done(),
            Training::ROUNDS
        );
    }
    let file = training.weights();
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

/// The last state stays whole until the new one is.
fn save(training: &mut Training, state: &Path) -> io::Result<()> {
    let partial = state.with_added_extension("partial");
    fs::write(&partial, training.saved())?;
    fs::rename(partial, state)
}
