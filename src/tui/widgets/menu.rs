//! A list with one chosen row, for keys and the mouse.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use crate::{
    activity::{List, ListRow, RowMark, Tone},
    tui::{input::Input, look::Look},
    words::Text,
};

/// Where a list has been scrolled to, and where its rows were drawn.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Menu {
    top: usize,
    drawn: Vec<(Rect, usize)>,
}

pub(in crate::tui) fn glyph_of(mark: RowMark, look: Look) -> char {
    match mark {
        RowMark::Untouched => ' ',
        RowMark::Next => look.pick('→', '-'),
        RowMark::Begun => look.pick('…', '.'),
        RowMark::Missed => look.pick('✗', 'x'),
        RowMark::PlacedPast => '=',
        RowMark::Done => look.pick('✓', '*'),
    }
}

/// The options of all the rows that are choices stand in one column.
fn name_width(list: &List<Text>) -> usize {
    let choices = list.rows.iter().filter(|row| row.choice.is_some());
    choices.map(|row| row.text.to_string().width() + 3).max().unwrap_or(0)
}

fn text_of(row: &ListRow<Text>, name_width: usize, look: Look) -> String {
    let mark = row.mark.map(|mark| format!("{} ", glyph_of(mark, look))).unwrap_or_default();
    let option = row.choice.as_ref().map(|own| own.all[own.taken].to_string()).unwrap_or_default();
    format!("{mark}{:name_width$}{option}", row.text)
}

impl Menu {
    /// The columns that its rows need, whichever options are taken.
    pub fn width_of(list: &List<Text>, look: Look) -> u16 {
        let name_width = name_width(list);
        let width = |row: &ListRow<Text>| match &row.choice {
            Some(options) => {
                name_width
                    + options.all.iter().map(|own| own.to_string().width()).max().unwrap_or(0)
            }
            None => text_of(row, 0, look).width(),
        };
        (list.rows.iter().map(width).max().unwrap_or(0) + 3).try_into().unwrap_or(u16::MAX)
    }

    /// The row that a key, the wheel or a click chooses.
    pub fn row_for(&self, input: &Input, list: &List<Text>) -> Option<usize> {
        let page = self.drawn.len() as isize;
        let step = match *input {
            Input::Click(point) => {
                return self.drawn.iter().find(|(area, _)| area.contains(point)).map(|own| own.1);
            }
            Input::Key(KeyCode::Down | KeyCode::Char('j')) => 1,
            Input::Key(KeyCode::Up | KeyCode::Char('k')) => -1,
            Input::Key(KeyCode::PageDown) => page,
            Input::Key(KeyCode::PageUp) => -page,
            Input::Key(KeyCode::End) => isize::MAX,
            Input::Key(KeyCode::Home) => isize::MIN,
            Input::Wheel(lines) => lines.signum().into(),
            _ => return None,
        };
        Some(list.chosen.saturating_add_signed(step).min(list.count.saturating_sub(1)))
    }

    pub fn draw(&mut self, list: &List<Text>, area: Rect, buffer: &mut Buffer, look: Look) {
        self.scroll_to_the_chosen(list, area.height.into());
        self.drawn.clear();
        let name_width = name_width(list);
        let mut places = area.rows();
        for (at, row) in list.placed_rows().skip_while(|&(at, _)| at < self.top) {
            if let Some(heading) = &row.heading
                && let Some(place) = places.next()
            {
                Line::styled(heading.to_string(), look.style(Tone::Accent)).render(place, buffer);
            }
            let Some(place) = places.next() else { return };
            let is_chosen = at == list.chosen;
            let pointer = if is_chosen { look.pick('▸', '>') } else { ' ' };
            let style = if is_chosen { look.bar() } else { Style::new() };
            let line = Line::styled(format!("{pointer} {}", text_of(row, name_width, look)), style);
            (&line).render(place, buffer);
            if line.width() > place.width.into() {
                Line::from(look.pick("…", "~")).right_aligned().render(place, buffer);
            }
            self.drawn.push((place, at));
        }
    }

    fn scroll_to_the_chosen(&mut self, list: &List<Text>, height: usize) {
        let lines = |at| 1 + usize::from(list.row(at).is_some_and(|row| row.heading.is_some()));
        self.top = self.top.max(list.first).min(list.chosen);
        while self.top < list.chosen && (self.top..=list.chosen).map(lines).sum::<usize>() > height
        {
            self.top += 1;
        }
    }
}
