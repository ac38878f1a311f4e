//! A view on the screen: its figure, and the panel beside or under that.

use super::{super::prelude::*, ActivityScreen, TOOLS, Tool};
use crate::{
    activity::{Comparison, Figure, Wanted},
    message::{Prompt, ScreenMessage},
    tui::{
        Look,
        widgets::{
            Graph, draw_compared, draw_comparison, draw_move_list, facts_of, move_list_height,
        },
    },
};

/// The chosen one of a list is described in so many rows above it.
const DETAIL_ROWS: u16 = 7;
/// A panel that is taller than this has room for a taller graph, every move and the counts.
const TALL_PANEL: u16 = 30;
/// The rows of the graph and of a page of moves in a short panel, and of the graph in a tall one.
const SHORT_GRAPH: u16 = 7;
const SHORT_MOVE_LIST: u16 = 4;
const TALL_GRAPH: u16 = 11;

impl ActivityScreen {
    pub(super) fn draw_view(&mut self, area: Rect, buffer: &mut Buffer, look: Look) {
        let room = match &self.view.figure {
            Figure::Nothing => {
                let area = page(area);
                let spare = area.height.saturating_sub(self.panel(look, true).height(area.width));
                below(area, spare / 3)
            }
            Figure::Board(_) => {
                let prompt = self.prompt(look);
                self.stage.draw(area, buffer, look, &prompt)
            }
            Figure::Comparison(comparison) => {
                self.draw_two_moves(&comparison.clone(), area, buffer, look)
            }
        };
        let room = self.draw_timeline(room, buffer, look);
        self.draw_panel(room, buffer, look);
    }

    /// Both boards if the text fits under them, and else one at a time. Returns the room for the text.
    fn draw_two_moves(
        &mut self,
        both: &Comparison<Text>,
        area: Rect,
        buffer: &mut Buffer,
        look: Look,
    ) -> Rect {
        let width = page(area).width;
        let text_rows = |with_background| match self.panel(look, with_background).height(width) {
            0 => 0,
            rows => rows + 1,
        };
        for rows in [text_rows(true), text_rows(false)] {
            let [top, _] = split_rows(area, area.height.saturating_sub(rows));
            if let Some(rest) = draw_comparison(both, top, buffer, look) {
                self.lone_board = None;
                return Rect { height: area.bottom().saturating_sub(rest.y), ..rest };
            }
        }
        let which = *self.lone_board.get_or_insert(0);
        let room = draw_compared(&both.0[which], area, buffer, look);
        let [hint, rest] = split_rows(room, 2);
        Prose::default().draw(
            Panel::new(look).add(Tone::Accent, ScreenMessage::OtherBoard),
            hint,
            buffer,
        );
        rest
    }

    /// The text comes first. The graph and the moves go under it, as far as they fit. Returns the
    /// room for the text.
    fn draw_timeline(&mut self, area: Rect, buffer: &mut Buffer, look: Look) -> Rect {
        self.graph = Graph::default();
        let Some(timeline) = &self.view.timeline else { return area };
        let spare = area.height.saturating_sub(self.panel(look, false).height(area.width) + 1);
        let (graph_rows, move_rows) = match timeline.at {
            _ if area.height > TALL_PANEL => {
                (TALL_GRAPH, move_list_height(timeline, area.width) + 1)
            }
            Some(_) => (SHORT_GRAPH, SHORT_MOVE_LIST),
            None => (SHORT_GRAPH, 0),
        };
        let move_rows = if move_rows <= spare { move_rows } else { 0 };
        let graph_rows = if graph_rows <= spare - move_rows { graph_rows } else { 0 };
        let [text, rest] = split_rows(area, area.height - graph_rows - move_rows);
        let [graph, moves] = split_rows(rest, graph_rows);
        self.graph = Graph::new(timeline, graph);
        self.graph.draw(timeline, graph, buffer, look);
        draw_move_list(timeline, below(moves, u16::from(area.height > TALL_PANEL)), buffer, look);
        text
    }

    fn draw_panel(&mut self, mut area: Rect, buffer: &mut Buffer, look: Look) {
        if let Wanted::Choice { rows, .. } = &self.view.wanted {
            let detail_rows = match self.panel(look, true).height(area.width) {
                _ if self.view.prompt != Prompt::Choose => DETAIL_ROWS,
                0 => 0,
                rows => rows + 1,
            };
            let [detail, list] = split_rows(area, detail_rows);
            self.entry.menu.draw(rows.len(), |at| rows[at].to_string(), list, buffer, look);
            area = detail;
        }
        let mut panel = self.panel(look, true);
        if panel.height(area.width) > area.height {
            panel = self.panel(look, false);
        }
        if area.height == 0 {
            return;
        }
        self.prose.draw(&panel, area, buffer);
        let rest = below(area, panel.height(area.width).saturating_add(1));
        let compared = self
            .view
            .comparison
            .as_ref()
            .and_then(|both| draw_comparison(both, rest, buffer, look));
        // Where overlays could give an answer away, so could the counts.
        if let Some(board) =
            self.view.board().filter(|board| board.allows_overlays && area.height > TALL_PANEL)
        {
            let facts = facts_of(&board.line, look);
            let rest = compared.unwrap_or(rest);
            if let Some(spare) = rest.height.checked_sub(facts.height(rest.width)) {
                Prose::default().draw(&facts, below(rest, spare), buffer);
            }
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
