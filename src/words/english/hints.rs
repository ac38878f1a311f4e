//! Hints: the idea, and the area.

use super::{claims::Speaker, ideas, prelude::*};
use crate::{
    coach::{Explanation, Pointer, Quarter},
    ideas::{Claim, Link, Sentence},
};

/// What to look for to find a good move.
pub(super) fn idea(key: &Explanation) -> Text {
    let reader = Some(key.played.side());
    let them = Party::of(key.played.opponent(), reader);
    match Pointer::to(key) {
        Pointer::OnlyMove => {
            "You have only one legal move. Look for a line that you can outflank.".into()
        }
        Pointer::Merit(idea, None) => ideas::advice(idea, them),
        Pointer::Merit(idea, Some(claim)) => {
            let sentence = Sentence { claims: vec![Claim { link: Link::Start, ..claim }] };
            let effect =
                Speaker::new(key.played, reader).calling_it("the right move").sentence(&sentence);
            text!("{} {effect}", ideas::advice(idea, them), effect)
        }
        Pointer::Pitfall(idea) => {
            text!(
                "A natural move goes wrong here: think about {}. {}",
                ideas::name(idea),
                ideas::meaning(idea)
            )
        }
        Pointer::NoIdea { is_ending: true } => {
            "No one idea decides this. Play each move out in your head.".into()
        }
        Pointer::NoIdea { is_ending: false } => {
            "No one idea decides this. Compare what each move leaves the other side.".into()
        }
    }
}

pub(super) fn area(quarter: Quarter) -> Text {
    let name = match quarter {
        Quarter::TopLeft => "top left",
        Quarter::TopRight => "top right",
        Quarter::BottomLeft => "bottom left",
        Quarter::BottomRight => "bottom right",
    };
    text!("Look in the {name} quarter of the board.", name)
}
