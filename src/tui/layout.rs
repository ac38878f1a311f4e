//! The ways in which screens divide their area.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

/// Between a board or a list and what stands beside it.
pub(super) const GAP: u16 = 2;
/// Longer lines are hard to read.
const WIDEST_PAGE: u16 = 100;
const WIDEST_PAIR: u16 = 132;

/// So many rows from the top, and the rest.
pub(super) fn split_rows(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Length(rows), Fill(1)]).areas(area)
}

/// So many columns from the left, and after a gap the rest.
pub(super) fn split_columns(area: Rect, columns: u16) -> [Rect; 2] {
    Layout::horizontal([Length(columns), Fill(1)]).spacing(GAP).areas(area)
}

pub(super) fn below(area: Rect, rows: u16) -> Rect {
    split_rows(area, rows)[1]
}

/// So many columns in the middle. An odd one out goes to the right.
pub(super) fn centred(area: Rect, columns: u16) -> Rect {
    let margin = area.width.saturating_sub(columns) / 2;
    let [_, middle, _] = Layout::horizontal([Length(margin), Length(columns), Fill(1)]).areas(area);
    middle
}

/// A column of a width that reads well, in the middle of the screen.
pub(super) fn page(area: Rect) -> Rect {
    below(centred(area, area.width.min(WIDEST_PAGE)), 1)
}

/// The same for a screen with two things side by side.
pub(super) fn wide_page(area: Rect) -> Rect {
    below(centred(area, area.width.min(WIDEST_PAIR)), 1)
}
