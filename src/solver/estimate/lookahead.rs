//! A short search that ends in the evaluation. Its results are guesses, never proofs.

use std::ops::Neg;

use super::{DISC, Effort, Patterns, SHIPPED};
use crate::board::{Discs, Square, Squares, kernel::Kernel};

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
