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
        return Ok(Opened::Text(Box::new(iter::once(Source::read(
            origin,
            Cursor::new(head).chain(reader),
        )))));
    }
    let (mut pending, mut lines_before) = (head, 0);
    Ok(Opened::Text(Box::new(
        iter::from_fn(move || {
            let read = reader
                .by_ref()
                .take(PIECE.saturating_sub(pending.len()) as u64)
                .read_to_end(&mut pending);
            let cut = if pending.len() < PIECE {
                Some(pending.len())
            } else {
                last_record_start(&pending)
            };
            let error = match (read, cut) {
                (Ok(_), Some(0)) => return None,
                (Ok(_), Some(cut)) => {
                    let piece = Source::read(origin.clone(), &pending[..cut])
                        .map(|piece| piece.after_lines(lines_before));
                    lines_before += pending.drain(..cut).filter(|&byte| byte == b'\n').count();
                    return Some(piece);
                }
                (Err(error), _) => unreadable(origin.clone(), &error),
                (Ok(_), None) => ReadError::new(
                    origin.clone(),
                    "a line or record is longer than 1 MB",
                    "this is no file of games",
                ),
            };
            pending.clear();
            Some(Err(error))
        })
        .scan(false, |has_failed, piece| {
            (!std::mem::replace(has_failed, piece.is_err())).then_some(piece)
        }),
    )))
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
