//! What stands under a board or a graph.

use super::prelude::*;
use crate::{
    board::{Measure, Side},
    message::Caption,
};

pub(super) fn say(caption: &Caption, face: Face) -> Text {
    use Caption::*;
    match caption {
        ToMove(side) => text!("{side} to move", side),
        MovesAgain(side) => text!("{side} again (pass)", side),
        MustPass(side) => text!("{side} must pass", side),
        Plays(side, square) => text!("{side} plays {square}", side, square),
        GameOver => "Game over".into(),
        OnlyIf if face == Face::Browser => "What would follow".into(),
        OnlyIf => "This is only what would follow".into(),

        LegalMoves(mark, side) => text!("{mark} where {side} can play", mark, side),
        Scores { side, has_estimates: false, .. } => {
            text!("{side}'s final scores, all exact", side)
        }
        Scores { side, has_exact: false, .. } => text!("~ estimates of {side}'s final score", side),
        Scores { side, .. } => text!("{side}'s scores: exact, or ~ estimated", side),
        SafeMoves(position, side) => {
            let safe = position.safe_moves(*side).len();
            let risky = position.moves(*side).len() - safe;
            text!("{side}: + safe ({safe}), ! opens a corner ({risky})", side, safe, risky)
        }
        WouldFlip(square, flips) => text!("* the {} that {square} would flip", flips.len(), square),
        PointAtAMove if face == Face::Browser => "Tap a legal move to see what it flips".into(),
        PointAtAMove => "* flips: put the cursor on a legal move".into(),
        Counts(mark, measure, position) => {
            let [black, white] = Side::BOTH.map(|side| measure.of(*position, side).len());
            let what = measure_name(*measure);
            text!("{mark} {what}: Black {black}, White {white}", mark, what, black, white)
        }
        RegionSizes => "The size of each empty region (+ is over 9)".into(),
        Replies => "+ safe reply  ! opens a corner".into(),
        Graph { side, exact_from: None } => text!("{side}'s lead, as estimated", side),
        Graph { side, exact_from: Some(1) } => text!("{side}'s lead, exact", side),
        Graph { side, exact_from: Some(ply) } => {
            text!("{side}'s lead: exact from move {ply}", side, ply)
        }
    }
}

pub(super) fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Discs => "discs",
        Measure::Moves => "moves",
        Measure::Safe => "safe moves",
        Measure::Unsafe => "unsafe moves",
        Measure::Spare => "spare moves",
        Measure::Frontier => "frontier discs",
        Measure::Interior => "inner discs",
        Measure::Stable => "stable discs",
        Measure::Corners => "corners",
        Measure::OpenCorners => "open corners",
    }
}
