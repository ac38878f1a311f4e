//! A game at a glance: the graph of its score, and its moves round the one on show.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    board::{Played, Side},
    review::Assessment,
    tui::{Look, look::Tone},
};

/// A lead of this many discs fills the graph's half.
const FULL_LEAD: f64 = 32.0;

pub(in crate::tui) struct Timeline<'a> {
    pub moves: &'a [Played],
    pub assessments: &'a [Option<Assessment>],
    pub at: usize,
}

impl Timeline<'_> {
    /// The moves that share a column of a graph so wide.
    pub fn moves_per_column(count: usize, width: u16) -> usize {
        count.div_ceil(usize::from(width.max(1))).max(1)
    }

    /// Black's lead goes up and White's down. Exact values are solid, and estimates shaded.
    pub fn draw_graph(&self, area: Rect, buffer: &mut Buffer, look: Look) {
        let (half, step) = (
            i32::from(area.height.saturating_sub(2) / 2),
            Timeline::moves_per_column(self.moves.len(), area.width),
        );
        for ((column, group), x) in
            self.assessments.chunks(step).enumerate().zip(area.x..area.right())
        {
            let marker = match group.iter().flatten().any(Assessment::is_turning_point) {
                _ if self.at / step == column => (look.pick('▲', '^'), Tone::Accent),
                true => ('!', Tone::Bad),
                false => (look.pick('─', '-'), Tone::Quiet),
            };
            let mut put = |row: i32, (glyph, tone): (char, Tone)| {
                buffer
                    .cell_mut((x, area.y + (half - row) as u16))
                    .map(|cell| cell.set_char(glyph).set_style(look.style(tone)));
            };
            put(0, marker);
            let Some(Some(last)) = group.last() else { continue };
            let lead = last.value_for(Side::Black);
            // The square root keeps small leads visible in a few rows.
            let rows = ((f64::from(lead.abs()) / FULL_LEAD).sqrt() * f64::from(half))
                .round()
                .min(half.into()) as i32;
            let bar = if last.value.is_proved() {
                (look.pick('█', '#'), Tone::Good)
            } else {
                (look.pick('░', ':'), Tone::Plain)
            };
            (1..=rows).for_each(|row| put(row * lead.signum(), bar));
        }
        let legend = look.pick("Black up  ░ estimate  █ exact", "Black up  : estimate  # exact");
        Line::styled(legend, look.style(Tone::Quiet))
            .render(Rect { y: area.bottom() - 1, height: 1, ..area }, buffer);
    }

    /// The page of moves that holds the one on show, with `?` on mistakes and `??` on turning points.
    pub fn draw_moves(&self, area: Rect, buffer: &mut Buffer, look: Look) {
        let per_row = usize::from(area.width / 8).max(1);
        let first_row = (self.at / per_row).saturating_sub(usize::from(area.height / 2));
        for (row, place) in (first_row..).zip(area.rows()) {
            let entry = |at: usize| {
                let (mark, tone) = match &self.assessments[at] {
                    Some(assessment) if assessment.is_turning_point() => ("??", Tone::Bad),
                    Some(assessment) if assessment.is_mistake() => ("?", Tone::Bad),
                    _ => ("", Tone::Plain),
                };
                let (point, tone) = if at == self.at { ('>', Tone::Bar) } else { ('.', tone) };
                Span::styled(
                    format!("{:2}{point}{}{mark:3}", at + 1, self.moves[at].square),
                    look.style(tone),
                )
            };
            Line::from_iter((row * per_row..self.moves.len()).take(per_row).map(entry))
                .render(place, buffer);
        }
    }
}
