//! Which of some moves is best, and what is it worth? An [`Inquiry`] holds the answer so far, and
//! [`Selective`] deepens it a step at a time, with aspiration windows round the last value.

use std::sync::Mutex;

use super::{
    MoveHints,
    search::{Evaluated, SelectiveSearch, step_of},
    table::EstimateTable,
};
use crate::{
    board::{
        Discs, Played, Position, Square, Squares, Symmetry,
        kernel::{Kernel, with_best_kernel},
    },
    solver::{
        Stopped,
        crew::{self, Unwind},
        ending::{EndingSearch, LocalTable},
        estimate::{DISC, Effort, Estimate, Lookahead, Patterns, Window, WipeOut},
        limits::Meter,
    },
};

/// It always has an answer, and `Solver::deepen` improves it.
#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    discs: Discs,
    /// The likeliest best comes first.
    moves: Vec<Square>,
    /// In eighths of a disc.
    value: i32,
    /// The greatest that has been finished.
    effort: Effort,
    /// Whether a short wipe-out settles it, so that no search can change the answer.
    is_proved: bool,
}

impl Inquiry {
    /// The answer at a glance; `None` if none of the moves is legal.
    pub fn new(position: Position, among: Squares) -> Option<Inquiry> {
        let discs = position.pair();
        let patterns = Patterns::of(discs);
        let glance = |square| {
            with_best_kernel!(|kernel| Lookahead::new(kernel).value_of(
                square,
                discs,
                &patterns,
                0,
                Window::FULL
            ))
        };
        let judged = |square| (square, WipeOut::after(discs, square));
        let legal = Vec::from_iter((among & discs.moves()).iter().map(judged));
        // No search may prefer a move that a proof has shown to be worse.
        let best = legal.iter().map(|&(_, wipe_out)| wipe_out).max()?;
        let candidates = legal.into_iter().filter(|&(_, wipe_out)| wipe_out == best);
        let valued = |(square, _)| (square, best.value().unwrap_or_else(|| glance(square)));
        let mut moves = Vec::from_iter(candidates.map(valued));
        moves.sort_by_key(|&(_, value)| -value);
        let value = moves.first()?.1;
        let moves = moves.into_iter().map(|(square, _)| square).collect();
        let is_proved = best != WipeOut::Unproved;
        Some(Inquiry { discs, moves, value, effort: Effort::Plies(1), is_proved })
    }

    /// What one move is worth.
    pub fn of_move(played: Played) -> Inquiry {
        Inquiry::new(played.before, played.square.into()).expect("a played move is legal")
    }

    pub fn best(&self) -> Square {
        self.moves[0]
    }

    pub fn estimate(&self) -> Estimate {
        let effort = if self.is_proved { Effort::FULL } else { self.effort };
        Estimate::new(self.value, effort, self.discs.empty().len())
    }

    pub fn effort(&self) -> Effort {
        self.effort
    }

    pub fn can_deepen(&self) -> bool {
        self.effort != Effort::FULL
    }
}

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
    table: EstimateTable,
    locals: Vec<LocalTable>,
}

/// The best move so far, and its value.
type Lead = Option<(Square, i32)>;

impl Selective {
    /// Forgets every estimate, and makes room for searches of about this many nodes.
    pub fn start_afresh(&mut self, nodes: u64) {
        self.table.reset(nodes);
        self.locals.clear();
    }

    pub fn hints(&self, turn: Option<Symmetry>) -> MoveHints<'_> {
        MoveHints { table: &self.table, turn }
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
                let ending = EndingSearch::new(kernel, local);
                let mut search = SelectiveSearch {
                    kernel,
                    meter,
                    table,
                    lookahead,
                    ending,
                    seat,
                    is_probing: false,
                };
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

impl<K: Kernel> SelectiveSearch<'_, K> {
    fn best_among(
        &mut self,
        inquiry: &Inquiry,
        effort: Effort,
        lead: &mut Lead,
    ) -> Result<(), Unwind> {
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
        node: &Evaluated,
        effort: Effort,
        guess: i32,
        ceiling: i32,
    ) -> Result<i32, Unwind> {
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
