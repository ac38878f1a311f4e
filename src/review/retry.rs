//! A game's provable mistakes as puzzles, kept among the player's own.

use std::path::PathBuf;

use super::Assessment;
use crate::{
    coach::Tactic,
    notation::{Origin, ReadError},
    puzzle::{Home, Puzzle, Save},
    solver::{Goal, Solver, Stopped},
};

impl Assessment {
    /// A goal that the move is proved to miss and another move to meet.
    fn goal_missed(&self) -> Option<Goal> {
        match self.tactic {
            _ if !self.is_mistake() => None,
            _ if self.value.is_proved() && self.changes_result() => {
                Some(if self.best_value.discs() > 0 { Goal::Win } else { Goal::Draw })
            }
            _ if self.value.is_proved() => Some(Goal::Best),
            Some(Tactic::Missed(_)) => Some(Goal::Corner(2)),
            Some(Tactic::Allowed(moves)) => Some(Goal::Defend(moves)),
            None => None,
        }
    }
}

pub(crate) fn mistakes_as_puzzles(
    game: &Puzzle,
    moves: &[Assessment],
    solver: &mut Solver,
) -> Result<Vec<Puzzle>, Stopped> {
    let mut puzzles = Vec::new();
    let name = game.title.clone().unwrap_or_else(|| "a reviewed game".into());
    for (assessment, goal) in
        moves.iter().filter_map(|assessment| Some((assessment, assessment.goal_missed()?)))
    {
        let Assessment { ply, played, .. } = assessment;
        let Some(after) = game.game.after_moves(*ply) else { continue };
        puzzles.push(Puzzle {
            title: Some(format!("Move {ply} of {name}")),
            goal: Some(goal),
            solutions: solver.key_squares(played.before, goal)?.len(),
            notes: Some(format!("In the game, {} played {}.", played.side(), played.square)),
            source: Some(game.source.clone().unwrap_or_else(|| game.origin.to_string())),
            ..Puzzle::bare(after.prefix(after.moves().len() - 1), game.origin.clone())
        });
    }
    Ok(puzzles)
}

/// Adds those that are not there yet to `puzzles/mistakes.toml`, and returns its path.
pub(crate) fn save_mistakes(puzzles: &[Puzzle], home: &Home) -> Result<PathBuf, ReadError> {
    let path = home.0.join("puzzles").join("mistakes.toml");
    let written = Save::appending(&path, puzzles)?.write();
    written
        .map_err(|error| ReadError::new(Origin::of(&path), format!("was not saved: {error}"), ""))
        .map(|()| path)
}
