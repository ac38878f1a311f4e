//! A board as two lists of squares, one for each side's discs.

use super::{
    Fault, Record,
    cursor::{Block, Cursor},
    field::split_label,
    move_lines::is_only_moves,
    side_named,
    text::span_of,
    transcript,
};
use crate::board::{Position, Side};

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let first = list_in(cursor.line())?;
    let second = list_in(cursor.rest().lines().skip(1).take(2).find(|line| !line.is_empty())?)?;
    // Fewer are the names of players, or a move of each.
    let count = transcript::count_squares(first.1) + transcript::count_squares(second.1);
    if first.0 == second.0 || count < 4 {
        return None;
    }
    let record = board_of([first, second], cursor.text)
        .map(|board| Record { offset: cursor.at, ..Record::of_board(board, None) });
    cursor.through(second.1, record)
}

fn list_in(line: &str) -> Option<(Side, &str)> {
    let (label, list) = split_label(line)?;
    let side = side_named(label.split([' ', '\'', '’']).next()?)?;
    is_only_moves(list).then_some((side, list))
}

fn board_of(lists: [(Side, &str); 2], text: &str) -> Result<Position, Fault> {
    let mut board = Position::EMPTY;
    for (side, list) in lists {
        for written in transcript::written_in(list, text)? {
            let Some(square) = written.played.square() else { continue };
            if board.at(square).is_some() {
                return Err(Fault::new(written.span, format!("{square} is listed twice"), ""));
            }
            board = board.with_disc(square, Some(side));
        }
    }
    let centre = Position::START.discs(Side::Black) | Position::START.discs(Side::White);
    if centre.iter().all(|square| board.at(square).is_none()) {
        let cause = "these lists of discs leave the centre empty";
        let help = "list every disc of each side, or give the moves in the order of play";
        return Err(Fault::new(span_of(lists[0].1, text), cause, help));
    }
    Ok(board)
}
