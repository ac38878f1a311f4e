//! Opens an input of any size and format.

use std::io::{BufReader, Cursor, Read};

use super::{
    Found, Opened, Origin, ReadError, Source, captioning::captioned, detect::Scanner, is_toml,
    source::Decoder, unreadable, wthor,
};

#[cfg(feature = "program")]
pub(crate) const LARGEST_FILE: u64 = 2 << 30;
/// So much of an input tells whether it is TOML or a database.
const HEAD: u64 = 1 << 20;

/// How the files of Excel and LibreOffice begin: as a zip archive, or in the older way.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[cfg(feature = "program")]
pub(crate) fn open(
    origin: Origin,
    reader: impl Read + Send + 'static,
) -> Result<Opened, ReadError> {
    open_with_names(origin, reader, wthor::NameFiles::beside)
}

/// The names are asked for only if the games are WTHOR's.
pub(crate) fn open_with_names(
    origin: Origin,
    mut reader: impl Read + Send + 'static,
    names: impl FnOnce(&Origin) -> wthor::NameFiles,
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
        let games = wthor::Games::open(reader, origin.clone(), &names(&origin))?;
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
        Ok(Opened::Records(Box::new(captioned(scanner, origin))))
    } else if is_whole {
        start.guessed_charset = decoder.guess;
        Ok(Opened::Toml(start))
    } else {
        Source::read(origin, Cursor::new(head).chain(reader)).map(Opened::Toml)
    }
}
