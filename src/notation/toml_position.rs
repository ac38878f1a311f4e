//! The keys that give a position in outflank's own files: `board`, `moves` and `to_move`.

use std::ops::Range;

use super::{Fault, TomlTable, TomlValue, diagram, read_side, transcript};
use crate::board::{Game, Position, Side, Squares};

impl TomlTable<'_> {
    /// The game that ends in the position, if either a board or moves are given.
    pub fn game(&self) -> Result<Option<Game>, Fault> {
        let named = self.read("to_move", read_side)?;
        let (board, drawn) = self.read("board", diagram::read_one)?.unzip();
        let drawn = drawn.flatten();
        let side_span = self.get("to_move").or(self.get("board")).map_or(0..0, TomlValue::span);
        if let Some((named, drawn)) = named.zip(drawn).filter(|(named, drawn)| named != drawn) {
            let cause = format!("`to_move` says {named}, but the board says {drawn}");
            return Err(Fault::new(side_span, cause, "keep one of them"));
        }
        let side = named.or(drawn);
        let Some(moves) = self.get("moves") else {
            return Ok(board.map(|board| Game::new(board.with_turn(side.unwrap_or(Side::Black)))));
        };
        let game = moves.read(transcript::read_game)?;
        if let Some(board) = board {
            check_agreement(board, game.position(), moves.span())?;
        }
        let Some(side) = side else { return Ok(Some(game)) };
        let Some(game) = transcript::on_turn_of(&game, side) else {
            let cause = format!("after `moves` it is {}'s turn, not {side}'s", side.other());
            let help = "remove `to_move`, or remove `moves` and keep `board`";
            return Err(Fault::new(side_span, cause, help));
        };
        Ok(Some(game))
    }
}

fn check_agreement(board: Position, played: Position, span: Range<usize>) -> Result<(), Fault> {
    let differing = Squares::ALL.filter(|square| board.at(square) != played.at(square));
    if differing.is_empty() {
        return Ok(());
    }
    let help = format!("mend one or remove it; the moves lead to\n{}", diagram::write(played));
    Err(Fault::new(span, format!("`board` and `moves` disagree on {differing}"), help))
}
