//! The keys that give a position in outflank's own files.

use toml::Spanned;

use super::{
    Fault, diagram, side_named,
    toml_file::{Words, read_in},
    transcript,
};
use crate::board::{Game, Position, Side};

/// `board`, `moves` and `to_move`.
pub(crate) struct Setup<'a> {
    pub board: Option<&'a Spanned<Words>>,
    pub moves: Option<&'a Spanned<Words>>,
    pub to_move: Option<&'a Spanned<String>>,
}

impl Setup<'_> {
    /// The game that ends in the position, if either a board or moves are given.
    pub fn game(&self, file: &str) -> Result<Option<Game>, Fault> {
        let named = self.to_move.map(|side| read_in(side, file, read_side)).transpose()?;
        let board = self.board.map(|board| read_in(board, file, diagram::read_one)).transpose()?;
        let side_span =
            self.to_move.map(Spanned::span).or(self.board.map(Spanned::span)).unwrap_or(0..0);
        let drawn = board.and_then(|(_, side)| side);
        if let Some((named, drawn)) = named.zip(drawn).filter(|(named, drawn)| named != drawn) {
            let cause = format!("`to_move` says {named}, but the board says {drawn}");
            return Err(Fault::new(side_span, cause, "keep one of them"));
        }
        let side = named.or(drawn);
        let Some(moves) = self.moves else {
            return Ok(
                board.map(|(board, _)| Game::new(board.with_turn(side.unwrap_or(Side::Black))))
            );
        };
        let mut game = read_in(moves, file, transcript::read_game)?;
        if let Some((board, _)) = board {
            agree(board, game.position())
                .map_err(|(cause, help)| Fault::new(moves.span(), cause, help))?;
        }
        let implied = game.position().to_move();
        if side.is_some_and(|side| !transcript::ends_on_turn_of(&mut game, side)) {
            let cause = format!("after `moves` it is {implied}'s turn, not {}'s", implied.other());
            return Err(Fault::new(
                side_span,
                cause,
                "remove `to_move`, or remove `moves` and keep `board`",
            ));
        }
        Ok(Some(game))
    }
}

pub(crate) fn read_side(text: &str) -> Result<Side, Fault> {
    side_named(text.trim().trim_end_matches('.')).ok_or_else(|| {
        Fault::new(0..0, format!("\"{text}\" is not a side"), "write \"black\" or \"white\"")
    })
}

fn agree(board: Position, played: Position) -> Result<(), (String, String)> {
    let differing =
        crate::board::Squares::ALL.filter(|square| board.at(square) != played.at(square));
    if differing.is_empty() {
        return Ok(());
    }
    let help = format!("mend one or remove it; the moves lead to\n{}", diagram::write(played));
    Err((format!("`board` and `moves` disagree on {differing}"), help))
}
