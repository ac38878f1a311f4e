//! Boards on one line, as in OBF files: 64 squares, the side, and after `;` scores or moves.

use super::{
    Fault, Origin, Record,
    caption::Caption,
    cursor::{Block, Cursor},
    glyphs::{GLYPH_HELP, cell, position_of, side_named},
    move_lines::{has_game, is_only_moves},
    text::span_of,
    transcript,
};
use crate::board::{Position, Side, Squares};

/// Whether a line is meant as a board, though it may be too short or too long.
pub(crate) fn resembles_board(line: &str) -> bool {
    let board = line.split(';').next().unwrap_or_default();
    let glyphs = || board.chars().filter(|&glyph| !is_separator(glyph));
    let cells = glyphs().filter_map(cell).count();
    let is_rule = || {
        let discs = glyphs().filter(|&glyph| glyph != '#').filter_map(cell).flatten().count();
        let is_one_mark = glyphs().all(|glyph| board.trim_start().starts_with(glyph));
        discs == 0 && (cells != 64 || board.contains('#')) || is_one_mark && board.contains('*')
    };
    cells >= 32 && 3 * cells >= 2 * glyphs().count() && !is_rule()
}

fn is_separator(glyph: char) -> bool {
    glyph.is_whitespace() || matches!(glyph, '/' | '|' | ',' | '"')
}

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let line = cursor.line().trim();
    if line.len() < 32 || is_comment(line) {
        return None;
    }
    let (line, comment) = line.split_once('%').unwrap_or((line, ""));
    let (before, board, mut after) = parts_of(line)?;
    let mut last = cursor.line();
    // Another board on the line is left for the next block.
    if let Some(next) = after.split(is_word_break).find(|word| is_board_word(word)) {
        after = &after[..span_of(next, after).start];
        last = after;
    }
    let record = record(board, after, cursor.text).map(|mut record| {
        for prose in [before, after, comment].into_iter().filter(|prose| is_prose(prose)) {
            Caption::of(prose, Origin::named("")).describe(&mut record);
        }
        Record { offset: cursor.at, ..record }
    });
    cursor.through(last, record)
}

/// A leading `#` is a black disc, unless the board after it writes its black discs another way.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return false };
    let glyphs = rest.chars().filter(|&glyph| !is_separator(glyph));
    let mut squares = glyphs.take_while(|&glyph| cell(glyph).is_some()).take(63);
    let black = squares.find(|&glyph| cell(glyph) == Some(Some(Side::Black)));
    rest.starts_with(' ') || black.is_some_and(|glyph| glyph != '#')
}

/// The board with its side, and what stands before and after it.
fn parts_of(line: &str) -> Option<(&str, &str, &str)> {
    let (head, tail) = line.split_once(';').unwrap_or((line, &line[line.len()..]));
    // GGF's way: the size, the rows and the side, in brackets or not.
    let sized = head.trim_start_matches("BO").trim_start_matches(['[', ' ']).strip_prefix("8 ");
    let head = sized.map_or(head, |inside| inside.trim_end().trim_end_matches(']'));
    let is_board = resembles_board(head);
    if is_board && read_board(head).is_ok() {
        return Some(("", head, tail));
    }

    let mut words = line.split(is_word_break).filter(|word| !word.is_empty());
    let Some(board) = words.find(|word| is_board_word(word)) else {
        return is_board.then_some(("", head, tail));
    };
    let start = span_of(board, line).start;
    // In "White to move", the side is read with the rest of the caption.
    let side = words.next().filter(|word| side_named(word).is_some());
    let last = side.filter(|_| words.next() != Some("to")).unwrap_or(board);
    let end = span_of(last, line).end;
    let after = line[end..].trim_start_matches(is_word_break);
    // A board that is too short has been split by a space, so the whole line is reported.
    if is_board && read_board(board).is_err() && start == 0 {
        return Some(("", head, tail));
    }
    Some((&line[..start], &line[start..end], after))
}

fn is_word_break(glyph: char) -> bool {
    glyph.is_whitespace() || ",;:\"`'".contains(glyph)
}

fn is_board_word(word: &str) -> bool {
    word.len() >= 48 && resembles_board(word)
}

fn is_prose(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !is_only_moves(text) && !has_scores(text)
}

/// As in `G8:+18;`.
fn has_scores(text: &str) -> bool {
    let is_score =
        |after: &str| after.trim_start().starts_with(|glyph| "+-0123456789".contains(glyph));
    text.split(':').skip(1).any(is_score)
}

fn record(board: &str, after: &str, text: &str) -> Result<Record, Fault> {
    let (position, side) =
        read_board(board).map_err(|fault| fault.shifted(span_of(board, text).start))?;
    let has_moves = !has_scores(after)
        && (transcript::read_moves(after).is_ok()
            || is_only_moves(after)
            || transcript::starts_with_move(after)
            || has_game(after));
    if has_moves {
        transcript::from_board(position, side, transcript::written_in(after, text)?)
    } else {
        Ok(Record::of_board(position, side))
    }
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
