//! Proof that a disc is not stable: legal play that flips it.

use crate::board::{Game, Move, Position, Square};

const PLAYOUTS: usize = 3000;
/// After this many, any line that is known will do, and no shorter one is looked for.
const PLAYOUTS_TO_SHORTEN: usize = 100;

/// A short line, with both sides helping, whose last move flips the disc. `None` proves nothing.
pub(crate) fn line_that_flips(position: Position, disc: Square) -> Option<Vec<Move>> {
    let mut random = fastrand::Rng::with_seed(0);
    let mut shortest: Option<Vec<Move>> = None;
    for playout in 0..PLAYOUTS {
        if shortest.is_some() && playout > PLAYOUTS_TO_SHORTEN {
            break;
        }
        let mut game = Game::new(position);
        while shortest.as_ref().is_none_or(|line| game.moves().len() + 1 < line.len()) {
            let now = game.position();
            let options = Vec::from_iter(now.options());
            let flipping =
                now.legal_moves().iter().find(|&square| now.flips(square).contains(disc));
            let Some(next) = flipping.map(Move::Place).or_else(|| random.choice(options)) else {
                break;
            };
            game.push(next);
            if flipping.is_some() {
                shortest = Some(game.moves().to_vec());
            }
        }
    }
    shortest
}
