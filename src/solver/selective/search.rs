//! One thread's selective search.

use super::table::EstimateTable;
use crate::{
    board::{Discs, Square, Squares, kernel::Kernel},
    solver::{
        crew::{Seat, Unwind},
        ending::{EndingSearch, freedom, stability_cap},
        estimate::{DISC, Effort, INFINITE, Lookahead, MoveList, Patterns, Window, wipe_out},
        limits::Meter,
    },
};

/// A search of no more plies than this is not worth a table.
const LOOKAHEAD_PLIES: u8 = 2;
/// With no more empties than this, solving costs little more than evaluating.
const SOLVED_EMPTIES: usize = 8;
/// A node with fewer plies to search than this, or fewer empties, is not worth sharing.
const SHARED_PLIES: u8 = 5;
const SHARED_EMPTIES: usize = 14;

pub(super) struct SelectiveSearch<'a, K> {
    pub kernel: K,
    pub meter: Meter,
    pub table: &'a EstimateTable,
    pub lookahead: Lookahead<K>,
    pub ending: EndingSearch<'a, K>,
    pub seat: Seat<'a>,
    /// Whether it is inside a probe, which other threads must not take for the search itself.
    pub is_probing: bool,
}

/// A position, with its evaluation.
pub(super) struct Evaluated {
    discs: Discs,
    patterns: Patterns,
    glance: i32,
}

/// The step between two values that an effort can give. Final scores are even.
#[inline(always)]
pub(super) fn step_of(effort: Effort) -> i32 {
    match effort {
        Effort::Plies(_) => 1,
        Effort::ToTheEnd(_) => 2 * DISC,
    }
}

