//! The keys and values of outflank's own files, read however they are capitalised or quoted.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

use super::{Fault, closest, one_line_of};

/// Keys, each with what people call it instead.
const SYNONYMS: [(&str, &[&str]); 15] = [
    ("author", &["by", "composer", "creator"]),
    ("board", &["position", "diagram", "fen", "grid"]),
    ("goal", &["task", "aim", "objective", "stipulation"]),
    ("hint", &["tip", "clue"]),
    ("kind", &["type"]),
    ("moves", &["game", "transcript"]),
    ("notes", &["comment", "comments", "description", "explanation"]),
    ("explain", &["explanation", "notes", "comment"]),
    ("options", &["choices", "answers"]),
    ("rating", &["difficulty", "level", "elo", "grade"]),
    ("solution", &["answer", "key", "line"]),
    ("text", &["question", "prompt", "description"]),
    ("themes", &["tags", "tag", "ideas", "motifs", "topic"]),
    ("title", &["name", "heading"]),
    ("to_move", &["turn", "side", "player", "colour", "color"]),
];

/// A table whose keys are in lower case.
pub(crate) struct TomlTable<'a> {
    file: &'a str,
    pub span: Range<usize>,
    pairs: DeTable<'a>,
}

/// A key's value, or one item of it.
#[derive(Clone, Copy)]
pub(crate) struct TomlValue<'a> {
    file: &'a str,
    key: &'a Spanned<DeString<'a>>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> TomlTable<'a> {
    pub(super) fn new(
        file: &'a str,
        span: Range<usize>,
        written: DeTable<'a>,
    ) -> Result<TomlTable<'a>, Fault> {
        let mut pairs = DeTable::new();
        for (key, value) in written {
            let lower = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
            let displaced = pairs.insert(lower, value);
            if displaced.is_some() {
                let cause = format!("`{}` is given twice", key.get_ref());
                return Err(Fault::new(key.span(), cause, "keep one"));
            }
        }
        Ok(TomlTable { file, span, pairs })
    }

    pub fn check_format(&self, newest: u32) -> Result<(), Fault> {
        let Some(value) = self.get("format") else { return Ok(()) };
        let format = value.number_from(1)?;
        if format > newest {
            let cause = format!(
                "this file is format {format}, and this outflank reads up to format {newest}"
            );
            return Err(Fault::new(value.span(), cause, "upgrade outflank to open it"));
        }
        Ok(())
    }

    pub fn values(&self) -> impl Iterator<Item = TomlValue<'_>> {
        self.pairs.iter().map(|(key, value)| TomlValue { file: self.file, key, value })
    }

    pub fn unknown_keys(&self, known: &[&str]) -> impl Iterator<Item = Fault> {
        let unknown = self.values().filter(|value| !known.contains(&value.key()));
        unknown.map(|value| value.unknown_key(known))
    }

    pub fn check_keys(&self, known: &[&str]) -> Result<(), Fault> {
        self.unknown_keys(known).next().map_or(Ok(()), Err)
    }

    pub fn get(&self, key: &str) -> Option<TomlValue<'_>> {
        let (key, value) = self.pairs.get_key_value(key)?;
        Some(TomlValue { file: self.file, key, value })
    }

    pub fn required(&self, key: &str) -> Result<TomlValue<'_>, Fault> {
        self.get(key).ok_or_else(|| {
            let help = format!("add a line {key} = ...");
            Fault::new(self.span.clone(), format!("`{key}` is missing"), help)
        })
    }

    /// There are none if the key is not there.
    pub fn items(&self, key: &str) -> Vec<TomlValue<'_>> {
        self.get(key).map(TomlValue::items).unwrap_or_default()
    }

    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(key).map(|value| value.read(read)).transpose()
    }

    /// A key's text on one line.
    pub fn line(&self, key: &str) -> Result<Option<String>, Fault> {
        self.get(key).map(TomlValue::line).transpose()
    }

    pub fn number_from(&self, key: &str, least: u32) -> Result<Option<u32>, Fault> {
        self.get(key).map(|value| value.number_from(least)).transpose()
    }

    pub fn switch(&self, key: &str) -> Result<Option<bool>, Fault> {
        self.get(key).map(TomlValue::switch).transpose()
    }
}

