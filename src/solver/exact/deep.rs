//! The upper layer: a hash table, stability cut-offs and sorted moves.

use super::{Search, shallow};
use crate::{
    board::{Discs, Squares, stable_discs},
    solver::Stopped,
};

impl Search<'_> {
    pub(super) fn deep(&mut self, discs: Discs, target: i32) -> Result<i32, Stopped> {
        if discs.empty().len() <= shallow::EMPTIES {
            return Ok(self.shallow(discs, target));
        }
        self.meter.visit()?;
        // The opponent keeps its stable discs whatever happens.
        if 64 - 2 * (discs.opponent.count_ones() as i32) < target {
            let ceiling =
                64 - 2 * stable_discs(discs.opponent, !discs.empty().0).count_ones() as i32;
            if ceiling < target {
                return Ok(ceiling);
            }
        }
        let known = self.table.get(discs);
        if let Some(bound) = known.and_then(|entry| entry.settles(target)) {
            return Ok(bound);
        }
        let moves = discs.moves();
        if moves.is_empty() {
            return Ok(if discs.is_over() {
                discs.final_score().discs()
            } else {
                -self.deep(discs.pass(), 2 - target)?
            });
        }
        let mut children: Vec<_> =
            moves.iter().map(|square| (square, discs.play(square))).collect();
        let first = known.and_then(|entry| entry.best);
        children.sort_by_cached_key(|&(square, child)| (Some(square) != first, freedom(child)));
        let mut best = (-65, None);
        for (square, child) in children {
            best = best.max((-self.deep(child, 2 - target)?, Some(square)));
            if best.0 >= target {
                break;
            }
        }
        self.table.store(discs, target, best.0, best.1);
        Ok(best.0)
    }
}

/// How much room the mover has: moves, corner moves, and empty squares beside enemy discs.
fn freedom(discs: Discs) -> usize {
    let moves = discs.moves();
    let potential = Squares(discs.opponent).neighbours() & discs.empty();
    let enemy_corners = (Squares(discs.opponent) & Squares::CORNERS).len();
    3 * (moves.len() + (moves & Squares::CORNERS).len()) + potential.len() + 2 * (4 - enemy_corners)
}
