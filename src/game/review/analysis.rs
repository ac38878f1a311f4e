//! All that is known of a game so far, and what a review spends its budget on. Later moves pass
//! what they know back to earlier ones.

use super::Assessment;
use crate::{
    board::{Game, Played},
    coach::{Judge, Tactic},
    game::{FIRST_LOOK, GameRecord, MOST_EFFORT},
    ideas::{EXACT_EMPTIES, Measure, Study},
    solver::{Budget, Effort, Solver, Spending, Stopped, Value},
};

/// Where every explanation is wanted at once, the search leaves them the rest of the budget.
const SEARCH_SHARE: f64 = 0.65;
// Shares of the budget. Estimates have the first, then exact solves, and estimates what is left.
const FIRST_ESTIMATES_UNTIL: f64 = 0.25;
const SOLVING_UNTIL: f64 = 0.75;
/// One move's estimate gets no more than this for each unit of its weight, so a short game is
/// done early.
const MOST_FOR_A_MOVE: f64 = 0.025;
/// An exact solve takes about this many times as long as the one a move later.
const SOLVING_GROWTH: f64 = 2.0;
/// With no more empties than this, a search to the end is in reach, and worth the most.
const LATE_EMPTIES: usize = 30;
/// Where a loss is within this many discs of being a mistake, more search may change the verdict.
const NEAR_MISTAKE: f64 = 3.0;
/// A move that is not judged needs a value only for the graph.
const EXEMPT_WEIGHT: f64 = 0.1;

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub(super) turns: Vec<ReviewedMove>,
    assessments: Vec<Assessment>,
    stopped: Option<Outlay>,
}

/// Where a run's budget has gone. A run that is stopped leaves it for the next to go on from.
#[derive(Clone, Debug)]
struct Outlay {
    budget: Budget,
    spending: Spending,
    /// The share of the budget that each move's estimates have had, and that the last solve took.
    spent: Vec<f64>,
    last_solve: f64,
    has_shown_first_look: bool,
}

impl Analysis {
    /// Every move at a glance. The first `given` were not chosen by the players.
    pub fn new(game: &Game, given: usize) -> Analysis {
        let turns =
            game.placed().enumerate().map(|(at, played)| ReviewedMove::new(played, at < given));
        let mut analysis =
            Analysis { turns: turns.collect(), assessments: Vec::new(), stopped: None };
        analysis.carry_back();
        analysis
    }

    /// In the order played.
    pub fn assessments(&self) -> &[Assessment] {
        &self.assessments
    }

    /// Whether the moves that are always solved have been.
    pub fn has_its_ending(&self) -> bool {
        self.turns.iter().all(|turn| turn.judge.is_solved() || turn.empties() > EXACT_EMPTIES)
    }

    /// Brings the assessments up to date with the turns.
    fn reassess(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        self.carry_back();
        for (turn, assessment) in self.turns.iter_mut().zip(&self.assessments) {
            if assessment.loss() > 0 {
                turn.find_tactic(solver)?;
            }
        }
        self.carry_back();
        Ok(())
    }

    /// A move is worth what the best move after it leaves, so the score holds along best play.
    fn carry_back(&mut self) {
        self.assessments.clear();
        for (at, turn) in self.turns.iter().enumerate().rev() {
            let side = turn.judge.played.side();
            let end = turn.judge.played.after;
            let sequel = match self.assessments.last() {
                Some(next) if next.played.side() == side => Some(next.best_value),
                Some(next) => Some(-next.best_value),
                None => end.is_over().then(|| Value::Proved(end.score(side))),
            };
            self.assessments.push(turn.assessment(at + 1, sequel));
        }
        self.assessments.reverse();
    }

    /// Solves the ending whatever that costs, and then as much more as the budget allows. If it is
    /// stopped, another call with the same solver goes on from there.
    pub fn improve(
        &mut self,
        solver: &mut Solver,
        budget: Budget,
        report: impl FnMut(&Analysis),
    ) -> Result<(), Stopped> {
        Schedule::new(self, solver, budget, report).run(|schedule| {
            schedule.first_look()?;
            schedule.estimate_until(FIRST_ESTIMATES_UNTIL, weight_of)?;
            schedule.solve_backwards()?;
            schedule.estimate_until(1.0, weight_of)
        })
    }

