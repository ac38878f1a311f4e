//! One step of deepening: aspiration windows round the last value, and the start of threads.

use std::sync::Mutex;

use super::{
    Hints, Inquiry,
    search::{Node, Search, step_of},
    table::Table,
};
use crate::{
    board::{
        Discs, Square, Symmetry,
        kernel::{Kernel, with_best_kernel},
    },
    solver::{
        Stopped,
        crew::{self, Interrupt},
        ending::{Ending, LocalTable},
        estimate::{DISC, Effort, Lookahead, Patterns, Window},
        limits::Meter,
    },
};

/// A search of fewer plies than this, or with fewer empties, is over before a thread has started.
const PARALLEL_PLIES: u8 = 8;
const PARALLEL_EMPTIES: usize = 18;
/// The first window reaches so far to each side of the last value.
const ASPIRATION: i32 = 2 * DISC;
/// What the table is made for, if nothing has said how much is to be searched.
const USUAL_NODES: u64 = 1 << 22;

/// Deepens inquiries, and keeps its tables between calls.
#[derive(Default)]
pub(in crate::solver) struct Selective {
    /// The threads that it may use beside the caller's.
    pub helpers: usize,
    table: Table,
    locals: Vec<LocalTable>,
}

/// The best move so far, and its value.
type Lead = Option<(Square, i32)>;

impl Selective {
    /// Forgets every estimate, and makes room for searches of about so many nodes.
    pub fn start_afresh(&mut self, nodes: u64) {
        self.table.reset(nodes);
    }

    pub fn hints(&self, turn: Option<Symmetry>) -> Hints<'_> {
        Hints { table: &self.table, turn }
    }

    /// The best move that has been found in a position. It may not be legal.
    pub fn best_known(&self, discs: Discs) -> Option<Square> {
        if self.table.has_room() { self.table.best(discs) } else { None }
    }

    /// Makes the next effort. If that is stopped, what it had already found is kept.
    pub fn deepen(&mut self, inquiry: &mut Inquiry, meter: &mut Meter) -> Result<(), Stopped> {
        let next = inquiry.effort.next(inquiry.discs.empty().len());
        next.map_or(Ok(()), |effort| self.search(inquiry, effort, meter))
    }

    pub fn search(
        &mut self,
        inquiry: &mut Inquiry,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        meter.visit()?;
        if inquiry.is_proved {
            inquiry.effort = effort;
            return Ok(());
        }
        let empties = inquiry.discs.empty().len();
        if !self.table.has_room() {
            self.start_afresh(USUAL_NODES);
        }
        let is_large = effort >= Effort::Plies(PARALLEL_PLIES) && empties >= PARALLEL_EMPTIES;
        let threads = if is_large { self.helpers + 1 } else { 1 };
        self.locals.resize_with(threads.max(self.locals.len()), LocalTable::default);
        let table = &self.table;
        // A stopped search has no result, so the caller's thread leaves here what it had found.
        let first_lead = Mutex::new(None);
        let result = crew::work(&mut self.locals[..threads], meter, |seat, local, meter| {
            with_best_kernel!(|kernel| {
                let lookahead = Lookahead::new(kernel);
                let ending = Ending::new(kernel, local);
                let mut search =
                    Search { kernel, meter, table, lookahead, ending, seat, is_probing: false };
                let mut lead = None;
                let result = search.best_among(inquiry, effort, &mut lead);
                search.count_nodes();
                if seat.own == 0
                    && let Ok(mut first_lead) = first_lead.lock()
                {
                    *first_lead = lead;
                }
                (result.map(|()| lead), search.meter)
            })
        });
        let partial = first_lead.into_inner().ok().flatten();
        if let Some((best, value)) = result.unwrap_or(partial) {
            inquiry.moves.sort_by_key(|&square| square != best);
            inquiry.value = value;
        }
        result?;
        inquiry.effort = effort;
        Ok(())
    }
}

impl<K: Kernel> Search<'_, K> {
    fn best_among(
        &mut self,
        inquiry: &Inquiry,
        effort: Effort,
        lead: &mut Lead,
    ) -> Result<(), Interrupt> {
        let rest = effort.after_a_move();
        let step = step_of(effort);
        for &square in &inquiry.moves {
            let discs = inquiry.discs.play(square);
            let child = self.node(discs, Patterns::of(discs));
            let value = match *lead {
                None => -self.aspiring(&child, rest, -inquiry.value, Window::FULL.beta)?,
                Some((_, best)) if best >= 64 * DISC => break,
                Some((_, best)) => {
                    let bound = -self.value(&child, rest, -Window::above(best, step))?;
                    if bound <= best {
                        continue;
                    }
                    -self.aspiring(&child, rest, -bound, -best)?
                }
            };
            if lead.is_none_or(|(_, best)| value > best) {
                *lead = Some((square, value));
            }
        }
        Ok(())
    }

    /// The value, by windows that widen from round a guess. From `ceiling` up it is only a bound.
    fn aspiring(
        &mut self,
        node: &Node,
        effort: Effort,
        guess: i32,
        ceiling: i32,
    ) -> Result<i32, Interrupt> {
        // Just beyond any score, and like every end of a window a whole number of steps.
        const BEYOND: i32 = 66 * DISC;
        let step = step_of(effort);
        let ceiling = if ceiling > 64 * DISC { BEYOND } else { ceiling };
        let guess = ((guess + step / 2).div_euclid(step) * step).min(ceiling - step);
        let mut reach = ASPIRATION;
        let mut window = Window { alpha: guess - reach, beta: (guess + reach).min(ceiling) };
        loop {
            let value = self.value(node, effort, window)?;
            if window.contains(value) || value >= ceiling {
                return Ok(value);
            } else if value <= window.alpha {
                window.alpha = (value - reach).max(-BEYOND);
            } else {
                window.beta = (value + reach).min(ceiling);
            }
            reach *= 2;
        }
    }
}
