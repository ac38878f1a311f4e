//! Boards and games as text: one file for each format, and the detection between them.

mod detect;
pub(crate) mod diagram;
mod drawing;
mod error;
mod game_text;
pub(crate) mod ggf;
mod glyphs;
mod one_line;
mod origin;
mod pgn;
mod properties;
#[cfg(feature = "program")]
mod report;
mod sgf;
mod source;
mod stream;
pub(crate) mod svg;
mod tags;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod toml_file;
pub(crate) mod transcript;
mod wthor;

pub(crate) use detect::{is_toml, records};
pub(crate) use error::{Fault, ReadError};
pub use game_text::ParseGameError;
pub(crate) use glyphs::side_named;
pub(crate) use one_line::resembles_board;
pub(crate) use origin::Origin;
pub(crate) use source::{Source, unreadable};
pub(crate) use stream::{Opened, Stream, open};
pub(crate) use tags::Tags;
pub(crate) use text::{nearest, one_line_of, printable, squares_named};

use crate::board::Game;

/// A position or a game, whatever format it came in.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub game: Game,
    /// Where it starts in its text.
    pub offset: usize,
    pub tags: Tags,
    /// What the reader had to assume, which the user is told.
    pub assumed: Option<&'static str>,
}

const ASSUMED_BLACK: &str =
    "no side to move is given, so it is Black; add \"X\" or \"White to move\" after the board";
