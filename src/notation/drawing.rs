//! Boards written in eight rows, for diagrams and for the errors of other formats.

use crate::board::{Position, Side, Squares};

/// A heading, the column letters and eight rows.
const HEADED_LINES: usize = 10;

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

/// Boards in a row, each under its heading.
pub(crate) fn side_by_side(boards: &[(String, Position)]) -> String {
    let columns: Vec<String> = boards
        .iter()
        .map(|(heading, position)| format!("{heading}\n{}", write(*position)))
        .collect();
    let row = |at: usize| {
        columns
            .iter()
            .map(|column| format!("{:23}", column.lines().nth(at).unwrap_or_default()))
            .collect::<String>()
    };
    (0..HEADED_LINES).map(|at| row(at).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
