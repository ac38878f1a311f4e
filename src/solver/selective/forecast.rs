//! Every move's estimate, with most of the work spent on finding the best.

use super::{Inquiry, Selective};
use crate::{
    board::{Played, Position, Square},
    solver::{
        Stopped,
        estimate::{Effort, Estimate},
        limits::Meter,
    },
};

/// The other moves are kept this many steps of deepening behind the best.
const LAG: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    /// Best first.
    pub moves: Vec<(Square, Estimate)>,
    /// What was spent on the best.
    pub effort: Effort,
}

impl Forecast {
    /// Deepens until the limits, or until nothing is left out. It always has an answer.
    pub(in crate::solver) fn of(
        position: Position,
        selective: &mut Selective,
        meter: &mut Meter,
    ) -> Forecast {
        let legal = position.legal_moves();
        let Some(mut all) = Inquiry::new(position, legal) else {
            return Forecast { moves: Vec::new(), effort: Effort::Plies(0) };
        };
        let alone = |square: Square| Inquiry::of_move(Played::of(position, square));
        let mut each = Vec::from_iter(legal.iter().map(alone));
        // Reaching the limits is the usual way for it to end.
        let _limits_reached = deepen_all(&mut all, &mut each, selective, meter);
        let best = all.estimate();
        let others = each.iter().filter(|other| other.best() != all.best()).map(|other| {
            let estimate = other.estimate();
            (other.best(), estimate.moved_to(estimate.discs().min(best.discs())))
        });
        let mut moves = Vec::from_iter([(all.best(), best)].into_iter().chain(others));
        moves.sort_by_key(|&(_, estimate)| -estimate.eighths());
        Forecast { moves, effort: all.effort() }
    }
}

fn deepen_all(
    all: &mut Inquiry,
    each: &mut [Inquiry],
    selective: &mut Selective,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let mut efforts = Vec::new();
    loop {
        selective.deepen(all, meter)?;
        efforts.push(all.effort());
        let Some(&wanted) = efforts.iter().rev().nth(LAG) else {
            continue;
        };
        for other in each.iter_mut().filter(|other| other.best() != all.best()) {
            while other.effort() < wanted {
                selective.deepen(other, meter)?;
            }
        }
        if wanted == Effort::FULL {
            return Ok(());
        }
    }
}
