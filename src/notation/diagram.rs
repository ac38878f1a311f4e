//! Boards drawn in eight rows, as people type them and programs print them.

use std::ops::Range;

use super::{
    Fault, Origin, Record,
    caption::{CLASH, Caption},
    cursor::{Block, Content, Cursor},
    glyphs::{GLYPH_HELP, cell, position_of},
    one_line,
    text::{narrow, span_of},
};
use crate::board::{Position, Side};

pub(crate) use super::glyphs::write;

const ROWS: usize = 8;
/// It follows a digit that is an emoji.
const KEYCAP: char = '\u{20e3}';
const LONGEST_ROW: usize = 400;
/// Enough for two boards with rules and blank lines between their rows.
const MOST_LINES: usize = 64;

/// One line of a diagram.
struct Row<'a> {
    line: &'a str,
    number: Option<u32>,
    cells: Vec<Option<Side>>,
    /// What stands to the right of the board, or the first character that is no square.
    rest: &'a str,
}

/// Whether a line is meant as a row, though it may be too short, too long or mistyped.
fn resembles_row(line: &str) -> bool {
    if line.len() > LONGEST_ROW {
        return false;
    }
    let row = Row::read(line, None);
    let glyphs = || line.chars().filter(|&glyph| !is_separator(glyph) && digit(glyph).is_none());
    let cells = glyphs().filter_map(cell).count();
    let is_rule = line.contains('+')
        || row.number.is_none()
            && cells > 12
            && glyphs().all(|glyph| cell(glyph) == Some(None) || "#*".contains(glyph));
    let mostly_cells = cells >= 5 && 4 * cells >= 3 * glyphs().count();
    !is_rule
        && (mostly_cells || row.cells.len() == ROWS || row.number.is_some() && row.cells.len() > 3)
}

/// Exactly one board, drawn or on one line, and the side to move if the text names it.
pub(crate) fn read_one(text: &str) -> Result<(Position, Option<Side>), Fault> {
    if text.trim().lines().count() == 1 {
        return one_line::read_board(text);
    }
    let mut records = Vec::new();
    let mut caption = Caption::default();
    let mut end = 0;
    for line in text.lines() {
        let start = span_of(line, text).start;
        if start < end {
            continue;
        }
        match drawing_at(&Cursor::new(text, start, &[])) {
            Some((last_line, record)) => {
                end = span_of(last_line, text).end;
                records.push(record?);
            }
            None => caption.add(Caption::of(line, Origin::named(""))),
        }
    }
    let refusal = |cause, help| Err(Fault::new(0..text.len(), cause, help));
    match &records[..] {
        [] => refusal("there are no rows in this board", GLYPH_HELP),
        [_] if caption.has_clash() => refusal(CLASH, "keep one"),
        [Record { game, lacks_side: true, .. }] => Ok((game.start(), caption.side())),
        [Record { game, .. }] => Ok((game.start(), Some(game.start().to_move()))),
        _ => refusal("there is more than one board here", "keep eight rows"),
    }
}

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let (last_line, record) = drawing_at(cursor)?;
    // A `#` can be a disc, but not if it starts every line and is nowhere else.
    let is_comment = |line: &&str| line.strip_prefix('#').is_some_and(|rest| !rest.contains('#'));
    let comments = Vec::from_iter(cursor.rest().lines().take_while(is_comment));
    let above = cursor.text[..cursor.at].lines().rev().take(ROWS).take_while(is_comment).count();
    match comments.last() {
        Some(last) if record.is_err() && above + comments.len() >= ROWS => {
            cursor.block(last, Content::Records(Vec::new()))
        }
        _ => cursor.through(last_line, record),
    }
}

/// The last line of the diagram that starts here, and its board.
fn drawing_at<'a>(cursor: &Cursor<'a>) -> Option<(&'a str, Result<Record, Fault>)> {
    let first = cursor.line();
    let letters = column_letters(first);
    if letters.is_none() && !resembles_row(first) {
        return None;
    }
    let lines = cursor.rest().lines().skip(letters.is_some().into());
    let lines = Vec::from_iter(lines.take(MOST_LINES));
    let columns = letters.filter(|&letters| has_blank_squares(&lines, letters));
    let rows = rows_in(&lines, columns);
    // A line or two of dashes is an ornament, but discs among them are what is left of a board.
    let has_discs =
        |row: &Row| row.cells.len() >= ROWS && row.cells.iter().any(|&cell| cell != row.cells[0]);
    if letters.is_none() && rows.len() < 3 && !rows.iter().any(has_discs) {
        return None;
    }
    let last_line = rows.last()?.line;
    if letters.is_some_and(|letters| !letters.is_sorted()) {
        let help = "columns run from a on the left to h on the right";
        let fault = Fault::new(span_of(first, cursor.text), "the columns are reversed", help);
        return Some((last_line, Err(fault)));
    }
    Some((last_line, record(&rows, cursor.text)))
}

