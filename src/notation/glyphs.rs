//! The ways that people and programs write discs and sides.

use crate::board::{Position, Side, Squares};

/// What a character says about a square: `Some(None)` is an empty one.
pub(super) fn cell(glyph: char) -> Option<Option<Side>> {
    match glyph {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' => Some(Some(Side::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '⚪' => Some(Some(Side::White)),
        '-' | '.' | '_' | '·' | '–' => Some(None),
        _ => None,
    }
}

/// The board whose squares, from a1 along the rows, hold these discs.
pub(super) fn position_of(cells: impl IntoIterator<Item = Option<Side>>) -> Position {
    let placed = Squares::ALL.iter().zip(cells);
    placed.fold(Position::EMPTY, |position, (square, disc)| position.with_disc(square, disc))
}

pub(super) const GLYPH_HELP: &str = "write X for Black, O for White and - or . for an empty square";

/// The side that a word or a disc names.
pub(crate) fn side_named(word: &str) -> Option<Side> {
    let word = word.trim();
    let mut glyphs = word.chars();
    match (glyphs.next(), glyphs.next()) {
        (Some(glyph), None) => cell(glyph)?,
        _ => Side::BOTH.into_iter().find(|side| word.eq_ignore_ascii_case(side.keyword())),
    }
}

/// Every side that a line of prose says is to move.
pub(super) fn sides_to_move(line: &str) -> Vec<Side> {
    let line = line.to_lowercase().replace(['\'', '’', ':', ',', ';', '.', '='], " ");
    let words: Vec<&str> = line.split_whitespace().collect();
    if let [word] = words[..]
        && let Some(side) = side_named(word)
    {
        return vec![side];
    }
    let side_at = |at: usize| match words[at..] {
        [side, "to", "move" | "play", ..] | [side, "s", "turn" | "move", ..] => side_named(side),
        [side, "moves" | "plays"] => side_named(side),
        ["to", "move" | "play", side, ..] | ["turn" | "side", side, ..] => side_named(side),
        [word, ..] => side_named(word.strip_prefix('(')?.strip_suffix(')')?),
        [] => None,
    };
    (0..words.len()).filter_map(side_at).collect()
}
