//! The first hint for a question: how to go about it.

use super::{
    Unproved,
    fact::{Change, Feature, Measure, Set},
};
use crate::{
    board::{Played, Position},
    coach,
    solver::Solver,
    words::Hints,
};

/// How to find the squares of a set. For the keys of a goal, it is the decisive idea of one.
pub(super) fn tip(set: Set, position: Position, solver: &mut Solver) -> Result<String, Unproved> {
    let tip = match set {
        Set::Keys(goal) => {
            let key = solver.clearest_key(position, goal)?.map(|key| Played::of(position, key));
            let explanation = key.map(|key| coach::explain(solver, key, Some(goal))).transpose()?;
            return Ok(explanation.map(|key| Hints::new(&key).idea).unwrap_or_default());
        }
        Set::OfSide(Measure::Moves, _) => {
            "Start from each empty square beside an enemy disc, and look for a disc of the mover's at the far end."
        }
        Set::OfSide(Measure::OpenCorners, _) => {
            "Look from each empty corner along its two edges and its diagonal."
        }
        Set::OfSide(Measure::Safe | Measure::Unsafe, _) => {
            "For each move, follow every flip. Does a disc land or turn on a line to an empty corner?"
        }
        Set::OfSide(Measure::Frontier | Measure::Interior, _) => {
            "Go round the empty squares, and see which discs they touch, diagonals included."
        }
        Set::OfSide(Measure::Stable, _) => {
            "Start from the corners and work along the edges. Then look for lines that are full."
        }
        Set::OfSide(Measure::Discs | Measure::Corners, _) => {
            "Go through the board row by row, and look at the colours alone."
        }
        Set::OfMove(Change::Flips, _) => {
            "Look from the new disc in all eight directions. A run flips only if a disc of the mover's ends it."
        }
        Set::OfMove(..) => {
            "Find the discs that the move flips, and then the empty squares in line with them."
        }
        Set::OfBoard(Feature::Greediest) => {
            "Count each move's flips in every direction, and start with the long lines."
        }
        Set::OfBoard(Feature::Tightest) => {
            "Look for a move that flips only discs that are hemmed in."
        }
        Set::OfBoard(Feature::XSquares | Feature::CSquares) => {
            "Only a corner that is still empty has dangerous neighbours."
        }
        Set::OfBoard(_) | Set::Region(_) | Set::These(_) => {
            "Empty squares that touch, even at a corner, are one region. Count each region by itself."
        }
        Set::Book(_) => "Go back a step to see the opening's line again. The board may be turned.",
    };
    Ok(tip.into())
}
