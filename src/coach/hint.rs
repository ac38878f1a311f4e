//! Hints in three steps: the idea, the area, the move.

use super::{Effect, reason::Reason};
use crate::{
    board::{Side, Square, Squares},
    solver::Aim,
};

/// Everything that can be hinted about one proved move.
#[derive(Clone, Debug)]
pub(crate) struct Hints {
    pub idea: String,
    pub area_name: &'static str,
    pub area: Squares,
    pub square: Square,
}

impl Hints {
    pub fn new(key: Effect, aim: Aim, reasons: &[Reason]) -> Hints {
        let quarter = |square: Square| (square.row() < 4, square.column() < 4);
        let area_name = match quarter(key.square) {
            (true, true) => "top left",
            (true, false) => "top right",
            (false, true) => "bottom left",
            (false, false) => "bottom right",
        };
        let area = Squares::ALL.filter(|square| quarter(square) == quarter(key.square));
        Hints { idea: idea(aim, reasons, key.side().other()), area_name, area, square: key.square }
    }
}

fn idea(aim: Aim, reasons: &[Reason], them: Side) -> String {
    let is_poisoned = |reason: &Reason| match reason {
        Reason::Concedes(opening) => opening.poisoned().contains(opening.run.discs[0]),
        _ => false,
    };
    let first = reasons.iter().find_map(|reason| {
        Some(match reason {
            Reason::Takes(_) => {
                "What you are after is open now. Follow each line that leads to it.".into()
            }
            Reason::Attacks(_) => {
                format!("{them} has a disc on the edge beside an empty corner. Attack it.")
            }
            Reason::GainsLine(_) => format!(
                "A line of {them}'s discs leads to the prize. You need a disc at its far end."
            ),
            Reason::ForcesPass(_) => format!("One move leaves {them} nothing to play."),
            Reason::WipesOut => format!("One move can flip all of {them}'s discs."),
            Reason::Defends { threat, .. } if threat.is_empty() => {
                format!("Ask of each move what it would open for {them}.")
            }
            Reason::Defends { .. } => {
                format!("Find {them}'s threat first, and the disc that it depends on.")
            }
            Reason::Parity { .. } => {
                "Count the empty squares of each region. Who gets the last move in each?".into()
            }
            Reason::Stabilises => "Look for discs that you can make safe for good.".into(),
            Reason::PassAhead { .. } => format!("Play so that {them} will run out of moves."),
            _ => return None,
        })
    });
    first.unwrap_or_else(|| match aim {
        _ if reasons.iter().any(is_poisoned) => {
            format!("Offer {them} a disc that is fatal to flip, and leave nothing else to do.")
        }
        Aim::Reach { .. } => format!(
            "Count {them}'s moves, and ask which are safe. Find a move that leaves no safe one."
        ),
        Aim::AtLeast(_) | Aim::Best(_) => {
            "Play each move out to the end in your head, and count.".into()
        }
        _ => format!("Ask of each move which new moves it gives {them}, and which it takes away."),
    })
}
