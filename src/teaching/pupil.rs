//! One pupil's marks, from a result of the page or from an export of their progress.
//!
//! A pupil's result, as the page's `progress.js` writes it:
//!
//! ```text
//! outflank result 2 (Ann Lee) 3fa9c0e1d2+0.0 77b21a09f4-2.1 end 4f2a0
//! ```
//!
//! Each exercise that was tried has its code, `+` if it was solved, its misses and its hints. The
//! last code is a checksum of them. Mail may break the lines anywhere between words, and quote them.
//! Version 1 has short codes, and is otherwise the same.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::Path,
};

use super::exercise::{Code, Exercise};
use crate::{
    message::{ClassMessage, Mark},
    notation::{Fault, Origin, ReadError, Source, name_key, one_line_of},
    practice::SavedAttempt,
};

pub(crate) struct Pupil {
    pub name: String,
    /// One for each exercise of the set, with nothing where it was not tried.
    pub marks: Vec<Option<Mark>>,
    /// For the teacher: the marks that could not be counted.
    pub warnings: Vec<ClassMessage>,
    pub(super) origin: Origin,
    /// For an export: the time and serial of each attempt. They tell two pupils' exports apart.
    pub(super) attempts: Option<BTreeSet<(i64, Option<u32>)>>,
}

pub(crate) fn has_results(text: &str) -> bool {
    !read_results(text).is_empty()
}

/// Whether a text is meant as an export, whole or not.
pub(crate) fn is_export(text: &str) -> bool {
    text.trim_start().starts_with('{') && !has_results(text)
}

impl Pupil {
    /// One for each result in a text.
    pub fn of_results(source: &Source, exercises: &[Exercise]) -> Vec<Result<Pupil, ReadError>> {
        let results = read_results(source.text());
        if results.is_empty() {
            let cause = "there is no result in this";
            let help = "a result starts with \"outflank result\", and an export comes from `outflank stats --export`";
            return vec![Err(ReadError::new(source.origin().clone(), cause, help))];
        }
        let pupils = results.into_iter().map(|(start, read)| {
            let result = read.map_err(|fault| source.error(fault))?;
            Pupil::of_result(result, source.origin_at(start), exercises)
        });
        pupils.collect()
    }

    fn of_result(
        result: PupilResult,
        origin: Origin,
        exercises: &[Exercise],
    ) -> Result<Pupil, ReadError> {
        let name = result.pupil;
        let mut marks = vec![None; exercises.len()];
        let mut warnings = Vec::new();
        let mut unmatched = 0;
        for (&code, &mark) in &result.marks {
            let places =
                Vec::from_iter((0..exercises.len()).filter(|&at| exercises[at].codes.has(code)));
            // A puzzle may be in the set twice, and then both places get the mark.
            let different = BTreeSet::from_iter(places.iter().map(|&at| exercises[at].codes.long));
            match different.len() {
                0 => unmatched += 1,
                1 => places.into_iter().for_each(|at| marks[at] = Some(mark)),
                _ => {
                    let numbers = places.iter().map(|&at| exercises[at].number.clone()).collect();
                    warnings.push(ClassMessage::Ambiguous { pupil: name.clone(), numbers });
                }
            }
        }
        if unmatched > 0 {
            if unmatched == result.marks.len() {
                let cause = format!("the result of {name} is for another set");
                let help = "give the pack that their page was made from";
                return Err(ReadError::new(origin, cause, help));
            }
            warnings.push(ClassMessage::Unmatched { pupil: name.clone(), count: unmatched });
        }
        Ok(Pupil { name, marks, warnings, origin, attempts: None })
    }

    /// An export has no name in it, so the pupil is called after the file.
    pub fn of_export(
        attempts: &[SavedAttempt],
        origin: Origin,
        exercises: &[Exercise],
    ) -> Result<Pupil, ReadError> {
        let mut by_identity = HashMap::<&str, Mark>::new();
        for attempt in attempts {
            let mark = by_identity.entry(&attempt.identity).or_default();
            if !mark.solved {
                mark.solved = attempt.solved;
                mark.misses = mark.misses.saturating_add(attempt.misses);
                // Every attempt offers the same hints, and each hint counts once.
                mark.hints = mark.hints.max(attempt.hints);
            }
        }
        let mark_of =
            |exercise: &Exercise| by_identity.get(exercise.puzzle?.identity().as_str()).copied();
        let marks = Vec::from_iter(exercises.iter().map(mark_of));
        if marks.iter().all(Option::is_none) {
            let cause = "this export has no attempt at any puzzle of the set";
            let help = "the pupil solves them with `outflank puzzle PACK`";
            return Err(ReadError::new(origin, cause, help));
        }
        let stem = Path::new(&*origin.name).file_stem().unwrap_or_default();
        let name = one_line_of(&stem.to_string_lossy());
        let attempts = attempts.iter().map(|attempt| (attempt.finished_at, attempt.serial));
        Ok(Pupil { name, marks, warnings: Vec::new(), origin, attempts: Some(attempts.collect()) })
    }

    /// Whether this can be the same pupil's work, handed in again later.
    pub(super) fn follows(&self, earlier: &Pupil) -> bool {
        let follows = |(own, old): (&Option<Mark>, &Option<Mark>)| {
            old.is_none_or(|old| own.is_some_and(|own| own.follows(old)))
        };
        let attempts = self.attempts.as_ref().zip(earlier.attempts.as_ref());
        name_key(&self.name) == name_key(&earlier.name)
            && self.marks.iter().zip(&earlier.marks).all(follows)
            && attempts.is_none_or(|(own, old)| own.is_superset(old))
    }
}

const FIRST_WORD: &str = "outflank";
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
    let opens_a_result = |&at: &usize| {
        let mut words = words_of(&lower[at..]);
        words.next() == Some(FIRST_WORD)
            && words.next() == Some("result")
            && words.next().is_none_or(|version| version.parse::<u32>().is_ok())
    };
    let mentions = lower.match_indices(FIRST_WORD).map(|(at, _)| at);
    let starts = Vec::from_iter(mentions.filter(opens_a_result));
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let read = |(&start, end): (&usize, usize)| {
        let fault = |(cause, help): (String, &str)| {
            Fault::new(start..start + FIRST_WORD.len(), cause, help)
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
