//! `cargo xtask fit-search`.

use std::path::PathBuf;

use super::{Outcome, output::OutFile};
use crate::solver::fitting::margins;

/// Measure the selective search's margins and errors with the shipped weights (about six minutes)
#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write; the program's own is src/solver/estimate/measured.rs
    out: PathBuf,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to measure on
    #[arg(long, default_value_t = 80, value_parser = clap::value_parser!(u64).range(20..))]
    games: u64,
    /// Measure only the errors of lopsided values, for src/solver/estimate/measured_lopsided.rs
    /// (about three minutes for 600 games)
    #[arg(long)]
    lopsided: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    let out = OutFile::at(&args.out)?;
    let measure = if args.lopsided { margins::measured_lopsided } else { margins::measured };
    out.write(measure(args.seed, args.games)?.as_bytes())
}
