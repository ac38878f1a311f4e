//! A line chart, and a column of bars.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    symbols::Marker,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use super::prose::Panel;
use crate::{
    activity::{Bar, Tone},
    tui::look::Look,
    words::Text,
};

pub(in crate::tui) const LABEL_WIDTH: u16 = 28;
pub(in crate::tui) const BAR_WIDTH: u16 = 16;
/// The ends of the upright axis are multiples of this.
const AXIS_STEP: i32 = 100;

/// Without room for the bars, the labels say it all.
pub(in crate::tui) fn bar_panel(
    title: &Text,
    bars: &[Bar<Text>],
    has_room: bool,
    look: Look,
) -> Panel {
    let width = if has_room { usize::from(BAR_WIDTH) } else { 0 };
    let row = |bar: &Bar<Text>| {
        let filled = (bar.part as usize * width / bar.whole.max(1) as usize).min(width);
        let cells =
            look.pick("■", "#").repeat(filled) + &look.pick("·", ".").repeat(width - filled);
        format!("{:1$}{cells}", bar.label, usize::from(LABEL_WIDTH))
    };
    let mut panel = Panel::new(look);
    panel.push(Tone::Heading, title.clone());
    panel.push(Tone::Plain, Text::joined(bars.iter().map(row), "\n"));
    panel
}

pub(in crate::tui) fn draw_line(
    points: &[(u32, i32)],
    area: Rect,
    buffer: &mut Buffer,
    look: Look,
) {
    let Some((first, last)) = points.first().zip(points.last()) else { return };
    let steps = points.iter().map(|&(_, value)| value.div_euclid(AXIS_STEP));
    let foot = steps.clone().min().unwrap_or(0) * AXIS_STEP;
    let top = (steps.max().unwrap_or(0) + 1) * AXIS_STEP;
    let axis = |low: f64, high: f64| {
        let labels = [low, (low + high) / 2.0, high].map(|value| format!("{value:.0}"));
        Axis::default().bounds([low, high]).labels(labels).style(look.style(Tone::Quiet))
    };
    let data = Vec::from_iter(points.iter().map(|&(along, value)| (along.into(), value.into())));
    let marker = if look.draws_discs() { Marker::HalfBlock } else { Marker::Dot };
    let line = Dataset::default().data(&data).graph_type(GraphType::Line).marker(marker);
    Chart::new(vec![line.style(look.style(Tone::Good))])
        .x_axis(axis(first.0.into(), last.0.into()))
        .y_axis(axis(foot.into(), top.into()))
        .render(area, buffer);
}
