//! The measures that can be drawn over a board.

use crate::{
    activity::Overlay,
    board::{Position, Side, Square, Squares},
    message::ScreenMessage,
    tui::Look,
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
) -> (Vec<(Squares, char)>, Option<ScreenMessage>) {
    let dot = if look.colour { look.pick(DOT, '+') } else { '+' };
    match overlay {
        Overlay::Dots if !look.shows_legal_moves => (Vec::new(), None),
        _ => overlay.marks(position, cursor, dot),
    }
}