/// The rows of the first board. Boards may follow one another with a wider gap, or with none.
fn rows_in<'a>(lines: &[&'a str], columns: Option<[usize; 8]>) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let mut places = Vec::new();
    for (at, &line) in lines.iter().enumerate() {
        if is_column_heading(line) || one_line::resembles_board(line) || rows.len() == 2 * ROWS {
            break;
        } else if resembles_row(line)
            || columns.is_some() && Row::read(line, columns).number.is_some()
        {
            rows.push(Row::read(line, columns));
            places.push(at);
        } else if line.chars().any(|glyph| glyph.is_alphabetic() || "*●○".contains(glyph)) {
            break;
        }
    }
    let gaps = Vec::from_iter(places.windows(2).map(|pair| pair[1] - pair[0]));
    let widest = gaps.iter().max().filter(|&widest| Some(widest) != gaps.iter().min());
    let count = match gaps.iter().position(|gap| Some(gap) == widest) {
        _ if rows.len() == ROWS => ROWS,
        Some(at) => at + 1,
        None => rows.len(),
    };
    rows.truncate(if count == 2 * ROWS { ROWS } else { count });
    rows
}

fn record(rows: &[Row], text: &str) -> Result<Record, Fault> {
    let span = |row: &Row| span_of(row.line.trim(), text);
    for row in rows {
        row.check(span(row), span_of(row.rest, text))?;
    }
    let numbers: Vec<u32> = rows.iter().filter_map(|row| row.number).collect();
    let is_upside_down = numbers.iter().copied().eq((1..=8).rev());
    let misnumbered = rows.iter().zip(1..).find(|(row, n)| row.number.is_some_and(|own| own != *n));
    let misnumbered = misnumbered.filter(|_| !is_upside_down);
    if rows.len() != ROWS {
        let row = misnumbered.map_or(&rows[rows.len() - 1], |(row, _)| row);
        let help = if rows.len() < ROWS { "add the missing row" } else { "remove the extra row" };
        let cause = format!("this board has {} rows, not 8", rows.len());
        return Err(Fault::new(span(row), cause, help));
    }
    if let Some((row, expected)) = misnumbered {
        let cause = format!("this should be row {expected}");
        return Err(Fault::new(span(row), cause, "number the rows from 1 to 8"));
    }
    let mut cells: Vec<&[Option<Side>]> = rows.iter().map(|row| &row.cells[..]).collect();
    if is_upside_down {
        cells.reverse();
    }
    let has_neighbour = |row: &Row| Row::read(row.rest, None).cells.len() == ROWS;
    if rows.iter().all(has_neighbour) {
        let cause = "two boards stand side by side here";
        return Err(Fault::new(span(&rows[0]), cause, "put one under the other"));
    }
    let mut record = Record::of_board(position_of(cells.concat()), None);
    let mut margin = Caption::default();
    for row in rows.iter().filter(|row| !row.rest.is_empty()) {
        margin.add(Caption::of(row.rest, Origin::named("")));
    }
    if margin.has_clash() {
        return Err(Fault::new(span(&rows[0]), CLASH, "keep one"));
    }
    margin.describe(&mut record);
    Ok(Record { offset: span(&rows[0]).start, ..record })
}

