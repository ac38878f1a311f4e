//! Dates, however they are spelt, with as much of each as is sure.

use std::fmt;

use chrono::Month;

/// The year, the month and the day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Date([Option<u16>; 3]);

impl Date {
    pub fn read(text: &str) -> Date {
        let digits = text.split(|glyph: char| !glyph.is_ascii_digit() && glyph != '?');
        let parts = Vec::from_iter(digits.filter(|part| !part.is_empty()));
        let number = |at: usize| parts.get(at)?.parse::<u16>().ok();
        let mut words = text.split(|glyph: char| !glyph.is_alphabetic());
        let named = words.find_map(|word| word.parse::<Month>().ok());
        let named = named.map(|month| month.number_from_month() as u16);
        let Some(at) = parts.iter().position(|part| part.len() == 4) else {
            return Date::default();
        };
        let (month, day) = match (at, named) {
            (0, None) => (number(1), number(2)),
            (0, _) => (named, number(1)),
            (_, Some(_)) => (named, number(0)),
            (1, None) => (number(0), None),
            _ if number(0) > Some(12) || number(0) == number(1) => (number(1), number(0)),
            _ if number(1) > Some(12) => (number(0), number(1)),
            // Only those who put the day first write dots.
            _ if text.contains('.') => (number(1), number(0)),
            _ => (None, None),
        };
        let month = month.filter(|month| (1..=12).contains(month));
        Date([number(at), month, day.filter(|day| (1..=31).contains(day) && month.is_some())])
    }

    pub fn is_whole(self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// Whether the two can be the same day.
    pub fn agrees_with(self, other: Date) -> bool {
        self.0
            .into_iter()
            .zip(other.0)
            .all(|(own, theirs)| own.zip(theirs).is_none_or(|(a, b)| a == b))
    }
}

/// As PGN has it: `2026.03.??`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |(part, width): (Option<u16>, usize)| {
            part.map_or("?".repeat(width), |number| format!("{number:0width$}"))
        };
        f.write_str(&Vec::from_iter(self.0.into_iter().zip([4, 2, 2]).map(part)).join("."))
    }
}