impl<'a> TomlValue<'a> {
    pub fn key(self) -> &'a str {
        self.key.get_ref()
    }

    pub fn key_span(self) -> Range<usize> {
        self.key.span()
    }

    pub fn span(self) -> Range<usize> {
        self.value.span()
    }

    pub fn unknown_key(self, known: &[&str]) -> Fault {
        unknown(self.key_span(), "key", self.key(), known)
    }

    pub fn is_list(self) -> bool {
        self.value.get_ref().is_array()
    }

    pub fn is_list_of_tables(self) -> bool {
        self.value.get_ref().get(0).is_some_and(|first| first.get_ref().is_table())
    }

    /// A value that is no list is its own one item.
    pub fn items(self) -> Vec<TomlValue<'a>> {
        match self.value.get_ref() {
            DeValue::Array(items) => {
                items.iter().map(|value| TomlValue { value, ..self }).collect()
            }
            _ => vec![self],
        }
    }

    /// `example` shows the keys that it should have.
    pub fn table(self, example: &str) -> Result<TomlTable<'a>, Fault> {
        TomlTable::new(self.file, self.span(), self.pairs(example)?.clone())
    }

    /// The values of a table whose keys are the author's own, and keep their capitals.
    pub fn named_values(self, example: &str) -> Result<Vec<TomlValue<'a>>, Fault> {
        let pairs = self.pairs(example)?.iter();
        Ok(pairs.map(|(key, value)| TomlValue { key, value, ..self }).collect())
    }

    fn pairs(self, example: &str) -> Result<&'a DeTable<'a>, Fault> {
        let fault = || self.is_not(&format!("keys and values, such as {example}"));
        self.value.get_ref().as_table().ok_or_else(fault)
    }

    /// A number or a date may stand without quotes.
    pub fn text(self) -> Result<String, Fault> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(digits) => {
                let number = i64::from_str_radix(digits.as_str(), digits.radix());
                Ok(number.map_or_else(|_| digits.to_string(), |number| number.to_string()))
            }
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Datetime(date) => Ok(date.to_string()),
            _ => Err(self.is_not("text in quotes")),
        }
    }

    pub fn texts(self) -> Result<Vec<String>, Fault> {
        self.items().into_iter().map(TomlValue::text).collect()
    }

    pub fn line(self) -> Result<String, Fault> {
        Ok(one_line_of(&self.text()?))
    }

    /// Runs a reader on the text, and moves its fault to the right place in the file. The items of
    /// a list are words, or the rows of a board.
    pub fn read<T>(self, read: impl FnOnce(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        let items = self.texts()?;
        let are_rows = items.len() == 8 && items.iter().all(|row| row.len() >= 8);
        let text = items.join(if are_rows { "\n" } else { " " });
        read(&text).map_err(|fault| {
            let found = self.file.get(self.span()).and_then(|written| written.find(&text));
            match found {
                Some(at) if !fault.span.is_empty() => fault.shifted(self.span().start + at),
                _ => Fault { span: self.span(), ..fault },
            }
        })
    }

    fn number_from(self, least: u32) -> Result<u32, Fault> {
        let number = self.text().ok().and_then(|text| text.trim().parse::<f64>().ok());
        let allowed = f64::from(least)..=f64::from(u32::MAX);
        match number {
            Some(number) if number.fract() == 0.0 && allowed.contains(&number) => Ok(number as u32),
            _ => Err(self.is_not(&format!("a whole number from {least}"))),
        }
    }

    fn switch(self) -> Result<bool, Fault> {
        if let Some(is_on) = self.value.get_ref().as_bool() {
            return Ok(is_on);
        }
        match self.text().unwrap_or_default().trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.is_not("true or false")),
        }
    }

    /// The meaning of the name that it is.
    pub fn one_of<T: Copy>(self, names: &[(&str, T)]) -> Result<T, Fault> {
        let text = self.text()?;
        let Some(&(_, meaning)) =
            names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()))
        else {
            let known = Vec::from_iter(names.iter().map(|&(name, _)| name));
            return Err(unknown(self.span(), self.key(), &text, &known));
        };
        Ok(meaning)
    }

    fn is_not(self, expected: &str) -> Fault {
        let help = "text goes in quotes, numbers without, and lists in [ ]";
        Fault::new(self.span(), format!("`{}` takes {expected}", self.key()), help)
    }
}

/// The fault for a name that is none of the known ones.
fn unknown(span: Range<usize>, kind: &str, name: &str, known: &[&str]) -> Fault {
    let lower = name.to_lowercase();
    let synonym = SYNONYMS
        .iter()
        .find(|(meant, others)| known.contains(meant) && others.contains(&lower.as_str()));
    let meant = synonym.map(|&(meant, _)| meant).or_else(|| closest(name, known.iter().copied()));
    let guess = meant.map(|meant| format!("did you mean `{meant}`? "));
    let help = format!("{}The {kind}s here are {}", guess.unwrap_or_default(), known.join(", "));
    Fault::new(span, format!("unknown {kind} `{name}`"), help)
}
