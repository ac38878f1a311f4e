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

pub(crate) struct Revision<'a> {
    bytes: &'a [u8],
    source: Source,
    /// Parts of the source's text, each with what takes its place.
    splices: Vec<(Range<usize>, String)>,
}

impl<'a> Revision<'a> {
    pub fn new(origin: Origin, bytes: &'a [u8]) -> Result<Revision<'a>, ReadError> {
        Ok(Revision { bytes, source: Source::read(origin, bytes)?, splices: Vec::new() })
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

    /// In a Latin-1 file, escapes keep the new text from being in another charset than the old.
    pub fn spelling(&self, value: &Value) -> String {
        let escape = |glyph: char| match glyph {
            ' '..='~' if !matches!(glyph, '"' | '\\') => glyph.to_string(),
            '\0'..='\u{ffff}' => format!("\\u{:04X}", u32::from(glyph)),
            _ => format!("\\U{:08X}", u32::from(glyph)),
        };
        match value {
            Value::String(text) if !text.is_ascii() && !self.is_unicode() => {
                format!("\"{}\"", String::from_iter(text.chars().map(escape)))
            }
            _ => value.to_string(),
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        let charset = Charset::of(self.bytes);
        let has = |line_end| {
            let encoded = charset.encode(line_end);
            self.bytes.windows(encoded.len()).any(|bytes| bytes == encoded)
        };
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|&end| has(end)).unwrap_or("\n");
        self.splices.sort_by_key(|(part, _)| (part.start, part.end));
        let mut places = Places::new(charset, self.bytes);
        let mut after = Vec::new();
        let mut kept_from = 0;
        for (part, text) in &self.splices {
            after.extend(&self.bytes[kept_from..places.of(part.start)]);
            after.extend(charset.encode(&text.replace('\n', line_end)));
            kept_from = places.of(part.end);
        }
        after.extend(&self.bytes[kept_from..]);
        after
    }

    fn is_unicode(&self) -> bool {
        Charset::of(self.bytes) != Charset::Utf8 || str::from_utf8(self.bytes).is_ok()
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

/// Walks a file's bytes and its text together.
struct Places<'a> {
    glyphs: std::iter::Peekable<Box<dyn Iterator<Item = (char, usize)> + 'a>>,
    previous: char,
    in_text: usize,
    in_bytes: usize,
}

impl Places<'_> {
    fn new(charset: Charset, bytes: &[u8]) -> Places<'_> {
        Places { glyphs: charset.glyphs(bytes).peekable(), previous: ' ', in_text: 0, in_bytes: 0 }
    }

    /// Where an offset of the text lies in the bytes. The offsets must be asked for in order.
    fn of(&mut self, offset: usize) -> usize {
        while let Some(&(glyph, length)) = self.glyphs.peek() {
            let seen = cleaned(glyph, self.previous);
            if seen.is_some() && self.in_text >= offset {
                break;
            }
            self.in_text += seen.map_or(0, char::len_utf8);
            self.in_bytes += length;
            self.previous = glyph;
            self.glyphs.next();
        }
        self.in_bytes
    }
}
