//! The place that a reader is asked about, and what it answers.

use std::cell::OnceCell;

use super::{Fault, Record, field::Columns, text::span_of};
use crate::board::Position;

pub(super) type Reader = fn(&Cursor) -> Option<Block>;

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
    /// The formats that the text may hold.
    readers: &'static [Reader],
    line: OnceCell<&'a str>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize, readers: &'static [Reader]) -> Cursor<'a> {
        let line = OnceCell::new();
        Cursor { text, at, columns: None, board_before: None, is_first: true, readers, line }
    }

    /// At a later part of the same text.
    pub fn moved_to(&self, part: &str) -> Cursor<'a> {
        let at = span_of(part, self.text).start;
        Cursor { columns: self.columns, ..Cursor::new(self.text, at, self.readers) }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// From here to the end of the line.
    pub fn line(&self) -> &'a str {
        self.line.get_or_init(|| self.rest().lines().next().unwrap_or(self.rest()))
    }

    /// A block that ends where this part of the text does.
    pub fn block(&self, last: &str, content: Content) -> Option<Block> {
        Some(Block { end: span_of(last, self.text).end, content })
    }

    /// The same for a block of one record.
    pub fn through(&self, last: &str, record: Result<Record, Fault>) -> Option<Block> {
        self.block(last, Content::Records(vec![record]))
    }

    pub fn block_of_a_format(&self) -> Option<Block> {
        // A `#` may be a disc or a column's name, so each reader judges that mark itself.
        if self.rest().trim_start_matches([' ', '\t']).starts_with('%') {
            return None;
        }
        self.readers.iter().find_map(|read| read(self))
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
