//! Two moves on two boards, with their counts underneath.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::Line,
    widgets::Widget,
};

use super::{BoardView, Scale, overlay};
use crate::{
    activity::{Comparison, Overlay, Tone},
    message::ScreenMessage,
    tui::Look,
    words::Text,
};

const GAP: u16 = 3;
/// A heading above each board, and three counts and a legend below.
const TEXT_ROWS: u16 = 5;
/// In rows.
pub(in crate::tui) const SMALLEST_COMPARISON: u16 = 10 + TEXT_ROWS;

/// Draws at the top of an area, and returns the rows used: none if there is no room.
pub(in crate::tui) fn draw_comparison(
    Comparison(moves): &Comparison<Text>,
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) -> u16 {
    let room = Size::new(area.width.saturating_sub(GAP) / 2, area.height.saturating_sub(TEXT_ROWS));
    let scale = Scale::fitting(room);
    let size = scale.size();
    if size.width > room.width || size.height > room.height {
        return 0;
    }
    let [headings, boards, counts, legend] = Layout::vertical([1, size.height, 3, 1]).areas(area);
    // A count may run on into the gap.
    let columns = Layout::horizontal([Length(size.width + GAP), Fill(1)]);
    for (which, compared) in moves.iter().enumerate() {
        let column = |row: Rect| columns.split(row)[which];
        Line::styled(compared.heading.to_string(), look.style(Tone::Strong))
            .render(column(headings), buffer);
        let after = compared.line.position();
        let (marks, _) = overlay::marks(Overlay::Moves(after.to_move()), after, None, look);
        let board = BoardView { marks, last: compared.line.plies().last(), ..BoardView::of(after) };
        board.draw(column(boards).as_position(), scale, buffer, look);
        for (count, row) in compared.counts.iter().zip(column(counts).rows()) {
            Line::raw(count.to_string()).render(row, buffer);
        }
    }
    Line::styled(look.say(ScreenMessage::Replies).to_string(), look.style(Tone::Quiet))
        .render(legend, buffer);
    size.height + TEXT_ROWS
}
