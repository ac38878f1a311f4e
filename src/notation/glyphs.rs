//! The ways that people and programs write discs and sides, and how outflank draws a board.

use super::{Fault, text::narrow};
use crate::board::{Position, Side, Squares};

/// What a character says about a square: `Some(None)` is an empty one.
pub(super) fn cell(glyph: char) -> Option<Option<Side>> {
    match narrow(glyph) {
        'X' | 'x' | '*' | '#' | 'B' | 'b' | '●' | '⚫' | '黒' => Some(Some(Side::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' | '白' => Some(Some(Side::White)),
        '-' | '.' | '_' | '·' | '–' | '・' | '□' | '🟩' | '🟢' | '🟫' => Some(None),
        _ => None,
    }
}

/// The board whose squares, from a1 along the rows, hold these discs.
pub(super) fn position_of(cells: impl IntoIterator<Item = Option<Side>>) -> Position {
    let placed = Squares::ALL.iter().zip(cells);
    placed.fold(Position::EMPTY, |position, (square, disc)| position.with_disc(square, disc))
}

pub(super) const GLYPH_HELP: &str = "write X for Black, O for White and - or . for an empty square";

/// In bytes.
const LONGEST_SIDE: usize = 8;

/// The side that a word or a disc names.
pub(crate) fn side_named(word: &str) -> Option<Side> {
    let word = word.trim();
    let mut glyphs = word.chars();
    match (glyphs.next(), glyphs.next()) {
        (Some(glyph), None) => cell(glyph)?,
        _ if word.len() > LONGEST_SIDE => None,
        _ => match word.to_lowercase().as_str() {
            "black" | "noir" | "noirs" | "schwarz" | "sötét" | "fekete" => Some(Side::Black),
            "white" | "blanc" | "blancs" | "weiss" | "weiß" | "világos" | "fehér" => {
                Some(Side::White)
            }
            _ => None,
        },
    }
}

/// The side that a value names, where it has to name one.
pub(crate) fn read_side(text: &str) -> Result<Side, Fault> {
    side_named(text.trim().trim_end_matches('.')).ok_or_else(|| {
        Fault::new(0..text.len(), format!("\"{text}\" is not a side"), "write black or white")
    })
}

/// Eight rows under their column letters, with `X`, `O` and `.`.
pub(crate) fn write(position: Position) -> String {
    let mut text = String::from("  a b c d e f g h");
    for square in Squares::ALL {
        if square.column() == 0 {
            text.extend(['\n', char::from(b'1' + square.row())]);
        }
        text.extend([' ', position.at(square).map_or('.', Side::letter)]);
    }
    text
}
