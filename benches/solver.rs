//! The speed of the rules and the proof search: `cargo bench --bench solver`.

use divan::{Bencher, black_box, counter::ItemsCount};
use outflank::{Game, Goal, Keys, Position, Solver};

const PUZZLE_1: &str = "--O-----O-OOO--O-OOOOOOO-OOXOOOOOOOOOO-----OOOOO---XXX---XXXXXX- X";

fn main() {
    divan::main();
}

/// The positions after 20 to 40 moves of seeded random games.
fn midgames() -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(1971);
    let mut positions = Vec::new();
    while positions.len() < 100_000 {
        let mut game = Game::default();
        for played in 1..=40 {
            let moves: Vec<_> = game.position().legal_moves().iter().collect();
            let Some(square) = random.choice(moves) else { break };
            game.play(square).expect("the move is legal");
            positions.extend((played >= 20).then(|| game.position()));
        }
    }
    positions
}

#[divan::bench(sample_count = 20)]
fn all_keys_of_corner_in_2(bencher: Bencher) {
    let positions = midgames();
    let mut solver = Solver::default();
    bencher.counter(ItemsCount::new(positions.len())).bench_local(|| {
        for &position in &positions {
            black_box(solver.key_squares(position, Goal::Corner(2))).expect("there is no limit");
        }
    });
}

#[divan::bench(sample_count = 20)]
fn control_on_puzzle_1() {
    let position = PUZZLE_1.parse().expect("the board is well formed");
    black_box(Solver::default().solve(position, Goal::Control, Keys::All))
        .expect("there is no limit");
}
