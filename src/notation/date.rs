//! Dates, however they are spelt, with as much of each as is sure.

use std::fmt;

use super::text::{narrow_lowercase, span_of};

/// How the months begin in English, German, French and Hungarian.
const MONTHS: [&[&str]; 12] = [
    &["jan"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "már"],
    &["apr", "avr", "ápr"],
    &["may", "mai", "máj"],
    &["jun", "juin", "jún"],
    &["jul", "juil", "júl"],
    &["aug", "aoû", "aou"],
    &["sep", "szep"],
    &["oct", "okt"],
    &["nov"],
    &["dec", "dez", "déc"],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Date {
    /// The year, the month and the day.
    pub parts: [Option<u16>; 3],
    /// The month and the day in order of size, even where it is not clear which is which.
    pub pair: Option<(u16, u16)>,
}

impl Date {
    pub fn read(text: &str) -> Date {
        let text = &narrow_lowercase(text);
        let digits = text.split(|glyph: char| !glyph.is_ascii_digit() && glyph != '?');
        let parts = Vec::from_iter(digits.filter(|part| !part.is_empty() && !is_time(part, text)));
        let number = |at: usize| parts.get(at)?.parse::<u16>().ok();
        let Some(at) = parts.iter().position(|part| part.len() == 4) else {
            return Date::default();
        };
        let words = Vec::from_iter(text.split(|glyph: char| !glyph.is_alphabetic()));
        // "Mardi" starts like March, but is French for Tuesday.
        let named = words.iter().rev().filter(|word| **word != "mardi").find_map(|word| {
            (1..).zip(MONTHS).find(|(_, starts)| starts.iter().any(|start| word.starts_with(start)))
        });
        let [first, second] = if at == 0 { [number(1), number(2)] } else { [number(0), number(1)] };
        let (month, day) = match named {
            Some((month, _)) => (Some(month), first.filter(|_| parts.len() > 1 && at < 2)),
            _ if at > 2 => (None, None),
            _ if parts.len() == 2 && words.iter().any(|word| word.chars().count() > 2) => {
                (None, None)
            }
            _ if at == 0 => (first, second),
            _ if at == 1 => (first, None),
            _ if first > Some(12) || first == second => (second, first),
            _ if second > Some(12) => (first, second),
            // Only those who put the day first write dots.
            _ if text.contains('.') => (second, first),
            _ => (None, None),
        };
        let month = month.filter(|month| (1..=12).contains(month));
        let day = day.filter(|day| (1..=31).contains(day) && month.is_some());
        let pair = month.zip(day).or(first.zip(second).filter(|_| at == 2 && named.is_none()));
        Date { parts: [number(at), month, day], pair: pair.map(|(a, b)| (a.min(b), a.max(b))) }
    }
}

/// Whether these digits are an hour, a minute or a second, or a time zone such as `+0100`.
fn is_time(digits: &str, text: &str) -> bool {
    let span = span_of(digits, text);
    let before = &text[..span.start];
    let after = &text[span.end..];
    let is_zone = digits.len() == 4 && (before.ends_with('+') || digits.starts_with('0'));
    before.ends_with(':') || after.starts_with(':') || is_zone
}

/// As PGN has it: `2026.03.??`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |(part, width): (Option<u16>, usize)| {
            part.map_or("?".repeat(width), |number| format!("{number:0width$}"))
        };
        f.write_str(&Vec::from_iter(self.parts.into_iter().zip([4, 2, 2]).map(part)).join("."))
    }
}
