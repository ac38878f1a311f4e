//! The measures that can be drawn over a board.

use crate::{
    board::{Position, Side, Square, Squares},
    lesson,
    tui::Look,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Overlay {
    Nothing,
    /// Only a dot on each legal move.
    #[default]
    Dots,
    Moves(Side),
    Flips,
    Frontier,
    Stable,
    Regions,
}

impl Overlay {
    pub fn next(self) -> Overlay {
        match self {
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
    pub fn marks(
        self,
        position: Position,
        cursor: Option<Square>,
        look: Look,
    ) -> (Vec<(Squares, char)>, String) {
        let dots = (position.legal_moves(), if look.colour { look.pick('•', '+') } else { '+' });
        let both = |what: &str, mark: char, measure: fn(Position, Side) -> Squares| {
            let [black, white] = Side::BOTH.map(|side| measure(position, side));
            (
                vec![(black | white, mark)],
                format!("{mark} {what}: Black {}, White {}", black.len(), white.len()),
            )
        };
        match self {
            Overlay::Nothing => (Vec::new(), String::new()),
            Overlay::Dots if dots.0.is_empty() || !look.shows_legal_moves => {
                (Vec::new(), String::new())
            }
            Overlay::Dots => {
                (vec![dots], format!("{} where {} can play", dots.1, position.to_move()))
            }
            Overlay::Moves(side) => {
                let (moves, safe) = (position.moves(side), position.safe_moves(side));
                let legend = format!(
                    "{side}: + safe ({}), ! opens a corner ({})",
                    safe.len(),
                    (moves - safe).len()
                );
                (vec![(moves, '!'), (safe, '+')], legend)
            }
            Overlay::Flips => {
                let flips = cursor.map_or(Squares::NONE, |square| position.flips(square));
                let legend = match cursor.filter(|_| !flips.is_empty()) {
                    Some(square) => format!("* the {} that {square} would flip", flips.len()),
                    None => "* flips: put the cursor on a legal move".into(),
                };
                (vec![dots, (flips, '*')], legend)
            }
            Overlay::Frontier => both("frontier discs", '~', Position::frontier),
            Overlay::Stable => both("stable discs", '#', Position::stable),
            Overlay::Regions => {
                let size =
                    |region: Squares| char::from_digit(region.len() as u32, 10).unwrap_or('+');
                let marks =
                    position.regions().into_iter().map(|region| (region, size(region))).collect();
                (marks, "The size of each empty region (+ is over 9)".into())
            }
        }
    }
}

impl From<lesson::Overlay> for Overlay {
    fn from(overlay: lesson::Overlay) -> Overlay {
        match overlay {
            lesson::Overlay::Moves(side) => Overlay::Moves(side),
            lesson::Overlay::Frontier => Overlay::Frontier,
            lesson::Overlay::Stable => Overlay::Stable,
            lesson::Overlay::Regions => Overlay::Regions,
        }
    }
}
