//! The syntax that GGF and SGF share: games in brackets, made of `KEY[value]` pairs.

use std::{iter, ops::Range};

use super::{Fault, text::span_of, transcript::Written};
use crate::board::{Move, Side};

/// Real files nest a few variations deep. More than this is an attack, or a broken file.
const DEEPEST: usize = 1000;

/// The pairs of one game's main line, as slices of the file.
pub(super) struct Properties<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    pub pairs: Vec<(&'a str, &'a str)>,
}

pub(super) fn opens_game(line: &str) -> bool {
    let rest =
        line.trim_start_matches(|glyph: char| glyph.is_ascii_digit() || glyph.is_whitespace());
    rest.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';') || rest.is_empty())
}

/// Every game in a text, up to the first that is broken.
pub(super) fn read(text: &str) -> impl Iterator<Item = Result<Properties<'_>, Fault>> {
    let next_from = move |from: usize| Some(main_line(text, from + text[from..].find('(')?));
    iter::successors(next_from(0), move |last| next_from(last.as_ref().ok()?.span.end))
}

/// The main line is the first variation at every fork, so it ends at the first closing bracket.
fn main_line(text: &str, start: usize) -> Result<Properties<'_>, Fault> {
    let bytes = text.as_bytes();
    let mut pairs = Vec::new();
    let mut at = start;
    let mut depth = 0;
    let mut key = "";
    let mut is_main = true;
    while let Some(&byte) = bytes.get(at) {
        let mut next = at + 1;
        match byte {
            b'(' if depth == DEEPEST => {
                return Err(Fault::new(
                    at..next,
                    format!("variations are nested over {DEEPEST} deep"),
                    "save the main line alone",
                ));
            }
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(Properties { text, span: start..next, pairs }),
            b')' => {
                depth -= 1;
                is_main = false;
            }
            b'[' => {
                while bytes.get(next).is_some_and(|&byte| byte != b']') {
                    next += if bytes[next] == b'\\' { 2 } else { 1 };
                }
                if is_main && let Some(value) = text.get(at + 1..next) {
                    pairs.push((key, value));
                }
                next += 1;
            }
            _ if byte.is_ascii_alphabetic() => {
                next =
                    at + bytes[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
                key = &text[at..next];
            }
            _ => {}
        }
        at = next;
    }
    Err(Fault::new(
        start..start + 1,
        "this game is never closed",
        "the file may have been cut short; a game ends with )",
    ))
}

impl<'a> Properties<'a> {
    pub fn value(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
    }

    pub fn words(&self, key: &str) -> Option<String> {
        self.value(key).map(|value| value.replace("\\]", "]").replace("\\\\", "\\"))
    }

    pub fn fault(&self, value: &str, cause: impl Into<String>, help: &str) -> Fault {
        Fault::new(span_of(value, self.text), cause, help)
    }

    /// The `B` and `W` pairs, each read by the format's own spelling of a square.
    pub fn moves(&self, read: impl Fn(&str) -> Option<Move>) -> Result<Vec<Written>, Fault> {
        let side_of = |key: &str| {
            [("B", Side::Black), ("W", Side::White)]
                .into_iter()
                .find(|own| key.eq_ignore_ascii_case(own.0))
        };
        let moves = self.pairs.iter().filter_map(|&(key, value)| Some((side_of(key)?.1, value)));
        let written = |(side, value): (Side, &str)| {
            let name = value.split('/').next().unwrap_or_default().trim().to_lowercase();
            let played = if matches!(name.as_str(), "pa" | "pass" | "--") {
                Some(Move::Pass)
            } else {
                read(&name)
            };
            let played = played.ok_or_else(|| {
                self.fault(
                    value,
                    format!("\"{name}\" is not a square"),
                    "a move is written as in B[f5]",
                )
            })?;
            Ok(Written { played, side: Some(side), span: span_of(value, self.text) })
        };
        moves.map(written).collect()
    }
}
