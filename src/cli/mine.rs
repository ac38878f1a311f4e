//! `outflank mine`

use std::{collections::HashSet, io};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::prelude::*;
use crate::{
    message::ReportMessage,
    mine::{Miner, Request},
    puzzle::{Puzzle, format_line, to_toml},
    solver::Goal,
    store::read_input,
};

/// Work is shared between the cores in batches, and each is printed in order when it is done.
const GAMES_PER_BATCH: usize = 4096;
const PLACES_PER_BATCH: usize = 100;
const DEFAULT_COUNT: u64 = 100;

/// Find puzzles in games, or in self-play, and print them as a pack
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  outflank mine --goal \"corner in 2\" --count 20 --seed 7 > pack.toml"
)]
pub(super) struct Args {
    /// A file of games, or - for standard input [default: self-play]
    input: Option<String>,
    /// What to look for [default: "corner in 2" in games; the library's mixture in self-play]
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    /// How many puzzles the whole job has [default: all that the games hold; 100 in self-play]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// The same seed gives the same self-play
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Do only part I of N of the job, counted from 1
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "1/1")]
    shard: (u64, u64),
    /// Up to so many empties, prove that a key does not cost the game; above, estimate it
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = clap::value_parser!(u8).range(..=26))]
    exact: u8,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(part, parts)| Some((part.parse().ok()?, parts.parse().ok()?)));
    numbers
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .ok_or("write I/N with I from 1 to N, such as 2/8")
}

/// Prints each new puzzle once, under one format line.
struct Pack {
    seen: HashSet<Option<String>>,
    printed: u64,
    bar: ProgressBar,
}

impl Pack {
    fn add(&mut self, puzzle: &Puzzle, is_ours: bool) -> io::Result<()> {
        let is_new = self.seen.insert(puzzle.id.clone());
        if is_new && is_ours {
            let head = if self.printed == 0 { format_line() + "\n" } else { String::new() };
            self.bar.suspend(|| {
                say(format_args!("{head}\n[[puzzle]]\n{}", to_toml(puzzle).trim_end()))
            })?;
            self.printed += 1;
        }
        Ok(())
    }
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()
        .map_err(io::Error::other)?;
    let mut pack = Pack { seen: HashSet::new(), printed: 0, bar: ProgressBar::new_spinner() };
    let status = pool.install(|| match &args.input {
        Some(input) => in_games(input, args, env, &mut pack),
        None => in_self_play(args, &mut pack),
    })?;
    pack.bar.finish_and_clear();
    if pack.printed == 0 {
        warn(words(ReportMessage::NothingMined));
    }
    Ok(status)
}

impl Args {
    fn is_ours(&self, place: u64) -> bool {
        place % self.shard.1 == self.shard.0 - 1
    }
}

fn in_self_play(args: &Args, pack: &mut Pack) -> Result<Status, Failure> {
    let count = args.count.unwrap_or(DEFAULT_COUNT);
    let mut places = (0..count).filter(|&place| args.is_ours(place)).peekable();
    pack.bar = ProgressBar::new(count.div_ceil(args.shard.1));
    while places.peek().is_some() {
        let batch: Vec<u64> = places.by_ref().take(PLACES_PER_BATCH).collect();
        let mine = |&place: &u64| {
            let found = Miner::new(args.exact.into()).in_self_play(args.seed, place, args.goal);
            pack.bar.inc(1);
            found
        };
        for found in batch.par_iter().with_max_len(1).map(mine).collect::<Vec<_>>() {
            let Some(puzzle) = found.map_err(io::Error::other)? else {
                return Err(io::Error::other(
                    "self-play found no such puzzle in 300,000 games; try another goal",
                )
                .into());
            };
            pack.add(&puzzle, true)?;
        }
    }
    Ok(Status::Done)
}

fn in_games(input: &str, args: &Args, env: &Env, pack: &mut Pack) -> Result<Status, Failure> {
    let request = Request::anywhere(args.goal.unwrap_or(Goal::Corner(2)));
    let mut status = Status::Done;
    // To know where a count ends, each shard has to look at every game.
    let mut games = read_input(input, &env.home)
        .zip(0..)
        .filter(|&(_, place)| args.count.is_some() || args.is_ours(place));
    let mut next_batch = || Vec::from_iter(games.by_ref().take(GAMES_PER_BATCH));
    let mut batch = next_batch();
    let mut scanned = 0;
    while !batch.is_empty() {
        let mine = |miner: &mut Miner, (game, _): &(Result<Puzzle, _>, u64)| {
            game.as_ref().ok().map(|game| miner.in_game(&game.game, &request))
        };
        let (found, next): (Vec<_>, _) = rayon::join(
            || batch.par_iter().map_init(|| Miner::new(args.exact.into()), mine).collect(),
            &mut next_batch,
        );
        scanned += batch.len();
        for ((game, place), found) in batch.into_iter().zip(found) {
            if args.count.is_some_and(|count| pack.seen.len() as u64 >= count) {
                return Ok(status);
            }
            match (game, found.transpose().map_err(io::Error::other)?.flatten()) {
                (Err(error), _) => {
                    status = status.max(pack.bar.suspend(|| Failure::Read(error).report()))
                }
                (Ok(game), Some(puzzle)) => {
                    let source = [game.title, game.source]
                        .into_iter()
                        .flatten()
                        .collect::<Vec<_>>()
                        .join(", ");
                    pack.add(
                        &Puzzle {
                            source: Some(source).filter(|source| !source.is_empty()),
                            ..puzzle
                        },
                        args.is_ours(place),
                    )?;
                }
                (Ok(_), None) => {}
            }
        }
        batch = next;
        pack.bar.set_message(
            words(ReportMessage::Mined { games: scanned, puzzles: pack.printed }).to_string(),
        );
    }
    Ok(status)
}
