//! `cargo xtask balanced-starts`.

use std::{collections::HashSet, path::PathBuf};

use fastrand::Rng;
use rayon::prelude::*;

use super::{Outcome, output::OutFile};
use crate::{
    board::{Game, Square, Symmetry},
    opening::BALANCED_MOVES,
    solver::{Budget, Solver},
};

/// Each search, and the most discs by which it may find either side ahead. The first only saves time.
const TESTS: [(Budget, f64); 2] = [(Budget::Nodes(20_000), 2.5), (Budget::Nodes(1_000_000), 1.5)];

const BATCH: usize = 500;

/// Find random starts of eight moves that are estimated to favour neither side (about four minutes)
#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write; the program's own is src/opening/balanced.txt
    out: PathBuf,
    /// The same seed gives the same starts
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many are wanted
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
}

pub(super) fn run(args: &Args) -> Outcome {
    let out = OutFile::at(&args.out)?;
    let mut random = Rng::with_seed(args.seed);
    let mut seen = HashSet::new();
    let mut starts = Vec::new();
    while starts.len() < args.count.into() {
        let mut batch = Vec::from_iter((0..BATCH).filter_map(|_| random_start(&mut random)));
        batch.retain(|start| seen.insert(Symmetry::standard_image(start.position())));
        starts.par_extend(batch.into_par_iter().filter(is_balanced));
    }
    starts.truncate(args.count.into());
    let line = |start: &Game| String::from_iter(start.squares().flat_map(Square::name)) + "\n";
    out.write(String::from_iter(starts.iter().map(line)).as_bytes())
}

/// `None` if a side runs out of moves.
fn random_start(random: &mut Rng) -> Option<Game> {
    let mut game = Game::default().then(Square::F5);
    for _ in 1..BALANCED_MOVES {
        let square = random.choice(Vec::from_iter(game.position().legal_moves()))?;
        game = game.then(square);
    }
    Some(game)
}

fn is_balanced(start: &Game) -> bool {
    let mut solver = Solver::default();
    TESTS.into_iter().all(|(budget, most)| {
        let best = solver.likely_best(start.position(), budget).ok().flatten();
        best.is_some_and(|best| best.estimate().discs().abs() <= most)
    })
}
