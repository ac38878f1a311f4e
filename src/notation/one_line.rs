//! Boards on one line, as in OBF files: 64 squares, the side, and after `;` scores or moves.

use super::{
    ASSUMED_BLACK, Fault, Record,
    glyphs::{GLYPH_HELP, cell, position_of, side_named, sides_to_move},
    text::span_of,
    transcript,
};
use crate::board::{Game, Position, Side, Squares};

/// Whether a line is meant as a board, though it may be too short or too long.
pub(crate) fn resembles_board(line: &str) -> bool {
    let board = line.split(';').next().unwrap_or_default();
    let glyphs = || board.chars().filter(|&glyph| !is_separator(glyph));
    let cells = glyphs().filter_map(cell).count();
    let is_rule = glyphs().filter_map(cell).all(|disc| disc.is_none()) && cells != 64;
    cells >= 32 && !is_rule && 3 * cells >= 2 * glyphs().count()
}

fn is_separator(glyph: char) -> bool {
    glyph.is_whitespace() || matches!(glyph, '/' | '|' | ',' | '"')
}

pub(super) fn read(text: &str) -> Vec<Result<Record, Fault>> {
    let is_comment = |line: &str| line.is_empty() || line.starts_with(['#', '%']);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !is_comment(line)).collect();
    let (boards, prose): (Vec<&str>, Vec<&str>) = lines.iter().partition(|l| resembles_board(l));
    // A lone board may have words round it; among many, a stray line is a damaged record.
    let (wanted, side) = match boards[..] {
        [_] => (boards, prose.into_iter().flat_map(sides_to_move).next()),
        _ => (lines, None),
    };
    let record = |line: &str| {
        let offset = span_of(line, text).start;
        let record = read_line(line, side).map_err(|fault| fault.shifted(offset))?;
        Ok(Record { offset, ..record })
    };
    wanted.into_iter().map(record).collect()
}

fn read_line(line: &str, side_nearby: Option<Side>) -> Result<Record, Fault> {
    let (head, tail) = line.split_once(';').unwrap_or((line, &line[line.len()..]));
    let (position, side) = read_board(head)?;
    let side = side.or(side_nearby);
    let mut game = Game::new(position.with_turn(side.unwrap_or(Side::Black)));
    if !tail.contains(':')
        && (transcript::starts_with_move(tail) || transcript::read_moves(tail).is_ok())
    {
        transcript::play_text(&mut game, tail).map_err(|fault| fault.shifted(head.len() + 1))?;
    }
    Ok(Record {
        game,
        offset: 0,
        tags: Default::default(),
        assumed: side.is_none().then_some(ASSUMED_BLACK),
    })
}

/// The board, and the side if one follows it.
pub(super) fn read_board(text: &str) -> Result<(Position, Option<Side>), Fault> {
    let (board, mut side) = split_side(text.trim_end());
    let mut cells = Vec::new();
    for (at, glyph) in board.char_indices().filter(|&(_, glyph)| !is_separator(glyph)) {
        let span = at..at + glyph.len_utf8();
        let fault = || Fault::new(span, format!("'{glyph}' is not a disc or a side"), GLYPH_HELP);
        cells.push(cell(glyph).ok_or_else(fault)?);
    }
    // The side may follow the last square with no space between.
    if side.is_none()
        && cells.len() == 65
        && let Some(&Some(joined)) = cells.last()
    {
        side = Some(joined);
        cells.pop();
    }
    if cells.len() != Squares::ALL.len() {
        let cause = format!("this board has {} squares, not 64", cells.len());
        let help = "write the rows from a1 to h8, then a space and X or O for the side to move";
        return Err(Fault::new(0..board.len(), cause, help));
    }
    Ok((position_of(cells), side))
}

fn split_side(text: &str) -> (&str, Option<Side>) {
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    // Where every square stands alone, only the count can tell the side from the last square.
    let is_spaced = words.len() > 32;
    let (word, side) = match words[..] {
        [.., word, "to", "move" | "play"] => (word, side_named(word)),
        [_, .., word] if !is_spaced || word.len() > 3 => (word, side_named(word)),
        _ => return (text, None),
    };
    if side.is_some() { (&text[..span_of(word, text).start], side) } else { (text, None) }
}
