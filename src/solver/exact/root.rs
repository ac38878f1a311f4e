//! The position that was asked about: its score from a run of targets, and the start of threads.

use super::{
    plan::{RootPlan, RootPlanner},
    search::{ExactSearch, Hope},
    table::ScoreTable,
};
use crate::{
    board::{Discs, Position, Score, Square, kernel::with_best_kernel},
    solver::{
        Stopped, crew,
        ending::{EndingSearch, LocalTable},
        estimate::Patterns,
        limits::Meter,
    },
};

pub(in crate::solver) const DEFAULT_TABLE_MB: usize = 128;

/// With fewer empties than this, a search is over before a thread has started.
const PARALLEL_EMPTIES: usize = 16;

/// Finds exact scores, and keeps its tables between calls.
pub(in crate::solver) struct Exact {
    threads: usize,
    pub table_bytes: usize,
    table: ScoreTable,
    locals: Vec<LocalTable>,
    planner: RootPlanner,
}

impl Default for Exact {
    fn default() -> Exact {
        Exact {
            threads: 1,
            table_bytes: DEFAULT_TABLE_MB << 20,
            table: ScoreTable::default(),
            locals: Vec::new(),
            planner: RootPlanner::default(),
        }
    }
}

impl Exact {
    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
        self.planner.helpers = threads - 1;
    }

    pub fn start_new_problem(&mut self) {
        self.table.start_new_problem();
    }

    /// The score of the side to move when both sides play perfectly.
    pub fn score(&mut self, position: Position, meter: &mut Meter) -> Result<Score, Stopped> {
        let discs = position.pair();
        if discs.is_over() {
            return Ok(discs.final_score());
        }
        if discs.moves().is_empty() {
            return Ok(-self.score(position.pass(), meter)?);
        }
        self.make_room_for(discs);
        let known = self.table.get(discs);
        let mut lower = i32::from(known.lower);
        let mut upper = i32::from(known.upper);
        if lower >= upper {
            return Ok(Score::new(lower));
        }
        // Each search moves one bound, and the next target lies just past it.
        let plan = self.planner.plan(position, None, meter)?;
        let mut bound = plan.guess;
        while lower < upper {
            let target = bound.clamp(lower + 2, upper);
            bound = self.first_reaching(position, &plan, target, meter)?.0;
            if bound >= target {
                lower = bound;
            } else {
                upper = bound;
            }
        }
        Ok(Score::new(lower))
    }

    /// Whether the mover's score is at least `target`.
    pub fn reaches(
        &mut self,
        discs: Discs,
        target: i32,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        // Scores are even, so an odd target is the even one above it.
        let target = target + (target & 1);
        Ok(target <= -64 || target <= 64 && self.bound(discs, target, meter)? >= target)
    }

    /// A move that scores at least `least`. Far from the end, where the choice of the first would
    /// cost a search, it is one that the table already knows.
    pub fn any_move_reaching(
        &mut self,
        position: Position,
        least: Score,
        meter: &mut Meter,
    ) -> Result<Option<Square>, Stopped> {
        let discs = position.pair();
        self.make_room_for(discs);
        if discs.empty().len() > PARALLEL_EMPTIES
            && let Some(known) = self.table.get(discs).best()
            && !self.reaches(discs.play(known), 1 - least.discs(), meter)?
        {
            return Ok(Some(known));
        }
        self.first_move_reaching(position, least, meter)
    }

    /// The same move whatever the table holds, however many threads there are, and however the
    /// board is turned.
    pub fn first_move_reaching(
        &mut self,
        position: Position,
        least: Score,
        meter: &mut Meter,
    ) -> Result<Option<Square>, Stopped> {
        let plan = self.planner.plan(position, Some(least.discs()), meter)?;
        Ok(self.first_reaching(position, &plan, least.discs(), meter)?.1)
    }

    fn make_room_for(&mut self, discs: Discs) {
        self.table.make_room_for(discs.empty().len(), self.table_bytes);
    }

    /// A bound on the score, and the first move of the plan that reaches the target, if one does.
    fn first_reaching(
        &mut self,
        position: Position,
        plan: &RootPlan,
        target: i32,
        meter: &mut Meter,
    ) -> Result<(i32, Option<Square>), Stopped> {
        let discs = position.pair();
        self.make_room_for(discs);
        let mut best = -64;
        let mut reaching = None;
        for &square in &plan.order {
            let bound = if target <= -64 {
                -64
            } else {
                -self.bound(discs.play(square), 2 - target, meter)?
            };
            best = best.max(bound);
            if bound >= target {
                reaching = Some(square);
                break;
            }
        }
        if !discs.moves().is_empty() {
            self.table.store(discs, target, best, reaching);
        }
        Ok((best, reaching))
    }

    /// One search for one target, by as many threads as it is worth.
    fn bound(&mut self, discs: Discs, target: i32, meter: &mut Meter) -> Result<i32, Stopped> {
        meter.visit()?;
        self.make_room_for(discs);
        let table = &self.table;
        if let Some(bound) = table.get(discs).settles(target) {
            return Ok(bound);
        }
        let threads = if discs.empty().len() < PARALLEL_EMPTIES { 1 } else { self.threads };
        self.locals.resize_with(threads.max(self.locals.len()), LocalTable::default);
        let hints = self.planner.hints();
        crew::work(&mut self.locals[..threads], meter, |seat, local, meter| {
            with_best_kernel!(|kernel| {
                let ending = EndingSearch::new(kernel, local);
                let mut search = ExactSearch { kernel, meter, table, hints, ending, seat };
                (search.deep(discs, &Patterns::of(discs), target, Hope::Fair), search.meter)
            })
        })
    }
}
