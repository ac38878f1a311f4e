//! Opens an input of any size and format.

use std::io::{BufReader, Cursor, Read};

use super::{
    Found, Origin, ReadError, Source,
    captioning::Captioned,
    encoding::Decoder,
    is_toml,
    scan::{Scanner, Unread},
    unreadable, wthor,
};

/// So much of an input tells its charset, and whether it is TOML or a database.
const HEAD: u64 = 1 << 20;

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
    if wthor::is_header(&head) {
        let reader = BufReader::new(Cursor::new(head).chain(reader));
        let games = wthor::Games::open(reader, origin.clone())?;
        let found = games.map(move |record| Ok(Found { record: record?, origin: origin.clone() }));
        return Ok(Opened::Records(Box::new(found)));
    }
    if is_toml(&Source::read(origin.clone(), &head[..])?) {
        return Source::read(origin, Cursor::new(head).chain(reader)).map(Opened::Toml);
    }
    let decoder = Decoder::for_head(&head);
    let unread = Unread { reader: Box::new(Cursor::new(head).chain(reader)), decoder };
    let scanner = Scanner::new(Source::new(origin.clone(), ""), Some(unread));
    Ok(Opened::Records(Box::new(Captioned::new(scanner, origin))))
}

/// Every board or game in a text, in order. There is always a record or an error.
pub(crate) fn records(source: Source) -> Stream<Found> {
    let origin = source.origin().clone();
    Box::new(Captioned::new(Scanner::new(source, None), origin))
}
