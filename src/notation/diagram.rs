//! Boards drawn in eight rows, as people type them and programs print them.

use std::ops::Range;

use super::{
    ASSUMED_BLACK, Fault, Record,
    glyphs::{GLYPH_HELP, cell, position_of, sides_to_move},
    one_line,
    text::span_of,
};
use crate::board::{Game, Position, Side};

pub(crate) use super::drawing::{side_by_side, write};

const ROWS: usize = 8;
const LONGEST_ROW: usize = 400;

/// One line of a diagram.
struct Row<'a> {
    line: &'a str,
    number: Option<u32>,
    cells: Vec<Option<Side>>,
    /// What stands to the right of the board, or the first character that is no square.
    rest: &'a str,
}

/// Whether these lines hold a diagram, or what is left of one.
pub(super) fn is_among<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let evidence =
        |line| if column_letters(line).is_some() { 3 } else { usize::from(resembles_row(line)) };
    lines.map(evidence).sum::<usize>() >= 3
}

/// Whether a line is meant as a row, though it may be too short, too long or mistyped.
fn resembles_row(line: &str) -> bool {
    if line.len() > LONGEST_ROW {
        return false;
    }
    let row = Row::read(line, None);
    let glyphs = || line.chars().filter(|&glyph| !is_separator(glyph) && !glyph.is_ascii_digit());
    let cells = glyphs().filter_map(cell).count();
    let is_rule =
        line.contains('+') || cells > 12 && glyphs().all(|glyph| cell(glyph) == Some(None));
    let mostly_cells = cells >= 5 && 4 * cells >= 3 * glyphs().count();
    !is_rule
        && (mostly_cells || row.cells.len() == ROWS || row.number.is_some() && row.cells.len() > 3)
}

/// Exactly one board, drawn or on one line, and the side to move if the text names it.
pub(crate) fn read_one(text: &str) -> Result<(Position, Option<Side>), Fault> {
    if text.trim().lines().count() == 1 {
        return one_line::read_board(text);
    }
    match &read(text)[..] {
        [Ok(Record { game, assumed, .. })] => {
            Ok((game.start(), assumed.is_none().then_some(game.start().to_move())))
        }
        [Err(fault), ..] | [_, Err(fault), ..] => Err(fault.clone()),
        [] => Err(Fault::new(0..text.len(), "there are no rows in this board", GLYPH_HELP)),
        _ => Err(Fault::new(0..text.len(), "there is more than one board here", "keep eight rows")),
    }
}

pub(super) fn read(text: &str) -> Vec<Result<Record, Fault>> {
    let lines: Vec<&str> = text.lines().collect();
    let mut boards: Vec<(Vec<Row>, Vec<&str>)> = Vec::new();
    let mut prose = Vec::new();
    let mut columns = None;
    let mut is_open = false;
    for (at, &line) in lines.iter().enumerate() {
        if let Some(letters) = column_letters(line) {
            if !letters.is_sorted() {
                let help = "columns run from a on the left to h on the right";
                return vec![Err(Fault::new(
                    span_of(line, text),
                    "the columns are reversed",
                    help,
                ))];
            }
            columns = has_blank_squares(&lines[at + 1..], letters).then_some(letters);
            is_open = false;
        } else if resembles_row(line)
            || columns.is_some() && Row::read(line, columns).number.is_some()
        {
            if !is_open {
                boards.push((Vec::new(), prose));
                prose = Vec::new();
            }
            is_open = true;
            if let Some((rows, _)) = boards.last_mut() {
                rows.push(Row::read(line, columns));
            }
        } else if line.chars().any(|glyph| glyph.is_alphabetic() || "*●○".contains(glyph)) {
            prose.push(line);
            is_open = false;
        }
    }
    // Captions stand either all above their boards or all below.
    let names_side = |lines: &[&str]| lines.iter().any(|line| !sides_to_move(line).is_empty());
    let are_above = boards.first().is_some_and(|(_, above)| names_side(above));
    let mut records = Vec::new();
    for (at, (rows, above)) in boards.iter().enumerate() {
        let below = boards.get(at + 1).map_or(&prose, |(_, next)| next);
        let caption = match (boards.len(), are_above) {
            (1, _) => [&above[..], below].concat(),
            (_, true) => above.clone(),
            (_, false) => below.clone(),
        };
        let size = if rows.len() % ROWS == 0 { ROWS } else { rows.len() };
        records.extend(rows.chunks(size).map(|rows| record(rows, &caption, text)));
    }
    records
}

