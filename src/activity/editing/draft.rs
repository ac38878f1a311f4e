//! A puzzle that is being composed, with undo and redo.

use crate::{
    board::{Game, IllegalMove, Position, Square},
    puzzle::Puzzle,
};

pub(super) struct Draft {
    puzzle: Puzzle,
    /// The puzzle as it was opened or last saved.
    saved: Puzzle,
    earlier: Vec<Puzzle>,
    undone: Vec<Puzzle>,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Draft {
        Draft { saved: puzzle.clone(), puzzle, earlier: Vec::new(), undone: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn saved(&self) -> &Puzzle {
        &self.saved
    }

    pub fn is_saved(&self) -> bool {
        self.puzzle == self.saved
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.puzzle.clone();
    }

    /// In another file it is a new puzzle, whose id no undo may bring back.
    pub fn forget_id(&mut self) {
        for puzzle in self.earlier.iter_mut().chain(&mut self.undone).chain([&mut self.puzzle]) {
            puzzle.id = None;
        }
    }

    /// Makes any change as one step of the history.
    pub fn change(&mut self, change: impl FnOnce(Puzzle) -> Puzzle) {
        let changed = change(self.puzzle.clone());
        if changed != self.puzzle {
            self.earlier.push(self.puzzle.clone());
            self.undone.clear();
            self.puzzle = changed;
        }
    }

    /// Sets the position, which then has no game behind it.
    pub fn set_position(&mut self, position: Position) {
        if position != self.puzzle.position() {
            self.change(|puzzle| Puzzle { game: Game::new(position), ..puzzle });
        }
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let mut game = self.puzzle.game.clone();
        game.play(square)?;
        self.change(|puzzle| Puzzle { game: game.past_a_pass(), ..puzzle });
        Ok(())
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(self.puzzle.clone());
            self.puzzle = earlier;
        }
    }

    pub fn redo(&mut self) {
        if let Some(undone) = self.undone.pop() {
            self.earlier.push(self.puzzle.clone());
            self.puzzle = undone;
        }
    }
}
