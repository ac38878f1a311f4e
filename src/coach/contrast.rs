//! Two moves from one position, with the counts that tell them apart.

use super::{Effect, phrase::counted};
use crate::board::{Position, Square};

/// A move beside a better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contrast(pub [(&'static str, Effect); 2]);

impl Contrast {
    pub fn played_and_best(position: Position, played: Square, best: Square) -> Contrast {
        Contrast([("Played", Effect::of(position, played)), ("Best", Effect::of(position, best))])
    }

    /// A key beside the wrong move that flips the most, which is what a beginner would try.
    pub fn with_temptation(key: Effect, is_wrong: impl Fn(Square) -> bool) -> Option<Contrast> {
        let tempting = key
            .rivals()
            .filter(|rival| is_wrong(rival.square))
            .max_by_key(|rival| rival.flips().len())?;
        Some(Contrast([("Tempting", tempting), ("Best", key)]))
    }

    /// The short lines that stand under one of the two boards.
    pub fn counts(effect: Effect) -> [String; 3] {
        let them = effect.side().other();
        let replies = match effect.replies().len() {
            0 => format!("{them} has no move"),
            count => format!(
                "{them} has {}, {} safe",
                counted(count, "move"),
                effect.safe_replies().len()
            ),
        };
        [
            replies,
            format!("Flips {}", counted(effect.flips().len(), "disc")),
            format!("Frontier: {} exposed", counted(effect.frontier().len(), "disc")),
        ]
    }
}
