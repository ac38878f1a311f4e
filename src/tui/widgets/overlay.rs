//! The measures of a position: drawn over its board, and counted beside it where there is room.

use super::Panel;
use crate::{
    activity::{Overlay, Tone},
    board::{Game, Measure, Position, Side, Square, Squares},
    message::{Caption, ScreenMessage},
    tui::Look,
    words::Text,
};

/// The mark on a legal move, where there are colours to tell it from a disc.
pub(super) const DOT: char = '●';

pub(super) fn next(overlay: Overlay) -> Overlay {
    match overlay {
        Overlay::Nothing | Overlay::Dots => Overlay::Moves(Side::Black),
        Overlay::Moves(Side::Black) => Overlay::Moves(Side::White),
        Overlay::Moves(Side::White) => Overlay::Flips,
        Overlay::Flips => Overlay::Frontier,
        Overlay::Frontier => Overlay::Stable,
        Overlay::Stable => Overlay::Regions,
        Overlay::Regions => Overlay::Dots,
    }
}

/// The characters to draw, and a line that says what they mean.
pub(super) fn marks(
    overlay: Overlay,
    position: Position,
    cursor: Option<Square>,
    look: Look,
) -> (Vec<(Squares, char)>, Option<Caption>) {
    let dot = if look.colour { look.pick(DOT, '+') } else { '+' };
    match overlay {
        Overlay::Dots if !look.shows_legal_moves => (Vec::new(), None),
        _ => overlay.marks(position, cursor, dot),
    }
}

const MEASURES: [Measure; 5] =
    [Measure::Discs, Measure::Moves, Measure::Safe, Measure::Frontier, Measure::Stable];

pub(in crate::tui) fn facts_of(line: &Game, look: Look) -> Panel {
    let mut panel = Panel::new(look);
    if !line.moves().is_empty() {
        panel.add(Tone::Quiet, ScreenMessage::MovesSoFar(line.moves().to_vec()));
    }
    let rows = MEASURES.map(|measure| look.say(ScreenMessage::CountRow(measure, line.position())));
    panel
        .add(Tone::Heading, ScreenMessage::CountHeadings)
        .push(Tone::Quiet, Text::joined(rows, "\n"));
    panel
}