    /// Spends a budget on one move, and twice as much each time that it is asked again.
    pub fn look_deeper(
        &mut self,
        at: usize,
        solver: &mut Solver,
        budget: Budget,
        report: impl FnMut(&Analysis),
    ) -> Result<(), Stopped> {
        let Some(turn) = self.turns.get_mut(at) else { return Ok(()) };
        let budget = budget.times(2_f64.powi(turn.looks));
        turn.looks += i32::from(self.stopped.is_none());
        // The move's own value comes from the one after it.
        let weight = |_: &Analysis, other: usize| {
            if other == at || other == at + 1 { 1.0 / MOST_FOR_A_MOVE } else { 0.0 }
        };
        Schedule::new(self, solver, budget, report).run(|schedule| {
            schedule.estimate_until(FIRST_ESTIMATES_UNTIL, weight)?;
            if schedule.analysis.turns[at].judge.effort() >= MOST_EFFORT {
                schedule.try_until(1.0, at, Judge::solve)?;
            }
            schedule.estimate_until(1.0, weight)
        })
    }
}

/// What is known of one move of a game.
#[derive(Clone, Debug)]
pub(super) struct ReviewedMove {
    pub judge: Judge,
    is_given: bool,
    /// `None` until it has been looked for.
    tactic: Option<Option<Tactic>>,
    /// How often the player has asked for a deeper look.
    looks: i32,
}

impl ReviewedMove {
    fn new(played: Played, is_given: bool) -> ReviewedMove {
        ReviewedMove { judge: Judge::new(played), is_given, tactic: None, looks: 0 }
    }

    fn empties(&self) -> usize {
        self.judge.played.before.empty().len()
    }

    /// Looks once for a corner that the move misses or allows.
    fn find_tactic(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        // An ending is studied exactly, which is cheap only once it has been solved.
        if self.tactic.is_none() && (self.judge.is_solved() || self.empties() > EXACT_EMPTIES) {
            let played = self.judge.played;
            let mut study = Study::new(solver, played.before, Measure::of_score(played.before));
            let tactic = Tactic::of(&mut study, played);
            self.tactic = Some(study.finish(tactic)?);
        }
        Ok(())
    }

    /// `sequel` is what the rest of the game says that the move was worth, if the game went on.
    fn assessment(&self, ply: usize, sequel: Option<Value>) -> Assessment {
        let mut judgement = self.judge.judgement(sequel);
        if self.is_given {
            judgement.best = judgement.played.square.into();
        }
        let tactic = self.tactic.flatten().filter(|_| judgement.loss() > 0);
        Assessment { ply, judgement, tactic, is_given: self.is_given }
    }
}

/// Every move's assessment, in the order played, with time left to explain them.
pub(crate) fn assess(
    record: &GameRecord,
    solver: &mut Solver,
    budget: Budget,
) -> Result<Vec<Assessment>, Stopped> {
    let mut analysis = Analysis::new(&record.line, record.given);
    analysis.improve(solver, budget.times(SEARCH_SHARE), |_| {})?;
    Ok(analysis.assessments().to_vec())
}

/// How much of the estimates' time a move deserves.
fn weight_of(analysis: &Analysis, at: usize) -> f64 {
    let assessment = &analysis.assessments()[at];
    if assessment.is_exempt() {
        return EXEMPT_WEIGHT;
    }
    let is_late = analysis.turns[at].empties() <= LATE_EMPTIES;
    let is_suspect = f64::from(assessment.loss()) + NEAR_MISTAKE >= assessment.least_mistake();
    (if is_late { 4.0 } else { 1.0 }) * (if is_suspect { 2.5 } else { 1.0 })
}

/// One run of work on an analysis, which reports each time that it knows more.
struct Schedule<'a, R> {
    analysis: &'a mut Analysis,
    solver: &'a mut Solver,
    report: R,
    outlay: Outlay,
}

