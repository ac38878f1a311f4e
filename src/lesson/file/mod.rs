//! The lesson file: its head, and a table for each step.

mod entry;
mod faults;
mod step;

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;
use toml::{Spanned, de::DeValue};

use super::{Lesson, Step};
use crate::{
    board::Position,
    notation::{
        Fault, ReadError, Source, one_line_of,
        toml_file::{self, Value, forgiving},
    },
};
use faults::{Faults, MOST_FAULTS};

const FORMAT: u32 = 1;
/// For all the lessons that are held at once, which take up to forty times their text in memory.
pub(super) const MOST_BYTES: usize = 8 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    #[serde(default, deserialize_with = "forgiving")]
    id: Option<String>,
    #[serde(deserialize_with = "forgiving")]
    title: String,
    #[serde(default, deserialize_with = "forgiving")]
    chapter: Option<String>,
    #[serde(default, deserialize_with = "forgiving")]
    author: Option<String>,
    summary: Option<String>,
    remember: Option<String>,
    #[serde(default)]
    glossary: BTreeMap<String, String>,
    /// These two are taken out first, and listed here so that a misspelling can suggest them.
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(rename = "step")]
    _step: Option<u32>,
}

/// Whether a text is meant as a lesson.
pub(crate) fn is_lesson(source: &Source) -> bool {
    source
        .text()
        .lines()
        .any(|line| line.trim_start().to_lowercase().replace(' ', "").starts_with("[[step"))
}

pub(crate) fn read(source: &Source) -> Result<Lesson, ReadError> {
    read_within(source, MOST_BYTES)
}

/// `room` is how many bytes of text may still be held.
pub(super) fn read_within(source: &Source, room: usize) -> Result<Lesson, ReadError> {
    if source.text().len() > room {
        let cause = format!("with this, there are more than {} MB of lessons", MOST_BYTES >> 20);
        return Err(ReadError::new(
            source.origin().clone(),
            cause,
            "take a part of them at a time",
        ));
    }
    let mut faults = Faults(toml_file::syntax_faults(source.text()));
    let lesson = if faults.0.is_empty() { lesson(source, &mut faults) } else { None };
    faults.0.sort_by_key(|fault| fault.span.start);
    let mut errors = faults.0.into_iter().take(MOST_FAULTS).map(|fault| source.error(fault));
    match (errors.next(), lesson) {
        (None, Some(lesson)) => Ok(lesson),
        (first, _) => {
            let unknown = || ReadError::new(source.origin().clone(), "this is not a lesson", "");
            Err(first.unwrap_or_else(unknown).followed_by(errors))
        }
    }
}

/// It is the whole lesson only if no fault has been noted.
fn lesson(source: &Source, faults: &mut Faults) -> Option<Lesson> {
    let mut table = faults.note(toml_file::parse(source.text(), FORMAT))?;
    let entries = table.remove("step").map(toml_file::tables).unwrap_or_default();
    if entries.is_empty() {
        let help = "add a [[step]] with a kind and a text";
        faults.0.push(Fault::new(0..0, "this lesson has no steps", help));
    }
    let head: Option<Head> = faults.decode(Spanned::new(0..0, DeValue::Table(table)));
    let steps = read_steps(entries, source, faults);
    let head = head?;
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    Some(Lesson {
        id: one_line_of(head.id.as_deref().unwrap_or(&stem)).into(),
        title: one_line_of(&head.title),
        chapter: one_line_of(head.chapter.as_deref().unwrap_or("Your own")),
        author: head.author.as_deref().map(one_line_of),
        summary: head.summary.as_deref().map(one_line_of),
        remember: head.remember.as_deref().map(one_line_of),
        glossary: head
            .glossary
            .iter()
            .map(|(term, meaning)| (one_line_of(term), one_line_of(meaning)))
            .collect(),
        steps,
        origin: source.origin().clone(),
    })
}

/// Those that can be read. A step with no position of its own goes on from the one before.
fn read_steps(tables: Vec<Value>, source: &Source, faults: &mut Faults) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut position = Some(Position::START);
    for (table, number) in tables.into_iter().zip(1..) {
        let mut own = Faults::default();
        let step = step::read(table, &mut position, source, &mut own);
        steps.extend(step);
        for fault in own.0 {
            faults.0.push(Fault { cause: format!("step {number}: {}", fault.cause), ..fault });
        }
    }
    steps
}
