//! Tells the formats apart by their content.
//!
//! A text is a run of blocks, in any mixture of formats. At each place the readers are asked in
//! turn, and the first that knows its own format takes as much as belongs to it. The last reader
//! takes anything that has moves in it, so what is left for prose cannot be a record.

use std::cell::OnceCell;

use super::{
    Fault, Record, Source, diagram, disc_lists, json, link, move_grid, move_lines, one_line, pgn,
    properties, records,
    spreadsheet::{self, Columns},
    text::span_of,
};
use crate::board::Position;

/// The formats that announce themselves come first, and those that are guessed at last. Games in
/// free text come after them all.
const READERS: [fn(&Cursor) -> Option<Block>; 10] = [
    json::read,
    properties::read,
    pgn::read,
    spreadsheet::read_under_heading,
    link::read,
    one_line::read,
    move_grid::read,
    diagram::read,
    disc_lists::read,
    spreadsheet::read_lone_row,
];

/// A TOML file shows what it is within so many lines that are not comments.
const LINES_SAMPLED: usize = 60;

/// A place in a text, and what the blocks before it have left to know.
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// The heading of the spreadsheet that this may be a row of.
    pub columns: Option<&'a Columns>,
    /// The last record, if it was a board.
    pub board_before: Option<Position>,
    /// Whether no record has come before.
    pub is_first: bool,
    line: OnceCell<&'a str>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize) -> Cursor<'a> {
        Cursor {
            text,
            at,
            columns: None,
            board_before: None,
            is_first: true,
            line: OnceCell::new(),
        }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// From here to the end of the line.
    pub fn line(&self) -> &'a str {
        self.line.get_or_init(|| self.rest().lines().next().unwrap_or(self.rest()))
    }

    /// A block that ends where this part of the text does.
    pub fn through(&self, last: &str, record: Result<Record, Fault>) -> Option<Block> {
        Some(Block { end: span_of(last, self.text).end, content: Content::Records(vec![record]) })
    }

    /// Nothing, if the line is prose.
    pub fn block(&self) -> Option<Block> {
        self.block_of_a_format().or_else(|| move_lines::read(self))
    }

    pub fn block_of_a_format(&self) -> Option<Block> {
        // A `#` may be a disc or a column's name, so each reader judges that mark itself.
        if self.rest().trim_start_matches([' ', '\t']).starts_with('%') {
            return None;
        }
        READERS.iter().find_map(|read| read(self))
    }
}

pub(super) struct Block {
    pub end: usize,
    pub content: Content,
}

pub(super) enum Content {
    Records(Vec<Result<Record, Fault>>),
    Heading(Columns),
    /// It is probably no record, but the user is told that it is passed over.
    Doubt(Fault),
}

/// Whether this is one of outflank's own files, however broken.
pub(crate) fn is_toml(source: &Source) -> bool {
    let lines = source.text().lines().map(str::trim);
    let mut sample =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).take(LINES_SAMPLED);
    let is_table = |line: &str| line.starts_with("[[");
    let is_text = |line: &str| {
        value_set_by(line).is_some_and(|value| value.starts_with(['"', '\'', '[', '“', '‘']))
    };
    let has_its_syntax = sample.next().is_some_and(|first| {
        // Excel names its separator in a first line of this form.
        let is_setting = value_set_by(first).is_some() && !first.to_lowercase().starts_with("sep=");
        let is_game = properties::opens_game(first) || pgn::opens_game(first);
        is_setting
            || is_table(first)
            || !is_game && sample.any(|line| is_table(line) || is_text(line))
    });
    has_its_syntax
        || source.name().to_lowercase().ends_with(".toml")
            && records(source.clone()).all(|record| record.is_err())
}

fn value_set_by(line: &str) -> Option<&str> {
    let (key, value) = line.split_once('=')?;
    let is_key = key.trim().chars().all(|glyph| glyph.is_alphanumeric() || "_-\"".contains(glyph));
    // "X = Black" is a legend.
    (is_key && key.trim().chars().count() > 1).then_some(value.trim_start())
}
