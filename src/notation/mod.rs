//! Boards and games as text: one file for each format, and the detection between them.

mod annotating;
mod caption;
mod captioning;
mod cursor;
mod date;
mod detect;
pub(crate) mod diagram;
mod disc_lists;
mod error;
mod field;
pub(crate) mod ggf;
mod glyphs;
mod json;
mod link;
mod move_grid;
mod move_lines;
mod named_values;
mod one_line;
pub(crate) mod pgn;
mod properties;
mod record;
mod repeats;
#[cfg(feature = "program")]
mod report;
mod result;
mod revision;
mod roster;
mod sentence;
pub(crate) mod sgf;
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
mod toml_table;
pub(crate) mod transcript;
mod variations;
mod whole_text;
mod wthor;

pub(crate) use annotating::Annotated;
pub(crate) use error::{Fault, Faults, IllegalGame, Origin, ReadError};
pub(crate) use glyphs::{read_side, side_named};
pub(crate) use record::{Found, Problem, Record};
pub(crate) use repeats::Repeats;
pub(crate) use result::Points;
pub(crate) use revision::Revision;
pub(crate) use roster::Roster;
pub(crate) use source::{Source, bytes_of, unreadable};
pub(crate) use stream::open_with_names;
pub(crate) use tags::{NameKeys, Tags, name_fits, name_key};
pub(crate) use text::{closest, one_line_of, printable, squares_named, with_squares_changed};
pub(crate) use toml_table::{TomlTable, TomlValue};
pub(crate) use variations::{Branch, MOST_LINES, Variations, tidy_note};
pub use whole_text::ParseGameError;
pub(crate) use whole_text::{Opened, Stream, is_toml, records};
pub(crate) use wthor::NameFiles;
#[cfg(feature = "program")]
pub(crate) use {
    one_line::resembles_board,
    source::LARGEST_TEXT,
    stream::{LARGEST_FILE, open},
    text::nearest,
};
