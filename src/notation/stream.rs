//! Opens an input of any size and format.

use std::io::{BufReader, Cursor, Read};

use super::{
    Found, Origin, ReadError, Source, captioning::Captioned, encoding::Decoder, pgn, properties,
    scan::Scanner, unreadable, wthor,
};

/// So much of an input tells whether it is TOML or a database.
const HEAD: u64 = 1 << 20;

/// A TOML file shows what it is within so many lines that are not comments.
const LINES_SAMPLED: usize = 60;
/// How the files of Excel and LibreOffice begin: as a zip archive, or in the older way.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub(crate) type Stream<T> = Box<dyn Iterator<Item = Result<T, ReadError>> + Send>;

pub(crate) enum Opened {
    /// One of outflank's own files.
    Toml(Source),
    /// They are read as they are asked for. There is always a record or an error.
    Records(Stream<Found>),
}

pub(crate) fn open(
    origin: Origin,
    mut reader: impl Read + Send + 'static,
) -> Result<Opened, ReadError> {
    let mut head = Vec::new();
    let read = reader.by_ref().take(HEAD).read_to_end(&mut head);
    read.map_err(|error| unreadable(origin.clone(), &error))?;
    if WORKBOOKS.iter().any(|start| head.starts_with(start)) {
        let cause = "this is a workbook, a document or a zip archive, and not text";
        return Err(ReadError::new(origin, cause, "save the sheet as CSV, or unpack the archive"));
    }
    if wthor::is_header(&head) {
        let reader = BufReader::new(Cursor::new(head).chain(reader));
        let games = wthor::Games::open(reader, origin.clone())?;
        let found = games.map(move |record| {
            Ok(Found { record: record?, origin: origin.clone(), guessed_charset: None })
        });
        return Ok(Opened::Records(Box::new(found)));
    }
    let is_whole = (head.len() as u64) < HEAD;
    let mut decoder = Decoder::default();
    let text = decoder.decode(&head, is_whole);
    let mut start = Source::new(origin.clone(), &text);
    if !is_toml(&start) {
        let unread = if is_whole { None } else { Some(Box::new(reader) as _) };
        let source = Source::of_clean(origin.clone(), text, 0);
        let scanner = Scanner::new(source, decoder, unread);
        Ok(Opened::Records(Box::new(Captioned::new(scanner, origin))))
    } else if is_whole {
        start.guessed_charset = decoder.guess;
        Ok(Opened::Toml(start))
    } else {
        Source::read(origin, Cursor::new(head).chain(reader)).map(Opened::Toml)
    }
}

/// Every board or game in a text, in order. There is always a record or an error.
pub(crate) fn records(source: Source) -> Stream<Found> {
    let origin = source.origin().clone();
    Box::new(Captioned::new(Scanner::new(source, Decoder::default(), None), origin))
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
