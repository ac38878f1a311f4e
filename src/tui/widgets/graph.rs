//! A game at a glance: the score as bars above and below an even game, and the moves as on a score sheet.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
    style::Style,
};

use crate::{
    activity::{Grade, Timeline, Tone},
    board::Side,
    message::{BoardMessage, ScreenMessage},
    tui::Look,
};

/// The labels of the scores and their axis take so many columns, and those of the moves and theirs so many rows.
const SCORE_AXIS: u16 = 4;
const MOVE_AXIS: u16 = 2;
/// The scale is the first of these that holds every score.
const SCALES: [i32; 3] = [16, 32, 64];
const MOVES_BETWEEN_TICKS: usize = 10;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Where a graph of so many moves is drawn.
#[derive(Clone, Copy, Default)]
pub(in crate::tui) struct Graph {
    plot: Rect,
    moves: usize,
}

impl Graph {
    /// The first row of the area is for the heading.
    pub fn new(timeline: &Timeline, area: Rect) -> Graph {
        let moves = timeline.moves.len();
        let height = area.height.saturating_sub(1 + MOVE_AXIS) / 2 * 2;
        let width = area.width.saturating_sub(SCORE_AXIS).min(2 * moves as u16);
        Graph { plot: Rect::new(area.x + SCORE_AXIS, area.y + 1, width, height), moves }
    }

    pub fn move_at(self, point: Point) -> Option<usize> {
        self.plot.contains(point).then(|| self.moves_in(point.x).end - 1)
    }

    /// A column has at least one move, and may share it with the next.
    fn moves_in(self, x: u16) -> Range<usize> {
        let first_of =
            |x: u16| usize::from(x - self.plot.x) * self.moves / usize::from(self.plot.width);
        first_of(x)..first_of(x + 1).max(first_of(x) + 1)
    }

    fn columns(self) -> Range<u16> {
        self.plot.x..self.plot.right()
    }

    fn column_of(self, at: usize) -> Option<u16> {
        self.columns().find(|&x| self.moves_in(x).contains(&at))
    }

    pub fn draw(self, timeline: &Timeline, area: Rect, buffer: &mut Buffer, look: Look) {
        if self.plot.is_empty() {
            return;
        }
        let largest = timeline.moves.iter().map(|moment| moment.discs.abs()).max();
        let scale = SCALES.into_iter().find(|&scale| Some(scale) >= largest).unwrap_or(64);
        let heading = look.say(timeline.caption()).to_string();
        buffer.set_stringn(area.x, area.y, heading, area.width.into(), look.style(Tone::Quiet));
        self.draw_axes(scale, timeline, buffer, look);
        for x in self.columns() {
            let moves = self.moves_in(x);
            // Where moves share a column, a mistake's dip is the one to see.
            let shared = &timeline.moves[moves.clone()];
            let mistake = shared.iter().rfind(|moment| moment.grade != Grade::Unremarkable);
            let moment = mistake.unwrap_or(&shared[shared.len() - 1]);
            let tone = match moment {
                _ if timeline.at.is_some_and(|at| moves.contains(&at)) => Tone::Accent,
                _ if moment.is_exact => Tone::Good,
                _ => Tone::Quiet,
            };
            let lead = f64::from(moment.discs) / f64::from(scale);
            self.draw_bar(x, lead, look.style(tone).not_bold(), buffer, look);
        }
    }

    /// `lead` is from -1 to 1. Blocks fill a cell from its foot, so a bar that hangs is drawn in reverse.
    fn draw_bar(self, x: u16, lead: f64, style: Style, buffer: &mut Buffer, look: Look) {
        let half = self.plot.height / 2;
        let eighths = (lead.abs() * f64::from(8 * half)).ceil() as u16;
        for row in (0..half).take_while(|row| 8 * row < eighths) {
            let filled = usize::from((eighths - 8 * row).min(8));
            let y =
                if lead > 0.0 { self.plot.y + half - 1 - row } else { self.plot.y + half + row };
            let (glyph, style) = match (look.unicode, lead > 0.0) {
                (false, _) if filled > 3 => ('#', style),
                (false, is_rising) => (if is_rising { '.' } else { '\'' }, style),
                (true, false) if filled < 8 => (EIGHTHS[8 - filled], style.reversed()),
                (true, _) => (EIGHTHS[filled], style),
            };
            buffer[(x, y)].set_char(glyph).set_style(style);
        }
    }

    fn draw_axes(self, scale: i32, timeline: &Timeline, buffer: &mut Buffer, look: Look) {
        let plot = self.plot;
        let quiet = look.style(Tone::Quiet);
        let left = plot.x - SCORE_AXIS;
        for y in plot.y..plot.bottom() {
            let label = match y - plot.y {
                0 => format!("{scale:+}"),
                row if row == plot.height - 1 => format!("{:+}", -scale),
                row if row == plot.height / 2 - 1 => "0_".into(),
                _ => String::new(),
            };
            buffer.set_string(left, y, format!("{label:>3}│"), quiet);
        }
        let axis = plot.bottom();
        buffer.set_string(plot.x - 1, axis, format!("└{}", "─".repeat(plot.width.into())), quiet);
        for number in (0..=self.moves).step_by(MOVES_BETWEEN_TICKS).map(|number| number.max(1)) {
            let Some(x) = self.column_of(number - 1) else { continue };
            let label = number.to_string();
            buffer.set_string(x + 1 - label.len() as u16, axis + 1, label, quiet);
        }
        let mut mark = |at, glyph, tone| {
            if let Some(x) = self.column_of(at) {
                buffer[(x, axis)].set_char(glyph).set_style(look.style(tone));
            }
        };
        for (at, moment) in timeline.moves.iter().enumerate() {
            if moment.grade == Grade::TurningPoint {
                mark(at, '?', Tone::Bad);
            }
        }
        if let Some(at) = timeline.at {
            mark(at, look.pick('▲', '^'), Tone::Accent);
        }
    }
}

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
        let style = if is_on_show { look.bar() } else { style };
        let heading = look.say(BoardMessage::Side(moment.side)).to_string();
        buffer.set_string(x, area.y, heading, look.style(Tone::Strong));
        buffer.set_string(x, y, format!("{:2}{point}", at + 1), quiet);
        buffer.set_string(x + 3, y, format!("{}{mark}", moment.square), style);
    }
    let legend = look.say(ScreenMessage::Grades).to_string();
    buffer.set_stringn(area.x, area.bottom() - 1, legend, area.width.into(), quiet);
}
