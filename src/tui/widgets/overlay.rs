//! The measures that can be drawn over a board.

use crate::{
    activity::Overlay,
    board::{Position, Side, Square, Squares},
    message::{Measure, ScreenMessage},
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
    let legal = position.legal_moves();
    let both_sides = |measure: Measure, mark: char| {
        let [black, white] = Side::BOTH.map(|side| measure.of(position, side));
        (vec![(black | white, mark)], Some(ScreenMessage::Counts(mark, measure, position)))
    };
    match overlay {
        Overlay::Dots if !legal.is_empty() && look.shows_legal_moves => {
            (vec![(legal, dot)], Some(ScreenMessage::LegalMoves(dot, position.to_move())))
        }
        Overlay::Nothing | Overlay::Dots => (Vec::new(), None),
        Overlay::Moves(side) => {
            let marks = vec![(position.moves(side), '!'), (position.safe_moves(side), '+')];
            (marks, Some(ScreenMessage::SafeMoves(position, side)))
        }
        Overlay::Flips => {
            let flips = cursor.map_or(Squares::NONE, |square| position.flips(square));
            let legend = match cursor {
                Some(square) if !flips.is_empty() => ScreenMessage::WouldFlip(square, flips),
                _ => ScreenMessage::PointAtAMove,
            };
            (vec![(legal, dot), (flips, '*')], Some(legend))
        }
        Overlay::Frontier => both_sides(Measure::Frontier, '~'),
        Overlay::Stable => both_sides(Measure::Stable, '#'),
        Overlay::Regions => {
            let size = |region: Squares| char::from_digit(region.len() as u32, 10).unwrap_or('+');
            let marks = position.regions().into_iter().map(|region| (region, size(region)));
            (marks.collect(), Some(ScreenMessage::RegionSizes))
        }
    }
}
