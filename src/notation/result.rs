//! The result that is written down for a game, which is all there is if the game stops early.

use std::fmt;

use super::{
    side_named,
    text::{FIRST_JAPANESE, narrow_lowercase},
};
use crate::board::{Position, Side};

const WON: &str = "win wins won gagne gagnent gagné gewinnt gewonnen nyer nyert 勝";
const LOST: &str = "resign resigns resigned lose loses lost forfeit forfeits forfeited abandonne \
    abandonnent abandonné perd perdent perdu verliert verloren feladta 負 投了 時間切れ";
const DRAWN: &str = "draw drawn tie nul nulle remis unentschieden döntetlen 引き分け";
/// Words that may stand among the others and change nothing.
const FILLING: &str = "has a ont hat by agreed agreement game match partie";

/// Black's and White's: discs, or 1 and 0 as in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, serde::Serialize, serde::Deserialize)]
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
        Points::of_black((32.0 + half) as u8).filter(|_| black.is_finite())
    }

    /// In figures or in words, as people write it. Figures have Black's first, unless a side is named.
    pub fn read(text: &str) -> Option<Points> {
        let text = narrow_lowercase(text);
        let figures = Points::in_figures(&text);
        let said = Points::in_words(&text);
        if !words_of(&text).into_iter().any(|word| side_named(word).is_some()) {
            return figures.or(said);
        }
        figures.filter(|figures| Some(figures.winner()) == said.map(Points::winner)).or(said)
    }

    /// The same where White is listed first, so that figures may be in either order.
    pub(super) fn read_in_any_order(text: &str) -> Option<Points> {
        let draw = Points::read(text).filter(|points| points.winner().is_none());
        Points::in_words(&narrow_lowercase(text)).or(draw)
    }

    /// `34-30`, `0:1 (time)` or `1/2-1/2`, with Black first.
    fn in_figures(text: &str) -> Option<Points> {
        let (black, white) = text.split_once(['-', '–', ':'])?;
        let read = |text: &str| match text.split_whitespace().next()? {
            "1/2" | "½" | "0.5" | "0,5" => Some(32),
            number => number.parse().ok().filter(|&discs| discs <= 64),
        };
        // 0-0 is written for a game that still goes on.
        Some(Points([read(black)?, read(white)?])).filter(|points| points.0 != [0, 0])
    }

    /// A side and then that it won or lost, as often as they agree; or a draw and nothing else.
    fn in_words(text: &str) -> Option<Points> {
        let words = words_of(text);
        if !words.is_empty() && words.iter().all(|word| is_among(DRAWN, word)) {
            return Points::of_lead(0.0);
        }
        let mut winners = Vec::new();
        for (at, word) in words.iter().enumerate() {
            let Some(side) = side_named(word) else { continue };
            match words.get(at + 1)? {
                // Japanese says how before it says who: 黒時間切れ勝ち is a win for Black.
                &"時間切れ" if words.get(at + 2) == Some(&"勝") => winners.push(side),
                verb if is_among(WON, verb) => winners.push(side),
                verb if is_among(LOST, verb) => winners.push(side.other()),
                _ => return None,
            }
        }
        winners.dedup();
        match winners[..] {
            [Side::Black] => Points::of_black(64),
            [Side::White] => Points::of_black(0),
            [] => Points::of_sgf(text),
            _ => None,
        }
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

    /// Nobody, in a draw.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.lead_of(side) > 0)
    }

    pub fn lead_of(self, side: Side) -> i32 {
        let lead = i32::from(self.0[0]) - i32::from(self.0[1]);
        if side == Side::Black { lead } else { -lead }
    }
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

/// Whole words, without the filling. Japanese has no spaces, so there only known words are taken.
fn words_of(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for run in text.split(|glyph: char| !glyph.is_alphabetic()) {
        if run.contains(|glyph| glyph >= FIRST_JAPANESE) {
            let known = ["黒 白", WON, LOST, DRAWN].into_iter().flat_map(|list| list.split(' '));
            let mut found = Vec::from_iter(known.flat_map(|word| run.match_indices(word)));
            found.sort_unstable();
            words.extend(found.into_iter().map(|(_, word)| word));
        } else if run.len() > 1 && !is_among(FILLING, run) {
            words.push(run);
        }
    }
    words
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}
