//! `cargo xtask grow-library`.

mod stock;
mod veins;

use std::{path::PathBuf, time::Instant};

use fastrand::Rng;
use rayon::prelude::*;

use super::{Outcome, out_file::OutFile};
use crate::{
    coach::Theme,
    ideas::EXACT_EMPTIES,
    mine::Miner,
    puzzle::{format_line, to_toml},
    solver::Limits,
};
use stock::Stock;
use veins::VEINS;

/// Mine a pack of the puzzles that the library is short of: each idea, at each difficulty
#[derive(clap::Args)]
pub(super) struct Args {
    /// The new pack, such as puzzles/library/pack-20.toml
    out: PathBuf,
    /// The same seed and library give the same pack
    #[arg(long)]
    seed: u64,
    /// How many puzzles are wanted of each idea, for each band of ratings and each series
    #[arg(long, default_value_t = 30)]
    shelf: usize,
    /// Play so many times the usual number of games
    #[arg(long, default_value_t = 1.0)]
    effort: f64,
    /// Only puzzles that turn on this idea
    #[arg(long, value_parser = |name: &str| Theme::named(name).ok_or("no such theme"))]
    idea: Option<Theme>,
    /// Only the kinds of puzzle with these numbers, as they are printed
    #[arg(long, value_delimiter = ',')]
    only: Vec<usize>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let out = OutFile::at(&args.out)?;
    if args.out.exists() {
        return Err(format!("{} exists, and its ids have to stay", args.out.display()).into());
    }
    let mut stock = Stock::shipped(args.shelf)?;
    let mut pack = format_line() + "\n";
    for (number, vein) in VEINS.iter().enumerate() {
        if !args.only.is_empty() && !args.only.contains(&number) {
            continue;
        }
        let started = Instant::now();
        let request = vein.request();
        let first_seed = Rng::with_seed(args.seed << 8 | number as u64).u64(..);
        let mine = |miner: &mut Miner, game: u64| {
            let mut random = Rng::with_seed(first_seed.wrapping_add(game)).fork();
            miner.in_new_game(&request, &mut random).transpose()
        };
        let games = (0..(vein.games as f64 * args.effort) as u64).into_par_iter();
        let found = games.map_init(|| Miner::new(EXACT_EMPTIES, Limits::default()), mine);
        let mut found = found.flatten_iter().collect::<Result<Vec<_>, _>>()?;
        found.retain(|puzzle| args.idea.is_none() || puzzle.idea() == args.idea);
        let count = found.len();
        let taken = Vec::from_iter(found.into_iter().filter_map(|puzzle| stock.take(puzzle)));
        pack.extend(taken.iter().map(|puzzle| format!("\n[[puzzle]]\n{}", to_toml(puzzle))));
        let seconds = started.elapsed().as_secs_f64();
        println!("{number}: {vein}: kept {} of {count} in {seconds:.1} s", taken.len());
    }
    out.write(pack.as_bytes())
}
