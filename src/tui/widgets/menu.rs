//! A list with one chosen row, for keys and the mouse.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::Widget};

use crate::tui::{Look, input::Input};

#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Menu {
    pub chosen: usize,
    top: usize,
    drawn: Rect,
}

impl Menu {
    /// Moves the choice among `rows` rows. Returns whether a row was clicked.
    pub fn input(&mut self, input: &Input, rows: usize) -> bool {
        let page = self.drawn.height as isize;
        let step = match *input {
            Input::Click(point) if self.drawn.contains(point) => {
                let row = self.top + usize::from(point.y - self.drawn.y);
                if row < rows {
                    self.chosen = row;
                }
                return row < rows;
            }
            Input::Key(KeyCode::Down | KeyCode::Char('j')) => 1,
            Input::Key(KeyCode::Up | KeyCode::Char('k')) => -1,
            Input::Key(KeyCode::PageDown) => page,
            Input::Key(KeyCode::PageUp) => -page,
            Input::Key(KeyCode::End) => isize::MAX,
            Input::Key(KeyCode::Home) => isize::MIN,
            Input::Wheel(lines) => lines.signum().into(),
            _ => 0,
        };
        self.chosen = self.chosen.saturating_add_signed(step).min(rows.saturating_sub(1));
        false
    }

    /// Asks only for the rows that are in view.
    pub fn draw(
        &mut self,
        rows: usize,
        row: impl Fn(usize) -> String,
        area: Rect,
        buffer: &mut Buffer,
        look: Look,
    ) {
        let height = usize::from(area.height.max(1));
        self.top = self.top.clamp((self.chosen + 1).saturating_sub(height), self.chosen);
        self.drawn = area;
        for (at, place) in (self.top..rows).zip(area.rows()) {
            let is_chosen = at == self.chosen;
            let pointer = if is_chosen { look.pick('▸', '>') } else { ' ' };
            let style = if is_chosen { look.bar() } else { Style::new() };
            Line::styled(format!("{pointer} {}", row(at)), style).render(place, buffer);
        }
    }
}
