//! The marks that an overlay puts on a board.

use super::Overlay;
use crate::{
    board::{Measure, Position, Side, Square, Squares},
    message::Caption,
};

impl Overlay {
    /// The characters to draw, and a line that says what they mean. `dot` is for a legal move.
    pub fn marks(
        self,
        position: Position,
        cursor: Option<Square>,
        dot: char,
    ) -> (Vec<(Squares, char)>, Option<Caption>) {
        let legal = position.legal_moves();
        let both_sides = |measure: Measure, mark: char| {
            let [black, white] = Side::BOTH.map(|side| measure.of(position, side));
            (vec![(black | white, mark)], Some(Caption::Counts(mark, measure, position)))
        };
        match self {
            Overlay::Dots if !legal.is_empty() => {
                (vec![(legal, dot)], Some(Caption::LegalMoves(dot, position.to_move())))
            }
            Overlay::Nothing | Overlay::Dots => (Vec::new(), None),
            Overlay::Moves(side) => {
                let marks = vec![(position.moves(side), '!'), (position.safe_moves(side), '+')];
                (marks, Some(Caption::SafeMoves(position, side)))
            }
            Overlay::Flips => {
                let flips = cursor.map_or(Squares::NONE, |square| position.flips(square));
                let legend = match cursor {
                    Some(square) if !flips.is_empty() => Caption::WouldFlip(square, flips),
                    _ => Caption::PointAtAMove,
                };
                (vec![(legal, dot), (flips, '*')], Some(legend))
            }
            Overlay::Frontier => both_sides(Measure::Frontier, '~'),
            Overlay::Stable => both_sides(Measure::Stable, '#'),
            Overlay::Regions => {
                let size =
                    |region: Squares| char::from_digit(region.len() as u32, 10).unwrap_or('+');
                let marks = position.regions().into_iter().map(|region| (region, size(region)));
                (marks.collect(), Some(Caption::RegionSizes))
            }
        }
    }
}
