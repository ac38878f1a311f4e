//! Who is ahead in a midgame, where the counts that a player can take say why.

use crate::{
    board::{Measure, Position, Side, Squares},
    solver::{Estimate, Solver, Stopped},
};

/// In discs. It is well over the search's error at any stage.
const CLEAR_LEAD: f64 = 8.0;
/// In moves, and in frontier discs.
const CLEAR_DIFFERENCE: isize = 2;
/// A search of so many plies rules out the positions that are close.
const SCOUT_PLIES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advantage {
    pub side: Side,
    /// For that side.
    pub lead: Estimate,
}

impl Advantage {
    /// Nothing, unless no corner is taken or on offer, and the estimate and every count point the
    /// same way.
    pub fn in_mobility(
        position: Position,
        solver: &mut Solver,
    ) -> Result<Option<Advantage>, Stopped> {
        let in_play = Side::BOTH.map(|side| position.discs(side) | position.moves(side));
        if in_play.iter().any(|squares| squares.meets(Squares::CORNERS)) {
            return Ok(None);
        }
        let Some(side) = Side::BOTH.into_iter().find(|&side| counts_favour(side, position)) else {
            return Ok(None);
        };
        let lead_in = |best: Option<&(_, Estimate)>| {
            let lead = best.map(|&(_, own)| if side == position.to_move() { own } else { -own });
            lead.filter(|lead| lead.discs() >= CLEAR_LEAD)
        };
        if lead_in(solver.outlook(position, SCOUT_PLIES, 0).moves.first()).is_none() {
            return Ok(None);
        }
        Ok(lead_in(solver.leaders(position)?.moves.first()).map(|lead| Advantage { side, lead }))
    }
}

fn counts_favour(side: Side, position: Position) -> bool {
    let surplus = |measure: Measure| {
        let [own, other] = [side, side.other()].map(|side| measure.of(position, side).len());
        own.cast_signed() - other.cast_signed()
    };
    surplus(Measure::Moves) >= CLEAR_DIFFERENCE
        && surplus(Measure::Safe) >= CLEAR_DIFFERENCE
        && surplus(Measure::Frontier) <= -CLEAR_DIFFERENCE
        && surplus(Measure::Spare) >= 0
}
