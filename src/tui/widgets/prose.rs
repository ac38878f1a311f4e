//! Paragraphs that wrap and scroll, with the names of squares picked out.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};
use textwrap::{Options, WordSeparator, core::Word};

use crate::{
    activity::Tone,
    message::{Message, ScreenMessage},
    tui::{Look, input::Input},
    words::{Span, Text},
};

/// Paragraphs, each in one tone.
#[derive(Clone, Debug)]
pub(in crate::tui) struct Panel {
    look: Look,
    paragraphs: Vec<(Tone, Text)>,
}

impl Panel {
    pub fn new(look: Look) -> Panel {
        Panel { look, paragraphs: Vec::new() }
    }

    /// An empty paragraph is left out.
    pub fn push(&mut self, tone: Tone, text: Text) {
        let sign = match tone {
            _ if text.is_empty() => return,
            Tone::Right => self.look.pick("✓ ", ""),
            Tone::Wrong => self.look.pick("✗ ", ""),
            _ => "",
        };
        self.paragraphs.push((tone, Text::joined([sign.into(), text], "")));
    }

    pub fn add(&mut self, tone: Tone, message: impl Into<Message>) -> &mut Panel {
        self.push(tone, self.look.say(message));
        self
    }

    /// From its first line, where it cannot be scrolled.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        Prose::default().draw(self, area, buffer);
    }

    pub fn height(&self, width: u16) -> u16 {
        u16::try_from(self.lines(width).len()).unwrap_or(u16::MAX)
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        let mut previous = Tone::Heading;
        for (tone, text) in &self.paragraphs {
            if previous != Tone::Heading {
                lines.push(Line::default());
            }
            previous = *tone;
            lines.extend(wrapped(text, *tone, width, self.look));
        }
        lines
    }
}

fn wrapped(text: &Text, tone: Tone, width: u16, look: Look) -> Vec<Line<'static>> {
    let plain = text.to_string();
    let squares = if tone == Tone::Plain { square_places(text) } else { Vec::new() };
    let mut lines = Vec::new();
    let mut from = 0;
    let options = Options::new(width.max(1).into()).word_separator(WordSeparator::Custom(words_of));
    for row in textwrap::wrap(&plain, options) {
        // Wrapping drops the spaces at the ends of rows, and changes nothing else.
        from += plain[from..].find(&*row).unwrap_or(0);
        let end = (from + row.len()).min(plain.len());
        let mut line = Line::default();
        let mut add = |place: Range<usize>, tone| {
            line.push_span(ratatui::text::Span::styled(plain[place].to_owned(), look.style(tone)));
        };
        for square in &squares {
            if from <= square.start && square.end <= end {
                add(from..square.start, tone);
                add(square.clone(), Tone::Accent);
                from = square.end;
            }
        }
        add(from..end, tone);
        from = end;
        lines.push(line);
    }
    lines
}

/// A path may break after a slash.
fn words_of(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(line.split_inclusive([' ', '/']).map(Word::from))
}

/// Where the squares' names are in the text as it is printed.
fn square_places(text: &Text) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let mut at = 0;
    for span in text.spans() {
        match span {
            Span::Words(words) => at += words.len(),
            Span::Square(square) => {
                places.push(at..at + square.name().len());
                at += square.name().len();
            }
        }
    }
    places
}

/// How far a panel is scrolled.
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
        let page = self.page.cast_signed();
        match *input {
            Input::Wheel(lines) => self.scroll(lines.into()),
            Input::Key(KeyCode::PageDown | KeyCode::Char('j')) => self.scroll(page),
            Input::Key(KeyCode::PageUp | KeyCode::Char('k')) => self.scroll(-page),
            _ => return false,
        }
        true
    }

    /// For screens on which the arrows are free to scroll.
    pub fn input_with_arrows(&mut self, input: &Input) {
        match input {
            Input::Key(KeyCode::Down) => self.scroll(1),
            Input::Key(KeyCode::Up) => self.scroll(-1),
            _ => {
                self.input(input);
            }
        }
    }

    pub fn draw(&mut self, panel: &Panel, area: Rect, buffer: &mut Buffer) {
        let look = panel.look;
        let all = panel.lines(area.width);
        let overflows = all.len() > area.height.into();
        let shown = usize::from(area.height).saturating_sub(overflows.into());
        let last_top = all.len().saturating_sub(shown);
        self.top = self.top.min(last_top);
        self.page = shown.saturating_sub(2).max(1);
        let mut lines = Vec::from_iter(all.into_iter().skip(self.top).take(shown));
        if overflows {
            let more = if self.top < last_top {
                format!("{} {}", look.pick('▼', 'v'), look.say(ScreenMessage::MoreBelow))
            } else {
                format!("{} {}", look.pick('▲', '^'), look.say(ScreenMessage::MoreAbove))
            };
            lines.push(Line::styled(more, look.style(Tone::Accent)).right_aligned());
        }
        for (line, row) in lines.into_iter().zip(area.rows()) {
            line.render(row, buffer);
        }
    }
}
