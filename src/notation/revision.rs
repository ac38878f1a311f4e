//! Changes to a TOML file that leave every other byte of it as it was.

use std::ops::Range;

use toml::{Value, de::DeTable};

use super::{
    Origin, ReadError, Source,
    encoding::{Charset, cleaned},
};

/// Where the keys of one table stand in a text.
pub(crate) struct Layout(Vec<Pair>);

struct Pair {
    name: String,
    key_start: usize,
    value: Range<usize>,
}

impl Layout {
    /// The table was parsed from the text that starts at `offset`.
    pub fn of(table: &DeTable, offset: usize) -> Layout {
        let pairs = table.iter().map(|(key, value)| Pair {
            name: key.get_ref().to_lowercase(),
            key_start: offset + key.span().start,
            value: offset + value.span().start..offset + value.span().end,
        });
        Layout(pairs.collect())
    }

    fn pair(&self, name: &str) -> Option<&Pair> {
        self.0.iter().find(|pair| pair.name == name)
    }
}

pub(crate) struct Revision {
    charset: Charset,
    /// The text with its own line ends, and all that the source hides.
    as_saved: String,
    source: Source,
    /// Parts of the source's text, each with what takes its place.
    splices: Vec<(Range<usize>, String)>,
}

impl Revision {
    pub fn new(origin: Origin, bytes: &[u8]) -> Result<Revision, ReadError> {
        let source = Source::read(origin.clone(), bytes)?;
        let charset = Charset::of(bytes, true);
        let as_saved = charset.decode(bytes);
        if charset.encode(&as_saved) != bytes {
            let cause = "some of its bytes are not text, and saving would garble them";
            return Err(ReadError::new(origin, cause, "save it as UTF-8 in a text editor first"));
        }
        Ok(Revision { charset, as_saved, source, splices: Vec::new() })
    }

    /// The file as it was.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Sets or removes a key. The comments round it stay.
    pub fn set(&mut self, table: &Layout, name: &str, value: Option<&Value>) {
        match (table.pair(name), value) {
            (Some(pair), Some(value)) => {
                self.splices.push((pair.value.clone(), self.spelling(value)));
            }
            (Some(pair), None) => self.splices.push((self.extent(pair), String::new())),
            (None, Some(value)) => {
                let last = table.0.iter().map(|pair| pair.value.end).max();
                let at = last.map_or(self.source.text().len(), |end| self.next_line(end));
                self.insert(at, &format!("{name} = {}\n", self.spelling(value)));
            }
            (None, None) => {}
        }
    }

    /// Adds lines at the end.
    pub fn append(&mut self, lines: &str) {
        self.insert(self.source.text().len(), lines);
    }

    /// An old charset may lack a character, and escapes need none.
    pub fn spelling(&self, value: &Value) -> String {
        let escape = |glyph: char| match glyph {
            ' '..='~' if !matches!(glyph, '"' | '\\') => glyph.to_string(),
            '\0'..='\u{ffff}' => format!("\\u{:04X}", u32::from(glyph)),
            _ => format!("\\U{:08X}", u32::from(glyph)),
        };
        match value {
            Value::String(text) if !text.is_ascii() && !self.charset.is_unicode() => {
                format!("\"{}\"", String::from_iter(text.chars().map(escape)))
            }
            _ => value.to_string(),
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        let old = &self.as_saved;
        let line_end =
            ["\r\n", "\n", "\r"].into_iter().find(|end| old.contains(end)).unwrap_or("\n");
        self.splices.sort_by_key(|(part, _)| (part.start, part.end));
        let mut places = Places { rest: old, previous: ' ', in_source: 0 };
        let mut new = String::new();
        for (part, text) in &self.splices {
            new += places.up_to(part.start);
            new += &text.replace('\n', line_end);
            places.up_to(part.end);
        }
        new += places.rest;
        // With fewer of its letters left, the file may be guessed to be in another charset.
        let bytes = self.charset.encode(&new);
        if Charset::of(&bytes, true).decode(&bytes) == new { bytes } else { new.into() }
    }

    fn insert(&mut self, at: usize, lines: &str) {
        let before = &self.source.text()[..at];
        let is_first_here = !self.splices.iter().rev().any(|(part, _)| *part == (at..at));
        let lacks_break = !before.is_empty() && !before.ends_with('\n') && is_first_here;
        self.splices.push((at..at, if lacks_break { format!("\n{lines}") } else { lines.into() }));
    }

    fn next_line(&self, offset: usize) -> usize {
        let text = self.source.text();
        text[offset..].find('\n').map_or(text.len(), |at| offset + at + 1)
    }

    /// A key and its value, and their lines too if no comment is on them.
    fn extent(&self, pair: &Pair) -> Range<usize> {
        let text = self.source.text();
        let end = self.next_line(pair.value.end);
        match text[pair.value.end..end].find('#') {
            Some(comment) => pair.key_start..pair.value.end + comment,
            None => text[..pair.key_start].trim_end_matches([' ', '\t']).len()..end,
        }
    }
}

/// Walks the text as it was saved and the source's text together.
struct Places<'a> {
    rest: &'a str,
    previous: char,
    in_source: usize,
}

impl<'a> Places<'a> {
    /// Takes the saved text as far as an offset of the source's.
    fn up_to(&mut self, offset: usize) -> &'a str {
        let mut length = 0;
        for glyph in self.rest.chars() {
            let seen = cleaned(glyph, self.previous);
            if seen.is_some() && self.in_source >= offset {
                break;
            }
            self.in_source += seen.map_or(0, char::len_utf8);
            self.previous = glyph;
            length += glyph.len_utf8();
        }
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}
