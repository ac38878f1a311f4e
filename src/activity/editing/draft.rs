//! A puzzle that is being composed, with undo and redo.

use std::collections::HashSet;

use crate::{
    board::{Game, IllegalMove, Move, Position, Side, Square, Squares},
    puzzle::Puzzle,
};

pub(super) struct Draft {
    puzzle: Puzzle,
    /// The puzzle as it was opened or last saved.
    saved: Puzzle,
    earlier: Vec<Puzzle>,
    undone: Vec<Puzzle>,
    /// The identities of the puzzles that the author has given a solution for.
    solved_by_author: HashSet<String>,
    /// Whether the last step of the history is a stroke of paint that may go on.
    is_painting: bool,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Draft {
        Draft {
            solved_by_author: [puzzle.identity()].into(),
            is_painting: false,
            saved: puzzle.clone(),
            puzzle,
            earlier: Vec::new(),
            undone: Vec::new(),
        }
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
        self.is_painting = false;
        let changed = change(self.puzzle.clone()).changed_from(&self.puzzle);
        if changed != self.puzzle {
            self.earlier.push(self.puzzle.clone());
            self.undone.clear();
            self.puzzle = changed;
        }
    }

    /// A change that brings the author's own solution, which stays even if it is wrong.
    pub fn write_solution(&mut self, puzzle: Puzzle) {
        self.solved_by_author.insert(puzzle.identity());
        self.change(|_| puzzle);
    }

    /// Takes a false line out of a solution that was written for another puzzle, as a part of the
    /// change that made it false. Returns the line.
    pub fn drop_inherited_line(&mut self, place: usize) -> Option<Vec<Move>> {
        if self.solved_by_author.contains(&self.puzzle.identity()) {
            return None;
        }
        let line = self.puzzle.solution.all().get(place)?.clone();
        self.puzzle.solution = self.puzzle.solution.without(place);
        Some(line)
    }

    /// With `goes_on`, it joins the stroke that was painted last.
    pub fn paint(&mut self, squares: Squares, disc: Option<Side>, goes_on: bool) {
        let steps = self.earlier.len();
        let joins = goes_on && self.is_painting;
        let position = self.puzzle.position();
        self.set_position(squares.iter().fold(position, |board, at| board.with_disc(at, disc)));
        if joins {
            self.earlier.truncate(steps);
        }
        self.is_painting = joins || self.earlier.len() > steps;
    }

    /// Sets the position, which then has no game behind it. One that the draft has had before gets
    /// back what it lost on the way.
    pub fn set_position(&mut self, position: Position) {
        if position == self.puzzle.position() {
            return;
        }
        let is_the_same =
            |own: &&Puzzle| (own.position(), own.goal) == (position, self.puzzle.goal);
        let before = self.earlier.iter().rfind(is_the_same).cloned();
        self.change(|puzzle| Puzzle { game: Game::new(position), ..puzzle });
        if let Some(Puzzle { id, game, solution, rating, .. }) = before {
            self.puzzle = Puzzle { id, game, solution, rating, ..self.puzzle.clone() };
        }
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let mut game = self.puzzle.game.clone();
        game.play(square)?;
        self.change(|puzzle| Puzzle { game: game.past_a_pass(), ..puzzle });
        Ok(())
    }

    pub fn undo(&mut self) {
        self.is_painting = false;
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
