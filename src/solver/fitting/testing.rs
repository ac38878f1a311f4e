//! The short wipe-outs that the prover finds, to test estimates, levels and the book against.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::{
    board::{Position, Side, Square, Squares},
    solver::{Goal, Solver},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct WipeOuts {
    pub position: Position,
    /// The moves that force one.
    pub wins: Squares,
    /// The moves that let the opponent force one.
    pub losses: Squares,
}

/// Positions with a move that wins or loses so: eight for each length of the quickest wipe-out.
pub(crate) static SAMPLE: LazyLock<Vec<WipeOuts>> = LazyLock::new(|| {
    let random = &mut Rng::with_seed(1);
    let solver = &mut Solver::default();
    let mut by_length = [const { Vec::new() }; 4];
    while by_length.iter().any(|found| found.len() < 8) {
        for pair in before_a_wipe_out(random).windows(2) {
            let quickest = solver.quickest(pair[1], short_wipe_out(pair[1])).unwrap();
            if let Some(Goal::Wipeout(moves)) = quickest {
                by_length[usize::from(moves) - 1].extend_from_slice(pair);
            }
        }
    }
    let positions = by_length.iter().flat_map(|found| &found[..8]);
    positions.map(|&position| WipeOuts::of(position, solver)).collect()
});

/// The last turns of a game in which Black tends to flip many discs and White few. There are none
/// if White survives the midgame, or if either side has to pass.
fn before_a_wipe_out(random: &mut Rng) -> Vec<Position> {
    let mut earlier = Vec::new();
    let mut position = Position::START;
    while position.empty().len() > 30 {
        let greed = if position.to_move() == Side::Black { 1 } else { -1 };
        let liking =
            |&square: &Square| greed * position.flips(square).len() as i32 + random.i32(0..3);
        let Some(square) = position.legal_moves().iter().max_by_key(liking) else { break };
        earlier.push(position);
        position = position.after(square);
    }
    let turns = if position.discs(Side::White).is_empty() { 10 } else { 0 };
    earlier.split_off(earlier.len().saturating_sub(turns))
}

/// As far as `docs/engine.md` promises that one is seen.
fn short_wipe_out(position: Position) -> Goal {
    let victim = position.discs(position.to_move().other());
    Goal::Wipeout(if victim.len() <= 8 { 4 } else { 3 })
}

impl WipeOuts {
    pub fn of(position: Position, solver: &mut Solver) -> WipeOuts {
        WipeOuts::as_far_as(short_wipe_out, position, solver)
    }

    pub fn as_far_as(
        goal: fn(Position) -> Goal,
        position: Position,
        solver: &mut Solver,
    ) -> WipeOuts {
        let wins = solver.key_squares(position, goal(position)).unwrap();
        let losses = position.legal_moves().filter(|square| {
            let after = position.after(square);
            solver.holds(after, goal(after)).unwrap()
        });
        WipeOuts { position, wins, losses }
    }

    /// What a move is proved to be worth.
    pub fn discs_of(self, square: Square) -> Option<f64> {
        let is_won = self.wins.contains(square);
        (is_won || self.losses.contains(square)).then_some(if is_won { 64.0 } else { -64.0 })
    }

    /// Whether a move takes a wipe-out that is there, and allows none that can be avoided.
    pub fn is_sound(self, square: Square) -> bool {
        if self.wins.is_empty() {
            !self.losses.contains(square) || self.losses == self.position.legal_moves()
        } else {
            self.wins.contains(square)
        }
    }
}
