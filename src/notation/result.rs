//! The result that is written down for a game, which is all there is if the game stops early.

use std::fmt;

use super::glyphs::{narrow, side_named};
use crate::board::{Position, Side};

const WON: [&str; 6] = ["win", "won", "gagn", "gewinn", "nyer", "勝"];
const LOST: [&str; 9] =
    ["resign", "los", "forfeit", "abandon", "perd", "felad", "負", "投了", "時間切れ"];
const DRAWN: [&str; 5] = ["draw", "nul", "remis", "döntetlen", "引き分け"];

/// Black's and White's: discs, or 1 and 0 as in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Points([u8; 2]);

impl Points {
    pub(super) fn of_black(discs: u8) -> Option<Points> {
        Some(Points([discs, 64_u8.checked_sub(discs)?]))
    }

    /// Nothing, unless the game is over.
    pub(super) fn at(end: Position) -> Option<Points> {
        Points::of_lead(end.score(Side::Black).discs().into()).filter(|_| end.is_over())
    }

    fn of_lead(black: f64) -> Option<Points> {
        let half = (black.abs() / 2.0).ceil().min(32.0).copysign(black);
        black.is_finite().then(|| Points::of_black((32.0 + half) as u8))?
    }

    /// In figures or in words, as people write it.
    pub(super) fn read(text: &str) -> Option<Points> {
        let text = String::from_iter(text.chars().map(narrow)).to_lowercase();
        Points::in_figures(&text)
            .or_else(|| Points::of_sgf(&text))
            .or_else(|| Points::in_words(&text))
    }

    /// `34-30`, `0:1 (time)` or `1/2-1/2`, with Black first.
    pub(super) fn in_figures(text: &str) -> Option<Points> {
        let (black, white) = text.split_once(['-', '–', ':'])?;
        let read = |text: &str| match text.split_whitespace().next()? {
            "1/2" | "½" | "0.5" | "0,5" => Some(32),
            number => number.parse().ok().filter(|&discs| discs <= 64),
        };
        // Nothing for either is how a game that goes on is written.
        Some(Points([read(black)?, read(white)?])).filter(|points| points.0 != [0, 0])
    }

    /// One side, and that it won or that it lost; or a draw.
    fn in_words(text: &str) -> Option<Points> {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        let words = text.split(|glyph: char| !glyph.is_alphabetic()).filter(|word| word.len() > 1);
        let names = words.chain(text.matches(['黒', '白']));
        let lead =
            match (&Vec::from_iter(names.filter_map(side_named))[..], says(&WON), says(&LOST)) {
                _ if says(&DRAWN) => 0.0,
                ([Side::Black], true, false) | ([Side::White], false, true) => 64.0,
                ([Side::White], true, false) | ([Side::Black], false, true) => -64.0,
                _ => return None,
            };
        Points::of_lead(lead)
    }

    /// Black's lead, and perhaps a letter for how it ended, as in `-64.000:r`.
    pub(super) fn of_ggf(text: &str) -> Option<Points> {
        let (lead, ending) = text.split_once(':').unwrap_or((text, ""));
        let lead: f64 = lead.trim().parse().ok()?;
        Points::of_lead(lead).filter(|_| lead != 0.0 || !ending.is_empty())
    }

    /// `B+12`, `W+R` or `Draw`.
    pub(super) fn of_sgf(text: &str) -> Option<Points> {
        let text = text.trim().to_lowercase();
        let margin = |after: &str| after.parse().unwrap_or(64.0);
        match text.split_once('+') {
            Some(("b", after)) => Points::of_lead(margin(after)),
            Some(("w", after)) => Points::of_lead(-margin(after)),
            _ => Points::of_lead(0.0).filter(|_| text == "draw"),
        }
    }

    pub fn lead_of(self, side: Side) -> i32 {
        let lead = i32::from(self.0[0]) - i32::from(self.0[1]);
        if side == Side::Black { lead } else { -lead }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}
