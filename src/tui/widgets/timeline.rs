//! A game at a glance: the graph of its score, and its moves round the one on show.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    activity::{Grade, Timeline, Tone},
    message::ScreenMessage,
    tui::{Look, layout::below},
};

/// A lead of this many discs fills the graph's half.
const FULL_LEAD: f64 = 32.0;
const MOVE_WIDTH: u16 = 8;

/// The moves that share a column of a graph so wide.
pub(in crate::tui) fn moves_per_column(timeline: &Timeline, width: u16) -> usize {
    timeline.moves.len().div_ceil(usize::from(width.max(1))).max(1)
}

/// Black's lead goes up and White's down. Exact values are solid, and estimates shaded.
pub(in crate::tui) fn draw_graph(timeline: &Timeline, area: Rect, buffer: &mut Buffer, look: Look) {
    let half = i32::from(area.height.saturating_sub(2) / 2);
    let step = moves_per_column(timeline, area.width);
    let exact = look.pick('█', '#');
    let estimate = look.pick('░', ':');
    for ((column, group), x) in timeline.moves.chunks(step).enumerate().zip(area.x..area.right()) {
        let mut put = |row: i32, glyph: char, tone: Tone| {
            if let Some(cell) = buffer.cell_mut((x, area.y + (half - row) as u16)) {
                cell.set_char(glyph).set_style(look.style(tone));
            }
        };
        if timeline.at / step == column {
            put(0, look.pick('▲', '^'), Tone::Accent);
        } else if group.iter().any(|moment| moment.grade == Grade::TurningPoint) {
            put(0, '!', Tone::Bad);
        } else {
            put(0, look.pick('─', '-'), Tone::Quiet);
        }
        let Some(value) = group.last().map(|moment| moment.value) else { continue };
        let lead = value.discs();
        // The square root keeps small leads visible in a few rows.
        let rows = ((f64::from(lead.abs()) / FULL_LEAD).sqrt() * f64::from(half)).round() as i32;
        for row in (1..=rows.min(half)).map(|row| row * lead.signum()) {
            if value.is_proved() {
                put(row, exact, Tone::Good)
            } else {
                put(row, estimate, Tone::Plain)
            }
        }
    }
    let legend = look.say(ScreenMessage::Graph { estimate, exact }).to_string();
    Line::styled(legend, look.style(Tone::Quiet))
        .render(below(area, area.height.saturating_sub(1)), buffer);
}

/// The page of moves that holds the one on show, with `?` on mistakes and `??` on turning points.
pub(in crate::tui) fn draw_moves(timeline: &Timeline, area: Rect, buffer: &mut Buffer, look: Look) {
    let per_row = usize::from(area.width / MOVE_WIDTH).max(1);
    let first_row = (timeline.at / per_row).saturating_sub(usize::from(area.height / 2));
    let entry = |at: usize| {
        let moment = timeline.moves[at];
        let (mark, tone) = match moment.grade {
            Grade::TurningPoint => ("??", Tone::Bad),
            Grade::Mistake => ("?", Tone::Bad),
            Grade::Unremarkable => ("", Tone::Plain),
        };
        let (point, style) =
            if at == timeline.at { ('>', look.bar()) } else { ('.', look.style(tone)) };
        Span::styled(format!("{:2}{point}{}{mark:3}", at + 1, moment.square), style)
    };
    for (row, place) in (first_row..).zip(area.rows()) {
        Line::from_iter((row * per_row..timeline.moves.len()).take(per_row).map(entry))
            .render(place, buffer);
    }
}
