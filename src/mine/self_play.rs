//! Quick games between players who judge at a glance, are tempted by discs, and misjudge a little.

use fastrand::Rng;

use crate::{
    board::{Game, Move, Side, Square},
    solver::Solver,
};

/// How a player errs, in discs: the most that they misjudge a move by, and their taste for each flip.
#[derive(Clone, Copy)]
struct Player {
    noise: f64,
    greed: f64,
}

const PLAYERS: [Player; 4] = [
    Player { noise: 3.0, greed: 0.0 },
    Player { noise: 6.0, greed: 0.0 },
    Player { noise: 8.0, greed: 0.7 },
    Player { noise: 11.0, greed: 1.5 },
];
const BEGINNER: Player = Player { noise: 25.0, greed: 5.0 };

/// Plays one move past the position with `last_empties` squares left.
pub(super) fn game(
    random: &mut Rng,
    is_mismatch: bool,
    last_empties: usize,
    solver: &mut Solver,
) -> Game {
    let mut players = [(); 2].map(|()| PLAYERS[random.usize(..PLAYERS.len())]);
    if is_mismatch {
        players[random.usize(..2)] = BEGINNER;
    }
    let mut game = Game::default();
    while game.position().empty().len() >= last_empties && !game.position().is_over() {
        let position = game.position();
        let player = players[usize::from(game.position().to_move() == Side::White)];
        let mut liking = |square: Square, value: f64| {
            value + player.noise * random.f64() + player.greed * position.flips(square).len() as f64
        };
        let liked = solver
            .outlook(position, 1, 128)
            .moves
            .into_iter()
            .map(|(square, value)| (liking(square, value.discs()), square));
        game.push(
            liked
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .map_or(Move::Pass, |(_, square)| Move::Place(square)),
        );
    }
    game
}
