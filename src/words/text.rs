//! Worded text, in which a square is a span of its own, and `text!`, which fills in a sentence as
//! `format!` would.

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

/// Each `{}` takes the next argument. A `{name}` takes the argument that is that variable, and
/// those are listed last. Whether the places and the arguments match is checked when compiling.
macro_rules! text {
    ($template:literal $(, $argument:expr)* $(,)?) => {{
        const NAMES: &[&str] = &[$(stringify!($argument)),*];
        const _: () = assert!(
            $crate::words::text::fits($template, NAMES),
            "the places in this sentence do not match its arguments"
        );
        $crate::words::text::fill($template, NAMES, &[$(&$argument),*])
    }};
}
pub(super) use text;

pub(super) fn fill(template: &str, names: &[&str], arguments: &[&dyn Spoken]) -> Text {
    let mut text = Text::EMPTY;
    let mut unnamed = arguments.iter();
    let mut rest = template;
    while let Some((words, place)) = rest.split_once('{')
        && let Some((name, after)) = place.split_once('}')
    {
        text.push(words);
        let argument = match names.iter().rposition(|own| *own == name) {
            Some(at) => arguments.get(at),
            None => unnamed.next(),
        };
        if let Some(argument) = argument {
            text.push(argument);
        }
        rest = after;
    }
    text.push(rest);
    text
}

/// Whether every place has its argument, and every argument its place.
pub(super) const fn fits(template: &str, names: &[&str]) -> bool {
    let mut rest = template.as_bytes();
    let mut unnamed = 0;
    // One bit for each argument that a place has named.
    let mut named = 0_u32;
    while let [first, after @ ..] = rest {
        rest = after;
        if *first != b'{' {
            continue;
        }
        if closes_after(rest, b"") {
            unnamed += 1;
            continue;
        }
        let mut at = names.len();
        while at > 0 && !closes_after(rest, names[at - 1].as_bytes()) {
            at -= 1;
        }
        if at == 0 {
            return false;
        }
        named |= 1 << (at - 1);
    }
    // The `{}`s take the first arguments, so the names must have taken exactly the rest.
    named + (1 << unnamed) == 1 << names.len()
}

/// Whether `rest` starts with a name and a closing brace.
const fn closes_after(rest: &[u8], name: &[u8]) -> bool {
    match (rest, name) {
        ([b'}', ..], []) => true,
        ([own, rest @ ..], [wanted, name @ ..]) => *own == *wanted && closes_after(rest, name),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::square;

    #[test]
    fn a_square_stays_a_span_through_any_nesting_and_a_name_never_becomes_one() {
        let corner = square("a1");
        let prize = text!("the corner {corner}", corner);
        let spans = [Span::Words("b2 {} wins the corner ".into()), Span::Square(corner)];
        assert_eq!(text!("{} wins {prize}", "b2 {}", prize).spans(), spans);
    }

    #[test]
    fn a_sentence_whose_places_do_not_match_its_arguments_does_not_fit() {
        assert!(fits("{it} and {} and {it}", &["a.b()", "it"]));
        assert!(!fits("{it}", &["its"]));
        assert!(!fits("{} {}", &["one"]));
        assert!(!fits("{}", &["one", "two"]));
        assert!(!fits("{it} {}", &["it", "other"]));
    }
}
