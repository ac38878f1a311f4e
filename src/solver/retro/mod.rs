//! Whether a legal game can produce a position, found by taking moves back.

mod beam;
pub(super) mod likeness;
#[cfg(test)]
mod tests;
mod unmove;

use super::Limits;
use crate::board::{Game, Position, Square};
use beam::BeamResult;

/// Whether a game from the usual start can produce a position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reachability {
    /// This game does. Once a game is over, the side to move is ignored.
    Yes(Game),
    /// Proved impossible.
    No(Impossible),
    /// The search met its limits first.
    Unknown,
}

/// Why no game produces a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    /// One of the four starting squares is empty.
    EmptyCentre(Square),
    /// In no order of play does this disc have anything to outflank.
    CutOff(Square),
    /// No move, with or without a pass after it, leaves this position.
    NoLastMove,
    /// Every way of taking moves back was tried.
    Exhausted,
}

/// A reason that takes no search to see, if there is one.
pub(crate) fn plainly_impossible(position: Position) -> Option<Impossible> {
    if let Some(square) = (unmove::CENTRE & position.empty()).first() {
        Some(Impossible::EmptyCentre(square))
    } else if let Some(square) = unmove::cut_off(!position.empty()).first() {
        Some(Impossible::CutOff(square))
    } else if position != Position::START && !unmove::has_last_move(position) {
        Some(Impossible::NoLastMove)
    } else {
        None
    }
}

/// Narrow searches come first, so that an easy position costs little. The last bounds the memory.
const WIDTHS: [usize; 10] = [8, 32, 128, 512, 1536, 4096, 10_240, 24_576, 65_536, 262_144];

/// Looks for a game that produces the position, or for proof that there is none.
#[cfg(feature = "program")]
pub(crate) fn find_proof_game(position: Position, limits: &Limits) -> Reachability {
    search(position, &WIDTHS, limits)
}

/// The same for a few milliseconds, with a result that no clock has a say in.
pub(crate) fn glance_for_proof_game(position: Position) -> Reachability {
    search(position, &WIDTHS[..3], &Limits::default())
}

fn search(position: Position, widths: &[usize], limits: &Limits) -> Reachability {
    if let Some(reason) = plainly_impossible(position) {
        return Reachability::No(reason);
    }
    for &width in widths {
        match beam::search(position, width, limits) {
            Ok(BeamResult::Found(squares)) => {
                return replay(&squares, position).map_or(Reachability::Unknown, Reachability::Yes);
            }
            Ok(BeamResult::Exhausted) => return Reachability::No(Impossible::Exhausted),
            Ok(BeamResult::TooNarrow) => {}
            Err(_) => break,
        }
    }
    Reachability::Unknown
}

/// Plays the moves forwards, so that a proof rests on the ordinary rules alone.
fn replay(squares: &[Square], target: Position) -> Option<Game> {
    let mut game = Game::default();
    for &square in squares {
        game.play(square).ok()?;
    }
    if game.position() != target && !target.is_over() {
        game.pass().ok()?;
    }
    (game.position().with_turn(target.to_move()) == target).then_some(game)
}
