//! Positions of games played at random, which go wrong as beginners' games do.

use fastrand::Rng;

use crate::board::Position;

/// It has more empties if the game ends sooner.
pub(in crate::solver) fn random_position(empties: usize, random: &mut Rng) -> Position {
    let mut position = Position::START;
    while position.empty().len() > empties && !position.is_over() {
        let legal = position.legal_moves();
        position = match legal.len() {
            0 => position.pass(),
            count => position.after(Vec::from_iter(legal)[random.usize(..count)]),
        };
    }
    position
}
