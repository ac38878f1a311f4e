//! Small services for text that users wrote.

use std::ops::Range;

use crate::board::Square;

pub(super) const FIRST_JAPANESE: char = '\u{3000}';
/// A short word with two letters swapped is still so alike.
const CLOSE: f64 = 0.68;

/// The text with nothing left that a terminal would obey. Line breaks stay.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        '\n' => c,
        '\t' | '\r' => ' ',
        _ if c.is_control() || reorders(c) => '?',
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// The usual form of a full-width letter, digit or mark.
pub(super) fn narrow(glyph: char) -> char {
    match glyph {
        '！'..='～' => char::from_u32(u32::from(glyph) - 0xfee0).unwrap_or(glyph),
        _ => glyph,
    }
}

pub(super) fn narrow_lowercase(text: &str) -> String {
    String::from_iter(text.chars().map(narrow)).to_lowercase()
}

/// Printable text on a single line.
pub(crate) fn one_line_of(text: &str) -> String {
    // Most names need no change, and an archive has a great many.
    if text
        .split(' ')
        .all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()))
    {
        return text.into();
    }
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How alike two words are spelt, from 0 to 1, whatever their case.
pub(super) fn likeness(one: &str, other: &str) -> f64 {
    let [one, other] =
        [one, other].map(|word| String::from_iter(word.chars().take(80)).to_lowercase());
    f64::midpoint(
        strsim::jaro_winkler(&one, &other),
        strsim::normalized_damerau_levenshtein(&one, &other),
    )
}

/// The candidate that is spelt most like `word`, if it is close enough to have been meant.
pub(crate) fn closest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let scored = candidates.into_iter().map(|name| (name, likeness(word, name)));
    let (name, likeness) = scored.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
    (likeness >= CLOSE).then_some(name)
}

/// Up to three candidates that contain `word` or are close to it, or if there are none, the three
/// that are most like it.
#[cfg(feature = "program")]
pub(crate) fn nearest<'a>(word: &str, candidates: &[&'a str]) -> Vec<&'a str> {
    let nearness = |name: &str| likeness(word, name) + f64::from(super::name_fits(word, name));
    let mut names = candidates.to_vec();
    names.sort_by(|one, other| nearness(other).total_cmp(&nearness(one)));
    let close = names.iter().take_while(|name| nearness(name) >= CLOSE).count();
    names.truncate(if close > 0 { close.min(3) } else { 3 });
    names
}

/// Where a slice of `text` lies in it.
pub(super) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize);
    start..start + part.len()
}

/// The squares that a text names, each with the place of its name.
pub(crate) fn squares_named(text: &str) -> impl Iterator<Item = (usize, Square)> {
    // Japanese puts no space round a name.
    let words = text.split(|glyph: char| !glyph.is_alphanumeric() || glyph >= FIRST_JAPANESE);
    words.filter_map(move |word| Some((span_of(word, text).start, word.parse().ok()?)))
}

/// The text with another square for each that it names, in the same case and width.
pub(crate) fn with_squares_changed(text: &str, change: impl Fn(Square) -> Square) -> String {
    let mut glyphs = Vec::from_iter(text.chars());
    let narrowed = String::from_iter(text.chars().map(narrow));
    for (at, square) in squares_named(&narrowed) {
        let names = square.name().into_iter().zip(change(square).name());
        for (glyph, (old, new)) in glyphs[narrowed[..at].chars().count()..].iter_mut().zip(names) {
            let shifted = u32::from(*glyph) + u32::from(new) - u32::from(old);
            *glyph = char::from_u32(shifted).unwrap_or(new);
        }
    }
    glyphs.into_iter().collect()
}

/// The text without the backslashes that escape a character. An escaped line break goes too.
pub(super) fn unescaped(text: &str, is_escapable: impl Fn(char) -> bool) -> String {
    let mut glyphs = text.chars().peekable();
    let mut plain = String::new();
    while let Some(glyph) = glyphs.next() {
        match glyphs.next_if(|&next| glyph == '\\' && is_escapable(next)) {
            Some('\n') => {}
            escaped => plain.push(escaped.unwrap_or(glyph)),
        }
    }
    plain
}
