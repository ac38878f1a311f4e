//! Works out what an `INPUT` is: an id, a file, standard input, or a board or game itself.

use std::{io, path::Path};

use super::{Home, Library, Puzzle, file};
use crate::notation::{self, Origin, ReadError, Source, nearest, transcript};

/// One result for each record of the input, in order.
pub(crate) fn read_input(input: &str, home: &Home) -> Vec<Result<Puzzle, ReadError>> {
    match open_input(input) {
        Some(source) => source.map_or_else(|error| vec![Err(error)], |source| read_source(&source)),
        None => read_argument(input, home),
    }
}

/// The text of an input that is standard input or a file.
pub(crate) fn open_input(input: &str) -> Option<Result<Source, ReadError>> {
    let path = Path::new(input);
    if input == "-" {
        return Some(Source::read(Origin::named("standard input"), io::stdin().lock()));
    }
    (path.exists() && !path.is_dir()).then(|| Source::open(path))
}

pub(crate) fn read_source(source: &Source) -> Vec<Result<Puzzle, ReadError>> {
    if notation::is_toml(source) {
        return file::read(source);
    }
    let puzzle = |record: notation::Record| Puzzle {
        assumed: record.assumed,
        ..Puzzle::bare(record.game, source.origin_at(record.offset))
    };
    let records = notation::records(source.text()).into_iter();
    records.map(|record| record.map(puzzle).map_err(|fault| source.error(fault))).collect()
}

fn read_argument(input: &str, home: &Home) -> Vec<Result<Puzzle, ReadError>> {
    let as_text = || read_source(&Source::new(Origin::named("argument"), input));
    if input.trim().contains('\n') || notation::resembles_board(input) {
        return as_text();
    }
    let library = Library::load(home);
    if let Some(puzzle) = library.find(input.trim()) {
        return vec![Ok(puzzle.clone())];
    }
    // The id may belong to one of the player's files that could not be read.
    let file = home
        .toml_files("puzzles")
        .into_iter()
        .find(|path| path.file_stem().is_some_and(|stem| stem == input));
    if let Some(path) = file {
        return Source::open(&path)
            .map_or_else(|error| vec![Err(error)], |source| file::read(&source));
    }
    let is_file_name = Path::new(input).extension().is_some_and(|ending| ending.len() > 2);
    if !is_file_name && (input.trim().contains(' ') || transcript::starts_with_move(input)) {
        return as_text();
    }
    let ids = library.puzzles.iter().filter_map(|puzzle| puzzle.id.as_deref());
    let help = match nearest(input, ids).filter(|&(_, likeness)| likeness > 0.7) {
        Some((id, _)) => format!("did you mean {id}?"),
        None => "`outflank list` shows the ids".into(),
    };
    let cause = if Path::new(input).is_dir() {
        "this is a folder, not a file"
    } else {
        "no such file or puzzle id"
    };
    vec![Err(ReadError::new(Origin::named(input), cause, help))]
}
