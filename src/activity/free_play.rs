//! Moves that the player enters for both sides, in free play, analysis and the opening explorer.

use super::prelude::*;
use crate::{
    board::{Game, Move, Square},
    message::EditorMessage,
    notation::transcript,
    puzzle::read_pasted,
};

/// The line with one more move, or why that is not legal.
pub(super) fn with_move(mut line: Game, square: Square) -> Result<Game, Message> {
    match line.play(square) {
        Ok(()) => Ok(line.past_a_pass()),
        Err(illegal) => Err(BoardMessage::WhyIllegal(line.position(), illegal).into()),
    }
}

/// The line with the moves of a text, if they go on from it, and otherwise the text's own game.
pub(super) fn with_text(mut line: Game, text: &str) -> Result<Game, Message> {
    let turns = line.moves().len();
    let mut refusal = None;
    if transcript::starts_with_move(text) {
        let Err(fault) = transcript::play_text(&mut line, text) else {
            return Ok(line.past_a_pass());
        };
        let was_to_go_on = line.moves().len() > turns || !transcript::opens_a_game(text);
        refusal = was_to_go_on.then_some(fault.cause);
    }
    match read_pasted(text).next() {
        Some(Ok(record)) => Ok(record.game.past_a_pass()),
        Some(Err(error)) => Err(Message::Verbatim(refusal.unwrap_or_else(|| error.in_brief()))),
        None => Err(EditorMessage::NothingToLoad.into()),
    }
}

/// The pass that a line ends in, if it does.
pub(super) fn last_pass(line: &Game) -> Option<BoardMessage> {
    let passer = line.position().to_move().other();
    (line.moves().last() == Some(&Move::Pass)).then_some(BoardMessage::Plays(passer, Move::Pass))
}
