//! Boards and games as text: one file for each format, and the detection between them.

mod caption;
mod captioning;
mod cursor;
mod date;
mod detect;
pub(crate) mod diagram;
mod disc_lists;
mod drawing;
mod encoding;
mod error;
mod field;
mod fields;
mod game_text;
pub(crate) mod ggf;
mod glyphs;
mod json;
mod link;
mod move_grid;
mod move_lines;
mod names;
mod one_line;
mod origin;
pub(crate) mod pgn;
mod properties;
mod record;
mod repeats;
#[cfg(feature = "program")]
mod report;
mod result;
mod revision;
mod scan;
mod sentence;
mod sgf;
mod source;
mod spreadsheet;
mod stream;
#[cfg(feature = "program")]
pub(crate) mod svg;
mod tags;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod toml_file;
mod toml_position;
mod toml_table;
pub(crate) mod transcript;
mod wthor;

pub(crate) use error::{Fault, Faults, ReadError};
pub use game_text::ParseGameError;
pub(crate) use glyphs::{read_side, side_named};
pub(crate) use names::{name_fits, name_key};
pub(crate) use one_line::resembles_board;
pub(crate) use origin::Origin;
pub(crate) use record::{Found, Problem, Record};
pub(crate) use repeats::Repeats;
pub(crate) use result::Points;
pub(crate) use revision::Revision;
pub(crate) use source::{LARGEST_TEXT, Source, bytes_of, unreadable};
pub(crate) use stream::{Opened, Stream, is_toml, open, records};
pub(crate) use tags::Tags;
pub(crate) use text::{
    closest, likeness, one_line_of, printable, squares_named, with_squares_changed,
};
pub(crate) use toml_table::{TomlTable, TomlValue};
