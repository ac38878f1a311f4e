//! Opens an input of any size: a small text whole, and a large one or a database piece by piece.

use std::{
    io::{BufReader, Cursor, Read},
    iter,
};

use super::{Origin, ReadError, Record, Source, is_toml, properties, source::unreadable, wthor};

/// A text larger than this is read in pieces of about this size.
const PIECE: usize = 1 << 20;

pub(crate) type Stream<T> = Box<dyn Iterator<Item = Result<T, ReadError>> + Send>;

pub(crate) enum Opened {
    /// One text, or the pieces of a large one, cut between records.
    Text(Stream<Source>),
    Games(Origin, Stream<Record>),
}

pub(crate) fn open(
    origin: Origin,
    mut reader: impl Read + Send + 'static,
) -> Result<Opened, ReadError> {
    let mut head = Vec::new();
    reader
        .by_ref()
        .take(PIECE as u64)
        .read_to_end(&mut head)
        .map_err(|error| unreadable(origin.clone(), &error))?;
    if wthor::is_header(&head) {
        let games =
            wthor::Games::open(BufReader::new(Cursor::new(head).chain(reader)), origin.clone())?;
        return Ok(Opened::Games(origin, Box::new(games)));
    }
    // TOML has to be parsed whole, and UTF-16 cannot be cut at a line break's byte.
    if head.len() < PIECE
        || head[..4].contains(&0)
        || is_toml(&Source::read(origin.clone(), &head[..])?)
    {
        let whole = Source::read(origin, Cursor::new(head).chain(reader));
        return Ok(Opened::Text(Box::new(iter::once(whole))));
    }
    let pieces = Pieces { origin, reader, pending: head, lines_before: 0, has_failed: false };
    Ok(Opened::Text(Box::new(pieces)))
}

/// A large text, cut between its records. It ends at its first error.
struct Pieces<R> {
    origin: Origin,
    reader: R,
    /// What has been read and is in no piece yet.
    pending: Vec<u8>,
    lines_before: usize,
    has_failed: bool,
}

impl<R: Read> Pieces<R> {
    fn next_piece(&mut self) -> Result<Option<Source>, ReadError> {
        let room = PIECE.saturating_sub(self.pending.len());
        let read = self.reader.by_ref().take(room as u64).read_to_end(&mut self.pending);
        read.map_err(|error| unreadable(self.origin.clone(), &error))?;
        if self.pending.is_empty() {
            return Ok(None);
        }
        let is_last = self.pending.len() < PIECE;
        let cut = if is_last { Some(self.pending.len()) } else { last_record_start(&self.pending) };
        let Some(cut) = cut else {
            let cause = "a line or record is longer than 1 MB";
            return Err(ReadError::new(self.origin.clone(), cause, "this is no file of games"));
        };
        let bytes = &self.pending[..cut];
        let piece = Source::read(self.origin.clone(), bytes)?.after_lines(self.lines_before);
        self.lines_before += bytes.iter().filter(|&&byte| byte == b'\n').count();
        self.pending.drain(..cut);
        Ok(Some(piece))
    }
}

impl<R: Read> Iterator for Pieces<R> {
    type Item = Result<Source, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let piece = self.next_piece();
        self.has_failed = piece.is_err();
        piece.transpose()
    }
}

/// Where the last record begins: by its opening if the format has one, or else at the last line.
fn last_record_start(bytes: &[u8]) -> Option<usize> {
    let starts = || (1..bytes.len()).rev().filter(|&at| bytes[at - 1] == b'\n');
    let line =
        |at: usize| String::from_utf8_lossy(&bytes[at..bytes.len().min(at + 24)]).into_owned();
    let follows_tag = |at: usize| bytes[..at].trim_ascii_end().ends_with(b"]");
    let opens_tagged = |&at: &usize| {
        bytes[at] == b'[' && !follows_tag(at)
            || properties::opens_game(&line(at)) && bytes[..at].trim_ascii_end().ends_with(b")")
    };
    let opens_numbered = |&at: &usize| line(at).trim_start().starts_with("1.");
    starts()
        .find(opens_tagged)
        .or_else(|| starts().find(opens_numbered))
        .or_else(|| starts().next())
}
