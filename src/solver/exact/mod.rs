//! The exact score of a position, by a search in layers: the fewer the empties, the less it thinks.

mod deep;
mod shallow;
mod table;

pub(super) use table::Table;

use super::{Solver, Stopped, limits::Meter, proof::most_forcing_first};
use crate::board::{Discs, Position, Score, Square};

/// Every layer asks one question, whether the score reaches a target, and answers with a bound:
/// at or above the target it is a lower bound, and below it an upper one.
struct Search<'a> {
    meter: &'a mut Meter,
    table: &'a mut Table,
}

impl Solver {
    /// The score of the side to move when both sides play perfectly.
    pub fn score(&mut self, position: Position) -> Result<Score, Stopped> {
        let (mut lower, mut upper, mut target) = (-64, 64, 0);
        while lower < upper {
            let bound = self.bound(position.pair(), target)?;
            if bound >= target {
                (lower, target) = (bound, bound + 2);
            } else {
                (upper, target) = (bound, bound);
            }
        }
        Ok(Score::new(lower))
    }

    /// Whether the mover's score is at least `target`.
    pub(super) fn reaches(&mut self, discs: Discs, target: i32) -> Result<bool, Stopped> {
        // Scores are even, so an odd target is the even one above it.
        let target = target + (target & 1);
        Ok(target <= -64 || target <= 64 && self.bound(discs, target)? >= target)
    }

    /// A move that scores at least `least`.
    pub(super) fn move_reaching(
        &mut self,
        discs: Discs,
        least: Score,
    ) -> Result<Option<Square>, Stopped> {
        let known = self.table.get(discs).and_then(|entry| entry.best);
        for square in known.into_iter().chain(most_forcing_first(discs, discs.moves())) {
            if !self.reaches(discs.play(square), 1 - least.discs())? {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    fn bound(&mut self, discs: Discs, target: i32) -> Result<i32, Stopped> {
        self.table.make_room_for(discs.empty().len());
        Search { meter: &mut self.meter, table: &mut self.table }.deep(discs, target)
    }
}
