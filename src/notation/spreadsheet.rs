//! Spreadsheets, with any separator, and with or without a heading.

use std::{cell::RefCell, collections::HashMap, ops::Range};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    Fault, Record, Tags,
    cursor::{Block, Content, Cursor},
    field::{Columns, Field},
    move_lines::{has_game, is_only_moves},
    named_values::NamedValues,
    text::span_of,
    transcript::count_squares,
};

const SEPARATORS: [u8; 4] = *b"\t;,|";
const LONGEST_ROW: usize = 1 << 16;
/// A quoted cell may run over several lines.
const MOST_LINES: usize = 100;
const NAMES_IN_ORDER: &str = "there is no heading, so the first name is taken for Black's; add one such as Black,White,Moves";

const NAMES_UNREAD: &str =
    "there is no heading, so the players are not known; add one such as Event,Black,White,Moves";

const SHIFTED: &str = "this row has more cells than the heading, so its players are not read; put quotes round a cell that has the separator in it";

struct Cell {
    text: String,
    /// In the whole text, with any quotes.
    span: Range<usize>,
}

/// The cells of the row that `rows` starts with.
fn cells(rows: &str, separator: u8, text: &str) -> Vec<Cell> {
    let line = rows.lines().next().unwrap_or_default();
    if !line.contains('"') {
        let parts = line.split(char::from(separator)).map(str::trim);
        return parts.map(|part| Cell { text: part.into(), span: span_of(part, text) }).collect();
    }
    thread_local! {
        /// By separator. Building one takes far longer than reading a row.
        static READERS: RefCell<HashMap<u8, Reader>> = RefCell::default();
    }
    READERS.with_borrow_mut(|readers| {
        let build = || ReaderBuilder::new().delimiter(separator).build();
        quoted_cells(readers.entry(separator).or_insert_with(build), rows, separator, text)
    })
}

fn quoted_cells(reader: &mut Reader, rows: &str, separator: u8, text: &str) -> Vec<Cell> {
    reader.reset();
    let mut output = vec![0; rows.len() + 1];
    let mut cells = Vec::new();
    let mut cell_start = 0;
    let mut read = 0;
    let mut written = 0;
    loop {
        let (result, taken, given) =
            reader.read_field(&rows.as_bytes()[read..], &mut output[written..]);
        read += taken;
        written += given;
        let record_end = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::InputEmpty => continue,
            ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
        };
        let raw = rows[cell_start..read].trim_end_matches([char::from(separator), '\n']);
        let value = String::from_utf8_lossy(&output[..written]).trim().into();
        cells.push(Cell { text: value, span: span_of(raw, text) });
        if record_end {
            return cells;
        }
        cell_start = read;
        written = 0;
    }
}

/// The ways to cut a line into cells.
fn cuts<'a>(cursor: &'a Cursor) -> impl Iterator<Item = (u8, Vec<Cell>)> + 'a {
    let line = cursor.line();
    let is_used =
        move |separator: &u8| line.len() <= LONGEST_ROW && line.as_bytes().contains(separator);
    let separators = SEPARATORS.into_iter().filter(is_used);
    separators.map(move |separator| (separator, cells(line, separator, cursor.text)))
}

/// A heading, or a row under one.
pub(super) fn read_under_heading(cursor: &Cursor) -> Option<Block> {
    if let Some(columns) = heading(cursor) {
        return cursor.block(cursor.line(), Content::Heading(columns));
    }
    let columns = cursor.columns?;
    let row = row_at(cursor, columns)?;
    let last = row.last()?.span.end;
    let end = cursor.text[last..].find('\n').map_or(cursor.text.len(), |at| last + at);
    let (fields, moves) = fields_of(&row, columns, cursor.text, cursor.at..end);
    // On a score sheet, what stands under Black and White is their moves.
    let is_score_sheet = fields.text(Field::Black).is_some_and(is_only_moves);
    let content = if fields.has_position() {
        Content::Records(records_of(&row, columns, &fields, moves))
    } else if is_score_sheet
        || has_game(cursor.line())
        || !cursor.line().contains(char::is_alphanumeric)
    {
        return None;
    } else {
        Content::Doubt(Fault::new(cursor.at..end, "this row has no moves", ""))
    };
    Some(Block { end, content })
}

/// A row's record, and a warning for each cell beside `moves` that holds other moves.
fn records_of(
    row: &[Cell],
    columns: &Columns,
    fields: &NamedValues,
    moves: Range<usize>,
) -> Vec<Result<Record, Fault>> {
    let is_shifted = row.len() > columns.fields.len()
        && moves.len() == 1
        && columns.field_at(moves.start) != Some(Field::Moves);
    let mut record = fields.record();
    if is_shifted && let Ok(record) = &mut record {
        record.tags = Tags::default();
        record.assumed = Some(SHIFTED);
    }
    let is_unread = |at: &usize| {
        !moves.contains(at) && columns.field_at(*at).is_none_or(Field::may_hide_a_game)
    };
    let unread = (0..row.len()).filter(is_unread).map(|at| &row[at]);
    let warnings = unread.filter_map(|cell| fields.more_moves(&cell.text, cell.span.clone()));
    [record].into_iter().chain(warnings.map(Err)).collect()
}

fn heading(cursor: &Cursor) -> Option<Columns> {
    cuts(cursor).find_map(|(separator, cells)| {
        let is_value = |cell: &Cell| count_squares(&cell.text) > 1 || cell.text.len() >= 64;
        if cells.iter().any(is_value) {
            return None;
        }
        let fields = Vec::from_iter(cells.iter().map(|cell| Field::named(&cell.text)));
        let has = |field| fields.contains(&Some(field));
        let is_heading =
            has(Field::Moves) || has(Field::Board) || has(Field::Black) && has(Field::White);
        is_heading.then_some(Columns { separator, fields })
    })
}

