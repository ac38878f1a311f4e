//! A match against another build of outflank, at 0.1 s a move on one thread:
//! `cargo bench --bench duel -- OTHER_BUILD [OPENINGS]`.
//!
//! Each opening is eight seeded random moves that both builds find even, and is played with both
//! colours. Each build plays the best move of its `solve --estimate`.

pub mod support;

use outflank::{Game, Side};
use rayon::prelude::*;
use support::{A_TENTH, Result, THIS_BUILD, arguments, estimate, mean};

const OPENING_MOVES: usize = 8;
/// In discs.
const EVEN: f64 = 2.0;

fn even_opening(seed: u64, other: &str) -> Result<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    loop {
        let mut game = Game::default();
        for _ in 0..OPENING_MOVES {
            let moves = Vec::from_iter(game.position().legal_moves());
            game.play(random.choice(moves).ok_or("an opening ended the game")?)?;
        }
        let board = game.position().to_string();
        let is_even = |build| -> Result<bool> {
            Ok(estimate(build, &board, "--timeout=0.02 --threads=1")?.1.abs() <= EVEN)
        };
        if is_even(THIS_BUILD)? && is_even(other)? {
            return Ok(game);
        }
    }
}

/// This build's final score.
fn play(mut game: Game, side: Side, other: &str) -> Result<f64> {
    while !game.position().is_over() {
        if game.position().must_pass() {
            game.pass()?;
        }
        let position = game.position();
        let build = if position.to_move() == side { THIS_BUILD } else { other };
        game.play(estimate(build, &position.to_string(), A_TENTH)?.0.parse()?)?;
    }
    Ok(game.position().score(side).discs().into())
}

fn main() -> Result<()> {
    let arguments = arguments();
    let Some(other) = arguments.first() else {
        println!("usage: cargo bench --bench duel -- OTHER_BUILD [OPENINGS]");
        return Ok(());
    };
    let openings: u64 = arguments.get(1).map_or(Ok(25), |count| count.parse())?;
    let both_colours = |seed| {
        let opening = even_opening(seed, other)?;
        Ok([play(opening.clone(), Side::Black, other)?, play(opening, Side::White, other)?])
    };
    let pairs: Result<Vec<_>> = (0..openings).into_par_iter().map(both_colours).collect();
    let scores = pairs?.concat();
    let wins = scores.iter().filter(|&&score| score > 0.0).count();
    let draws = scores.iter().filter(|&&score| score == 0.0).count();
    let percent = 50.0 * (2 * wins + draws) as f64 / scores.len() as f64;
    println!(
        "{wins} wins and {draws} draws in {} games: {percent:.0}%, by {:+.1} discs a game",
        scores.len(),
        mean(&scores)
    );
    Ok(())
}
