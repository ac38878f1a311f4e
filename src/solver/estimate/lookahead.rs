//! A short search that ends in the evaluation, and what it makes of each move of a position. Its
//! results are guesses, never proofs.

use std::{cmp::Reverse, ops::Neg};

use super::{DISC, Effort, Estimate, Patterns, SHIPPED, WipeOut};
use crate::board::{
    Discs, Position, Square, Squares, Symmetry,
    kernel::{Kernel, with_best_kernel},
};

pub(in crate::solver) const INFINITE: i32 = 65 * DISC;

/// The values that matter, both ends left out. A search only bounds a value outside them.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITE, beta: INFINITE };

    /// It only asks whether a value is over `alpha`, where values come in such steps.
    #[inline(always)]
    pub fn above(alpha: i32, step: i32) -> Window {
        Window { alpha, beta: alpha + step }
    }

    #[inline(always)]
    pub fn contains(self, value: i32) -> bool {
        self.alpha < value && value < self.beta
    }
}

/// The same window for the other side.
impl Neg for Window {
    type Output = Window;

    #[inline(always)]
    fn neg(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

pub(in crate::solver) struct Lookahead<K> {
    kernel: K,
    pub nodes: u64,
    /// By the number of empties, the last move that was found good enough.
    killers: [Squares; 8],
}

impl<K: Kernel> Lookahead<K> {
    #[inline(always)]
    pub fn new(kernel: K) -> Self {
        Lookahead { kernel, nodes: 0, killers: [Squares::NONE; 8] }
    }

    /// The mover's likely score, in eighths of a disc.
    #[inline(always)]
    pub fn value(&mut self, discs: Discs, patterns: &Patterns, depth: u32, window: Window) -> i32 {
        self.nodes += 1;
        if discs.empty().is_empty() || discs.mover == 0 {
            discs.final_score().discs() * DISC
        } else if depth == 0 {
            SHIPPED.evaluate(self.kernel, discs, patterns)
        } else {
            self.kernel.compiled(
                #[inline(always)]
                || self.branch(discs, patterns, depth, window),
            )
        }
    }

    /// The value of a move to its player, with `depth` plies searched after it.
    #[inline(always)]
    pub fn value_of(
        &mut self,
        square: Square,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        window: Window,
    ) -> i32 {
        let flips = self.kernel.flips(discs, square);
        -self.value(discs.with_flips(square, flips), &patterns.after(square, flips), depth, -window)
    }

    #[inline(always)]
    fn branch(&mut self, discs: Discs, patterns: &Patterns, depth: u32, window: Window) -> i32 {
        let mut moves = self.kernel.moves(discs);
        if moves.is_empty() {
            return self.after_pass(discs, patterns, depth, window);
        }
        let empties = discs.empty().len();
        let killer = empties % self.killers.len();
        // A move is judged at a glance if that puts it so far outside the window.
        let rest = Effort::Plies(depth as u8 - 1).margins(empties - 1);
        let margin = rest.map_or(INFINITE, |margins| margins.glance);
        let mut list = MoveList::new();
        let mut best = -INFINITE;
        while let Some(square) = (moves & self.killers[killer]).first().or(moves.first()) {
            moves = moves - square;
            let glance = self.value_of(square, discs, patterns, 0, window);
            if glance - margin >= window.beta {
                self.killers[killer] = square.into();
                return glance - margin;
            } else if depth == 1 || glance + margin <= window.alpha {
                best = best.max(glance + margin);
            } else {
                list.push(square, -glance);
            }
        }
        while let Some((square, cost)) = list.pop() {
            let alpha = window.alpha.max(best);
            if margin - cost <= alpha {
                return best.max(margin - cost);
            }
            best = best.max(self.value_of(
                square,
                discs,
                patterns,
                depth - 1,
                Window { alpha, ..window },
            ));
            if best >= window.beta {
                self.killers[killer] = square.into();
                break;
            }
        }
        best
    }

    #[cold]
    fn after_pass(&mut self, discs: Discs, patterns: &Patterns, depth: u32, window: Window) -> i32 {
        if discs.is_over() {
            return discs.final_score().discs() * DISC;
        }
        -self.value(discs.pass(), &patterns.pass(), depth, -window)
    }
}

const CAPACITY: usize = 64;

/// Each entry is a cost with the square in its low six bits, so one comparison orders both.
pub(in crate::solver) struct MoveList {
    entries: [i32; CAPACITY],
    len: usize,
}

impl MoveList {
    #[inline(always)]
    pub fn new() -> Self {
        MoveList { entries: [0; CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, cost: i32) {
        self.entries[self.len % CAPACITY] = cost << 6 | square.index() as i32;
        self.len += 1;
    }

    /// The cheapest move that is left, and its cost.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Square, i32)> {
        self.len = self.len.checked_sub(1)?;
        let mut cheapest = self.entries[self.len % CAPACITY];
        for entry in &mut self.entries[..self.len % CAPACITY] {
            let dearer = cheapest.max(*entry);
            cheapest = cheapest.min(*entry);
            *entry = dearer;
        }
        Some((Square::from_index(cheapest.cast_unsigned()), cheapest >> 6))
    }
}

/// The moves of a position, best first. They turn with the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub moves: Vec<(Square, Estimate)>,
    pub nodes: u64,
}

impl Outlook {
    /// What a move is worth in discs, if it is among the moves.
    pub fn discs_of(&self, square: Square) -> Option<f64> {
        self.moves.iter().find(|entry| entry.0 == square).map(|entry| entry.1.discs())
    }

    /// What the other moves are worth in discs, best first.
    #[cfg(feature = "program")]
    pub fn rivals_of(&self, square: Square) -> impl Iterator<Item = f64> {
        self.moves.iter().filter(move |entry| entry.0 != square).map(|entry| entry.1.discs())
    }

    /// A move that is over `margin` discs worse than the best gets only an upper bound.
    pub fn of(position: Position, depth: u32, margin: i32) -> Outlook {
        Outlook::with(position, depth, margin, WipeOut::after)
    }

    /// The same with no look for wipe-outs, which takes far longer than a shallow search.
    pub fn blind(position: Position, depth: u32, margin: i32) -> Outlook {
        Outlook::with(position, depth, margin, |_, _| WipeOut::Unproved)
    }

    fn with(
        position: Position,
        depth: u32,
        margin: i32,
        prove: fn(Discs, Square) -> WipeOut,
    ) -> Outlook {
        // The network is not quite the same in every orientation.
        let turn = Symmetry::standardising(position);
        let discs = turn.position(position).pair();
        let patterns = Patterns::of(discs);
        let unsearched = |square| (square, prove(discs, square), 0);
        let mut moves = Vec::from_iter(discs.moves().iter().map(unsearched));
        let nodes = with_best_kernel!(|kernel| kernel.compiled(
            #[inline(always)]
            || {
                let mut search = Lookahead::new(kernel);
                // A search of a third of the depth puts the moves in order.
                for plies in [depth / 3, depth].into_iter().filter(|&plies| plies > 0) {
                    let mut best = -INFINITE;
                    for (square, wipe_out, value) in &mut moves {
                        let alpha = (best - margin * DISC - 1).max(-INFINITE);
                        let window = Window { alpha, beta: INFINITE };
                        *value = match wipe_out.value() {
                            Some(proved) => proved,
                            None => search.value_of(*square, discs, &patterns, plies - 1, window),
                        };
                        best = best.max(*value);
                    }
                    moves.sort_by_key(|&(_, wipe_out, value)| Reverse((wipe_out, value)));
                }
                search.nodes
            }
        ));
        let turned_back = |(square, wipe_out, value)| {
            let is_proved = wipe_out != WipeOut::Unproved;
            let effort = if is_proved { Effort::FULL } else { Effort::Plies(depth as u8) };
            (turn.inverse().square(square), Estimate::new(value, effort, discs.empty().len()))
        };
        Outlook { moves: moves.into_iter().map(turned_back).collect(), nodes }
    }
}
