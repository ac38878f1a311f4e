//! A view on the screen: its figure, and the panel beside or under that.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

use super::{Pane, TOOLS};
use crate::{
    activity::{Chart, Comparison, Figure, List, RowMark, Tone, Wanted},
    message::{Message, Prompt, ScreenMessage},
    tui::{
        keys::Binding,
        layout::{GAP, below, page, split_columns, split_rows, wide_page},
        look::Look,
        widgets::{
            BoardView, Graph, Menu, Panel, Scale, chart, draw_compared, draw_comparison,
            draw_move_list, facts_of, glyph_of, move_list_height,
        },
    },
    words::Text,
};

/// A list is at least this wide, and leaves at least so much for what stands beside it.
const NARROWEST_LIST: u16 = 36;
const NARROWEST_SIDE: u16 = 36;
/// The board beside a list leaves so many rows for text, so that its size does not jump from row to row.
const ROWS_UNDER_A_BOARD: u16 = 3;
/// A page that is wider than this has room for bars.
const WIDEST_WITHOUT_BARS: u16 = 100;
const SHORTEST_CHART: u16 = 6;
/// The chosen repair is described in so many rows above it.
const DETAIL_ROWS: u16 = 7;
/// A panel that is taller than this has room for a taller graph, every move and the counts.
const TALL_PANEL: u16 = 30;
/// The rows of the graph and of a page of moves in a short panel, and of the graph in a tall one.
const SHORT_GRAPH: u16 = 7;
const SHORT_MOVE_LIST: u16 = 4;
const TALL_GRAPH: u16 = 11;

impl Pane {
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, look: Look) {
        match self.view.choices().cloned() {
            Some(list) if list.search.is_some() => {
                self.draw_search(&list, page(area), buffer, look)
            }
            // A repair is chosen on the editor's own board.
            Some(list) if self.view.prompt != Prompt::ChooseRepair => {
                self.draw_menu(&list, wide_page(area), buffer, look);
            }
            _ if !self.view.charts.is_empty() => self.draw_charts(wide_page(area), buffer, look),
            _ => self.draw_figure(area, buffer, look),
        }
    }

    fn draw_search(&mut self, list: &List<Text>, area: Rect, buffer: &mut Buffer, look: Look) {
        let [search, rest] = split_rows(area, 2);
        let typed = format!("{} {}", look.say(self.view.prompt), self.field.shown());
        Panel::new(look).add(Tone::Strong, Message::Verbatim(typed)).draw(search, buffer);
        self.menu.draw(list, rest, buffer, look);
    }

    /// The list, and beside it the board and the text about its chosen row. The text comes first.
    fn draw_menu(&mut self, list: &List<Text>, area: Rect, buffer: &mut Buffer, look: Look) {
        let widest = area.width.saturating_sub(NARROWEST_SIDE + GAP);
        let is_partial = list.rows.len() < list.count;
        let width = if is_partial { area.width * 2 / 5 } else { Menu::width_of(list, look) };
        let least = if is_partial { widest.min(NARROWEST_LIST + 4) } else { NARROWEST_LIST };
        let [left, mut side] = split_columns(area, width.max(least).min(widest));
        self.menu.draw(list, left, buffer, look);
        let mut panel = self.panel(look, true);
        let marks = [RowMark::Done, RowMark::PlacedPast, RowMark::Begun, RowMark::Next];
        let needs_a_legend = |mark| mark != RowMark::Done && marks.contains(&mark);
        if list.rows.iter().any(|row| row.mark.is_some_and(needs_a_legend)) {
            let glyphs = marks.map(|mark| glyph_of(mark, look));
            panel.add(Tone::Quiet, ScreenMessage::MarksLegend(glyphs));
        }
        if let Some(board) = self.view.board() {
            let text_rows = panel.height(side.width).max(ROWS_UNDER_A_BOARD);
            let room = Size::new(side.width, side.height.saturating_sub(text_rows));
            let scale = Scale::fitting(room);
            if scale.fits(room) {
                BoardView::of(board.line.position()).draw(side.as_position(), scale, buffer, look);
                let has_spare_row = scale.size().height < room.height;
                side = below(side, scale.size().height + u16::from(has_spare_row));
            }
        }
        self.prose.draw(&panel, side, buffer);
    }

    /// The text with a line chart under it, if there is room, and the bars beside them.
    fn draw_charts(&mut self, area: Rect, buffer: &mut Buffer, look: Look) {
        let has_room = area.width > WIDEST_WITHOUT_BARS;
        let bars_width = chart::LABEL_WIDTH + if has_room { chart::BAR_WIDTH } else { 0 };
        let [left, right] = split_columns(area, area.width.saturating_sub(bars_width + GAP));
        let mut panel = self.panel(look, true);
        for own in &self.view.charts {
            match own {
                Chart::Line { title, points }
                    if left.height >= panel.height(left.width) + 2 + SHORTEST_CHART =>
                {
                    panel.push(Tone::Quiet, title.clone());
                    chart::draw_line(points, below(left, panel.height(left.width)), buffer, look);
                }
                Chart::Line { .. } => {}
                Chart::Bars { title, bars } => {
                    self.prose.draw(&chart::bar_panel(title, bars, has_room, look), right, buffer);
                }
            }
        }
        panel.draw(left, buffer);
    }

    fn draw_figure(&mut self, area: Rect, buffer: &mut Buffer, look: Look) {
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
        Panel::new(look).add(Tone::Accent, ScreenMessage::OtherBoard).draw(hint, buffer);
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
        if let Some(list) = self.view.choices() {
            let [detail, rest] = split_rows(area, DETAIL_ROWS);
            self.menu.draw(list, rest, buffer, look);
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
        let comparison = self.view.comparison.as_ref();
        let compared = comparison.and_then(|both| draw_comparison(both, rest, buffer, look));
        // Where overlays could give an answer away, so could the counts.
        if let Some(board) =
            self.view.board().filter(|board| board.allows_overlays && area.height > TALL_PANEL)
        {
            let facts = facts_of(&board.line, look);
            let rest = compared.unwrap_or(rest);
            if let Some(spare) = rest.height.checked_sub(facts.height(rest.width)) {
                facts.draw(below(rest, spare), buffer);
            }
        }
    }

    fn panel(&self, look: Look, with_background: bool) -> Panel {
        let mut panel = Panel::new(look);
        for (paragraph, number) in self.view.panel.iter().zip(1..) {
            if number == self.view.panel.len() && matches!(self.view.wanted, Wanted::Answer { .. })
            {
                panel.add(Tone::Plain, Message::Verbatim(self.field.shown()));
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
            Wanted::Number => format!("{prompt} {}_", self.number),
            Wanted::Discs => TOOLS.map(|tool| self.tool_name(tool, look)).join(" "),
            _ => prompt.to_string(),
        }
    }

    fn tool_name(&self, Binding { key, control, .. }: Binding, look: Look) -> String {
        let label = look.say(Message::Label(control));
        if control == self.tool { format!("[{key} {label}]") } else { format!(" {key} {label} ") }
    }
}
