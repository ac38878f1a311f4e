//! A puzzle that is being composed, with undo and redo.

use super::Puzzle;
use crate::{
    board::{Game, IllegalMove, Move, Position, Side, Square, Symmetry},
    solver::Goal,
};

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    puzzle: Puzzle,
    /// The puzzle as it was opened or last saved.
    saved: Puzzle,
    undone: Vec<Puzzle>,
    earlier: Vec<Puzzle>,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Draft {
        Draft { saved: puzzle.clone(), puzzle, undone: Vec::new(), earlier: Vec::new() }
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

    /// Makes any change as one step of the history.
    pub fn change(&mut self, change: impl FnOnce(&mut Puzzle)) {
        let before = self.puzzle.clone();
        change(&mut self.puzzle);
        if self.puzzle != before {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    /// Sets the position, which then has no game behind it.
    pub fn set_position(&mut self, position: Position) {
        if position != self.puzzle.position() {
            self.change(|puzzle| puzzle.game = Game::new(position));
        }
    }

    pub fn paint(&mut self, square: Square, disc: Option<Side>) {
        self.set_position(self.puzzle.position().with_disc(square, disc));
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let mut game = self.puzzle.game.clone();
        game.play(square)?;
        if game.position().must_pass() {
            game.push(Move::Pass);
        }
        self.change(|puzzle| puzzle.game = game);
        Ok(())
    }

    /// Turns or mirrors the board, and with it the game, the solution and a goal's square.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let turned = |played: &Move| {
            played.square().map_or(Move::Pass, |square| Move::Place(symmetry.square(square)))
        };
        self.change(|puzzle| {
            let mut game = Game::new(symmetry.position(puzzle.game.start()));
            puzzle.game.moves().iter().for_each(|played| _ = game.push(turned(played)));
            puzzle.game = game;
            puzzle.solution = puzzle.solution.iter().map(turned).collect();
            if let Some(Goal::Square(square, moves)) = puzzle.goal {
                puzzle.goal = Some(Goal::Square(symmetry.square(square), moves));
            }
        });
    }

    /// The same puzzle for the other colour.
    pub fn swap_colours(&mut self) {
        let position = self.puzzle.position();
        self.set_position(Position::from_pair(position.pair(), position.to_move().other()));
    }

    pub fn undo(&mut self) {
        self.undone
            .extend(self.earlier.pop().map(|earlier| std::mem::replace(&mut self.puzzle, earlier)));
    }

    pub fn redo(&mut self) {
        self.earlier
            .extend(self.undone.pop().map(|undone| std::mem::replace(&mut self.puzzle, undone)));
    }
}