impl<'a, R: FnMut(&Analysis)> Schedule<'a, R> {
    fn new(analysis: &'a mut Analysis, solver: &'a mut Solver, budget: Budget, report: R) -> Self {
        let outlay = analysis.stopped.take().unwrap_or_else(|| {
            let spending = budget.start(solver.nodes());
            solver.start_estimating(budget);
            Outlay {
                budget,
                spending,
                spent: vec![0.0; analysis.turns.len()],
                last_solve: 0.0,
                has_shown_first_look: false,
            }
        });
        Schedule { analysis, solver, report, outlay }
    }

    fn run(mut self, work: impl FnOnce(&mut Self) -> Result<(), Stopped>) -> Result<(), Stopped> {
        work(&mut self).inspect_err(|_| self.analysis.stopped = Some(self.outlay))
    }

    fn used(&self) -> f64 {
        self.outlay.spending.share(self.solver.nodes())
    }

    fn publish(&mut self) -> Result<(), Stopped> {
        self.analysis.reassess(self.solver)?;
        (self.report)(self.analysis);
        Ok(())
    }

    /// It works from the last move back, so that each search finds the later ones in the table.
    fn first_look(&mut self) -> Result<(), Stopped> {
        for turn in self.analysis.turns.iter_mut().rev() {
            while turn.judge.effort() < FIRST_LOOK {
                turn.judge.deepen(self.solver)?;
            }
        }
        if !self.outlay.has_shown_first_look {
            self.publish()?;
            self.outlay.has_shown_first_look = true;
        }
        for at in (0..self.analysis.turns.len()).rev() {
            let turn = &mut self.analysis.turns[at];
            if turn.empties() <= EXACT_EMPTIES && !turn.judge.is_solved() {
                turn.judge.solve(self.solver)?;
                self.publish()?;
            }
        }
        Ok(())
    }

    /// Works on one turn until a share of the budget is gone. Gives the share that this took, or
    /// `None` if the work was not finished.
    fn try_until(
        &mut self,
        until: f64,
        at: usize,
        work: fn(&mut Judge, &mut Solver) -> Result<(), Stopped>,
    ) -> Result<Option<f64>, Stopped> {
        let before = self.used();
        let turn = &mut self.analysis.turns[at];
        let done = self.solver.within(self.outlay.budget.times(until - before), |solver| {
            work(&mut turn.judge, solver)
        })?;
        let cost = self.used() - before;
        self.publish()?;
        Ok(done.map(|()| cost))
    }

    /// Always deepens the move that has had the least for its weight.
    fn estimate_until(
        &mut self,
        until: f64,
        weight: impl Fn(&Analysis, usize) -> f64,
    ) -> Result<(), Stopped> {
        loop {
            let used = self.used();
            let wants_more = |&at: &usize| {
                let turn = &self.analysis.turns[at];
                // A step costs about as much as all the steps before it.
                !turn.judge.is_solved()
                    && turn.judge.effort() < MOST_EFFORT
                    && used + self.outlay.spent[at] < until
                    && self.outlay.spent[at] < MOST_FOR_A_MOVE * weight(self.analysis, at)
            };
            let had = |&at: &usize| self.outlay.spent[at] / weight(self.analysis, at);
            let wanting = (0..self.outlay.spent.len()).rev().filter(wants_more);
            let Some(at) = wanting.min_by(|a, b| had(a).total_cmp(&had(b))) else { return Ok(()) };
            let Some(cost) = self.try_until(1.0, at, Judge::deepen)? else { return Ok(()) };
            self.outlay.spent[at] += cost;
        }
    }

    /// Goes back for as long as the next solve is likely to fit.
    fn solve_backwards(&mut self) -> Result<(), Stopped> {
        for at in (0..self.analysis.turns.len()).rev() {
            let turn = &self.analysis.turns[at];
            if turn.judge.is_solved() {
                continue;
            }
            let is_in_reach = turn.judge.effort() > Effort::ToTheEnd(0);
            if !is_in_reach
                || self.used() + SOLVING_GROWTH * self.outlay.last_solve >= SOLVING_UNTIL
            {
                break;
            }
            let Some(cost) = self.try_until(SOLVING_UNTIL, at, Judge::solve)? else { break };
            self.outlay.last_solve = cost;
        }
        Ok(())
    }
}
