//! Free play for both sides from any point of a line, with undo and redo.

use crate::{
    board::{Game, IllegalMove, Move, Ply, Position, Square},
    words,
};

#[derive(Clone, Debug)]
pub(crate) struct Explorer {
    /// The line, with the part that redo would play again.
    line: Game,
    turns_shown: usize,
}

impl Explorer {
    /// Starts at the end of a line.
    pub fn new(mut line: Game) -> Explorer {
        pass_if_due(&mut line);
        Explorer { turns_shown: line.moves().len(), line }
    }

    /// The line as far as the board on show.
    pub fn shown(&self) -> Game {
        self.line.prefix(self.turns_shown)
    }

    pub fn position(&self) -> Position {
        self.shown().position()
    }

    /// Plays a move for whoever is to move, and returns it with the pass that it forces, if any.
    pub fn play(&mut self, square: Square) -> Result<Vec<Ply>, IllegalMove> {
        let (mut line, from) = (self.shown(), self.turns_shown);
        line.play(square)?;
        *self = Explorer::new(line);
        Ok(self.line.plies().skip(from).collect())
    }

    /// Takes back one move, if there is one.
    pub fn undo(&mut self) -> bool {
        let last =
            self.line.moves()[..self.turns_shown].iter().rposition(|&played| played != Move::Pass);
        self.turns_shown = last.unwrap_or(self.turns_shown);
        last.is_some()
    }

    /// Plays the move that was taken back last, if there is one.
    pub fn redo(&mut self) -> Vec<Ply> {
        let ahead = self.line.plies().skip(self.turns_shown).enumerate();
        let plies: Vec<Ply> = ahead
            .take_while(|(at, ply)| *at == 0 || ply.played == Move::Pass)
            .map(|(_, ply)| ply)
            .collect();
        self.turns_shown += plies.len();
        plies
    }

    /// What the last move did, and whose turn it now is.
    pub fn commentary(&self) -> Vec<String> {
        let shown = self.shown();
        let last = shown.placed().last();
        let mut text =
            last.map_or_else(|| words::describe_position(shown.position()), words::describe_move);
        if shown.moves().last() == Some(&Move::Pass) {
            text.push(format!("{} has no move and passes.", shown.position().to_move().other()));
        }
        text
    }
}

fn pass_if_due(line: &mut Game) {
    if line.position().must_pass() {
        line.push(Move::Pass);
    }
}
