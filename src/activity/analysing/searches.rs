//! The two searches of the analysis board: the scores of the position, and the verdict on the move
//! that led to it.

use std::collections::HashMap;

use crate::{
    activity::prelude::*,
    board::{Game, Played, Position},
    game::{Assessment, Critique, Scoresheet},
    solver::{Budget, Effort, Stopped},
};

/// The first search of a position gets so many times the budget of a game's review, on a face that
/// need not wait for it.
const FOR_A_POSITION: f64 = 2.0;
/// A move is judged only after the position before it has had a fair search. If the player went on
/// too soon for that, it gets this share of a review's budget.
const FOR_A_VERDICT: f64 = 0.03;
/// A player who cannot go on meanwhile waits for this share of the search.
const WAITED_FOR: f64 = 0.05;
const FAIR_EFFORT: Effort = Effort::Plies(12);

pub(super) struct Searches {
    sheets: HashMap<Position, Scoresheet>,
    /// How many searches of each position have run to the end of their budget.
    finished: HashMap<Position, i32>,
    /// The line that the work is for, unless there is none.
    subject: Option<Game>,
    scoring: Work<Result<(), Stopped>, Scoresheet>,
    judging: Work<Result<Option<Critique>, Stopped>, Scoresheet>,
    /// Whether the position before the last move has had enough search to judge the move.
    is_judged: bool,
    /// The verdict on the last move, by the scores that the position before it shows.
    pub assessment: Option<Assessment>,
    critique: Option<Critique>,
}

impl Searches {
    pub fn new() -> Searches {
        Searches {
            sheets: HashMap::new(),
            finished: HashMap::new(),
            subject: None,
            scoring: Work::none(),
            judging: Work::none(),
            is_judged: false,
            assessment: None,
            critique: None,
        }
    }

    /// All that is known of a position, which may be only a glance. A move and the position after
    /// it have one value: that of the deeper search.
    pub fn sheet(&self, position: Position) -> Arc<Scoresheet> {
        let mut sheet =
            self.sheets.get(&position).cloned().unwrap_or_else(|| Scoresheet::new(position));
        for square in position.legal_moves() {
            let after = Game::new(position).then(square).past_a_pass().position();
            if let Some(sequel) = self.sheets.get(&after) {
                sheet.learn_from_sequel(square, sequel);
            }
        }
        let last = self
            .last_move()
            .filter(|_| self.subject.as_ref().map(Game::position) == Some(position));
        if let Some((played, _)) = last
            && let Some(earlier) = self.sheets.get(&played.before)
        {
            sheet.learn_from_earlier(played.square, earlier);
        }
        sheet.into()
    }

    /// With its number.
    fn last_move(&self) -> Option<(Played, usize)> {
        self.subject.as_ref()?.placed().zip(1..).last()
    }

    pub fn is_scoring(&self) -> bool {
        self.scoring.is_running()
    }

    fn assess(&self) -> Option<Assessment> {
        let (played, ply) = self.last_move().filter(|_| self.is_judged)?;
        self.sheet(played.before).assess(played.square, ply)
    }

    /// Nothing, while a deeper search has overturned the verdict that it was written for.
    pub fn critique(&self) -> Option<&Critique> {
        let is_good = self.assessment.as_ref()?.is_as_good_as_any();
        self.critique.as_ref().filter(|own| own.account.explanation.is_good == is_good)
    }

    /// Stops what is running. The next call of `advance` takes it up again.
    pub fn pause(&mut self) {
        if self.scoring.is_running() || self.judging.is_running() {
            self.subject = None;
        }
        self.scoring = Work::none();
        self.judging = Work::none();
    }

    /// Each search of a position is twice as long as the last.
    pub fn search_on(&mut self, world: &mut World) {
        let Some(position) = self.subject.as_ref().map(Game::position) else { return };
        let mut sheet = Scoresheet::clone(&self.sheet(position));
        let factor = 2_f64.powi(self.finished.get(&position).copied().unwrap_or(0));
        let budget = world.review_budget.times(FOR_A_POSITION * factor);
        let urgency = match budget.times(WAITED_FOR) {
            Budget::Time(time) => Urgency::OpenEnded(time),
            Budget::Nodes(_) => Urgency::Awaited,
        };
        self.scoring = Work::with_urgency(urgency, world, move |solver, _, reporter| {
            sheet.improve(solver, budget, |sheet| reporter.report_only(sheet.clone()))
        });
    }

    fn judge(&mut self, world: &mut World) {
        let Some((played, ply)) = self.last_move() else { return };
        let mut sheet = Scoresheet::clone(&self.sheet(played.before));
        let budget = world.review_budget.times(FOR_A_VERDICT);
        let was_searched = sheet.is_exact() || self.is_judged;
        let needs_a_search = !was_searched && (sheet.effort < FAIR_EFFORT || sheet.is_an_ending());
        let learner = world.learner();
        let mut has_reported = false;
        self.judging = Work::reporting(world, move |solver, _, reporter| {
            if !has_reported {
                if needs_a_search {
                    sheet.improve(solver, budget, |_| {})?;
                }
                reporter.report(sheet.clone());
                has_reported = true;
            }
            let Some(assessment) = sheet.assess(played.square, ply) else { return Ok(None) };
            assessment.critique(solver, learner).map(Some)
        });
    }

    /// Takes in what has been found, and turns to the end of this line.
    pub fn advance(&mut self, line: &Game, world: &mut World) {
        let has_ended = self.scoring.finish().is_some();
        if has_ended && let Some(subject) = &self.subject {
            *self.finished.entry(subject.position()).or_default() += 1;
        }
        if let Some(Ok(critique)) = self.judging.finish() {
            self.critique = critique;
        }
        let scored = self.scoring.early_results().pop();
        let judged = self.judging.early_results().pop();
        self.is_judged |= judged.is_some();
        for sheet in scored.into_iter().chain(judged) {
            self.sheets.insert(sheet.position, sheet);
            self.assessment = self.assess();
        }
        let is_overturned = self.critique.is_some() && self.critique().is_none();
        if self.subject.as_ref() != Some(line) {
            self.turn_to(line, world);
        } else if is_overturned && !self.judging.is_running() {
            self.critique = None;
            self.judge(world);
        }
    }

    fn turn_to(&mut self, line: &Game, world: &mut World) {
        self.pause();
        self.subject = Some(line.clone());
        self.is_judged = false;
        self.assessment = None;
        self.critique = None;
        if !line.position().is_over() && !self.finished.contains_key(&line.position()) {
            self.search_on(world);
        }
        self.judge(world);
    }
}
