//! `cargo xtask grow-midgame` and `cargo xtask recheck-midgame`.

use std::{collections::HashSet, ops::RangeInclusive, path::PathBuf, time::Instant};

use fastrand::Rng;
use rayon::prelude::*;

use super::{
    Outcome,
    output::{OutFile, replace},
};
use crate::{
    board::{Squares, Symmetry},
    coach::Theme,
    ideas::{EXACT_EMPTIES, Idea},
    mine::{MIDGAME_EMPTIES, Miner, Request},
    puzzle::{CATALOGUE, Listing, Puzzle, format_line, table_of},
    solver::{Goal, Leaders, Limits, Solver},
};

/// The ideas of the midgame, of which the library is to have plenty.
const IDEAS: [Idea; 7] = [
    Idea::QuietMove,
    Idea::Wall,
    Idea::Tempo,
    Idea::PoisonedDisc,
    Idea::Access,
    Idea::Centre,
    Idea::ContestedSquare,
];
/// The hard ones are rare, so they are asked for more often.
const BANDS: [RangeInclusive<u32>; 5] =
    [0..=1190, 1200..=3000, 1500..=3000, 1700..=3000, 1700..=3000];
/// The centre is a reason only this early, and seldom in a very easy puzzle or a very hard one.
const CENTRE_EMPTIES: RangeInclusive<usize> = 36..=48;
const CENTRE_BANDS: [RangeInclusive<u32>; 3] = [0..=1290, 0..=3000, 1600..=3000];
const GAMES_IN_A_BATCH: u64 = 1000;

/// Mine a pack of `strong move` puzzles. The pack is whole after every batch
#[derive(clap::Args)]
pub(super) struct GrowArgs {
    /// The new pack, such as puzzles/library/pack-20.toml
    out: PathBuf,
    /// The same seed and library give the same pack
    #[arg(long)]
    seed: u64,
    /// How many the library is to have in all
    #[arg(long, default_value_t = 2000)]
    count: usize,
    /// How many of them are to have each idea of the midgame
    #[arg(long, default_value_t = 105)]
    each: usize,
}

/// Search the library's `strong move` puzzles for longer, and count those that keep their key
#[derive(clap::Args)]
pub(super) struct RecheckArgs {
    /// How many to take, evenly spread
    #[arg(long, default_value_t = 200)]
    sample: usize,
    /// How many times the usual search each gets
    #[arg(long, default_value_t = 10)]
    times: u64,
}

fn shipped() -> impl Iterator<Item = &'static Listing> {
    CATALOGUE.iter().filter(|listing| listing.goal == Some(Goal::Strong))
}

pub(super) fn grow(args: &GrowArgs) -> Outcome {
    OutFile::new_at(&args.out)?;
    let mut stock: Vec<Puzzle> = shipped().map(Listing::puzzle).collect::<Result<_, _>>()?;
    let all = CATALOGUE.iter().flat_map(Listing::puzzle);
    let mut boards: HashSet<_> =
        all.map(|own| Symmetry::standard_image(own.position()).pair()).collect();
    let mut pack = format_line() + "\n";
    let started = Instant::now();
    for batch in 0.. {
        let counts =
            IDEAS.map(|idea| stock.iter().filter(|own| own.has_theme(idea.name())).count());
        println!("{:.0?}: {} puzzles; {IDEAS:?}: {counts:?}", started.elapsed(), stock.len());
        let short = IDEAS.into_iter().zip(counts).filter(|&(_, count)| count < args.each);
        let missing: usize = short.clone().map(|(_, count)| args.each - count).sum();
        // The last places are kept for the ideas that are rare.
        let has_room = stock.len() + missing < args.count;
        if missing == 0 && !has_room {
            break;
        }
        let themes = Vec::from_iter(short.filter(|_| !has_room).map(|(idea, _)| Theme::of(idea)));
        let mine = |miner: &mut Miner, game: u64| {
            let mut random = Rng::with_seed(args.seed << 32 | game).fork();
            miner.in_new_game(&request(&themes, &mut random), &mut random).transpose()
        };
        let games = (batch * GAMES_IN_A_BATCH..(batch + 1) * GAMES_IN_A_BATCH).into_par_iter();
        let found = games.map_init(|| Miner::new(EXACT_EMPTIES, Limits::default()), mine);
        for puzzle in found.flatten_iter().collect::<Result<Vec<_>, _>>()? {
            if boards.insert(Symmetry::standard_image(puzzle.position()).pair()) {
                let puzzle =
                    Puzzle { title: Some(format!("Midgame {}", stock.len() + 1)), ..puzzle };
                pack += &table_of(&puzzle);
                stock.push(puzzle);
            }
        }
        replace(&args.out, pack.as_bytes())?;
    }
    Ok(())
}

/// Left to chance, most keys would be on an edge, and of middling difficulty.
fn request(themes: &[Theme], random: &mut Rng) -> Request {
    let inside = Squares::ALL - Squares::RIM;
    let any = Request { themes: themes.into(), ..Request::anywhere(Goal::Strong) };
    if themes == [Theme::of(Idea::Centre)] {
        let ratings = CENTRE_BANDS[random.usize(..CENTRE_BANDS.len())].clone();
        return Request { empties: CENTRE_EMPTIES, squares: inside, ratings, ..any };
    }
    Request {
        squares: if random.bool() { inside } else { Squares::ALL },
        empties: *MIDGAME_EMPTIES.start()..=random.usize(MIDGAME_EMPTIES),
        ratings: BANDS[random.usize(..BANDS.len())].clone(),
        ..any
    }
}

pub(super) fn recheck(args: &RecheckArgs) -> Outcome {
    let step = (shipped().count() / args.sample.max(1)).max(1);
    let sample = shipped().step_by(step).take(args.sample).map(Listing::puzzle);
    let sample: Vec<Puzzle> = sample.collect::<Result<_, _>>()?;
    let keeps_its_key = |solver: &mut Solver, puzzle: &Puzzle| {
        let leaders =
            solver.leaders_checked(puzzle.position(), args.times * Leaders::USUAL_NODES)?;
        let is_kept = leaders.squares() == puzzle.solution.keys();
        if !is_kept {
            println!("{} now has the keys {}", puzzle.name(), leaders.squares());
        }
        Ok::<_, crate::solver::Stopped>(usize::from(is_kept))
    };
    let kept =
        sample.par_iter().map_init(Solver::default, keeps_its_key).sum::<Result<usize, _>>()?;
    println!("{kept} of {} keep their keys.", sample.len());
    Ok(())
}
