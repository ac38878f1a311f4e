//! The analysis of each game of a survey, in a form that can be kept.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{Mutex, PoisonError},
    thread,
};

use serde::{Deserialize, Serialize};

use crate::{
    board::Side,
    game::{Analysis, Assessment, GameRecord, Learner},
    notation::transcript,
    solver::{Budget, Limits, Solver, Stopped, cores},
};

/// Budgets in nodes give the same report on any machine. An ending is solved whatever it costs.
const FOR_A_GAME: Budget = Budget::Nodes(5_000_000);
const FOR_A_REASON: Budget = Budget::Nodes(6_000_000);

/// Each thread has a table of exact scores of its own, which endings of this size do not fill.
const TABLE_MB: usize = 16;

/// A game, and the side of it that is under study.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub record: GameRecord,
    pub side: Side,
}

/// A move that lost something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slip {
    /// Counted from 1, without passes.
    pub ply: usize,
    pub loss: i32,
    /// The score after the move.
    pub score: i32,
    pub is_exact: bool,
    pub is_mistake: bool,
    /// The best moves, as a set of squares in bits.
    pub best: u64,
    /// The name of the idea behind a mistake, if one was found.
    pub idea: Option<String>,
}

impl Slip {
    pub fn gives_up_a_win(&self) -> bool {
        self.is_exact && self.score <= 0 && self.score + self.loss > 0
    }
}

/// All that the analysis of a game depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameKey(String);

impl GameKey {
    pub fn of(Subject { record, side }: &Subject) -> GameKey {
        let moves = transcript::write(&record.line);
        GameKey(format!("{} {moves} {} {}", record.line.start(), side.keyword(), record.given))
    }
}

pub(crate) type ExaminedGames = HashMap<GameKey, Vec<Slip>>;

/// The games that are still to be examined, each once.
pub(crate) fn unexamined(subjects: &[Subject], examined: &ExaminedGames) -> VecDeque<Subject> {
    let mut seen = HashSet::new();
    let mut wanted = VecDeque::new();
    for subject in subjects {
        let key = GameKey::of(subject);
        if !examined.contains_key(&key) && !seen.contains(&key) {
            seen.insert(key);
            wanted.push_back(subject.clone());
        }
    }
    wanted
}

/// Takes games from the queue, on every core, and hands each in as soon as it is done. It ends
/// early at the limits, and a game that is not done goes back into the queue.
pub(crate) fn examine_all(
    queue: &mut VecDeque<Subject>,
    limits: &Limits,
    hand_in: impl Fn(GameKey, Vec<Slip>) + Sync,
) {
    let threads = cores().min(queue.len());
    let queue = Mutex::new(queue);
    let work = || {
        let next = || queue.lock().ok()?.pop_front();
        while let Some(subject) = limits.check().ok().and_then(|()| next()) {
            // With a fresh solver, no game's analysis depends on those before it.
            let mut solver = Solver::new(limits.clone()).with_table_mb(TABLE_MB);
            let Ok(slips) = examine(&subject, &mut solver) else {
                queue.lock().unwrap_or_else(PoisonError::into_inner).push_front(subject);
                return;
            };
            hand_in(GameKey::of(&subject), slips);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If no thread can be had, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

fn examine(Subject { record, side }: &Subject, solver: &mut Solver) -> Result<Vec<Slip>, Stopped> {
    let mut analysis = Analysis::new(&record.line, record.given);
    analysis.improve(solver, FOR_A_GAME, |_| {})?;
    let is_a_slip = |each: &&Assessment| each.played.side() == *side && each.clear_loss() > 0;
    analysis.assessments().iter().filter(is_a_slip).map(|each| slip_of(each, solver)).collect()
}

fn slip_of(assessment: &Assessment, solver: &mut Solver) -> Result<Slip, Stopped> {
    let mut idea = None;
    if assessment.is_mistake() {
        let critique = solver
            .within(FOR_A_REASON, |solver| assessment.critique(solver, Learner::Practised))?;
        idea = critique.and_then(|critique| critique.idea());
    }
    Ok(Slip {
        ply: assessment.ply,
        loss: assessment.loss(),
        score: assessment.value.discs(),
        is_exact: assessment.value.is_proved(),
        is_mistake: assessment.is_mistake(),
        best: assessment.best.into(),
        idea: idea.map(|idea| idea.name.into()),
    })
}
