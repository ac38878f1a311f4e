//! `cargo xtask fit-evaluation`.

use std::path::PathBuf;

use super::{Outcome, out_file::OutFile};
use crate::solver::fitting::evaluation::{Stage, WeightsFile};

/// A fit is tested at so many empties, on so many games.
const TESTED_EMPTIES: usize = 12;
const TESTED_GAMES: u64 = 200;

/// Fit the evaluation's weights to self-play (about ten minutes)
#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write; the program's own is src/solver/estimate/weights.bin
    out: PathBuf,
    /// How many games to fit to
    #[arg(long, default_value_t = 500_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Write nothing if the mean error at 12 empties is over so many discs
    #[arg(long, value_name = "DISCS", default_value_t = 7.0)]
    most_error: f32,
}

pub(super) fn run(args: &Args) -> Outcome {
    let out = OutFile::at(&args.out)?;
    let file = WeightsFile::fit(args.games, |Stage { games, positions, fewest_empties }| {
        println!("From {fewest_empties} empties: {positions} positions of {games} games");
    })?;
    let error =
        file.mean_error(TESTED_EMPTIES, TESTED_GAMES)?.ok_or("every test game ended early")?;
    println!("The mean error at {TESTED_EMPTIES} empties is {error:.1} discs.");
    if error > args.most_error {
        return Err("that is too much, so nothing is written; raise --games or --most-error".into());
    }
    out.write(file.bytes())
}
