//! `outflank mine`

mod pack;

use std::{io, sync::atomic::Ordering::Relaxed, time::Duration};

use pack::{MinedPack, MinedPuzzle, MiningCounts};
use rayon::prelude::*;

use super::{
    arguments::Choosing,
    options::{Timeout, seconds, thread_pool},
    prelude::*,
};
use crate::{
    board::Position,
    message::ReportMessage,
    mine::{Miner, Request},
    notation::{Origin, ReadError},
    puzzle::{Puzzle, Selection},
    solver::{Cancel, Goal, Limits, Stopped},
    store::read_input,
};

/// Work is shared between the cores in batches, and each is printed in order when it is done.
const MOST_GAMES_PER_BATCH: u64 = 4096;
const PLACES_PER_BATCH: usize = 100;
const DEFAULT_COUNT: u64 = 100;

/// Find puzzles in games, or in self-play, and print them as a pack
#[derive(clap::Args)]
#[command(
    after_help = "With no --goal, a theme or a rating chooses the goal. Otherwise it is \"corner in 2\" in games, \
and the library's mixture in self-play. With no --count, self-play gives 100 puzzles.\n\nExample:\n  outflank mine --goal \"corner in 2\" --count 20 --seed 7 > pack.toml"
)]
pub(super) struct Args {
    /// A file of games, or - for standard input [default: self-play]
    input: Option<String>,
    #[command(flatten)]
    choosing: Choosing,
    /// The same seed gives the same self-play
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Do only part I of N of the job, counted from 1
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "1/1")]
    shard: Shard,
    /// Up to so many empties, prove that a key does not cost the game; above, estimate it
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = clap::value_parser!(u8).range(..=26))]
    exact: u8,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Stop after S seconds with the puzzles found so far, and exit with status 3
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
}

#[derive(Clone, Copy)]
struct Shard {
    /// Counted from 1.
    part: u64,
    parts: u64,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let help = "write I/N with I from 1 to N, such as 2/8";
    let (part, parts) = text.split_once('/').ok_or(help)?;
    let part = part.parse().map_err(|_| help)?;
    let parts = parts.parse().map_err(|_| help)?;
    if (1..=parts).contains(&part) { Ok(Shard { part, parts }) } else { Err(help) }
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let wish = args.choosing.selection()?;
    if let (None, Some(Goal::Square(square, _))) = (&args.input, wish.goal)
        && Position::START.at(square).is_some()
    {
        let cause = format!("{square} has a disc from the start, so no game can play there");
        return Err(ReadError::new(Origin::named("--goal"), cause, "name another square").into());
    }
    let pool = thread_pool(args.threads.map_or(0, usize::from))?;
    let limits = Timeout { timeout: args.timeout }.limits();
    let mut pack = MinedPack::default();
    let status = MiningCounts::shown_during(|counts| {
        let wanted = args.choosing.count.map(|count| count as u64);
        let job = MiningJob { args, wanted, wish: &wish, limits, counts };
        pool.install(|| match &args.input {
            Some(input) => job.in_games(input, env, &mut pack),
            None => job.in_self_play(&mut pack),
        })
    })?;
    if pack.printed == 0 {
        warn(words(ReportMessage::NothingMined));
    }
    Ok(status)
}

struct MiningJob<'a> {
    args: &'a Args,
    /// How many puzzles all the shards have together.
    wanted: Option<u64>,
    wish: &'a Selection,
    limits: Limits,
    counts: &'a MiningCounts,
}