impl<'a> Row<'a> {
    /// Reads by `columns` where empty squares are blank, and otherwise glyph by glyph.
    fn read(line: &'a str, columns: Option<[usize; 8]>) -> Row<'a> {
        let start = line.trim_start_matches(is_separator);
        let mut number = start.chars().next().and_then(digit);
        let mut body =
            if number.is_some() { after_first(start).trim_start_matches([':', ')']) } else { line };
        if let Some(columns) = columns {
            let cells = columns.map(|at| line.chars().nth(at).and_then(cell).flatten()).to_vec();
            let end = line.char_indices().nth(columns[7] + 1).map_or(line.len(), |(at, _)| at);
            return Row { line, number, cells, rest: &line[end..] };
        }
        let boxes: Vec<&str> = body.split(['|', '│']).collect();
        if boxes.len() == ROWS + 2 && boxes[1..=ROWS].iter().any(|inside| inside.trim().is_empty())
        {
            let read = |inside: &&str| inside.trim().chars().next().map_or(Some(None), cell);
            if let Some(cells) = boxes[1..=ROWS].iter().map(read).collect() {
                return Row { line, number, cells, rest: boxes[ROWS + 1] };
            }
        }
        let mut cells = Vec::new();
        while let Some(glyph) = body.chars().next() {
            let is_margin =
                cells.len() == ROWS && body.starts_with("  ") && body.chars().any(is_prose);
            match cell(glyph) {
                _ if is_margin => break,
                Some(disc) => cells.push(disc),
                None if is_separator(glyph) => {}
                None => break,
            }
            body = &body[glyph.len_utf8()..];
        }
        let mut rest = body.trim_start();
        if let Some(digit) = rest.chars().next().and_then(digit).filter(|&d| d > 0) {
            number = number.or(Some(digit));
            rest = after_first(rest);
        }
        Row { line, number, cells, rest }
    }

    fn check(&self, span: Range<usize>, rest: Range<usize>) -> Result<(), Fault> {
        let count = self.cells.len();
        let cause = || format!("this row has {count} squares, not 8");
        match self.rest.chars().next() {
            _ if count == ROWS => Ok(()),
            _ if count > ROWS => Err(Fault::new(span, cause(), "remove the extra square")),
            Some(glyph) if !glyph.is_whitespace() => {
                let cause = format!("'{glyph}' is not a disc or an empty square");
                Err(Fault::new(rest.start..rest.start + glyph.len_utf8(), cause, GLYPH_HELP))
            }
            _ => Err(Fault::new(span, cause(), "add the missing square")),
        }
    }
}

fn is_separator(glyph: char) -> bool {
    glyph.is_whitespace() || matches!(glyph, '|' | '│' | ',' | '"' | KEYCAP)
}

fn digit(glyph: char) -> Option<u32> {
    narrow(glyph).to_digit(10)
}

fn after_first(text: &str) -> &str {
    text.strip_prefix(|_| true).unwrap_or(text)
}

pub(super) fn is_column_heading(line: &str) -> bool {
    column_letters(line).is_some()
}

fn is_prose(glyph: char) -> bool {
    glyph.is_alphabetic() && cell(glyph).is_none()
}

/// Where the letters a to h stand, if the line is such a heading.
fn column_letters(line: &str) -> Option<[usize; 8]> {
    let glyphs = line.chars().map(narrow).enumerate().filter(|&(_, glyph)| !is_separator(glyph));
    // The corner above the rows' numbers may hold a mark.
    let glyphs = glyphs.skip_while(|&(at, glyph)| at < 4 && !glyph.is_alphanumeric());
    let (mut places, letters): (Vec<usize>, String) = glyphs.take(ROWS).unzip();
    match letters.to_lowercase().as_str() {
        "abcdefgh" => {}
        "hgfedcba" => places.reverse(),
        _ => return None,
    }
    places.try_into().ok()
}

/// Whether the eight numbered rows that follow leave their empty squares blank, as Zebra does.
fn has_blank_squares(lines: &[&str], columns: [usize; 8]) -> bool {
    let is_blank_style = |(line, number): (&&str, char)| {
        let mut board =
            line.chars().take(columns[7] + 1).enumerate().skip_while(|(_, g)| *g == ' ');
        board.next().is_some_and(|(_, label)| label == number)
            && board.all(|(at, g)| g == ' ' || columns.contains(&at) && cell(g).flatten().is_some())
    };
    let rows = lines.iter().filter(|line| !line.trim().is_empty()).zip('1'..='8');
    rows.filter(|&row| is_blank_style(row)).count() == ROWS
}

/// Boards in a row, each under its heading.
#[cfg(feature = "program")]
pub(crate) fn side_by_side(boards: &[(String, Position)]) -> String {
    // A heading, the column letters and the rows.
    let mut lines = vec![String::new(); 2 + ROWS];
    for (heading, position) in boards {
        let drawing = format!("{heading}\n{}", write(*position));
        for (line, part) in lines.iter_mut().zip(drawing.lines()) {
            *line += &format!("{part:23}");
        }
    }
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}
