//! `cargo xtask levels`.

use super::Outcome;
use crate::game::{Level, trial};

/// Play each level against the one below, and print its wins
#[derive(clap::Args)]
pub(super) struct Args {
    /// The games in each match
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The games of the strongest level, which is slow
    #[arg(long, default_value_t = 20)]
    strongest_games: u64,
}

pub(super) fn run(args: &Args) -> Outcome {
    let levels = Vec::from_iter(Level::all());
    for (&below, &level) in levels.iter().zip(&levels[1..]) {
        let games = if level == Level::STRONGEST { args.strongest_games } else { args.games };
        let wins = trial::wins(level, below, games)?;
        println!("level {} won {wins} of {games}", level.number());
    }
    Ok(())
}
