//! A pupil's result, as the page's `progress.js` writes it:
//!
//! ```text
//! outflank result 2 (Ann Lee) 3fa9c0e1d2+0.0 77b21a09f4-2.1 end 4f2a0
//! ```
//!
//! Each exercise that was tried has its code, `+` if it was solved, its misses and its hints. The
//! last code is a checksum of them. Mail may break the lines anywhere between words, and quote them.
//! Version 1 has short codes, and is otherwise the same.

use std::collections::BTreeMap;

use super::exercise::Code;
use crate::{
    message::Mark,
    notation::{Fault, one_line_of},
};

const NAME: &str = "outflank result";
pub(crate) const RESULT_OPENING: &str = "outflank result 2";
const VERSIONS: [&str; 2] = ["1", "2"];
pub(crate) const RESULT_CLOSING: &str = "end";

pub(super) struct PupilResult {
    pub pupil: String,
    pub marks: BTreeMap<Code, Mark>,
}

/// Every result in a text, with the place where it starts. Anything between them is passed over.
pub(super) fn read_results(text: &str) -> Vec<(usize, Result<PupilResult, Fault>)> {
    // A phone may have given it a capital.
    let lower = text.to_ascii_lowercase();
    let is_followed_by_the_rest = |&at: &usize| {
        let mut words = words_of(&lower[at..]);
        NAME.split(' ').all(|own| words.next() == Some(own))
            && words.next().is_none_or(|version| version.parse::<u32>().is_ok())
    };
    let first_word = NAME.split(' ').next().unwrap_or(NAME);
    let starts = Vec::from_iter(
        lower.match_indices(first_word).map(|(at, _)| at).filter(is_followed_by_the_rest),
    );
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let read = |(&start, end): (&usize, usize)| {
        let fault = |(cause, help): (String, &str)| {
            Fault::new(start..start + first_word.len(), cause, help)
        };
        (start, read_one(&text[start..end]).map_err(fault))
    };
    starts.iter().zip(ends).map(read).collect()
}

/// Without the marks that mail quotes a line with.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|glyph: char| glyph.is_whitespace() || glyph == '>').filter(|word| !word.is_empty())
}

fn read_one(text: &str) -> Result<PupilResult, (String, &'static str)> {
    let again = "ask for all of it again, up to the code after \"end\"";
    let version = words_of(text).nth(2);
    if version.is_some_and(|version| !VERSIONS.contains(&version)) {
        return Err(("this result is from a newer outflank".into(), "upgrade outflank to read it"));
    }
    let named = text.split_once('(').and_then(|(_, rest)| rest.split_once(')'));
    let (name, rest) =
        named.ok_or(("this result is cut off before its name ends".into(), again))?;
    let pupil = one_line_of(&Vec::from_iter(words_of(name)).join(" "));
    if pupil.is_empty() {
        return Err(("this result has no name".into(), "write one between its brackets"));
    }
    let cut_off = || (format!("the result of {pupil} is cut off"), again);
    let damaged = || (format!("the result of {pupil} has been changed or damaged"), again);

    let words = Vec::from_iter(words_of(rest));
    let end = words.iter().position(|&word| word == RESULT_CLOSING).ok_or_else(cut_off)?;
    let check =
        words.get(end + 1).and_then(|word| Code::read(word.get(..5)?)).ok_or_else(cut_off)?;
    if check != Code::short(&words[..end].join(" ")) {
        return Err(damaged());
    }
    let marks = words[..end].iter().map(|word| read_mark(word)).collect::<Option<_>>();
    Ok(PupilResult { marks: marks.ok_or_else(damaged)?, pupil })
}

fn read_mark(word: &str) -> Option<(Code, Mark)> {
    let (code, counts) = word.split_once(['+', '-'])?;
    let (misses, hints) = counts.split_once('.')?;
    let mark = Mark {
        solved: word.contains('+'),
        misses: misses.parse().ok()?,
        hints: hints.parse().ok()?,
    };
    Some((Code::read(code)?, mark))
}
