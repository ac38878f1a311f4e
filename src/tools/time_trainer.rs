//! `cargo xtask time-trainer`.

use std::time::Instant;

use super::Outcome;
use crate::{
    practice::{Entry, Mode, Trainer},
    puzzle::CATALOGUE,
    store::{Export, Home, world_in},
};

const CHOICES: u32 = 100;

/// Time the choice of a puzzle for a player with a long history, in a store of its own
#[derive(clap::Args)]
pub(super) struct Args {
    /// The attempts in the history, of which one in seven is a miss
    #[arg(long, default_value_t = 100_000)]
    attempts: u32,
}

pub(super) fn run(args: &Args) -> Outcome {
    let folder = tempfile::tempdir()?;
    let mut world = world_in(&Home(folder.path().into()));
    let now = (world.clock)();
    let puzzles: Vec<_> =
        CATALOGUE.iter().map(|listing| listing.puzzle()).collect::<Result<_, _>>()?;
    let attempts = (0..args.attempts).zip(puzzles.iter().cycle()).map(|(at, puzzle)| Entry {
        misses: at.is_multiple_of(7).into(),
        finished_at: now.seconds - i64::from(args.attempts - at),
        ..Entry::clean(puzzle, now)
    });
    world.store.import(Export::of_attempts(attempts.collect()))?;

    let mut trainer = Trainer::new(
        Mode::Training { selection: Default::default(), count: Some(CHOICES as usize) },
        0,
    );
    let started = Instant::now();
    for _ in 0..CHOICES {
        trainer.next(&world.store, now).ok_or("the trainer found no puzzle")?;
    }
    println!("{:?} a choice", started.elapsed() / CHOICES);
    Ok(())
}
