//! Tells the formats apart by their content, with only a few megabytes of a text in memory.
//!
//! A text is a run of blocks, in any mixture of formats. At each place the readers are asked in
//! turn, and the first that knows its own format takes as much as belongs to it. The last reader
//! takes anything that has moves in it, and what is left is prose.

use std::{collections::VecDeque, io::Read};

use super::{
    Fault, Found, ReadError, Source,
    caption::Caption,
    cursor::{Block, Content, Cursor, Reader},
    diagram, disc_lists,
    field::Columns,
    ggf, json, link, move_grid, move_lines, one_line, pgn, properties, sgf,
    source::{Decoder, unreadable},
    spreadsheet,
};
use crate::board::Position;

/// The formats that announce themselves come first, and those that are guessed at last. Games in
/// free text come after them all.
const READERS: [Reader; 10] = [
    json::read,
    |cursor| properties::read(cursor, ggf::record, sgf::record),
    pgn::read,
    spreadsheet::read_under_heading,
    link::read,
    one_line::read,
    move_grid::read,
    diagram::read,
    disc_lists::read,
    spreadsheet::read_lone_row,
];

/// A reader always has this much of the text ahead of it, so a record is never cut.
const LONGEST_RECORD: usize = 4 << 20;
/// Mending a game takes a search, so only the first few of a text are offered for it.
const MOST_TO_MEND: usize = 3;
const PIECE: u64 = 1 << 20;

pub(super) enum Scanned {
    Record(Result<Found, ReadError>),
    /// A warning about text that was passed over.
    Doubt(ReadError),
    Prose(Caption),
    BlankLine,
}

pub(super) struct Scanner {
    source: Source,
    at: usize,
    /// The part of a file that has not been read.
    unread: Option<Box<dyn Read + Send>>,
    decoder: Decoder,
    columns: Option<Columns>,
    board_before: Option<Position>,
    ready: VecDeque<Scanned>,
    count: usize,
    illegal_games: usize,
}

impl Scanner {
    /// `decoder` is the one that gave the source, and goes on with `unread`.
    pub fn new(source: Source, decoder: Decoder, unread: Option<Box<dyn Read + Send>>) -> Scanner {
        Scanner {
            source,
            at: 0,
            unread,
            decoder,
            columns: None,
            board_before: None,
            ready: VecDeque::new(),
            count: 0,
            illegal_games: 0,
        }
    }

    fn read_ahead(&mut self) -> Result<(), ReadError> {
        while self.source.text().len() - self.at <= LONGEST_RECORD
            && let Some(reader) = &mut self.unread
        {
            let mut piece = Vec::new();
            let read = reader.take(PIECE).read_to_end(&mut piece);
            let size = read.map_err(|error| unreadable(self.source.origin().clone(), &error))?;
            let is_last = (size as u64) < PIECE;
            self.source = self.source.continued(self.at, &self.decoder.decode(&piece, is_last));
            self.at = 0;
            if is_last {
                self.unread = None;
            }
        }
        Ok(())
    }

    fn scan(&mut self) {
        let text = self.source.text();
        let rest = text[self.at..].trim_start_matches([' ', '\t']);
        if rest.is_empty() || rest.starts_with('\n') {
            self.ready.push_back(Scanned::BlankLine);
            self.at = text.len().min(text.len() - rest.len() + 1);
            return;
        }
        let mut cursor = Cursor::new(text, self.at, &READERS);
        cursor.columns = self.columns.as_ref();
        cursor.board_before = self.board_before;
        cursor.is_first = self.count == 0;
        let start = self.at;
        let end = match cursor.block_of_a_format().or_else(|| move_lines::read(&cursor)) {
            Some(Block { end, content }) => {
                self.take_in(content);
                end
            }
            None => {
                let line = cursor.line();
                self.ready
                    .push_back(Scanned::Prose(Caption::of(line, self.source.origin_at(start))));
                start + line.len()
            }
        };
        let after = &self.source.text()[end..];
        let next_line = after.trim_start_matches([' ', '\t']).strip_prefix('\n');
        self.at = end + after.len() - next_line.unwrap_or(after).len();
        if after.is_empty() && self.unread.is_some() {
            self.ready.retain(|item| matches!(item, Scanned::Record(Err(_))));
            let cause = format!("a line or record is longer than {} MB", LONGEST_RECORD >> 20);
            let fault = Fault::new(start..start, cause, "the rest of the file is not read");
            self.fail(self.source.error(fault));
        }
    }

    fn take_in(&mut self, content: Content) {
        let records = match content {
            Content::Records(records) => records,
            Content::Heading(columns) => {
                self.columns = Some(columns);
                return;
            }
            Content::Doubt(fault) => {
                self.ready.push_back(Scanned::Doubt(self.source.error(fault.skipping())));
                return;
            }
        };
        for record in records {
            self.count += 1;
            let game = record.as_ref().ok().map(|record| &record.game);
            self.board_before =
                game.filter(|game| game.moves().is_empty()).map(|game| game.start());
            self.ready.push_back(Scanned::Record(match record {
                Ok(record) => Ok(Found {
                    origin: self.source.origin_at(record.offset),
                    guessed_charset: self.decoder.guess.take(),
                    record,
                }),
                Err(fault) => {
                    let cause = format!("record {}: {}", self.count, fault.cause);
                    self.illegal_games += usize::from(fault.game.is_some());
                    let game = fault.game.filter(|_| self.illegal_games <= MOST_TO_MEND);
                    Err(self.source.error(Fault { cause, game, ..fault }))
                }
            }));
        }
    }

    fn fail(&mut self, error: ReadError) {
        self.ready.push_back(Scanned::Record(Err(error)));
        self.unread = None;
        self.at = self.source.text().len();
    }
}

impl Iterator for Scanner {
    type Item = Scanned;

    fn next(&mut self) -> Option<Scanned> {
        while self.ready.is_empty() {
            match self.read_ahead() {
                Err(error) => self.fail(error),
                Ok(()) if self.at == self.source.text().len() => return None,
                Ok(()) => self.scan(),
            }
        }
        self.ready.pop_front()
    }
}
