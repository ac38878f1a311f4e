//! Changes to the rules, under which a question can be asked again.

use crate::board::{Discs, Side, Square, Squares};

/// A change to the rules, for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rule {
    /// The side may play on the square with no flip, as soon as an enemy disc touches it.
    Admit(Square),
    /// The side may never play on the square.
    Bar(Square),
    /// The side may pass once, although it has a move.
    FreePass,
    /// Discs on these squares count for neither side.
    Uncounted(Squares),
}

/// A changed rule, and the side that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Twist {
    pub side: Side,
    pub rule: Rule,
}

impl Rule {
    pub fn applied_to(self, side: Side) -> Twist {
        Twist { side, rule: self }
    }

    /// Whether the game goes on by the usual rules from here.
    #[inline(always)]
    pub(super) fn is_spent(self, discs: Discs) -> bool {
        matches!(self, Rule::Admit(square) | Rule::Bar(square) if !discs.empty().contains(square))
    }

    /// Those of its side's legal moves that it allows.
    #[inline(always)]
    pub(super) fn allowed(self, moves: Squares) -> Squares {
        if let Rule::Bar(square) = self { moves - square } else { moves }
    }

    /// The discs after the turn that it adds to its side's legal moves. That turn spends it.
    #[inline(always)]
    pub(super) fn extra_turn(self, discs: Discs, moves: Squares) -> Option<Discs> {
        match self {
            Rule::Admit(square) => {
                let closed = Squares(discs.opponent).neighbours() & discs.empty() & !moves;
                closed.contains(square).then(|| discs.with_flips(square, Squares::NONE))
            }
            Rule::FreePass => (!moves.is_empty()).then(|| discs.pass()),
            Rule::Bar(_) | Rule::Uncounted(_) => None,
        }
    }

    /// The mover's score if the game ended here.
    #[inline(always)]
    pub(super) fn final_score(self, discs: Discs) -> i32 {
        let uncounted = if let Rule::Uncounted(squares) = self { squares } else { Squares::NONE };
        let count = |side: u64| (Squares(side) & uncounted).len() as i32;
        discs.final_score().discs() - count(discs.mover) + count(discs.opponent)
    }
}