fn record(rows: &[Row], caption: &[&str], text: &str) -> Result<Record, Fault> {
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
        return Err(Fault::new(
            span(row),
            format!("this board has {} rows, not 8", rows.len()),
            help,
        ));
    }
    if let Some((row, expected)) = misnumbered {
        return Err(Fault::new(
            span(row),
            format!("this should be row {expected}"),
            "number the rows from 1 to 8",
        ));
    }
    let mut cells: Vec<&[Option<Side>]> = rows.iter().map(|row| &row.cells[..]).collect();
    if is_upside_down {
        cells.reverse();
    }
    let words = caption.iter().copied().chain(rows.iter().map(|row| row.rest));
    let named: Vec<(Side, &str)> = words
        .flat_map(|line| sides_to_move(line).into_iter().map(move |side| (side, line)))
        .collect();
    if let Some((_, line)) = named.iter().find(|(side, _)| *side != named[0].0) {
        return Err(Fault::new(
            span_of(line, text),
            "both sides are said to be on move",
            "keep one of them",
        ));
    }
    let side = named.first().map(|&(side, _)| side);
    let position = position_of(cells.concat()).with_turn(side.unwrap_or(Side::Black));
    let assumed = side.is_none().then_some(ASSUMED_BLACK);
    Ok(Record {
        game: Game::new(position),
        offset: span(&rows[0]).start,
        tags: Default::default(),
        assumed,
    })
}

impl<'a> Row<'a> {
    /// Reads by `columns` where empty squares are blank, and otherwise glyph by glyph.
    fn read(line: &'a str, columns: Option<[usize; 8]>) -> Row<'a> {
        let start = line.trim_start_matches(is_separator);
        let mut number = start.chars().next().and_then(|glyph| glyph.to_digit(10));
        let mut body =
            if number.is_some() { start[1..].trim_start_matches([':', ')']) } else { line };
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
        if let Some(digit) =
            rest.chars().next().and_then(|glyph| glyph.to_digit(10)).filter(|&d| d > 0)
        {
            number = number.or(Some(digit));
            rest = &rest[1..];
        }
        Row { line, number, cells, rest }
    }

    fn check(&self, span: Range<usize>, rest: Range<usize>) -> Result<(), Fault> {
        match self.rest.chars().next() {
            _ if self.cells.len() == ROWS => Ok(()),
            Some(glyph) if self.cells.len() < ROWS && !glyph.is_whitespace() => {
                let span = rest.start..rest.start + glyph.len_utf8();
                Err(Fault::new(
                    span,
                    format!("'{glyph}' is not a disc or an empty square"),
                    GLYPH_HELP,
                ))
            }
            _ => {
                let help = if self.cells.len() < ROWS {
                    "add the missing square"
                } else {
                    "remove the extra square"
                };
                Err(Fault::new(
                    span,
                    format!("this row has {} squares, not 8", self.cells.len()),
                    help,
                ))
            }
        }
    }
}

fn is_separator(glyph: char) -> bool {
    glyph.is_whitespace() || matches!(glyph, '|' | '│' | ',' | '"')
}

fn is_prose(glyph: char) -> bool {
    glyph.is_alphabetic() && cell(glyph).is_none()
}

/// Where the letters a to h stand, if the line is such a heading.
fn column_letters(line: &str) -> Option<[usize; 8]> {
    let glyphs = line.chars().enumerate().filter(|&(_, glyph)| !is_separator(glyph));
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
