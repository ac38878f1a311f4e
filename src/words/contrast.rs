//! The short lines above and below two boards that stand side by side.

use super::phrase::counted;
use crate::{
    board::Played,
    coach::{Contrast, Label},
};

pub(crate) fn contrast_heading((label, played): (Label, Played)) -> String {
    let label = match label {
        Label::Played => "Played",
        Label::Tempting => "Tempting",
        Label::Best => "Best",
        Label::LikelyBest => "Likely best",
        Label::Chosen => "After",
    };
    format!("{label} {}", played.square)
}

/// The counts under one of the two boards. An ending compares discs, and a midgame frontiers.
pub(crate) fn contrast_counts(contrast: &Contrast, which: usize) -> [String; 3] {
    let played = contrast.moves[which].1;
    let (side, them) = (played.side(), played.opponent());
    let flips = format!("Flips {}", counted(played.flips().len(), "disc"));
    if let Some(ends) = contrast.ends {
        let [own, theirs] = [side, them].map(|side| ends[which].discs(side).len());
        let stable = counted(played.after.stable(side).len(), "stable disc");
        return [
            format!("Best play: {side} {own}, {them} {theirs}"),
            flips,
            format!("{side} has {stable}"),
        ];
    }
    let replies = match played.replies().len() {
        0 => format!("{them} has no move"),
        count => {
            format!("{them} has {}, {} safe", counted(count, "move"), played.safe_replies().len())
        }
    };
    [replies, flips, format!("Frontier: {} exposed", counted(played.frontier().len(), "disc"))]
}
