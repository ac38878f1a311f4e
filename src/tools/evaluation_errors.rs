//! `cargo xtask evaluation-errors`.

use super::Outcome;
use crate::solver::fitting::accuracy::{DEPTH, SOLVED_EMPTIES, shipped_error};

const EMPTIES: [usize; 7] = [8, 12, 16, 20, 28, 36, 44];

/// Print the shipped evaluation's mean error at each stage of the game
#[derive(clap::Args)]
pub(super) struct Args {
    /// How many unseen games to measure on
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

pub(super) fn run(args: &Args) -> Outcome {
    for empties in EMPTIES {
        let truth = if empties <= SOLVED_EMPTIES {
            "the exact score".to_owned()
        } else {
            format!("its own search of {DEPTH} plies")
        };
        match shipped_error(empties, args.games)? {
            Some(error) => println!("{empties} empties: {error:.1} discs from {truth}"),
            None => println!("{empties} empties: every game ended before"),
        }
    }
    Ok(())
}
