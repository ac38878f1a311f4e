//! Tells the formats apart by their content.
//!
//! A text is a run of blocks, in any mixture of formats. At each place the readers are asked in
//! turn, and the first that knows its own format takes as much as belongs to it. The last reader
//! takes anything that has moves in it, so what is left for prose cannot be a record.

use super::{
    cursor::{Block, Cursor, Reader},
    diagram, disc_lists, ggf, json, link, move_grid, move_lines, one_line, pgn, properties, sgf,
    spreadsheet,
};

/// The formats that announce themselves come first, and those that are guessed at last. Games in
/// free text come after them all.
pub(super) const READERS: [Reader; 10] = [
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

/// Nothing, if the line is prose.
pub(super) fn block_at(cursor: &Cursor) -> Option<Block> {
    cursor.block_of_a_format().or_else(|| move_lines::read(cursor))
}
