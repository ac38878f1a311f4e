//! Free play as a dialogue.

use std::io;

use super::{LOOK_HELP, ask, look, play_out, show_board};
use crate::{
    board::Game,
    cli::output::{say, say_all},
    puzzle::Explorer,
    words,
};

const HELP: &str = "A square such as h5: play it for the side to move\n\
    undo, redo: step through the line\nplay: play the side to move against the computer\nback: stop exploring";

/// Returns whether the player came back, and did not leave altogether.
pub(super) fn explore(line: Game) -> io::Result<bool> {
    let mut explorer = Explorer::new(line);
    say("Exploring: you move for both sides. Commands: undo, redo, play, back.")?;
    show_board(explorer.position())?;
    while let Some(line) = ask("explore")? {
        let refusal = match (line.as_str(), line.parse()) {
            ("back", _) => return Ok(true),
            ("play", _) => return play_out(&explorer.shown(), explorer.position().to_move()),
            ("undo" | "u", _) => (!explorer.undo()).then(|| "There is nothing to undo.".into()),
            ("redo" | "y", _) => {
                explorer.redo().is_empty().then(|| "There is nothing to redo.".into())
            }
            (_, Ok(square)) => explorer
                .play(square)
                .err()
                .map(|illegal| words::why_illegal(explorer.position(), illegal)),
            _ if look(&line, explorer.position())? => continue,
            _ => Some(format!("{HELP}\n{LOOK_HELP}")),
        };
        match refusal {
            Some(refusal) => say(refusal)?,
            None => {
                say_all(explorer.commentary()).and_then(|()| show_board(explorer.position()))?
            }
        }
    }
    Ok(false)
}
