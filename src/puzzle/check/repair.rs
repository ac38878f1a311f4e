//! The smallest changes that make an idea sound. Each one is proved.

use super::{Soundness, Verdict, evidence::first_fault, sound_keys};
use crate::{
    board::{Game, Move, Position, Side, Square, Squares},
    puzzle::{AuthorsLines, Puzzle},
    solver::{Goal, Reachability, Solver, Stopped, glance_for_proof_game, plainly_impossible},
};

/// Changes of two discs run to thousands, of which nobody reads more than this.
const MOST_PAIRS: usize = 40;
/// So many of the best repairs get a short search for a proof game.
const GAMES_SOUGHT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiscChange {
    Remove(Square),
    Add(Square, Side),
    Turn(Square, Side),
}

/// A change to anything but the discs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    Solution(Vec<Move>),
    /// Declare so many keys.
    Solutions(usize),
    Side {
        side: Side,
        keys: Squares,
    },
    Goal {
        goal: Goal,
        keys: Squares,
    },
}

impl Suggestion {
    /// The keys that the puzzle then has, if it changes them.
    pub fn keys(&self) -> Option<Squares> {
        match self {
            Suggestion::Side { keys, .. } | Suggestion::Goal { keys, .. } => Some(*keys),
            Suggestion::Solution(_) | Suggestion::Solutions(_) => None,
        }
    }
}

/// A change to the discs, and the keys that the puzzle then has.
#[derive(Clone, Debug)]
pub(crate) struct Repair {
    pub position: Position,
    pub changes: Vec<DiscChange>,
    pub keys: Squares,
    pub keeps_key: bool,
    /// As much of the author's as still works.
    pub solution: AuthorsLines,
    pub reachable: Reachability,
}

impl Repair {
    /// Whether it is proved that no game leads to its position.
    fn is_impossible(&self) -> bool {
        matches!(self.reachable, Reachability::No(_))
    }

    /// The puzzle with this change, and with what is still known to be true of it.
    pub fn applied_to(&self, puzzle: &Puzzle, goal: Goal) -> Puzzle {
        let game = match &self.reachable {
            Reachability::Yes(game) => game.clone(),
            _ => Game::new(self.position),
        };
        let mended =
            Puzzle { game, goal: Some(goal), solution: self.solution.clone(), ..puzzle.clone() };
        repaired(mended, puzzle, self.keys)
    }
}

