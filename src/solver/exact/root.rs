//! The position that was asked about: its score from a run of targets, and the start of threads.

use std::thread;

use super::{
    crew::{Seat, Worker},
    local_table::LocalTable,
    node::freedom,
    search::Search,
    table::Table,
    twisted::{Turn, TwistedTable},
};
use crate::{
    board::{Discs, Position, Score, SortFew, Square, Symmetry, kernel::with_best_kernel},
    solver::{
        Stopped, Twist,
        estimate::{DISC, Outlook, Patterns},
        limits::Meter,
    },
};

pub(in crate::solver) const DEFAULT_TABLE_MB: usize = 128;

/// With fewer empties than this, a search is over before a thread has started.
const PARALLEL_EMPTIES: usize = 16;
/// With fewer than this, the order of the first moves is not worth an evaluation.
const SORTED_EMPTIES: usize = 13;

/// What each reply that a first move allows counts against it, in eighths of a disc.
const FREEDOM_COST: i32 = 12;

/// Finds exact scores, and keeps its tables between calls.
pub(in crate::solver) struct Exact {
    pub threads: usize,
    pub table_bytes: usize,
    table: Table,
    locals: Vec<LocalTable>,
    twisted: TwistedTable,
    last_plan: Option<Plan>,
}

/// How to begin on a position. It is worked out on the board's standard orientation.
#[derive(Clone)]
struct Plan {
    discs: Discs,
    /// The moves in the order to try them.
    order: Vec<Square>,
    /// An even guess at the score.
    guess: i32,
}

impl Plan {
    fn of(position: Position, meter: &mut Meter) -> Result<Plan, Stopped> {
        let turn = Symmetry::standardising(position);
        let standard = turn.position(position);
        let empties = position.empty().len();
        let depth =
            if empties < SORTED_EMPTIES { 1 } else { ((empties - 10) * 3 / 4).min(14) as u32 };
        let mut moves = Outlook::of(standard, depth, 6, meter).moves;
        // A lookahead that was stopped gives another order.
        meter.limits.check()?;
        let guess = moves.first().map_or(0, |(_, best)| 2 * (best.discs() / 2.0).round() as i32);
        let freedom = |square| freedom(standard.after(square).legal_moves());
        moves.sort_few_by_key(|&(square, value)| {
            FREEDOM_COST * freedom(square) - (value.discs() * f64::from(DISC)) as i32
        });
        let order = moves.iter().map(|&(square, _)| turn.inverse().square(square)).collect();
        Ok(Plan { discs: position.pair(), order, guess })
    }
}

impl Default for Exact {
    fn default() -> Exact {
        Exact {
            threads: 1,
            table_bytes: DEFAULT_TABLE_MB << 20,
            table: Table::default(),
            locals: Vec::new(),
            twisted: TwistedTable::default(),
            last_plan: None,
        }
    }
}

impl Exact {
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
        let mut bound = self.plan(position, meter)?.guess;
        while lower < upper {
            let target = bound.clamp(lower + 2, upper);
            bound = self.first_reaching(position, target, meter)?.0;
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
        Ok(self.first_reaching(position, least.discs(), meter)?.1)
    }

    /// A bound on the mover's score under a changed rule: a lower one if it reaches the target.
    pub fn twisted_bound(
        &mut self,
        position: Position,
        twist: Twist,
        target: i32,
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        self.make_room_for(position.pair());
        let Exact { table, locals, twisted, .. } = self;
        locals.resize_with(locals.len().max(1), LocalTable::default);
        twisted.prepare(twist.rule, position.empty().len());
        let crew = [Worker::default()];
        let (bound, nodes) = with_best_kernel!(|kernel| {
            let meter = Meter::new(meter.limits.clone());
            let seat = Seat { crew: &crew, own: 0 };
            let mut search = Search { kernel, meter, table, local: &mut locals[0], seat };
            let bound = search.twisted(Turn::first(position, twist), target, twisted);
            (bound, search.meter.nodes)
        });
        meter.absorb(nodes);
        bound.map_err(|interrupt| interrupt.reason().unwrap_or(Stopped::Cancelled))
    }

    fn make_room_for(&mut self, discs: Discs) {
        self.table.make_room_for(discs.empty().len(), self.table_bytes);
    }

    fn plan(&mut self, position: Position, meter: &mut Meter) -> Result<Plan, Stopped> {
        if let Some(plan) = self.last_plan.as_ref().filter(|plan| plan.discs == position.pair()) {
            return Ok(plan.clone());
        }
        let plan = Plan::of(position, meter)?;
        self.last_plan = Some(plan.clone());
        Ok(plan)
    }

    /// A bound on the score, and the first move of the plan that reaches the target, if one does.
    fn first_reaching(
        &mut self,
        position: Position,
        target: i32,
        meter: &mut Meter,
    ) -> Result<(i32, Option<Square>), Stopped> {
        let discs = position.pair();
        self.make_room_for(discs);
        let mut best = -64;
        let mut reaching = None;
        for square in self.plan(position, meter)?.order {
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
        let crew = Vec::from_iter((0..threads).map(|_| Worker::default()));
        let work = |(own, local): (usize, &mut LocalTable)| {
            let seat = Seat { crew: &crew, own };
            let meter = Meter::new(meter.limits.clone());
            with_best_kernel!(|kernel| {
                let mut search = Search { kernel, meter, table, local, seat };
                let result = search.deep(discs, &Patterns::of(discs), target);
                seat.dismiss_all();
                (result, search.meter.nodes)
            })
        };
        let mut seats = self.locals.iter_mut().enumerate().take(threads);
        let first = seats.next();
        let results: Vec<_> = if threads == 1 {
            Vec::from_iter(first.map(work))
        } else {
            thread::scope(|scope| {
                let helpers: Vec<_> = seats.map(|seat| scope.spawn(|| work(seat))).collect();
                let mut results = Vec::from_iter(first.map(work));
                results.extend(helpers.into_iter().flat_map(thread::ScopedJoinHandle::join));
                results
            })
        };
        meter.absorb(results.iter().map(|(_, nodes)| nodes).sum());
        // The first thread to end has a bound or a reason to stop, and it recalls the others.
        let bound = results.iter().find_map(|(result, _)| result.ok());
        let stopped = results.iter().find_map(|(result, _)| result.err()?.reason());
        bound.ok_or(stopped.unwrap_or(Stopped::Cancelled))
    }
}