impl MiningJob<'_> {
    /// Whether the game or puzzle at this place in the whole job belongs to this shard.
    fn is_ours(&self, place: u64) -> bool {
        place % self.args.shard.parts == self.args.shard.part - 1
    }

    fn tell_out_of_time(&self, pack: &MinedPack) {
        let notice = words(ReportMessage::MiningTimedOut { puzzles: pack.printed });
        self.counts.aside(|| warn(notice));
    }

    fn in_self_play(&self, pack: &mut MinedPack) -> Result<Status, Failure> {
        let Args { seed, exact, .. } = *self.args;
        let mut places =
            (0..self.wanted.unwrap_or(DEFAULT_COUNT)).filter(|&place| self.is_ours(place));
        // If one search finds no puzzle, the job has failed, and the other searches can stop.
        let hopeless = Cancel::default();
        let mine = |&place: &u64| {
            let mut miner = Miner::new(exact.into(), self.limits.clone().cancel(hopeless.clone()));
            let found = miner.in_self_play(seed, place, self.wish, &self.counts.games);
            self.counts.puzzles.fetch_add(matches!(found, Ok(Some(_))).into(), Relaxed);
            if found == Ok(None) {
                hopeless.cancel();
            }
            found
        };
        loop {
            let batch = Vec::from_iter(places.by_ref().take(PLACES_PER_BATCH));
            if batch.is_empty() {
                return Ok(Status::Done);
            }
            let found: Vec<_> = batch.par_iter().with_max_len(1).map(mine).collect();
            for puzzle in found.iter().flatten().flatten() {
                pack.add(MinedPuzzle::of(puzzle), true);
            }
            pack.flush(self.counts)?;
            if found.contains(&Ok(None)) {
                let cause =
                    "self-play found no such puzzle in 300,000 games; ask for something commoner";
                return Err(io::Error::other(cause).into());
            }
            if found.contains(&Err(Stopped::OutOfTime)) {
                self.tell_out_of_time(pack);
                return Ok(Status::OutOfTime);
            }
        }
    }

    /// Small while few puzzles are wanted, so that little is searched after the last of them.
    fn batch_size(&self, pack: &MinedPack) -> usize {
        let missing = self.wanted.map_or(u64::MAX, |wanted| wanted.saturating_sub(pack.found()));
        let least = 2 * rayon::current_num_threads() as u64;
        let size = missing.max(self.counts.games.load(Relaxed) / 8).max(least);
        size.min(MOST_GAMES_PER_BATCH) as usize
    }

    fn in_games(&self, input: &str, env: &Env, pack: &mut MinedPack) -> Result<Status, Failure> {
        let request = Request::in_games(self.wish);
        let is_full = |pack: &MinedPack| self.wanted.is_some_and(|wanted| pack.found() >= wanted);
        let new_miner = || Miner::new(self.args.exact.into(), self.limits.clone());
        let mine = |miner: &mut Miner, (game, _): &(Result<Puzzle, _>, u64)| {
            let found = game.as_ref().map_or(Ok(None), |game| {
                let found = miner.in_game(&game.game, &request)?;
                Ok::<_, Stopped>(found.map(|puzzle| MinedPuzzle::of(&credited(puzzle, game))))
            });
            self.counts.games.fetch_add(1, Relaxed);
            self.counts.puzzles.fetch_add(matches!(found, Ok(Some(_))).into(), Relaxed);
            found
        };
        let mut status = Status::Done;
        // `--count` is for all shards together, so with it each shard has to search every game.
        let games = read_input(input, &env.home).zip(0..);
        let mut games = games.filter(|&(_, place)| self.wanted.is_some() || self.is_ours(place));
        let mut batch = Vec::from_iter(games.by_ref().take(self.batch_size(pack)));
        while !batch.is_empty() && !is_full(pack) {
            let size = self.batch_size(pack);
            let (found, next): (Vec<_>, _) = rayon::join(
                || batch.par_iter().map_init(new_miner, mine).collect(),
                || Vec::from_iter(games.by_ref().take(size)),
            );
            let is_out_of_time = found.iter().any(Result::is_err);
            for ((game, place), found) in batch.into_iter().zip(found) {
                if is_full(pack) {
                    break;
                }
                if let Err(error) = game {
                    let own = self.counts.aside(|| Failure::Read(error).report());
                    status = status.max(own);
                } else if let Ok(Some(written)) = found {
                    pack.add(written, self.is_ours(place));
                }
            }
            pack.flush(self.counts)?;
            if is_out_of_time && !is_full(pack) {
                self.tell_out_of_time(pack);
                return Ok(status.max(Status::OutOfTime));
            }
            batch = next;
        }
        Ok(status)
    }
}

/// The puzzle with its game's players and occasion as its source.
fn credited(puzzle: Puzzle, game: &Puzzle) -> Puzzle {
    let source =
        Vec::from_iter([&game.title, &game.source].into_iter().flatten().map(String::as_str))
            .join(", ");
    Puzzle { source: Some(source).filter(|source| !source.is_empty()), ..puzzle }
}
