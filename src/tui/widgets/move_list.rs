//! A game's moves as on a score sheet: Black's on the left of each pair, and White's on the right.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use crate::{
    activity::{Grade, Timeline, Tone},
    board::Side,
    message::{BoardMessage, ScreenMessage},
    tui::Look,
};

/// A move with its number and its mark, as in "23 g7??".
const MOVE_WIDTH: u16 = 8;
const PAIR_WIDTH: u16 = 2 * MOVE_WIDTH;

/// The row of the sheet that each move is on. A pass leaves a gap.
fn rows_of(timeline: &Timeline) -> Vec<usize> {
    let mut rows = Vec::new();
    let mut row = 0;
    for (at, moment) in timeline.moves.iter().enumerate() {
        let follows_black = at > 0 && timeline.moves[at - 1].side == Side::Black;
        let shares_a_row = at == 0 || follows_black && moment.side == Side::White;
        row += usize::from(!shares_a_row);
        rows.push(row);
    }
    rows
}

/// The rows that the whole sheet takes, with its headings and its legend.
pub(in crate::tui) fn move_list_height(timeline: &Timeline, width: u16) -> u16 {
    let rows = rows_of(timeline).last().map_or(0, |last| last + 1) as u16;
    rows.div_ceil((width / PAIR_WIDTH).max(1)) + 2
}

/// Draws the page of the sheet that has the move on show.
pub(in crate::tui) fn draw_move_list(
    timeline: &Timeline,
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) {
    let height = usize::from(area.height.saturating_sub(2));
    let page = height * usize::from(area.width / PAIR_WIDTH);
    if page == 0 {
        return;
    }
    let rows = rows_of(timeline);
    let first = timeline.at.map_or(0, |at| rows[at] / page * page);
    let quiet = look.style(Tone::Quiet);
    for (at, moment) in timeline.moves.iter().enumerate() {
        let Some(place) = rows[at].checked_sub(first).filter(|&place| place < page) else {
            continue;
        };
        let x = area.x
            + (place / height) as u16 * PAIR_WIDTH
            + u16::from(moment.side == Side::White) * MOVE_WIDTH;
        let y = area.y + 1 + (place % height) as u16;
        let (mark, style) = match moment.grade {
            Grade::TurningPoint => ("??", look.style(Tone::Bad)),
            Grade::Mistake => ("?", look.doubtful()),
            Grade::Unremarkable => ("", Style::new()),
        };
        let is_on_show = timeline.at == Some(at);
        let point = if is_on_show { '>' } else { ' ' };
        buffer.set_string(
            x,
            area.y,
            look.say(BoardMessage::Side(moment.side)).to_string(),
            look.style(Tone::Strong),
        );
        buffer.set_string(x, y, format!("{:2}{point}", at + 1), quiet);
        buffer.set_string(
            x + 3,
            y,
            format!("{}{mark}", moment.square),
            if is_on_show { look.bar() } else { style },
        );
    }
    let legend = look.say(ScreenMessage::Grades).to_string();
    buffer.set_stringn(area.x, area.bottom() - 1, legend, area.width.into(), quiet);
}
