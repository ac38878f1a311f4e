//! Worded text, in which a square is a span of its own.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Square, Squares},
    notation::squares_named,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Span {
    Words(String),
    Square(Square),
}

/// No two spans of words are neighbours, and none is empty, so equal texts compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Text(Vec<Span>);

impl Text {
    pub const EMPTY: Text = Text(Vec::new());

    /// What a person wrote. This is the one place where squares are found by reading.
    pub(super) fn authored(words: &str) -> Text {
        let mut text = Text::EMPTY;
        let mut from = 0;
        for (at, square) in squares_named(words) {
            text.push(&words[from..at]);
            from = at;
            // A name in capitals is shown as it was written.
            if words[at..].starts_with(square.name()[0]) {
                text.push(&square);
                from += 2;
            }
        }
        text.push(&words[from..]);
        text
    }

    pub fn joined(parts: impl IntoIterator<Item = impl Spoken>, between: &str) -> Text {
        let mut text = Text::EMPTY;
        for (at, part) in parts.into_iter().enumerate() {
            text.push(if at == 0 { "" } else { between });
            text.push(&part);
        }
        text
    }

    pub fn push(&mut self, part: &(impl Spoken + ?Sized)) {
        part.add_to(self);
    }

    #[cfg(feature = "program")]
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn squares(&self) -> Squares {
        let square = |span: &Span| match span {
            Span::Square(square) => Some(*square),
            Span::Words(_) => None,
        };
        self.0.iter().filter_map(square).collect()
    }

    /// With a capital, unless it starts with a square.
    pub(super) fn capitalised(mut self) -> Text {
        if let Some(Span::Words(words)) = self.0.first_mut() {
            let mut glyphs = words.chars();
            let first = glyphs.next().into_iter().flat_map(char::to_uppercase);
            *words = first.chain(glyphs).collect();
        }
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plain = String::new();
        for span in &self.0 {
            match span {
                Span::Words(words) => plain += words,
                Span::Square(square) => plain.extend(square.name()),
            }
        }
        f.pad(&plain)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Text {
        Text::joined([words], "")
    }
}

impl From<String> for Text {
    fn from(words: String) -> Text {
        words.as_str().into()
    }
}

impl From<Square> for Text {
    fn from(square: Square) -> Text {
        Text(vec![Span::Square(square)])
    }
}

/// What can stand in a sentence.
pub(crate) trait Spoken {
    fn add_to(&self, text: &mut Text);
}

impl Spoken for str {
    fn add_to(&self, text: &mut Text) {
        match text.0.last_mut() {
            _ if self.is_empty() => {}
            Some(Span::Words(words)) => *words += self,
            _ => text.0.push(Span::Words(self.into())),
        }
    }
}

impl Spoken for Square {
    fn add_to(&self, text: &mut Text) {
        text.0.push(Span::Square(*self));
    }
}

/// The names with spaces between them.
impl Spoken for Squares {
    fn add_to(&self, text: &mut Text) {
        text.push(&Text::joined(self.by_name(), " "));
    }
}

impl Spoken for Text {
    fn add_to(&self, text: &mut Text) {
        for span in &self.0 {
            match span {
                Span::Words(words) => text.push(words),
                Span::Square(square) => text.push(square),
            }
        }
    }
}

impl<T: Spoken + ?Sized> Spoken for &T {
    fn add_to(&self, text: &mut Text) {
        (**self).add_to(text);
    }
}

macro_rules! spoken_as_displayed {
    ($($kind:ty),*) => {$(
        impl Spoken for $kind {
            fn add_to(&self, text: &mut Text) {
                text.push(self.to_string().as_str());
            }
        }
    )*};
}

spoken_as_displayed!(String, char, u8, u16, u32, u64, usize, i32);
