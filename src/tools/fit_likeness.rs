//! `cargo xtask fit-likeness`.

use std::{num::NonZeroUsize, path::PathBuf};

use super::{Outcome, output::OutFile};
use crate::solver::fitting::likeness;

/// Fit the weights that order the search for proof games (about two minutes)
#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write; the program's own is src/solver/retro/weights.bin
    out: PathBuf,
    /// How many games to fit to
    #[arg(long, default_value = "40000")]
    games: NonZeroUsize,
}

pub(super) fn run(args: &Args) -> Outcome {
    let out = OutFile::at(&args.out)?;
    out.write(&likeness::fit(args.games.get()))
}
