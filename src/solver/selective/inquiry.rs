//! A question that is asked ever harder: which of some moves is best, and what is it worth?

use crate::{
    board::{Discs, Played, Position, Square, Squares, kernel::with_best_kernel},
    solver::estimate::{Effort, Estimate, Lookahead, Patterns, Window, WipeOut},
};

/// It always has an answer, and `Solver::deepen` improves it.
#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    pub(super) discs: Discs,
    /// The likeliest best comes first.
    pub(super) moves: Vec<Square>,
    /// In eighths of a disc.
    pub(super) value: i32,
    /// The greatest that has been finished.
    pub(super) effort: Effort,
    /// Whether a short wipe-out settles it, so that no search can change the answer.
    pub(super) is_proved: bool,
}

impl Inquiry {
    /// The answer at a glance; `None` if none of the moves is legal.
    pub fn new(position: Position, among: Squares) -> Option<Inquiry> {
        let discs = position.pair();
        let patterns = Patterns::of(discs);
        let glance = |square| {
            with_best_kernel!(|kernel| Lookahead::new(kernel).value_of(
                square,
                discs,
                &patterns,
                0,
                Window::FULL
            ))
        };
        let judged = |square| (square, WipeOut::after(discs, square));
        let legal = Vec::from_iter((among & discs.moves()).iter().map(judged));
        // No search may prefer a move that a proof has shown to be worse.
        let best = legal.iter().map(|&(_, wipe_out)| wipe_out).max()?;
        let candidates = legal.into_iter().filter(|&(_, wipe_out)| wipe_out == best);
        let valued = |(square, _)| (square, best.value().unwrap_or_else(|| glance(square)));
        let mut moves = Vec::from_iter(candidates.map(valued));
        moves.sort_by_key(|&(_, value)| -value);
        let value = moves.first()?.1;
        let moves = moves.into_iter().map(|(square, _)| square).collect();
        let is_proved = best != WipeOut::Unproved;
        Some(Inquiry { discs, moves, value, effort: Effort::Plies(1), is_proved })
    }

    /// What one move is worth.
    pub fn of_move(played: Played) -> Inquiry {
        Inquiry::new(played.before, played.square.into()).expect("a played move is legal")
    }

    pub fn best(&self) -> Square {
        self.moves[0]
    }

    pub fn estimate(&self) -> Estimate {
        let effort = if self.is_proved { Effort::FULL } else { self.effort };
        Estimate::new(self.value, effort, self.discs.empty().len())
    }

    pub fn effort(&self) -> Effort {
        self.effort
    }

    pub fn can_deepen(&self) -> bool {
        self.effort != Effort::FULL
    }
}
