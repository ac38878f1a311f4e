//! `cargo xtask grow-book`, `measure-book` and `balanced-starts`.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::PathBuf,
    time::Instant,
};

use fastrand::Rng;
use rayon::prelude::*;

use super::{
    Outcome,
    output::{OutFile, replace},
};
use crate::{
    board::{Game, Played, Position, Square, Symmetry},
    opening::{
        BALANCED_MOVES, Book,
        growing::{BookPlan, Grower},
        names,
    },
    solver::{Budget, Solver},
    store::{Home, read_input},
};

const BATCH: usize = 500;

const COMMONEST: usize = 12;

/// Compute the opening book, or go on with one that was stopped
#[derive(clap::Args)]
pub(super) struct GrowBookArgs {
    /// The file to write; the program's own is src/opening/book.bin. Delete it to start afresh
    out: PathBuf,
    /// How many positions it is to have
    #[arg(long, default_value_t = 150_000)]
    positions: usize,
    /// How many nodes to search for each
    #[arg(long, default_value_t = 250_000)]
    nodes: u64,
}

pub(super) fn grow_book(args: &GrowBookArgs) -> Outcome {
    OutFile::at(&args.out)?;
    let mut book = Book::default();
    if args.out.exists() {
        let refusal = format!("{} is not a book, and is left as it is", args.out.display());
        book = Book::from_bytes(&fs::read(&args.out)?).ok_or(refusal)?;
    }
    let mut grower = Grower::new(book, BookPlan { positions: args.positions, nodes: args.nodes });
    let started = Instant::now();
    while grower.grow()? {
        let book = &grower.book;
        replace(&args.out, &book.to_bytes())?;
        let start = book.moves(Position::START).first().map_or(0.0, |best| best.discs);
        let seconds = started.elapsed().as_secs();
        println!("{} positions after {seconds} s; the start is worth {start:+}", book.len());
    }
    Ok(())
}

/// Print how far games stay in a book, and its values for the openings that they play most
#[derive(clap::Args)]
pub(super) struct MeasureBookArgs {
    /// Such as src/opening/book.bin
    book: PathBuf,
    /// Files of games
    #[arg(required = true)]
    games: Vec<String>,
}

pub(super) fn measure_book(args: &MeasureBookArgs) -> Outcome {
    let book = Book::from_bytes(&fs::read(&args.book)?).ok_or("this is not a book")?;
    let records = args.games.iter().flat_map(|input| read_input(input, &Home::locate()));
    let games = records.map(|record| Ok(record?.game)).collect::<Outcome<Vec<Game>>>()?;
    println!("{} positions, {} games", book.len(), games.len());
    print_stay("moves with a value", &games, |played| book.has(played.before));
    print_stay("book moves", &games, |played| book.playable(played.before).contains(played.square));

    let mut counts = BTreeMap::<_, usize>::new();
    for ply in games.iter().flat_map(|game| game.plies().take(16)) {
        *counts.entry(names::name_of(ply.after)).or_default() += 1;
    }
    let mut lines = Vec::from_iter(names::lines().map(Game::position));
    lines.sort_by_key(|&end| std::cmp::Reverse(counts.get(&names::name_of(end))));
    for end in lines.into_iter().take(COMMONEST) {
        let name = names::name_of(end);
        let value = book.moves(end).first().map_or(f64::NAN, |best| best.discs);
        let games = counts.get(&name).unwrap_or(&0);
        println!("{}: {games} games, {value:+} for {}", name.unwrap_or_default(), end.to_move());
    }
    Ok(())
}

fn print_stay(what: &str, games: &[Game], stays: impl Fn(Played) -> bool) {
    let length = |game: &Game| game.placed().take_while(|&played| stays(played)).count();
    let mut lengths = Vec::from_iter(games.iter().map(length));
    lengths.sort_unstable();
    let share = |moves| {
        let long = lengths.iter().filter(|&&length| length >= moves).count();
        format!("{}% reach {moves}", 100 * long / lengths.len().max(1))
    };
    let median = lengths.get(lengths.len() / 2).unwrap_or(&0);
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    println!("{what}: median {median}, mean {mean:.1}; {}", [8, 12, 16, 20].map(share).join(", "));
}

/// Each search, and the most discs by which it may find either side ahead. The first only saves time.
const TESTS: [(Budget, f64); 2] = [(Budget::Nodes(20_000), 2.5), (Budget::Nodes(1_000_000), 1.5)];

/// Find random starts of eight moves that are estimated to favour neither side (about three minutes)
#[derive(clap::Args)]
pub(super) struct BalancedStartsArgs {
    /// The file to write; the program's own is src/opening/balanced.txt
    out: PathBuf,
    /// The same seed gives the same starts
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many are wanted
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
}

pub(super) fn balanced_starts(args: &BalancedStartsArgs) -> Outcome {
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
