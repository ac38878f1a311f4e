//! How to begin on a position: a guess at the score, and the order of the first moves.
//!
//! A plan decides which of several equal moves is shown. So it is made on the board's standard
//! orientation, by one thread, and from an empty table.

use crate::{
    board::{Discs, Position, Square, Symmetry},
    solver::{
        Stopped,
        ending::freedom,
        estimate::{DISC, Effort, Estimate, Outlook},
        limits::Meter,
        selective::{Inquiry, MoveHints, Selective},
    },
};

/// With fewer empties than this, the order of the first moves is worth only a glance.
const SORTED_EMPTIES: usize = 13;
/// From this many empties, a selective search to the end saves more than it costs.
const SELECTIVE_EMPTIES: usize = 18;

/// What each reply that a first move allows counts against it, in eighths of a disc.
const FREEDOM_COST: i32 = 12;

/// A target this many discs from the guess is quicker to settle than the score is to estimate.
const FAR_TARGET: i32 = 12;

/// From this many empties it pays to search on with more care, only to fill the table of move
/// hints.
const CAREFUL_EMPTIES: usize = 21;

#[derive(Clone)]
pub(super) struct RootPlan {
    /// The moves in the order to try them.
    pub order: Vec<Square>,
    /// An even guess at the score.
    pub guess: i32,
}

#[derive(Default)]
pub(super) struct RootPlanner {
    /// The threads that it may use beside the caller's.
    pub helpers: usize,
    selective: Selective,
    /// How the board was turned for the selective search, if there has been one.
    turn: Option<Symmetry>,
    last: Option<Planned>,
}

/// The plans that have been made for one position.
struct Planned {
    discs: Discs,
    short: RootPlan,
    /// After a selective search, if one was needed.
    careful: Option<RootPlan>,
}

impl RootPlan {
    fn after_a_short_search(position: Position, meter: &mut Meter) -> RootPlan {
        let empties = position.empty().len();
        let depth = if empties < SORTED_EMPTIES { 1 } else { ((empties - 9) / 2).min(5) as u32 };
        let Outlook { mut moves, nodes } = Outlook::of(position, depth, 6);
        meter.nodes += nodes;
        let guess = moves.first().map_or(0, |&(_, best)| nearest_even(best));
        moves.sort_by_cached_key(|&(square, value)| {
            FREEDOM_COST * freedom(position.after(square).legal_moves()) - value.eighths()
        });
        RootPlan { order: moves.into_iter().map(|(square, _)| square).collect(), guess }
    }
}

fn nearest_even(estimate: Estimate) -> i32 {
    2 * (estimate.eighths() + DISC).div_euclid(2 * DISC)
}

impl RootPlanner {
    /// For finding the score, or else for reaching one target.
    pub fn plan(
        &mut self,
        position: Position,
        target: Option<i32>,
        meter: &mut Meter,
    ) -> Result<RootPlan, Stopped> {
        let discs = position.pair();
        let Planned { short, mut careful, .. } = match self.last.take() {
            Some(last) if last.discs == discs => last,
            _ => Planned {
                discs,
                short: RootPlan::after_a_short_search(position, meter),
                careful: None,
            },
        };
        let needs_care = discs.empty().len() >= SELECTIVE_EMPTIES
            && target.is_none_or(|target| (target - short.guess).abs() < FAR_TARGET);
        if needs_care && careful.is_none() {
            careful = Some(self.refined(position, short.clone(), meter)?);
        }
        let plan = careful.as_ref().filter(|_| needs_care).unwrap_or(&short).clone();
        self.last = Some(Planned { discs, short, careful });
        Ok(plan)
    }

    /// The moves that the last selective search found best.
    pub fn hints(&self) -> MoveHints<'_> {
        self.selective.hints(self.turn)
    }

    /// Puts first the move that a selective search to the end finds best.
    fn refined(
        &mut self,
        position: Position,
        mut plan: RootPlan,
        meter: &mut Meter,
    ) -> Result<RootPlan, Stopped> {
        let empties = position.empty().len();
        let turn = Symmetry::standardising(position);
        let standard = turn.position(position);
        let Some(mut inquiry) = Inquiry::new(standard, standard.legal_moves()) else {
            return Ok(plan);
        };
        self.turn = Some(turn);
        self.selective.helpers = 0;
        self.selective.start_afresh(1 << (empties.min(24) - 2));
        // The end has to be reached anyway, so the searches before it are kept short.
        let short = (2..=(empties + 1 - SELECTIVE_EMPTIES) as u8).map(Effort::Plies);
        for effort in short.chain([0, 1].map(Effort::ToTheEnd)) {
            self.selective.search(&mut inquiry, effort, meter)?;
        }
        let best = turn.inverse().square(inquiry.best());
        plan.order.sort_by_key(|&square| square != best);
        // The order is settled, so threads can change nothing but the speed from here on.
        if empties >= CAREFUL_EMPTIES {
            self.selective.helpers = self.helpers;
            self.selective.deepen(&mut inquiry, meter)?;
        }
        Ok(RootPlan { guess: nearest_even(inquiry.estimate()), ..plan })
    }
}
