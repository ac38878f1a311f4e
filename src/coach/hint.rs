//! Hints go in steps: the idea, the area, the move.

use super::{Explanation, explanation::claims_of};
use crate::{
    board::{Played, Square, Squares},
    ideas::{Claim, Fact, Focus, Idea},
};

/// The first hint: what to look for, without the square.
#[derive(Clone, Debug)]
pub(crate) enum Pointer {
    OnlyMove,
    /// The key has the idea, and this is true of it.
    Merit(Idea, Option<Claim>),
    /// A tempting move falls foul of the idea.
    Pitfall(Idea),
    NoIdea {
        is_ending: bool,
    },
}

impl Pointer {
    pub fn to(key: &Explanation) -> Pointer {
        match key.decisive().map(|finding| &finding.story) {
            _ if key.played.rivals().next().is_none() => Pointer::OnlyMove,
            Some(story) if story.focus == Focus::Better => {
                // The general advice on waiting moves already says what the first claim does.
                let said = usize::from(story.idea == Idea::WaitingMove);
                let claim = claims_of(&story.better)
                    .skip(said)
                    .find(|claim| is_discreet(claim, key.played));
                Pointer::Merit(story.idea, claim.cloned())
            }
            Some(story) => Pointer::Pitfall(story.idea),
            None => Pointer::NoIdea {
                is_ending: key.values.is_none_or(|values| values.own.is_proved()),
            },
        }
    }
}

/// Whether a claim says what the key brings about, and not where it is.
fn is_discreet(claim: &Claim, key: Played) -> bool {
    use Fact::*;
    let is_an_effect = match claim.fact {
        Secures(_) => !key.square.is_corner(),
        Clears(_) => !Squares::RIM.contains(key.square),
        AttacksUnbalanced(_) | Starts(_) => true,
        Threatens(_)
        | Opens(_)
        | OpensSafe(_)
        | OpensOnlyRisky(_)
        | Can(..)
        | CanQuietly(..)
        | Cannot(..)
        | Has(..)
        | HasSafe(..)
        | Concedes { .. }
        | WouldFlipAlong(..)
        | WouldAlsoFlip(..)
        | WouldExpose(..) => !claim.fact.squares().contains(key.square),
        _ => false,
    };
    is_an_effect && claim.line == key.line()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Idea,
    Area,
    Move,
}

impl HintStep {
    pub const ALL: [HintStep; 3] = [HintStep::Idea, HintStep::Area, HintStep::Move];
}

/// The area that a hint points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quarter {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Quarter {
    pub fn of(square: Square) -> Quarter {
        match (square.row(), square.column()) {
            (..4, ..4) => Quarter::TopLeft,
            (..4, _) => Quarter::TopRight,
            (_, ..4) => Quarter::BottomLeft,
            _ => Quarter::BottomRight,
        }
    }

    pub fn squares(self) -> Squares {
        Squares::ALL.filter(|square| Quarter::of(square) == self)
    }
}
