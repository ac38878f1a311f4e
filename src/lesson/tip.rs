//! The first hint for a question: how to go about it.

use std::sync::Arc;

use super::{
    Paragraph, Unproved,
    fact::{Change, Feature, Measure, Set},
};
use crate::{
    board::{Played, Position},
    coach::{self, Explanation},
    solver::Solver,
};

#[derive(Clone, Debug)]
pub(crate) enum Tip {
    Authors(Vec<Paragraph>),
    /// The decisive idea of one of the keys.
    Key(Arc<Explanation>),
    Method(Method),
}

/// The kind of squares that a tip says how to find.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Method {
    Moves,
    OpenCorners,
    Safety,
    Frontier,
    Stable,
    Discs,
    Flips,
    Replies,
    Greediest,
    Tightest,
    BesideCorners,
    Regions,
    Book,
    PlayItOut,
}

pub(super) fn tip(
    set: Set,
    position: Position,
    solver: &mut Solver,
) -> Result<Option<Tip>, Unproved> {
    let method = match set {
        Set::Keys(goal) => {
            let Some(key) = solver.clearest_key(position, goal)? else { return Ok(None) };
            let explanation = coach::explain(solver, Played::of(position, key), Some(goal))?;
            return Ok(Some(Tip::Key(explanation.into())));
        }
        Set::OfSide(Measure::Moves, _) => Method::Moves,
        Set::OfSide(Measure::OpenCorners, _) => Method::OpenCorners,
        Set::OfSide(Measure::Safe | Measure::Unsafe, _) => Method::Safety,
        Set::OfSide(Measure::Frontier | Measure::Interior, _) => Method::Frontier,
        Set::OfSide(Measure::Stable, _) => Method::Stable,
        Set::OfSide(Measure::Discs | Measure::Corners, _) => Method::Discs,
        Set::OfMove(Change::Flips, _) => Method::Flips,
        Set::OfMove(..) => Method::Replies,
        Set::OfBoard(Feature::Greediest) => Method::Greediest,
        Set::OfBoard(Feature::Tightest) => Method::Tightest,
        Set::OfBoard(Feature::XSquares | Feature::CSquares) => Method::BesideCorners,
        Set::OfBoard(_) | Set::Region(_) | Set::These(_) => Method::Regions,
        Set::Book(_) => Method::Book,
    };
    Ok(Some(Tip::Method(method)))
}
