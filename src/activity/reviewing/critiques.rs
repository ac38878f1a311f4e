//! The explanations of a game's moves, found one at a time and kept.

use std::collections::HashMap;

use crate::{
    activity::prelude::*,
    board::Squares,
    game::{Assessment, Critique},
    ideas::EXACT_EMPTIES,
    solver::Stopped,
};

/// What a critique depends on. A deeper search may change it, and the critique is then out of date.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Basis {
    ply: usize,
    better: Option<Squares>,
    is_proved: bool,
    is_mistake: bool,
}

fn basis(assessment: &Assessment) -> Basis {
    Basis {
        ply: assessment.ply,
        better: Some(assessment.best).filter(|_| !assessment.is_as_good_as_any()),
        is_proved: assessment.value.is_proved(),
        is_mistake: assessment.is_mistake(),
    }
}

pub(super) struct Critiques {
    /// Each with the assessment that it was made from. Nothing, where the search was stopped.
    known: HashMap<Basis, (Assessment, Option<Critique>)>,
    under_way: Option<Assessment>,
    work: Work<Result<Critique, Stopped>>,
}

impl Critiques {
    pub fn new() -> Critiques {
        Critiques { known: HashMap::new(), under_way: None, work: Work::none() }
    }

    pub fn of(&self, assessment: &Assessment) -> Option<&Critique> {
        self.known.get(&basis(assessment))?.1.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.under_way.is_some()
    }

    /// Takes in what has been found, and works on the first of these moves that has no critique.
    /// Once the search has ended, those that were made from its early results are made again.
    pub fn advance<'a>(
        &mut self,
        wanted: impl IntoIterator<Item = &'a Assessment>,
        has_ended: bool,
        world: &mut World,
    ) {
        if let Some(found) = self.work.finish()
            && let Some(assessment) = self.under_way.take()
        {
            self.known.insert(basis(&assessment), (assessment, found.ok()));
        }
        // An ending is explained exactly, so its explanation waits for an exact verdict.
        let is_ready = |each: &&Assessment| {
            each.value.is_proved() || each.played.before.empty().len() > EXACT_EMPTIES
        };
        let is_done = |each: &Assessment| {
            self.known.get(&basis(each)).is_some_and(|(from, _)| !has_ended || from == each)
        };
        let next = wanted.into_iter().filter(is_ready).find(|each| !is_done(each));
        if next.map(basis) != self.under_way.as_ref().map(basis) {
            self.under_way = next.cloned();
            let learner = world.learner();
            self.work = match next.cloned() {
                Some(assessment) => {
                    Work::start(world, move |solver| assessment.critique(solver, learner))
                }
                None => Work::none(),
            };
        }
    }
}
