//! The solver's answers to a program that embeds it.

use super::{Aim, Goal, Solver, Stopped};
use crate::board::{Move, Ply, Position, Score, Square, Squares};

/// How many keys to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// Every one.
    All,
    /// One, with no work done for a second.
    First,
}

/// A proved answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the goal can be forced, or is already met in a finished game.
    pub holds: bool,
    /// The first moves that meet the goal, in the order of their names.
    pub keys: Vec<Move>,
    /// A key and the play that follows against the toughest defence.
    pub line: Vec<Move>,
    /// The best score, for [`Goal::Best`].
    pub score: Option<Score>,
}

impl Solver {
    /// Proves or disproves a goal for the side to move.
    pub fn solve(
        &mut self,
        position: Position,
        goal: Goal,
        wanted: Keys,
    ) -> Result<Solution, Stopped> {
        let aim = self.aim(position, goal)?;
        let (keys, line) = if wanted == Keys::First && !position.legal_moves().is_empty() {
            let key = self.aim_first_key(position, aim)?.map(Move::Place);
            let rest =
                key.map(|key| self.aim_line_after(Ply::new(position, key), aim)).transpose()?;
            (Vec::from_iter(key), key.into_iter().chain(rest.into_iter().flatten()).collect())
        } else {
            let squares = self.aim_keys(position.pair(), aim)?;
            let hopeless = squares.is_empty() && !position.must_pass();
            let line = if hopeless { Vec::new() } else { self.aim_main_line(position, aim)? };
            let pass = line.first().copied().filter(|&first| first == Move::Pass);
            (squares.by_name().into_iter().map(Move::Place).chain(pass).collect(), line)
        };
        let holds = !line.is_empty() || position.is_over() && aim.met_at_end(position.pair());
        let score = if let Aim::Best(score) = aim { Some(score) } else { None };
        Ok(Solution { holds, keys, line, score })
    }

    /// The squares that meet a goal. This is [`solve`](Solver::solve) without the line.
    pub fn key_squares(&mut self, position: Position, goal: Goal) -> Result<Squares, Stopped> {
        let aim = self.aim(position, goal)?;
        self.aim_keys(position.pair(), aim)
    }

    /// The opponent's answer to a move that fails the goal, which is empty if none is needed.
    ///
    /// It is `None` if there is nothing to refute: the move is a key, or is illegal.
    pub fn refute(
        &mut self,
        position: Position,
        goal: Goal,
        square: Square,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let aim = self.aim(position, goal)?;
        if !position.legal_moves().contains(square)
            || self.aim_works(position.pair(), aim, square)?
        {
            return Ok(None);
        }
        self.aim_punishment(position, aim, square).map(Some)
    }

    /// The exact score of every move, or of the forced pass, best first.
    pub fn move_scores(&mut self, position: Position) -> Result<Vec<(Move, Score)>, Stopped> {
        let mut scores = Vec::new();
        for played in position.options() {
            scores.push((played, -self.score(Ply::new(position, played).after)?));
        }
        scores.sort_by_key(|&(played, score)| (-score, played));
        Ok(scores)
    }
}
