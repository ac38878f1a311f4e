//! Changes to a TOML file that leave every other byte of it as it was.
//!
//! `toml_edit` changes the cleaned text that the readers see. The part that it has changed is then
//! copied into the text as it was saved, which keeps its line ends and its invisible characters.

use std::ops::Range;

use toml_edit::{DocumentMut, Item, RawString, Table, Value};

use super::{
    Origin, ReadError, Source, bytes_of,
    source::{Charset, LARGEST_TEXT, clean, cleaned},
};

pub(crate) struct Revision {
    charset: Charset,
    source: Source,
    /// The new text, in the form in which it is saved.
    saved: String,
    line_end: &'static str,
}

impl Revision {
    pub fn new(origin: Origin, bytes: &[u8]) -> Result<Revision, ReadError> {
        let bytes = bytes_of(&origin, bytes, LARGEST_TEXT)?;
        let charset = Charset::of(&bytes, true);
        let saved = charset.decode(&bytes);
        if charset.encode(&saved) != bytes {
            let cause = "some of its bytes are not text, and saving would garble them";
            return Err(ReadError::new(origin, cause, "save it as UTF-8 in a text editor first"));
        }
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| saved.contains(end));
        let source = Source::new(origin, &saved);
        Ok(Revision { charset, source, saved, line_end: line_end.unwrap_or("\n") })
    }

    /// The file as it was.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Gives keys their new values, spelt as TOML, or removes them. `piece` is the part of the source
    /// that holds their table, and only one piece of a file can be changed.
    pub fn set(
        &mut self,
        piece: Range<usize>,
        keys: &[(&str, Option<String>)],
    ) -> Result<(), ReadError> {
        let origin = self.source.origin().clone();
        let refusal = || {
            let cause = "its keys do not have a line each, under one heading";
            ReadError::new(origin.clone(), cause, "it is left as it is")
        };
        let mut old = self.source.text()[piece.clone()].to_owned();
        old.parse().ok().as_mut().and_then(table_in).ok_or_else(refusal)?;
        for (name, value) in keys {
            let value = value.as_deref().map(|value| self.spelling(value));
            let new = with_key(&old, name, value.as_deref()).ok_or_else(refusal)?;
            self.copy_change(piece.start, &old, &new);
            old = clean(&new, ' ');
        }
        Ok(())
    }

    /// Adds lines at the end.
    pub fn append(&mut self, lines: &str) {
        let last = self.saved.chars().rev().find_map(|glyph| cleaned(glyph, ' '));
        if last.is_some_and(|last| last != '\n') {
            self.saved += self.line_end;
        }
        self.saved += &lines.replace('\n', self.line_end);
    }

    /// A value, with escapes for the characters that an old charset may lack.
    pub fn spelling(&self, value: &str) -> String {
        if value.is_ascii() || self.charset.is_unicode() {
            return value.into();
        }
        let Ok(Value::String(text)) = value.parse() else { return value.into() };
        let escape = |glyph: char| match glyph {
            ' '..='~' if !matches!(glyph, '"' | '\\') => glyph.to_string(),
            '\0'..='\u{ffff}' => format!("\\u{:04X}", u32::from(glyph)),
            _ => format!("\\U{:08X}", u32::from(glyph)),
        };
        format!("\"{}\"", String::from_iter(text.value().chars().map(escape)))
    }

    /// In its own charset, unless too few of its letters are left for that to be guessed again.
    pub fn finish(self) -> Vec<u8> {
        let bytes = self.charset.encode(&self.saved);
        let reads_back = Charset::of(&bytes, true).decode(&bytes) == self.saved;
        if reads_back { bytes } else { self.saved.into() }
    }

    /// `old` is the cleaned text from `start` on. What it shares with `new` at either end stays.
    fn copy_change(&mut self, start: usize, old: &str, new: &str) {
        let head = shared_length(old.chars(), new.chars());
        let tail = shared_length(old[head..].chars().rev(), new[head..].chars().rev());
        let from = self.saved_offset(start + head);
        let to = self.saved_offset(start + old.len() - tail);
        let middle = new[head..new.len() - tail].replace('\n', self.line_end);
        self.saved.replace_range(from..to, &middle);
    }

    /// Where an offset of the cleaned text lies in the saved one.
    fn saved_offset(&self, offset: usize) -> usize {
        let mut length = 0;
        let mut previous = ' ';
        for (at, glyph) in self.saved.char_indices() {
            if let Some(seen) = cleaned(glyph, previous) {
                if length >= offset {
                    return at;
                }
                length += seen.len_utf8();
            }
            previous = glyph;
        }
        self.saved.len()
    }
}

/// In bytes.
fn shared_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(own, others)| own == others).map(|(own, _)| own.len_utf8()).sum()
}

fn with_key(text: &str, name: &str, value: Option<&str>) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let table = table_in(&mut document)?;
    let written = table.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name));
    let key = written.unwrap_or(name).to_owned();
    if let Some(value) = value {
        let mut value: Value = value.parse().ok()?;
        value.decor_mut().clear();
        if let Some(old) = table.get(&key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        table[&key] = value.into();
    } else if let Some(comments) = remove(table, &key) {
        document.set_trailing(comments + text_of(Some(document.trailing())));
    }
    // `toml_edit` ends the last line, which is a change if the file did not.
    let new = document.to_string();
    let is_open_ended = !text.is_empty() && !text.ends_with('\n');
    Some(new.strip_suffix('\n').filter(|_| is_open_ended).unwrap_or(&new).into())
}

/// The table under the document's one heading, or else its own keys.
fn table_in(document: &mut DocumentMut) -> Option<&mut Table> {
    let holds_keys =
        |item: &Item| item.is_table_like() || item.get(0).is_some_and(Item::is_table_like);
    let inner = document.iter().find(|(_, item)| holds_keys(item));
    let Some((key, _)) = inner else { return Some(document.as_table_mut()) };
    let key = key.to_owned();
    match document.get_mut(&key)? {
        Item::ArrayOfTables(tables) if tables.len() == 1 => tables.get_mut(0),
        Item::Table(table) if !table.is_dotted() => Some(table),
        _ => None,
    }
}

/// The key's comments go above the next key. They are returned if there is none.
fn remove(table: &mut Table, key: &str) -> Option<String> {
    let next = table.iter().map(|(own, _)| own.to_owned()).skip_while(|own| own != key).nth(1);
    let (key, item) = table.remove_entry(key)?;
    let above = text_of(key.leaf_decor().prefix());
    let comments = match text_of(item.as_value()?.decor().suffix()).trim_start() {
        "" => above.trim_end_matches([' ', '\t']).to_owned(),
        beside => format!("{above}{beside}\n"),
    };
    let Some(mut next) = next.and_then(|next| table.key_mut(&next)) else { return Some(comments) };
    let prefix = comments + text_of(next.leaf_decor().prefix());
    next.leaf_decor_mut().set_prefix(prefix);
    None
}

fn text_of(decoration: Option<&RawString>) -> &str {
    decoration.and_then(RawString::as_str).unwrap_or_default()
}
