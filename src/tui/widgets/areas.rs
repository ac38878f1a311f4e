//! Where a board, the lines about its state and the text beside it go.

use ratatui::layout::{Rect, Size};

use super::Scale;
use crate::tui::layout::{GAP, below, centred, split_columns, split_rows};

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
