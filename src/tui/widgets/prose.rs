//! Paragraphs that wrap and scroll, with the names of squares picked out.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    notation::squares_named,
    puzzle::{Response, Verdict},
    tui::{Look, input::Input, look::Tone},
};

/// Paragraphs, each in one tone.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Text(Vec<(Tone, String)>);

impl Text {
    /// Adds paragraphs. Empty ones are left out.
    pub fn add(
        &mut self,
        tone: Tone,
        paragraphs: impl IntoIterator<Item = impl ToString>,
    ) -> &mut Text {
        let paragraphs = paragraphs.into_iter().map(|text| text.to_string());
        self.0.extend(paragraphs.filter(|text| !text.is_empty()).map(|text| (tone, text)));
        self
    }

    pub fn add_headline(&mut self, response: &Response, look: Look) -> &mut Text {
        let (tone, sign) = match response.verdict {
            Verdict::Right | Verdict::Solved => (Tone::Good, look.pick("✓ ", "")),
            Verdict::Wrong => (Tone::Bad, look.pick("✗ ", "")),
            Verdict::Remark => (Tone::Strong, ""),
        };
        self.add(tone, [format!("{sign}{}", response.headline)])
    }

    pub fn add_response(&mut self, response: &Response, look: Look) -> &mut Text {
        self.add_headline(response, look).add(Tone::Plain, &response.text)
    }

    /// A heading with its text directly under it.
    pub fn add_entry(&mut self, heading: &str, text: &str) {
        self.add(Tone::Heading, [heading]).add(Tone::Plain, [text]);
    }

    pub fn append(&mut self, other: Text) {
        self.0.extend(other.0);
    }

    fn lines(&self, width: u16, look: Look) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        let mut previous = Tone::Heading;
        for (tone, paragraph) in &self.0 {
            lines.extend(
                (std::mem::replace(&mut previous, *tone) != Tone::Heading).then(Line::default),
            );
            lines.extend(
                textwrap::wrap(paragraph, usize::from(width.max(1)))
                    .iter()
                    .map(|line| styled(line, *tone, look)),
            );
        }
        lines
    }

    pub fn height(&self, width: u16, look: Look) -> u16 {
        u16::try_from(self.lines(width, look).len()).unwrap_or(u16::MAX)
    }
}

fn styled(line: &str, tone: Tone, look: Look) -> Line<'static> {
    let (mut spans, mut from) = (Vec::new(), 0);
    for (at, _) in squares_named(line).filter(|_| tone == Tone::Plain) {
        spans.push(Span::raw(line[from..at].to_owned()));
        spans.push(Span::styled(line[at..at + 2].to_owned(), look.style(Tone::Accent)));
        from = at + 2;
    }
    spans.push(Span::styled(line[from..].to_owned(), look.style(tone)));
    Line::from(spans)
}

/// How far a text is scrolled.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Prose {
    top: usize,
    page: usize,
}

impl Prose {
    pub fn rewind(&mut self) {
        self.top = 0;
    }

    fn scroll(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines);
    }

    /// Returns whether the input was a scroll.
    pub fn input(&mut self, input: &Input) -> bool {
        match *input {
            Input::Wheel(lines) => self.scroll(lines.into()),
            Input::Key(KeyCode::PageDown | KeyCode::Char('j')) => {
                self.scroll(self.page.cast_signed())
            }
            Input::Key(KeyCode::PageUp | KeyCode::Char('k')) => {
                self.scroll(-self.page.cast_signed())
            }
            _ => return false,
        }
        true
    }

    /// For screens with no board, where the arrows are free to scroll.
    pub fn input_with_arrows(&mut self, input: &Input) {
        match input {
            Input::Key(KeyCode::Down) => self.scroll(1),
            Input::Key(KeyCode::Up) => self.scroll(-1),
            _ => _ = self.input(input),
        }
    }

    pub fn draw(&mut self, text: &Text, area: Rect, buffer: &mut Buffer, look: Look) {
        let mut lines = text.lines(area.width, look);
        let overflows = lines.len() > area.height.into();
        let shown = usize::from(area.height).saturating_sub(overflows.into());
        let last_top = lines.len().saturating_sub(shown);
        (self.top, self.page) = (self.top.min(last_top), shown.saturating_sub(2).max(1));
        lines = lines.into_iter().skip(self.top).take(shown).collect();
        if overflows {
            let more = if self.top < last_top {
                look.pick("▼ more: j or PgDn", "v more: j or PgDn")
            } else {
                look.pick("▲ back: k or PgUp", "^ back: k or PgUp")
            };
            lines.push(Line::styled(more, look.style(Tone::Accent)).right_aligned());
        }
        lines.into_iter().zip(area.rows()).for_each(|(line, row)| line.render(row, buffer));
    }
}
