//! The sizes that a board can be drawn in, and where its squares then are.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::board::Square;

/// The terminal cells from one square to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Scale {
    columns: u16,
    rows: u16,
}

/// The frame is this wide at the sides, and one row high above and below.
const FRAME_WIDTH: u16 = 2;

impl Scale {
    /// The smallest with round discs.
    pub const NARROW: Scale = Scale { columns: 4, rows: 2 };
    /// One character for each disc.
    const TINY: Scale = Scale { columns: 3, rows: 1 };

    /// The largest board that fits, or the smallest there is.
    pub fn fitting(room: Size) -> Scale {
        let ruled = (3..=7).rev().map(|rows| Scale { columns: 2 * rows, rows });
        let mut scales = ruled.chain([Scale { columns: 5, rows: 2 }, Scale::NARROW]);
        scales.find(|scale| scale.fits(room)).unwrap_or(Scale::TINY)
    }

    pub fn fits(self, room: Size) -> bool {
        self.size().width <= room.width && self.size().height <= room.height
    }

    pub fn size(self) -> Size {
        let last_line = u16::from(self.is_ruled());
        Size::new(8 * self.columns - last_line + 2 * FRAME_WIDTH, 8 * self.rows - last_line + 2)
    }

    /// Whether the lines of the grid have rows and columns of their own.
    pub(super) fn is_ruled(self) -> bool {
        self.rows > 2
    }

    pub(super) fn is_tiny(self) -> bool {
        self == Scale::TINY
    }

    /// The inside of a square.
    pub(super) fn square_size(self) -> Size {
        let line = u16::from(self.is_ruled());
        Size::new(self.columns - line, self.rows - line)
    }

    /// All the squares and the lines between them.
    pub(super) fn cloth(self, origin: Point) -> Rect {
        let Size { width, height } = self.size();
        Rect::new(origin.x + FRAME_WIDTH, origin.y + 1, width - 2 * FRAME_WIDTH, height - 2)
    }

    pub(super) fn area_of(self, square: Square, origin: Point) -> Rect {
        let x = origin.x + FRAME_WIDTH + u16::from(square.column()) * self.columns;
        let y = origin.y + 1 + u16::from(square.row()) * self.rows;
        Rect::from((Point::new(x, y), self.square_size()))
    }

    /// A line goes with the square above it or to its left.
    pub fn square_at(self, point: Point, origin: Point) -> Option<Square> {
        let cloth = Some(self.cloth(origin)).filter(|cloth| cloth.contains(point))?;
        Square::new(
            ((point.x - cloth.x) / self.columns) as u8,
            ((point.y - cloth.y) / self.rows) as u8,
        )
    }
}
