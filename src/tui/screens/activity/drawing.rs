//! A view on the screen: its figure, and the panel beside or under that.

use super::{super::prelude::*, ActivityScreen, TOOLS, Tool};
use crate::{
    activity::{Figure, Wanted},
    tui::{
        Look,
        widgets::{SMALLEST_COMPARISON, draw_comparison, draw_graph, draw_moves},
    },
};

/// The chosen one of a list is described in so many rows above it.
const DETAIL_ROWS: u16 = 7;
/// A panel that is taller than this has room for a taller graph, and more moves.
const TALL_PANEL: u16 = 30;

impl ActivityScreen {
    pub(super) fn draw_view(&mut self, area: Rect, buffer: &mut Buffer, look: Look) {
        let room = match &self.view.figure {
            Figure::Nothing => page(area),
            Figure::Board(_) => {
                let prompt = self.prompt(look);
                self.stage.draw(area, buffer, look, &prompt)
            }
            Figure::Comparison(comparison) => {
                let area = page(area);
                let text_rows = self.panel(look, true).height(area.width);
                let rows = area.height.saturating_sub(text_rows + 1).max(SMALLEST_COMPARISON);
                let used = draw_comparison(comparison, split_rows(area, rows)[0], buffer, look);
                below(area, used + 1)
            }
        };
        let room = self.draw_timeline(room, buffer, look);
        self.draw_panel(room, buffer, look);
    }

    /// Returns the room that is left.
    fn draw_timeline(&mut self, area: Rect, buffer: &mut Buffer, look: Look) -> Rect {
        let Some(timeline) = &self.view.timeline else { return area };
        let is_tall = area.height > TALL_PANEL;
        let [graph, rest] = split_rows(area, if is_tall { 10 } else { 6 });
        let [moves, rest] = split_rows(rest, if is_tall { 7 } else { 2 });
        draw_graph(timeline, graph, buffer, look);
        draw_moves(timeline, moves, buffer, look);
        self.graph = graph;
        below(rest, 1)
    }

    fn draw_panel(&mut self, mut area: Rect, buffer: &mut Buffer, look: Look) {
        if let Wanted::Choice { rows, .. } = &self.view.wanted {
            let [detail, list] = split_rows(area, DETAIL_ROWS);
            self.entry.menu.draw(rows.len(), |at| rows[at].to_string(), list, buffer, look);
            area = detail;
        }
        let mut panel = self.panel(look, true);
        if panel.height(area.width) > area.height {
            panel = self.panel(look, false);
        }
        self.prose.draw(&panel, area, buffer);
        if let Some(comparison) = &self.view.comparison {
            draw_comparison(
                comparison,
                below(area, panel.height(area.width).saturating_add(1)),
                buffer,
                look,
            );
        }
    }

    fn panel(&self, look: Look, with_background: bool) -> Panel {
        let mut panel = Panel::new(look);
        for (paragraph, number) in self.view.panel.iter().zip(1..) {
            if number == self.view.panel.len() && matches!(self.view.wanted, Wanted::Answer { .. })
            {
                panel.add(Tone::Plain, Message::Verbatim(self.entry.field.shown()));
            }
            if with_background || paragraph.tone != Tone::Background {
                panel.push(paragraph.tone, paragraph.text.clone());
            }
        }
        panel
    }

    /// The line under the board.
    fn prompt(&self, look: Look) -> String {
        let prompt = look.say(self.view.prompt);
        match self.view.wanted {
            Wanted::Number => format!("{prompt} {}_", self.entry.number),
            Wanted::Discs => TOOLS.map(|(key, tool)| self.tool_name(key, tool, look)).join(" "),
            _ => prompt.to_string(),
        }
    }

    fn tool_name(&self, key: KeyCode, tool: Tool, look: Look) -> String {
        let label = look.say(Message::Label(tool.control()));
        if tool == self.entry.tool {
            format!("[{key} {label}]")
        } else {
            format!(" {key} {label} ")
        }
    }
}
