//! The position that was asked about: its score from a run of targets, and the start of threads.

use std::thread;

use super::{
    Search,
    crew::{Seat, Worker},
    deep::Interrupt,
    middle::{LocalTable, freedom},
    table::Table,
    twisted::{Turn, TwistedTable},
};
use crate::{
    board::{Discs, Position, Score, Square, Symmetry, kernel::with_best_kernel},
    solver::{
        Solver, Stopped, Twist,
        eval::{DISC, Patterns},
        limits::Meter,
    },
};

/// With fewer empties than this, a search is over before a thread has started.
const PARALLEL_EMPTIES: usize = 16;
/// With fewer than this, the order of the first moves is not worth an evaluation.
const SORTED_EMPTIES: usize = 13;

/// What each reply that a first move allows counts against it, in eighths of a disc.
const FREEDOM_COST: i32 = 12;

/// What the exact search keeps between calls.
pub(in crate::solver) struct Exact {
    pub threads: usize,
    pub table_bytes: usize,
    table: Table,
    locals: Vec<LocalTable>,
    twisted: TwistedTable,
    /// The last position whose moves were put in order, the order, and a guess at its score.
    plan: Option<(Discs, Vec<Square>, i32)>,
}

impl Default for Exact {
    fn default() -> Exact {
        Exact {
            threads: 1,
            table_bytes: Solver::DEFAULT_TABLE_MB << 20,
            table: Table::default(),
            locals: Vec::new(),
            twisted: TwistedTable::default(),
            plan: None,
        }
    }
}

impl Exact {
    pub fn start_new_problem(&mut self) {
        self.table.start_new_problem();
    }
}

impl Solver {
    /// The score of the side to move when both sides play perfectly.
    pub fn score(&mut self, position: Position) -> Result<Score, Stopped> {
        let discs = position.pair();
        if discs.moves().is_empty() {
            return if discs.is_over() {
                Ok(discs.final_score())
            } else {
                Ok(-self.score(position.pass())?)
            };
        }
        self.exact.table.make_room_for(discs.empty().len(), self.exact.table_bytes);
        let known = self.exact.table.get(discs);
        let (mut lower, mut upper, mut guess) =
            (i32::from(known.lower), i32::from(known.upper), None);

        // Each search moves one bound, and the next target lies just past it.
        while lower < upper {
            let target = guess
                .map_or_else(|| self.plan(position).map(|plan| plan.1), Ok)?
                .clamp(lower + 2, upper);
            let (bound, _) = self.first_reaching(position, target)?;
            if bound >= target {
                lower = bound
            } else {
                upper = bound
            }
            guess = Some(bound);
        }
        Ok(Score::new(lower))
    }

    /// Whether the mover's score is at least `target`.
    pub(crate) fn reaches(&mut self, discs: Discs, target: i32) -> Result<bool, Stopped> {
        // Scores are even, so an odd target is the even one above it.
        let target = target + (target & 1);
        Ok(target <= -64 || target <= 64 && self.bound(discs, target)? >= target)
    }

    /// A move that scores at least `least`. Far from the end, where the choice of the first would
    /// cost a search, it is one that the table already knows.
    pub(in crate::solver) fn any_move_reaching(
        &mut self,
        position: Position,
        least: Score,
    ) -> Result<Option<Square>, Stopped> {
        self.exact.table.make_room_for(position.empty().len(), self.exact.table_bytes);
        match self
            .exact
            .table
            .get(position.pair())
            .best()
            .filter(|_| position.empty().len() > PARALLEL_EMPTIES)
        {
            Some(known) if !self.reaches(position.pair().play(known), 1 - least.discs())? => {
                Ok(Some(known))
            }
            _ => self.first_move_reaching(position, least),
        }
    }

    /// The same move whatever the table holds, however many threads there are, and however the
    /// board is turned.
    pub(crate) fn first_move_reaching(
        &mut self,
        position: Position,
        least: Score,
    ) -> Result<Option<Square>, Stopped> {
        Ok(self.first_reaching(position, least.discs())?.1)
    }

    fn first_reaching(
        &mut self,
        position: Position,
        target: i32,
    ) -> Result<(i32, Option<Square>), Stopped> {
        let (discs, mut best) = (position.pair(), (-64, None));
        self.exact.table.make_room_for(discs.empty().len(), self.exact.table_bytes);
        for square in self.plan(position)?.0 {
            let bound =
                if target <= -64 { -64 } else { -self.bound(discs.play(square), 2 - target)? };
            best = (best.0.max(bound), (bound >= target).then_some(square));
            if best.1.is_some() {
                break;
            }
        }
        if !discs.moves().is_empty() {
            self.exact.table.store(discs, target, best.0, best.1);
        }
        Ok(best)
    }

