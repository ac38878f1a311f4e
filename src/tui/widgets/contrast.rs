//! Two moves on two boards, with their counts underneath.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect, Size},
    text::Line,
    widgets::Widget,
};

use super::{BoardView, Scale, overlay::Overlay};
use crate::{
    board::{Move, Ply},
    coach::Contrast,
    tui::{Look, look::Tone},
    words,
};

const GAP: u16 = 3;
/// A heading above each board, and three counts and a legend below.
const TEXT_ROWS: u16 = 5;

/// Draws at the top of an area, and returns the rows used: none if there is no room.
pub(in crate::tui) fn draw_contrast(
    contrast: &Contrast,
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
    for (which, x) in [area.x, area.x + size.width + GAP].into_iter().enumerate() {
        let shown @ (_, effect) = contrast.moves[which];
        let row =
            |below: u16| Rect::new(x, area.y + below, size.width + GAP - 1, 1).intersection(area);
        Line::styled(words::contrast_heading(shown), look.style(Tone::Strong))
            .render(row(0), buffer);
        let (marks, _) = Overlay::Moves(effect.after.to_move()).marks(effect.after, None, look);
        let last = Some(Ply::new(effect.before, Move::Place(effect.square)));
        BoardView { marks, last, ..BoardView::of(effect.after) }.draw(
            Point::new(x, area.y + 1),
            scale,
            buffer,
            look,
        );
        for (count, below) in
            words::contrast_counts(contrast, which).into_iter().zip(size.height + 1..)
        {
            Line::raw(count).render(row(below), buffer);
        }
    }
    let legend =
        Line::styled("+ a safe reply   ! a reply that opens a corner", look.style(Tone::Quiet));
    legend.render(Rect { y: area.y + size.height + TEXT_ROWS - 1, height: 1, ..area }, buffer);
    size.height + TEXT_ROWS
}
