//! The lesson file: its head, and a table for each step.

use std::path::Path;

use super::{Lesson, Step, step::LazyLibrary};
use crate::{
    board::Position,
    notation::{Fault, Faults, ReadError, Source, TomlTable, one_line_of, toml_file},
};

const FORMAT: u32 = 1;
/// For all of the player's lessons, which take up to forty times their text in memory.
pub(super) const MOST_BYTES: usize = 8 << 20;
const KEYS: [&str; 9] =
    ["id", "title", "chapter", "author", "summary", "remember", "glossary", "format", "step"];

/// Whether a text is meant as a lesson.
pub(crate) fn is_lesson(source: &Source) -> bool {
    let opens_a_step =
        |line: &str| line.trim_start().to_lowercase().replace(' ', "").starts_with("[[step");
    source.text().lines().any(opens_a_step)
}

pub(crate) fn read(source: &Source, library: LazyLibrary) -> Result<Lesson, ReadError> {
    read_within(source, library, MOST_BYTES)
}

/// `bytes_left` is how much text may still be held.
pub(super) fn read_within(
    source: &Source,
    library: LazyLibrary,
    bytes_left: usize,
) -> Result<Lesson, ReadError> {
    if source.text().len() > bytes_left {
        let cause = format!("with this, there are more than {} MB of lessons", MOST_BYTES >> 20);
        let help = "take a part of them at a time";
        return Err(ReadError::new(source.origin().clone(), cause, help));
    }
    let mut faults = Faults::default();
    let lesson = lesson(source, library, &mut faults);
    faults.0.sort_by_key(|fault| fault.span.start);
    let mut errors = faults.0.into_iter().take(Faults::MOST).map(|fault| source.error(fault));
    match (errors.next(), lesson) {
        (None, Some(lesson)) => Ok(lesson),
        (first, _) => {
            let unknown = || ReadError::new(source.origin().clone(), "this is not a lesson", "");
            Err(first.unwrap_or_else(unknown).followed_by(errors))
        }
    }
}

/// Steps with faults are left out, so it is of use only if no fault has been noted.
fn lesson(source: &Source, library: LazyLibrary, faults: &mut Faults) -> Option<Lesson> {
    let parsed = toml_file::parse(source.text(), FORMAT);
    if parsed.is_err() {
        // Parsing stops at the first fault of syntax, and an author wants them all.
        faults.0 = toml_file::syntax_faults(source.text());
    }
    if !faults.0.is_empty() {
        return None;
    }
    let table = faults.note(parsed)?;
    faults.0.extend(table.unknown_keys(&KEYS).take(Faults::MOST));
    let steps = steps(&table, source, library, faults);
    faults.note(with_head(steps, &table, source))
}

fn with_head(steps: Vec<Step>, table: &TomlTable, source: &Source) -> Result<Lesson, Fault> {
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let mut glossary = Vec::new();
    if let Some(terms) = table.get("glossary") {
        for meaning in terms.named_values("wedge = \"a disc between two enemy discs\"")? {
            glossary.push((one_line_of(meaning.key()), meaning.line()?));
        }
    }
    Ok(Lesson {
        id: table.line("id")?.unwrap_or_else(|| one_line_of(&stem)).into(),
        title: table.required("title")?.line()?,
        chapter: table.line("chapter")?.unwrap_or_else(|| "Your own".into()),
        author: table.line("author")?,
        summary: table.line("summary")?,
        remember: table.line("remember")?,
        glossary,
        steps,
        origin: source.origin().clone(),
    })
}

/// The steps that can be read. A step with no position of its own goes on from the one before.
fn steps(
    table: &TomlTable,
    source: &Source,
    library: LazyLibrary,
    faults: &mut Faults,
) -> Vec<Step> {
    let values = table.items("step");
    if values.is_empty() {
        let help = "add a [[step]] with a kind and a text";
        faults.0.push(Fault::new(0..0, "this lesson has no steps", help));
    }
    let mut steps = Vec::new();
    let mut position = Some(Position::START);
    for (value, number) in values.into_iter().zip(1..) {
        let mut own = Faults::default();
        steps.extend(Step::read(value, &mut position, source, library, &mut own));
        for fault in own.0 {
            faults.0.push(Fault { cause: format!("step {number}: {}", fault.cause), ..fault });
        }
    }
    steps
}
