//! What pupils hand in: results from the page, and exports of their progress.

use std::{collections::HashMap, io, path::Path};

use super::Row;
use crate::{
    cli::prelude::*,
    message::{ClassMessage, Mark},
    notation::{Origin, ReadError, Source, one_line_of},
    page::{Exercise, PupilResult, read_results},
    store::{Export, inputs_in},
};

pub(super) fn rows_in(input: &str, exercises: &[Exercise]) -> Vec<Result<Row, ReadError>> {
    let path = Path::new(input);
    let source = match input {
        "-" => Source::read(Origin::named("standard input"), io::stdin()),
        _ if path.is_dir() => {
            return match inputs_in(path) {
                Ok(files) => files.iter().flat_map(|file| rows_in(file, exercises)).collect(),
                Err(error) => vec![Err(error)],
            };
        }
        _ if !path.exists() && !read_results(input).is_empty() => {
            Ok(Source::new(Origin::argument(), input))
        }
        _ => Source::open(path),
    };
    match source {
        Ok(source) if source.text().trim_start().starts_with('{') => {
            vec![row_of_export(&source, exercises)]
        }
        Ok(source) => rows_of_results(&source, exercises),
        Err(error) => vec![Err(error)],
    }
}

fn rows_of_results(source: &Source, exercises: &[Exercise]) -> Vec<Result<Row, ReadError>> {
    let results = read_results(source.text());
    if results.is_empty() {
        let help = "a result starts with \"outflank result\", and an export comes from `outflank stats --export`";
        return vec![Err(ReadError::new(
            source.origin().clone(),
            "there is no result in this",
            help,
        ))];
    }
    let row = |(start, read): (usize, Result<PupilResult, _>)| {
        let PupilResult { pupil, marks } = read.map_err(|fault| source.error(fault))?;
        let is_known = |code: &&_| exercises.iter().any(|exercise| exercise.code == **code);
        let count = marks.len() - marks.keys().filter(is_known).count();
        if count == marks.len() && count > 0 {
            let cause = format!("the result of {pupil} is for another set");
            return Err(ReadError::new(
                source.origin_at(start),
                cause,
                "give the pack that their page was made from",
            ));
        } else if count > 0 {
            warn(words(ClassMessage::Unmatched { pupil: pupil.clone(), count }));
        }
        Ok((pupil, exercises.iter().map(|exercise| marks.get(&exercise.code).copied()).collect()))
    };
    results.into_iter().map(row).collect()
}

/// An export has no name in it, so the pupil is called after the file.
fn row_of_export(source: &Source, exercises: &[Exercise]) -> Result<Row, ReadError> {
    let refusal = |cause: String, help| ReadError::new(source.origin().clone(), cause, help);
    let export = Export::parse(source.text())
        .map_err(|why| refusal(why, "it may have been cut off; ask for it again"))?;
    let mut by_identity = HashMap::<&str, Mark>::new();
    for entry in export.attempts() {
        let mark = by_identity.entry(&entry.identity).or_default();
        if !mark.solved {
            let misses = mark.misses.saturating_add(entry.misses);
            *mark = Mark {
                solved: entry.solved,
                misses,
                hints: mark.hints.saturating_add(entry.hints),
            };
        }
    }
    let mark_of =
        |exercise: &Exercise| by_identity.get(exercise.puzzle?.identity().as_str()).copied();
    let marks = Vec::from_iter(exercises.iter().map(mark_of));
    if marks.iter().all(Option::is_none) {
        let cause = "this export has no attempt at any puzzle of the set";
        return Err(refusal(cause.into(), "the pupil solves them with `outflank puzzle PACK`"));
    }
    let stem = Path::new(source.name()).file_stem().unwrap_or_default();
    Ok((one_line_of(&stem.to_string_lossy()), marks))
}