/// The row, over several lines if a quoted cell runs on. A quote that is never closed ends with its
/// line, so that it does not swallow the rows after it.
fn row_at(cursor: &Cursor, columns: &Columns) -> Option<Vec<Cell>> {
    let line = cursor.line();
    if line.len() > LONGEST_ROW || line.starts_with('#') && !line.contains(char::is_numeric) {
        return None;
    }
    let mut row = cells(line, columns.separator, cursor.text);
    if line.matches('"').count() % 2 == 1 {
        let length =
            cursor.rest().split_inclusive('\n').take(MOST_LINES).map(str::len).sum::<usize>();
        let rest = &cursor.rest()[..length];
        let longer =
            cells(&rest[..rest.floor_char_boundary(LONGEST_ROW)], columns.separator, cursor.text);
        let holds_a_row = |cell: &Cell| {
            cell.text.contains('\n')
                && cell.text.contains(char::from(columns.separator))
                && cell.text.lines().any(has_game)
        };
        if longer.len() == columns.fields.len() && !longer.iter().any(holds_a_row) {
            row = longer;
        }
    }
    (row.len() > 1).then_some(row)
}

/// Also returns the cells that the moves are in.
fn fields_of(
    row: &[Cell],
    columns: &Columns,
    text: &str,
    span: Range<usize>,
) -> (NamedValues, Range<usize>) {
    let mut fields = NamedValues::new(span);
    for (at, cell) in row.iter().enumerate() {
        if let Some(field) = columns.field_at(at).filter(|&field| field != Field::Moves) {
            fields.add(field, &cell.text, Some(cell.span.clone()));
        }
    }
    let places = |field| (0..row.len()).filter(move |&at| columns.field_at(at) == field);
    let named = |is_wanted: fn(&str) -> bool| {
        places(Some(Field::Moves)).find(|&at| is_wanted(&row[at].text))
    };
    let moves = match named(|text| count_squares(text) > 0) {
        // Moves with the separator between them spill into further cells.
        Some(at) => {
            let spilled = row.len().saturating_sub(columns.fields.len());
            let more = row[at + 1..].iter().take(spilled);
            Some(at..at + 1 + more.take_while(|cell| is_only_moves(&cell.text)).count())
        }
        // The column "Moves" may only count them, so they are sought in the unnamed columns. Failing
        // that, words under "Moves" are read, to be reported as a fault.
        None => moves_among(row, places(None))
            .or_else(|| named(|text| text.contains(char::is_alphabetic)).map(|at| at..at + 1)),
    };
    if let Some(moves) = moves.clone() {
        add_moves(&mut fields, &row[moves], text);
    }
    (fields, moves.unwrap_or_default())
}

/// The one cell that holds a game, or the run of cells that hold a move or a few each.
fn moves_among(row: &[Cell], places: impl Iterator<Item = usize>) -> Option<Range<usize>> {
    let counted = places.map(|at| (at, count_squares(&row[at].text)));
    let moves =
        Vec::from_iter(counted.filter(|&(at, count)| count > 0 && is_only_moves(&row[at].text)));
    let lines = Vec::from_iter(moves.iter().filter(|(_, count)| *count > 1));
    match lines[..] {
        [&(at, count)] if count > 2 || moves.len() == 1 => Some(at..at + 1),
        _ if moves.len() > 1 => Some(moves[0].0..moves[moves.len() - 1].0 + 1),
        _ => None,
    }
}

fn add_moves(fields: &mut NamedValues, cells: &[Cell], text: &str) {
    let joined = Vec::from_iter(cells.iter().map(|cell| cell.text.as_str())).join(" ");
    let span = cells[0].span.start..cells[cells.len() - 1].span.end;
    let inside = text[span.clone()].find(&joined).map(|at| span.start + at);
    let span = inside.map_or(span, |start| start..start + joined.len());
    fields.add(Field::Moves, &joined, Some(span));
}

/// A row with no heading: one cell of moves, and others that are not.
pub(super) fn read_lone_row(cursor: &Cursor) -> Option<Block> {
    let line = Some(cursor.line()).filter(|line| !line.starts_with('#'))?;
    let record = cuts(cursor).find_map(|(_, row)| lone_record(&row, cursor))?;
    cursor.through(line, record)
}

fn lone_record(row: &[Cell], cursor: &Cursor) -> Option<Result<Record, Fault>> {
    let moves = moves_among(row, 0..row.len()).filter(|moves| moves.len() == 1)?;
    let others = row[..moves.start].iter().chain(&row[moves.end..]).map(|cell| cell.text.as_str());
    let is_word = |text: &&str| text.contains(char::is_alphabetic) && !is_only_moves(text);
    let words = Vec::from_iter(others.filter(is_word));
    if words.len() < 2 || words.iter().any(|text| count_squares(text) > 1) {
        return None;
    }
    let mut fields = NamedValues::new(span_of(cursor.line(), cursor.text));
    add_moves(&mut fields, &row[moves], cursor.text);
    let mut note = NAMES_UNREAD;
    if let [black, white] = words[..] {
        fields.add(Field::Black, black, None);
        fields.add(Field::White, white, None);
        note = NAMES_IN_ORDER;
    }
    // The note holds for every row, so only the first has it.
    let assumed = Some(note).filter(|_| cursor.is_first);
    Some(fields.record().map(|record| Record { assumed: record.assumed.or(assumed), ..record }))
}
