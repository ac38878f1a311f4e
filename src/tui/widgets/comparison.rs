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
    activity::{ComparedMove, Comparison, Overlay, Tone},
    message::Caption,
    tui::{
        Look,
        layout::{below, centred, split_columns},
    },
    words::Text,
};

const GAP: u16 = 3;
/// A heading above each board, and three counts below.
const TEXT_ROWS: u16 = 4;

/// Draws at the top of an area, and returns what is left under it. Nothing is drawn if the discs
/// would be too small to be round.
pub(in crate::tui) fn draw_comparison(
    Comparison(moves): &Comparison<Text>,
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) -> Option<Rect> {
    let room = Size::new(area.width.saturating_sub(GAP) / 2, area.height.saturating_sub(TEXT_ROWS));
    if !Scale::NARROW.fits(room) {
        return None;
    }
    let scale = Scale::fitting(room);
    let size = scale.size();
    let area = centred(area, 2 * size.width + GAP);
    // A count may run on into the gap.
    let columns = Layout::horizontal([Length(size.width + GAP), Fill(1)]).split(area);
    for (compared, &column) in moves.iter().zip(columns.iter()) {
        draw_one(compared, scale, column, buffer, look);
    }
    Some(below(area, size.height + TEXT_ROWS + 1))
}

/// One of the two boards, where both would leave no room for the text. Returns the room beside it.
pub(in crate::tui) fn draw_compared(
    compared: &ComparedMove<Text>,
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) -> Rect {
    let scale = Scale::fitting(Size::new(area.width / 2, area.height.saturating_sub(TEXT_ROWS)));
    let [left, rest] = split_columns(area, scale.size().width);
    draw_one(compared, scale, left, buffer, look);
    rest
}

fn draw_one(
    compared: &ComparedMove<Text>,
    scale: Scale,
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) {
    let size = scale.size();
    let [heading, board, counts] = Layout::vertical([1, size.height, 3]).areas(area);
    Line::styled(compared.heading.to_string(), look.style(Tone::Strong)).render(heading, buffer);
    let after = compared.line.position();
    let (marks, _) = overlay::marks(Overlay::Moves(after.to_move()), after, None, look);
    let view = BoardView { marks, last: compared.line.plies().last(), ..BoardView::of(after) };
    view.draw(board.as_position(), scale, buffer, look);
    let frame = Rect { width: size.width, ..below(board, size.height - 1) };
    Line::raw(look.say(Caption::Replies).to_string()).centered().render(frame, buffer);
    for (count, row) in compared.counts.iter().zip(counts.rows()) {
        Line::raw(count.to_string()).render(row, buffer);
    }
}