impl<K: Kernel> SelectiveSearch<'_, K> {
    #[inline(always)]
    pub fn node(&mut self, discs: Discs, patterns: Patterns) -> Evaluated {
        let glance = self.lookahead.value(discs, &patterns, 0, Window::FULL);
        Evaluated { discs, patterns, glance }
    }

    /// The mover's likely score, in eighths of a disc.
    #[inline(always)]
    pub fn value(
        &mut self,
        node: &Evaluated,
        effort: Effort,
        window: Window,
    ) -> Result<i32, Unwind> {
        self.kernel.compiled(
            #[inline(always)]
            || {
                let empties = node.discs.empty().len();
                if let Some(bound) = at_a_glance(node, effort, window) {
                    return Ok(bound);
                }
                // The proof costs too much for every node, and the main line gives the value.
                let is_main_line = line_of(effort, window).is_none();
                if is_main_line && wipe_out::wipes_out(node.discs) {
                    return Ok(wipe_out::EVERY_DISC);
                }
                match effort {
                    Effort::Plies(0) => return Ok(node.glance),
                    Effort::Plies(plies @ ..=LOOKAHEAD_PLIES) => {
                        return Ok(self.lookahead.value(
                            node.discs,
                            &node.patterns,
                            plies.into(),
                            window,
                        ));
                    }
                    Effort::ToTheEnd(_) if empties <= SOLVED_EMPTIES => {
                        return Ok(self.solved(node, window));
                    }
                    _ => {}
                }
                self.seat.search_node(
                    node.discs,
                    self.shares(effort, empties),
                    #[inline(always)]
                    || self.remembered(node, effort, window),
                )
            },
        )
    }

    pub fn count_nodes(&mut self) {
        self.meter.nodes += std::mem::take(&mut self.lookahead.nodes);
        self.meter.nodes += std::mem::take(&mut self.ending.nodes);
    }

    #[inline(always)]
    fn shares(&self, effort: Effort, empties: usize) -> bool {
        let is_large = match effort {
            Effort::Plies(plies) => plies >= SHARED_PLIES,
            Effort::ToTheEnd(_) => empties >= SHARED_EMPTIES,
        };
        is_large && !self.is_probing && self.seat.has_company()
    }

    /// The exact score, brought inside the window so that it does not depend on any table.
    #[inline(always)]
    fn solved(&mut self, node: &Evaluated, window: Window) -> i32 {
        let mut lower = (window.alpha / DISC).max(-64);
        let mut upper = (window.beta / DISC).min(64);
        let mut bound = node.glance / (2 * DISC) * 2;
        while lower < upper {
            let target = bound.clamp(lower + 2, upper);
            bound = self.ending.bound(node.discs, target);
            if bound >= target {
                lower = bound.min(upper);
            } else {
                upper = bound.max(lower);
            }
        }
        lower * DISC
    }

    #[inline(always)]
    fn remembered(
        &mut self,
        node: &Evaluated,
        effort: Effort,
        window: Window,
    ) -> Result<i32, Unwind> {
        self.count_nodes();
        self.seat.visit(&mut self.meter)?;
        let discs = node.discs;
        let known = self.table.get(discs, effort);
        if let Some(value) = known.and_then(|entry| entry.settles(effort, window)) {
            return Ok(value);
        }
        if let Effort::ToTheEnd(_) = effort
            && let Some(cap) = stability_cap(discs, discs.empty().len(), window.alpha / DISC + 2)
        {
            return Ok(cap * DISC);
        }
        let moves = self.kernel.moves(discs);
        if moves.is_empty() {
            return self.after_pass(node, effort, window);
        }
        if let Some(bound) = self.probed(node, effort, window)? {
            return Ok(bound);
        }
        let hinted = known.map(|entry| entry.best).or_else(|| self.table.best(discs));
        let (value, best) = self.best_move(node, moves, hinted, effort, window)?;
        self.table.store(discs, effort, window, value, best);
        Ok(value)
    }

    #[cold]
    fn after_pass(
        &mut self,
        node: &Evaluated,
        effort: Effort,
        window: Window,
    ) -> Result<i32, Unwind> {
        if node.discs.is_over() {
            return Ok(node.discs.final_score().discs() * DISC);
        }
        let passed = self.node(node.discs.pass(), node.patterns.pass());
        Ok(-self.value(&passed, effort, -window)?)
    }

    /// Where a much shorter search lies far outside the window, the long one is taken to agree.
    #[inline(always)]
    fn probed(
        &mut self,
        node: &Evaluated,
        effort: Effort,
        window: Window,
    ) -> Result<Option<i32>, Unwind> {
        let empties = node.discs.empty().len();
        let plies = effort.probe(empties);
        let (Some(margins), Some(line), 1..) =
            (effort.margins(empties), line_of(effort, window), plies)
        else {
            return Ok(None);
        };
        // The evaluation says on which side a probe has a chance.
        let looks_high = node.glance > line;
        let far = if looks_high { line + margins.probe } else { line - margins.probe };
        if far.abs() >= 63 * DISC {
            return Ok(None);
        }
        let was_probing = std::mem::replace(&mut self.is_probing, true);
        let value = self.value(node, Effort::Plies(plies), Window::above(far, 1));
        self.is_probing = was_probing;
        let agrees = (value? > far) == looks_high;
        Ok(agrees.then_some(if looks_high { window.beta } else { window.alpha }))
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        node: &Evaluated,
        mut moves: Squares,
        hinted: Option<Square>,
        effort: Effort,
        window: Window,
    ) -> Result<(i32, Square), Unwind> {
        let rest = effort.after_a_move();
        let is_shared = self.shares(rest, node.discs.empty().len() - 1);
        let mut best = (-INFINITE, Square::from_index(moves.0.trailing_zeros()));
        // The move that worked last time is tried before the others are even evaluated.
        if let Some(square) = hinted.filter(|&square| moves.contains(square)) {
            let flips = self.kernel.flips(node.discs, square);
            let child =
                self.node(node.discs.with_flips(square, flips), node.patterns.after(square, flips));
            best = (-self.value(&child, rest, -window)?, square);
            moves = moves - square;
            if best.0 >= window.beta {
                return Ok(best);
            }
        }
        let mut glances = [0; 64];
        let mut list = self.sorted(node, moves, effort, window, &mut glances);
        while best.0 < window.beta {
            let is_first = best.0 == -INFINITE;
            let next =
                self.seat.next_move(self.kernel, node.discs, &mut list, is_shared && !is_first);
            let Some(square) = next else { break };
            let flips = self.kernel.flips(node.discs, square);
            let discs = node.discs.with_flips(square, flips);
            let child = Evaluated {
                discs,
                patterns: node.patterns.after(square, flips),
                glance: glances[square.index()].into(),
            };
            let wide = Window { alpha: window.alpha.max(best.0), ..window };
            // After the first move, a null window shows cheaply that a move is no better.
            let narrow = if is_first { wide } else { Window::above(wide.alpha, step_of(effort)) };
            let mut value = -self.value(&child, rest, -narrow)?;
            if value >= narrow.beta && value < wide.beta {
                value = -self.value(&child, rest, -wide)?;
            }
            if value > best.0 {
                best = (value, square);
            }
        }
        Ok(best)
    }

    /// Moves that look good and leave few replies come first. It notes each one's evaluation.
    #[inline(always)]
    fn sorted(
        &mut self,
        node: &Evaluated,
        moves: Squares,
        effort: Effort,
        window: Window,
        glances: &mut [i16; 64],
    ) -> MoveList {
        // The larger the tree, the further it pays to look ahead for its order.
        let (plies, freedom_cost) = match effort {
            Effort::Plies(plies) => (plies.saturating_sub(5) as usize / 3, 2),
            Effort::ToTheEnd(_) => (node.discs.empty().len().saturating_sub(17) / 3, 8),
        };
        let near = Window { alpha: window.alpha - 6 * DISC, beta: window.beta + 12 * DISC };
        let mut list = MoveList::new();
        for square in moves {
            let flips = self.kernel.flips(node.discs, square);
            let discs = node.discs.with_flips(square, flips);
            self.table.prefetch(self.kernel, discs);
            let child = self.node(discs, node.patterns.after(square, flips));
            glances[square.index()] = child.glance as i16;
            let mut cost = child.glance;
            if plies > 0 && -child.glance > near.alpha {
                cost = self.lookahead.value(discs, &child.patterns, plies as u32, -near);
            }
            list.push(square, cost + freedom_cost * freedom(self.kernel.moves(discs)));
        }
        list
    }
}

/// The value that a null window asks about. A wider window is on the main line, and has none.
#[inline(always)]
fn line_of(effort: Effort, window: Window) -> Option<i32> {
    let step = step_of(effort);
    (window.beta - window.alpha <= step).then_some(window.alpha + step / 2)
}

/// The evaluation itself may lie so far outside the window that no search is needed.
#[inline(always)]
fn at_a_glance(node: &Evaluated, effort: Effort, window: Window) -> Option<i32> {
    let lead = node.glance - line_of(effort, window)?;
    let margin = effort.margins(node.discs.empty().len())?.glance;
    (lead.abs() > margin).then_some(if lead > 0 { window.beta } else { window.alpha })
}
