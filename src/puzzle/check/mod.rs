//! Whether a puzzle idea is sound, with the evidence, and what would mend it.

mod evidence;
mod goals;
mod repair;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use evidence::{Dual, KeyTree, LineFault, Refuted};
pub(crate) use repair::{DiscChange, Repair, Repairs, Suggestion, repairs};

use super::Puzzle;
use crate::{
    board::{Move, Played, Position, Squares},
    coach::{self, Account, Secrecy, Theme, Voice},
    solver::{Goal, Keys, Solver, Stopped},
};

/// The first of these that applies. Running out of time is a [`Stopped`], not a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Soundness {
    Unsolvable,
    Short,
    WrongSolution,
    Cooked,
    Sound,
}

/// Everything that was proved about a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub position: Position,
    pub goal: Goal,
    /// For a puzzle that came with no goal, those that it is a good puzzle for.
    pub goals_found: Option<Vec<Goal>>,
    pub soundness: Soundness,
    pub intended: usize,
    pub keys: Vec<KeyTree>,
    pub line: Vec<Move>,
    pub line_fault: Option<LineFault>,
    pub wrong_moves: Vec<Refuted>,
    pub duals: Vec<Dual>,
    /// Why the first move of the line is right.
    pub account: Option<Arc<Account>>,
    pub themes: Vec<Theme>,
    /// An estimate.
    pub rating: Option<u32>,
}

impl Judgement {
    /// The wrong moves that fail to exactly one reply, each with that reply.
    pub fn tries(&self) -> impl Iterator<Item = &Refuted> {
        self.wrong_moves.iter().filter(|wrong| wrong.is_try)
    }
}

pub(crate) fn judge(puzzle: &Puzzle, solver: &mut Solver) -> Result<Judgement, Stopped> {
    let position = puzzle.position();
    let (goal, goals_found) = match puzzle.goal {
        Some(goal) => (goal, None),
        None => goals::find(position, solver).map(|(goal, good)| (goal, Some(good)))?,
    };
    let solution = solver.solve(position, goal, Keys::All)?;
    let line_fault = evidence::line_fault(position, goal, &puzzle.solution, solver)?;
    let soundness = if solution.keys.is_empty() {
        Soundness::Unsolvable
    } else if is_short(position, goal, solver)? {
        Soundness::Short
    } else if line_fault.is_some() {
        Soundness::WrongSolution
    } else if solution.keys.len() > puzzle.solutions {
        Soundness::Cooked
    } else {
        Soundness::Sound
    };
    let keys = solution
        .keys
        .iter()
        .map(|&key| KeyTree::of(position, goal, key, solver))
        .collect::<Result<Vec<_>, _>>()?;
    let wrong = position
        .legal_moves()
        .by_name()
        .into_iter()
        .filter(|&square| !solution.keys.contains(&Move::Place(square)));
    let wrong_moves = wrong
        .map(|square| Refuted::of(position, goal, square, solver))
        .collect::<Result<Vec<_>, _>>()?;
    let duals = evidence::duals(position, goal, &keys, &solution.line, solver)?;
    let mut judgement = Judgement {
        position,
        goal,
        goals_found,
        soundness,
        intended: puzzle.solutions,
        keys,
        line: solution.line,
        line_fault,
        wrong_moves,
        duals,
        account: None,
        themes: Vec::new(),
        rating: None,
    };
    if let Some(key) = judgement.line.first().and_then(|first| first.square()) {
        let key = Played::of(position, key);
        let explanation = coach::explain(solver, key, Some(goal))?;
        judgement.themes = coach::themes_of(&explanation);
        judgement.account = Some(Account::of(explanation, Voice::Named, Secrecy::Nothing));
        judgement.rating =
            Some(coach::rating(solver, &coach::Impression::of(key), goal, judgement.keys.len())?);
    }
    Ok(judgement)
}

fn is_short(position: Position, goal: Goal, solver: &mut Solver) -> Result<bool, Stopped> {
    match goal.moves_left() {
        Some(moves @ 2..) => solver.holds(position, goal.within(moves - 1)),
        _ => Ok(false),
    }
}

/// The keys, if the goal has at most `intended` of them and no shorter route. It gathers no evidence.
pub(crate) fn sound_keys(
    position: Position,
    goal: Goal,
    intended: usize,
    solver: &mut Solver,
) -> Result<Option<Squares>, Stopped> {
    if is_short(position, goal, solver)? {
        return Ok(None);
    }
    let keys = solver.key_squares(position, goal)?;
    Ok((1..=intended).contains(&keys.len()).then_some(keys))
}
