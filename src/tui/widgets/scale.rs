//! The sizes that a board can be drawn in, where its squares then are, and what room it leaves.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::{
    board::Square,
    tui::layout::{GAP, below, centred, split_columns, split_rows},
};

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

/// The text needs so many columns, or a third of the screen.
const NARROWEST_PANEL: u16 = 32;
/// Longer lines are hard to read.
const WIDEST_PANEL: u16 = 96;
const STATUS_ROWS: u16 = 3;

pub(super) struct Areas {
    pub board: Rect,
    pub scale: Scale,
    pub status: Rect,
    pub panel: Rect,
}

impl Areas {
    /// The board is as large as can be. The status goes under it, or else under the text.
    pub fn within(area: Rect) -> Areas {
        let area = below(area, 1);
        let width = area.width.saturating_sub(NARROWEST_PANEL.max(area.width / 3) + GAP);
        let scale = Scale::fitting(Size::new(width, area.height));
        let size = scale.size();
        let area = centred(area, area.width.min(size.width + GAP + WIDEST_PANEL));
        let [left, right] = split_columns(area, size.width);
        let [board, under] = split_rows(left, size.height);
        if under.height >= STATUS_ROWS {
            return Areas { board, scale, status: under, panel: right };
        }
        let [panel, status] = split_rows(right, size.height.saturating_sub(STATUS_ROWS + 1));
        Areas { board, scale, status: below(status, 1), panel }
    }
}