    /// The moves in the order to try them, and an even guess at the score. Both are worked out on
    /// the board's standard orientation.
    fn plan(&mut self, position: Position) -> Result<(Vec<Square>, i32), Stopped> {
        if let Some((_, order, guess)) =
            self.exact.plan.as_ref().filter(|plan| plan.0 == position.pair())
        {
            return Ok((order.clone(), *guess));
        }
        let (turn, empties) = (Symmetry::standardising(position), position.empty().len());
        let standard = turn.position(position);
        let depth =
            if empties < SORTED_EMPTIES { 1 } else { ((empties - 10) * 3 / 4).min(14) as u32 };
        let mut moves = self.outlook(standard, depth, 6).moves;
        let guess = moves.first().map_or(0, |(_, best)| 2 * (best.discs() / 2.0).round() as i32);
        let freedom = |square| freedom(standard.after(square).legal_moves());
        moves.sort_by_key(|&(square, value)| {
            FREEDOM_COST * freedom(square) - (value.discs() * f64::from(DISC)) as i32
        });
        let order: Vec<Square> =
            moves.iter().map(|&(square, _)| turn.inverse().square(square)).collect();
        // A lookahead that was stopped gives another order.
        self.meter.limits.check()?;
        self.exact.plan = Some((position.pair(), order.clone(), guess));
        Ok((order, guess))
    }

    /// A bound on the mover's score under a changed rule: a lower one if it reaches the target.
    pub(in crate::solver) fn twisted_bound(
        &mut self,
        position: Position,
        twist: Twist,
        target: i32,
    ) -> Result<i32, Stopped> {
        let Exact { table, locals, table_bytes, twisted, .. } = &mut self.exact;
        table.make_room_for(position.empty().len(), *table_bytes);
        locals.resize_with(locals.len().max(1), LocalTable::default);
        twisted.prepare(twist.rule, position.empty().len());
        let crew = [Worker::default()];
        let (bound, nodes) = with_best_kernel!(|kernel| {
            let meter = Meter::new(self.meter.limits.clone());
            let seat = Seat { crew: &crew, own: 0 };
            let mut search = Search { kernel, meter, table, local: &mut locals[0], seat };
            let bound = search.twisted(Turn::first(position, twist), target, twisted);
            (bound, search.meter.nodes)
        });
        self.meter.absorb(nodes);
        bound.map_err(|interrupt| match interrupt {
            Interrupt::Stopped(why) => why,
            Interrupt::Recalled => Stopped::Cancelled,
        })
    }

    /// One search for one target, by as many threads as it is worth.
    fn bound(&mut self, discs: Discs, target: i32) -> Result<i32, Stopped> {
        let Exact { table, locals, threads, table_bytes, .. } = &mut self.exact;
        self.meter.visit()?;
        table.make_room_for(discs.empty().len(), *table_bytes);
        if let Some(bound) = table.get(discs).settles(target) {
            return Ok(bound);
        }
        let threads = if discs.empty().len() < PARALLEL_EMPTIES { 1 } else { *threads };
        locals.resize_with(threads.max(locals.len()), LocalTable::default);
        let (crew, table, limits) =
            (Vec::from_iter((0..threads).map(|_| Worker::default())), &*table, &self.meter.limits);
        let work = |(own, local): (usize, &mut LocalTable)| {
            let (seat, meter) = (Seat { crew: &crew, own }, Meter::new(limits.clone()));
            with_best_kernel!(|kernel| {
                let mut search = Search { kernel, meter, table, local, seat };
                let result = search.deep(discs, &Patterns::of(discs), target);
                seat.dismiss_all();
                (result, search.meter.nodes)
            })
        };
        let mut seats = locals.iter_mut().enumerate().take(threads);
        let first = seats.next();
        let results: Vec<_> = match threads {
            1 => first.map(work).into_iter().collect(),
            _ => thread::scope(|scope| {
                let helpers: Vec<_> = seats.map(|seat| scope.spawn(|| work(seat))).collect();
                first
                    .map(work)
                    .into_iter()
                    .chain(helpers.into_iter().flat_map(thread::ScopedJoinHandle::join))
                    .collect()
            }),
        };
        self.meter.absorb(results.iter().map(|(_, nodes)| nodes).sum());
        // The first thread to end has a bound or a reason to stop, and it recalls the others.
        let stopped = results.iter().find_map(|(result, _)| {
            if let Err(Interrupt::Stopped(why)) = result { Some(*why) } else { None }
        });
        results
            .iter()
            .find_map(|(result, _)| result.ok())
            .ok_or(stopped.unwrap_or(Stopped::Cancelled))
    }
}
