//! A game as a board with the number of each move on its square.

use super::{
    Fault, Record,
    cursor::{Block, Cursor},
    diagram::is_column_heading,
    glyphs::cell,
    text::{narrow, span_of},
    transcript::{self, Written},
};
use crate::board::{Move, Position, Squares};

const LONGEST_ROW: usize = 200;
/// With no discs drawn in the centre, it takes so many numbers to tell a grid from a table.
const LEAST_UNMARKED: usize = 20;

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let first = cursor.line();
    let is_headed = is_column_heading(first);
    if !is_headed {
        cells_in(first)?;
    }
    let is_rule = |line: &&str| line.chars().all(|glyph| " +-─┼├┤┬┌┐".contains(glyph));
    let lines = cursor.rest().lines().skip(is_headed.into()).take(18);
    let lines = lines.filter(|line| !is_rule(line) || cells_in(line).is_some());
    let rows = Vec::from_iter(lines.map_while(|line| Some((line, cells_in(line)?))).take(8));

    let inner = || rows.iter().flat_map(|(_, cells)| &cells[1..cells.len() - 1]);
    let mut numbers = Vec::from_iter(inner().filter_map(|cell| number_in(cell)));
    let has_discs = inner().any(|cell| is_disc(cell));
    numbers.sort_unstable();
    numbers.dedup();
    let is_grid = numbers.len() >= if has_discs { 1 } else { LEAST_UNMARKED };
    if !is_grid || rows.len() < 4 {
        return None;
    }
    let record = record(&rows, cursor.text).map(|record| Record { offset: cursor.at, ..record });
    cursor.through(rows.last()?.0, record)
}

/// The cells of a line that could be a row, without the row's own number.
fn cells_in(line: &str) -> Option<Vec<&str>> {
    if line.len() > LONGEST_ROW {
        return None;
    }
    // A web page has each row as the value of a parameter.
    let row = if line.contains('<') { line.rsplit('"').nth(1)? } else { line };
    let mut cells: Vec<&str> = match ['|', '\t', ','].into_iter().find(|&mark| row.contains(mark)) {
        Some(mark) => row.split(mark).map(str::trim).collect(),
        None => row.split_whitespace().collect(),
    };
    // Anything longer than a number before the row is another diagram, with the grid beside it.
    if matches!(cells.len(), 9 | 10) && cells[0].chars().count() < 2 {
        cells.remove(0);
        cells.truncate(8);
    }
    let is_cell = |text: &&str| number_in(text).is_some() || is_disc(text) || is_blank(text);
    ((6..=12).contains(&cells.len()) && cells.iter().all(is_cell)).then_some(cells)
}

fn number_in(text: &str) -> Option<usize> {
    let digits = Some(text).filter(|text| text.len() <= 6)?.chars().map(narrow);
    String::from_iter(digits).parse().ok().filter(|number| (1..100).contains(number))
}

fn is_disc(text: &str) -> bool {
    let is_one = |glyph| matches!(cell(glyph), Some(Some(_)));
    text == "()" || matches!(text.chars().count(), 1 | 2) && text.chars().all(is_one)
}

fn is_blank(text: &str) -> bool {
    text.chars().count() <= 2 && text.chars().all(|glyph| glyph == '0' || cell(glyph) == Some(None))
}

fn record(rows: &[(&str, Vec<&str>)], text: &str) -> Result<Record, Fault> {
    let help = "a grid has 8 rows of 8, with each move's number once";
    let fault = |part: &str, cause: String| Fault::new(span_of(part, text), cause, help);
    if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != 8) {
        return Err(fault(line, format!("this row has {} squares, not 8", cells.len())));
    }
    if rows.len() != 8 {
        return Err(fault(rows[0].0, format!("this grid has {} rows, not 8", rows.len())));
    }
    let cells = Squares::ALL.iter().zip(rows.iter().flat_map(|(_, cells)| cells));
    let mut moves =
        Vec::from_iter(cells.filter_map(|(at, cell)| Some((number_in(cell)?, at, *cell))));
    moves.sort_by_key(|&(number, ..)| number);
    let mut written = Vec::new();
    for ((number, square, cell), expected) in moves.into_iter().zip(1..) {
        if number < expected {
            return Err(fault(cell, format!("move {number} is on two squares")));
        } else if number > expected {
            return Err(fault(cell, format!("move {expected} is missing")));
        }
        let span = span_of(cell, text);
        written.push(Written { played: Move::Place(square), side: None, span });
    }
    transcript::record(Position::START, written)
}