/// Without the labels and the words that held only for the old puzzle.
fn repaired(mended: Puzzle, old: &Puzzle, keys: Squares) -> Puzzle {
    mended.changed_from(old).without_words_on(old.solution.keys() - keys)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Repairs {
    /// The best first.
    pub discs: Vec<Repair>,
    /// Each with the puzzle that it makes.
    pub others: Vec<(Suggestion, Puzzle)>,
    /// To declare the keys that it has. That mends nothing, so it comes last.
    pub admission: Option<(Suggestion, Puzzle)>,
    /// Whether time ran out before every change was tried.
    pub is_partial: bool,
}

#[cfg(feature = "program")]
impl Repairs {
    /// The puzzle that each makes, in the order in which they are numbered.
    pub fn mended(&self, puzzle: &Puzzle, goal: Goal) -> Vec<Puzzle> {
        let others = self.others.iter().map(|(_, mended)| mended.clone());
        let discs = self.discs.iter().map(|repair| repair.applied_to(puzzle, goal));
        others.chain(discs).chain(self.admission.iter().map(|(_, mended)| mended.clone())).collect()
    }
}

/// A square, and what is to be on it.
type Change = (Square, Option<Side>);

/// What was proved before the solver was stopped is kept.
pub(crate) fn repairs(puzzle: &Puzzle, verdict: &Verdict, solver: &mut Solver) -> Repairs {
    let mut repairs = Repairs::default();
    if verdict.soundness != Soundness::Sound {
        let search = Search { puzzle, verdict, solver, found: &mut repairs };
        repairs.is_partial = search.run().is_err();
        rank(&mut repairs.discs);
    }
    repairs
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    verdict: &'a Verdict,
    solver: &'a mut Solver,
    found: &'a mut Repairs,
}

impl Search<'_> {
    fn run(mut self) -> Result<(), Stopped> {
        self.other_changes()?;
        let changes = single_changes(self.puzzle.position());
        for &change in &changes {
            self.attempt(&[change])?;
        }
        let has_key = !self.authors_keys().is_empty();
        let is_good = |repair: &Repair| (repair.keeps_key || !has_key) && !repair.is_impossible();
        if self.found.discs.iter().any(is_good) {
            return Ok(());
        }
        self.attempt_pairs(changes)?;
        // Where one disc is enough, a pair is kept only if it keeps the key and can be reached.
        if self.found.discs.iter().any(|repair| repair.changes.len() == 1) {
            self.found.discs.retain(|repair| repair.changes.len() == 1 || is_good(repair));
        }
        Ok(())
    }

    fn attempt_pairs(&mut self, mut changes: Vec<Change>) -> Result<(), Stopped> {
        let position = self.puzzle.position();
        // A change that is a repair by itself needs no second one.
        changes.retain(|&(square, disc)| {
            let changed = position.with_disc(square, disc);
            self.found.discs.iter().all(|repair| repair.position != changed)
        });
        for (at, &first) in changes.iter().enumerate() {
            for &second in &changes[at + 1..] {
                if second.0 != first.0 {
                    self.attempt(&[first, second])?;
                }
            }
        }
        Ok(())
    }

    /// The first moves of the author's lines, or failing that any key that the idea already has.
    fn authors_keys(&self) -> Squares {
        match self.puzzle.solution.keys() {
            Squares::NONE => self.verdict.key_squares(),
            keys => keys,
        }
    }

    fn attempt(&mut self, changes: &[Change]) -> Result<(), Stopped> {
        let old = self.puzzle.position();
        let position =
            changes.iter().fold(old, |position, &(square, disc)| position.with_disc(square, disc));
        let keys = sound_keys(position, self.verdict.goal, self.puzzle.solutions, self.solver)?;
        // With no wrong move left to play, it would be sound but no puzzle.
        if let Some(keys) = keys.filter(|&keys| keys != position.legal_moves()) {
            let solution = self.solution_in(position, self.verdict.goal, keys)?;
            self.found.discs.push(Repair {
                solution,
                position,
                changes: changes.iter().map(|&change| described(old, change)).collect(),
                keys,
                keeps_key: keys.meets(self.authors_keys()),
                reachable: plainly_impossible(position)
                    .map_or(Reachability::Unknown, Reachability::No),
            });
        }
        Ok(())
    }

    /// What still works of the author's solution, or the new keys if none of it does.
    fn solution_in(
        &mut self,
        position: Position,
        goal: Goal,
        keys: Squares,
    ) -> Result<AuthorsLines, Stopped> {
        let lines = self.surviving(position, goal)?;
        if lines.all().is_empty() && !self.puzzle.solution.all().is_empty() {
            let lines = keys.by_name().into_iter().map(|key| vec![Move::Place(key)]);
            return Ok(AuthorsLines::of(lines));
        }
        Ok(lines)
    }

    /// Each of the author's lines as far as it works, without those that are the start of another.
    fn surviving(&mut self, position: Position, goal: Goal) -> Result<AuthorsLines, Stopped> {
        let mut lines: Vec<Vec<Move>> = Vec::new();
        for line in self.puzzle.solution.all() {
            let fault = first_fault(position, goal, &line.clone().into(), self.solver)?;
            let line = fault.map_or(line.clone(), |fault| fault.before.moves().to_vec());
            if !lines.iter().any(|other| other.starts_with(&line)) {
                lines.retain(|other| !line.starts_with(other));
                lines.push(line);
            }
        }
        Ok(AuthorsLines::of(lines))
    }

    fn other_changes(&mut self) -> Result<(), Stopped> {
        let Verdict { position, goal, soundness, line, keys, .. } = self.verdict;
        let base = Puzzle { goal: Some(*goal), ..self.puzzle.clone() };
        if *soundness == Soundness::WrongSolution && keys.len() <= base.solutions {
            let kept = self.surviving(*position, *goal)?;
            let whole =
                kept.all().iter().filter(|own| *own != line && base.solution.all().contains(own));
            let solution = AuthorsLines::of([line].into_iter().chain(whole).cloned());
            let mended = Puzzle { solution, solutions: keys.len(), ..base.clone() };
            let mended = repaired(mended, self.puzzle, self.verdict.key_squares());
            self.found.others.push((Suggestion::Solution(line.clone()), mended));
        }
        if *soundness == Soundness::Cooked {
            let mended = Puzzle { solutions: keys.len(), ..base.clone() };
            self.found.admission = Some((Suggestion::Solutions(keys.len()), mended));
        }
        let passed = position.pass();
        if let Some(keys) = sound_keys(passed, *goal, base.solutions, self.solver)? {
            let solution = self.solution_in(passed, *goal, keys)?;
            let mended = Puzzle { game: Game::new(passed), solution, ..base.clone() };
            let mended = repaired(mended, self.puzzle, keys);
            self.found.others.push((Suggestion::Side { side: passed.to_move(), keys }, mended));
        }
        for goal in goal.with_other_numbers() {
            if let Some(keys) = sound_keys(*position, goal, base.solutions, self.solver)? {
                let solution = self.solution_in(*position, goal, keys)?;
                let mended = Puzzle { goal: Some(goal), solution, ..base.clone() };
                let mended = repaired(mended, self.puzzle, keys);
                self.found.others.push((Suggestion::Goal { goal, keys }, mended));
            }
        }
        Ok(())
    }
}

fn single_changes(position: Position) -> Vec<Change> {
    let contents = [None, Some(Side::Black), Some(Side::White)];
    let all = Squares::ALL.iter().flat_map(|square| contents.map(|disc| (square, disc)));
    all.filter(|&(square, disc)| position.at(square) != disc).collect()
}

fn described(position: Position, (square, disc): Change) -> DiscChange {
    match (position.at(square), disc) {
        (_, None) => DiscChange::Remove(square),
        (None, Some(side)) => DiscChange::Add(square, side),
        (Some(_), Some(side)) => DiscChange::Turn(square, side),
    }
}

fn rank(repairs: &mut Vec<Repair>) {
    let order = |repair: &Repair| {
        let has_a_game = matches!(repair.reachable, Reachability::Yes(_));
        (!repair.keeps_key, repair.is_impossible(), repair.changes.len(), !has_a_game)
    };
    repairs.sort_by_key(order);
    let mut pairs = 0;
    repairs.retain(|repair| {
        pairs += usize::from(repair.changes.len() > 1);
        repair.changes.len() == 1 || pairs <= MOST_PAIRS
    });
    for repair in repairs.iter_mut().take(GAMES_SOUGHT) {
        repair.reachable = glance_for_proof_game(repair.position);
    }
    repairs.sort_by_key(order);
}
