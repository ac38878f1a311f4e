//! `cargo xtask measure-book`.

use std::{collections::BTreeMap, fs, path::PathBuf};

use super::Outcome;
use crate::{
    board::{Game, Played},
    opening::{Book, names},
    store::{Home, read_input},
};

const COMMONEST: usize = 12;

/// Print how far games stay in a book, and its values for the openings that they play most
#[derive(clap::Args)]
pub(super) struct Args {
    /// Such as src/opening/book.bin
    book: PathBuf,
    /// Files of games
    #[arg(required = true)]
    games: Vec<String>,
}

pub(super) fn run(args: &Args) -> Outcome {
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
