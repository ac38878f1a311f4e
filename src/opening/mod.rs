//! The start of a game: the book, the openings' names, a player's archive, and starts that favour
//! nobody.

mod archive;
mod book;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod growing;
pub(crate) mod names;
mod sheet;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use archive::{Archive, Archivist, GameFilter, Results, Visit};
#[cfg(feature = "tools")]
pub(crate) use book::Book;
pub(crate) use book::{BALANCED_MOVES, BOOK, Departure, balanced_start};
pub(crate) use sheet::{Candidate, Sheet};
