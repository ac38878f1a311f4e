//! Rules of thumb, which choose a move without looking ahead.

use crate::board::{Played, Position, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleOfThumb {
    /// Give no corner, and then leave the fewest replies.
    FewestReplies,
    XSquare,
    Corner,
}

impl RuleOfThumb {
    pub const ALL: [RuleOfThumb; 3] =
        [RuleOfThumb::FewestReplies, RuleOfThumb::XSquare, RuleOfThumb::Corner];

    /// Every move that the rule would be content with.
    pub fn picks(self, position: Position) -> Squares {
        let moves = position.legal_moves();
        match self {
            RuleOfThumb::FewestReplies => {
                let cost = |square| {
                    let replies = Played::of(position, square).replies();
                    (replies.meets(Squares::CORNERS), replies.len())
                };
                let least = moves.iter().map(cost).min();
                moves.filter(|square| Some(cost(square)) == least)
            }
            RuleOfThumb::XSquare => moves & position.x_squares(),
            RuleOfThumb::Corner => position.open_corners(),
        }
    }

    pub fn any_finds(key: Played) -> bool {
        RuleOfThumb::ALL.iter().any(|rule| rule.picks(key.before).contains(key.square))
    }
}
