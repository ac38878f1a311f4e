//! Whether a puzzle idea is sound, with the evidence, and what would mend it.

mod evidence;
mod goals;
mod repair;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use evidence::{Dual, KeyTree, LineFault, Refuted};
pub(crate) use goals::{Unplayable, sound_keys};
pub(crate) use repair::{DiscChange, Repair, Repairs, Suggestion, repairs};

use super::{Puzzle, ThemeName};
use crate::{
    board::{Move, Played, Position, Squares},
    coach::{self, Account, Secrecy, Theme, Voice},
    solver::{Goal, Keys, Leaders, Solution, Solver, Stopped},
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
pub(crate) struct Verdict {
    pub position: Position,
    pub goal: Goal,
    /// For a puzzle that came with no goal, those that it is a good puzzle for.
    pub goals_found: Option<Vec<Goal>>,
    pub soundness: Soundness,
    pub intended: usize,
    pub keys: Vec<KeyTree>,
    /// In a cooked puzzle whose author has named a key, the keys that they have not.
    pub cooks: Squares,
    /// It starts with the author's key, if that is one.
    pub line: Vec<Move>,
    pub line_fault: Option<LineFault>,
    pub wrong_moves: Vec<Refuted>,
    pub duals: Vec<Dual>,
    /// Why the first move of the line is right.
    pub account: Option<Arc<Account>>,
    pub themes: Vec<Theme>,
    /// The coach's themes that the author declares, and that no finding about their keys bears out.
    pub unconfirmed_themes: Vec<Theme>,
    /// For `strong move`, the estimates that its keys rest on.
    pub leaders: Option<Leaders>,
    /// An estimate.
    pub rating: Option<u32>,
}

impl Verdict {
    /// The wrong moves that fail to exactly one reply, each with that reply.
    pub fn tries(&self) -> impl Iterator<Item = &Refuted> {
        self.wrong_moves.iter().filter(|wrong| wrong.is_try)
    }

    pub fn is_a_cook(&self, key: Move) -> bool {
        key.square().is_some_and(|square| self.cooks.contains(square))
    }

    fn key_squares(&self) -> Squares {
        self.keys.iter().filter_map(|tree| tree.key.square()).collect()
    }

    fn explain_key(&mut self, key: Played, solver: &mut Solver) -> Result<(), Stopped> {
        let explanation = coach::explain(solver, key, Some(self.goal))?;
        self.themes = coach::themes_of(&explanation);
        self.account = Some(Account::of(explanation, Voice::Named, Secrecy::Nothing));
        self.rating = Some(coach::rating(solver, key, self.goal, self.key_squares())?);
        Ok(())
    }

    /// A declared theme is confirmed by any finding about the explained key, or by a theme of
    /// another key.
    fn check_themes(
        &mut self,
        declared: &[ThemeName],
        other_keys: Squares,
        solver: &mut Solver,
    ) -> Result<(), Stopped> {
        let explained = self.account.iter().map(|account| &account.explanation);
        let mut found = Vec::from_iter(explained.flat_map(coach::themes_borne_out));
        found.extend(&self.themes);
        if !declared.is_empty() {
            for key in other_keys {
                let played = Played::of(self.position, key);
                found.extend(coach::find_themes(solver, played, self.goal)?);
            }
        }
        let known = declared.iter().filter_map(|name| Theme::spelt(name.as_str()));
        self.unconfirmed_themes = known.filter(|theme| !found.contains(theme)).collect();
        Ok(())
    }
}

pub(crate) fn judge(puzzle: &Puzzle, solver: &mut Solver) -> Result<Verdict, Stopped> {
    let position = puzzle.position();
    let (goal, goals_found) = match puzzle.goal {
        Some(goal) => (goal, None),
        None => goals::find(position, solver).map(|(goal, good)| (goal, Some(good)))?,
    };
    let Solution { keys, mut line, .. } = solver.solve(position, goal, Keys::All)?;
    let line_fault = evidence::first_fault(position, goal, &puzzle.solution, solver)?;
    let soundness = if keys.is_empty() {
        Soundness::Unsolvable
    } else if goals::is_short(position, goal, solver)? {
        Soundness::Short
    } else if line_fault.is_some() {
        Soundness::WrongSolution
    } else if keys.len() > puzzle.solutions {
        Soundness::Cooked
    } else {
        Soundness::Sound
    };

    let key_squares = Squares::from_iter(keys.iter().filter_map(|key| key.square()));
    let authors_keys = puzzle.solution.keys() & key_squares;
    let main_key = puzzle.solution.main().first().and_then(|first| first.square());
    if let Some(key) = main_key.filter(|&key| key_squares.contains(key))
        && soundness != Soundness::Short
        && line.first() != Some(&Move::Place(key))
    {
        line =
            [vec![Move::Place(key)], solver.line_after(Played::of(position, key), goal)?].concat();
    }
    let has_cooks = soundness == Soundness::Cooked && !authors_keys.is_empty();
    let trees = keys.iter().map(|&key| KeyTree::of(position, goal, key, solver));
    let keys = trees.collect::<Result<Vec<_>, _>>()?;
    let wrong = (position.legal_moves() - key_squares).by_name().into_iter();
    let wrong_moves = wrong.map(|square| Refuted::of(position, goal, square, solver));
    let mut verdict = Verdict {
        position,
        goal,
        goals_found,
        soundness,
        intended: puzzle.solutions,
        cooks: if has_cooks { key_squares - authors_keys } else { Squares::NONE },
        wrong_moves: wrong_moves.collect::<Result<_, _>>()?,
        duals: evidence::duals(position, goal, &keys, &line, solver)?,
        keys,
        line,
        line_fault,
        account: None,
        themes: Vec::new(),
        unconfirmed_themes: Vec::new(),
        leaders: (goal == Goal::Strong).then(|| solver.leaders(position)).transpose()?,
        rating: None,
    };
    if let Some(key) = verdict.line.first().and_then(|first| first.square()) {
        verdict.explain_key(Played::of(position, key), solver)?;
        verdict.check_themes(&puzzle.themes, authors_keys - key, solver)?;
    }
    Ok(verdict)
}
