//! Seeded positions for the tests of every folder.

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub use super::naive::Naive;
use super::{Discs, Game, Move, Position, Side, Square, Squares};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1971), failure_persistence: None, ..Config::default() }
}

/// A legal game with a number of moves in the range, unless it ends sooner.
pub fn games(moves: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Game> {
    vec(any::<u16>(), moves).prop_map(|choices| {
        let mut game = Game::default();
        for choice in choices {
            if game.position().must_pass() {
                game.push(Move::Pass);
            }
            let options: Vec<Move> = game.position().options().collect();
            if !options.is_empty() {
                game.push(options[usize::from(choice) % options.len()]);
            }
        }
        game
    })
}

/// Positions from games, and scatterings of discs that no game reaches.
pub fn positions() -> impl Strategy<Value = Position> {
    let scattered = any::<[u64; 4]>().prop_map(|[a, b, c, colour]| {
        let occupied = if a % 2 == 0 { a | b | c } else { a | b };
        let discs = Discs { mover: occupied & colour, opponent: occupied & !colour };
        Position::from_pair(discs, Side::White)
    });
    prop_oneof![games(0..=60).prop_map(|game| game.position()), scattered]
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(names: &str) -> Squares {
    names.split_whitespace().map(square).collect()
}

/// The game of a transcript such as `f5d6c3`.
pub fn game(transcript: &str) -> Game {
    let mut game = Game::default();
    for at in (0..transcript.len()).step_by(2) {
        game.play(square(&transcript[at..at + 2])).unwrap();
    }
    game
}

/// The last moves of a game, as a game of their own.
pub fn ending(whole: &Game, skipped: usize) -> Game {
    let rest = whole.moves().iter().skip(skipped).copied();
    Game::new(whole.prefix(skipped).position()).followed_by(rest)
}
