//! Works out what an `INPUT` is: an id, a file, standard input, or a board or game itself.

use std::{fs::File, io, iter, path::Path, sync::Arc};

use super::{Home, files_in};
use crate::{
    lesson::{self, Lesson},
    notation::{self, Opened, Origin, ReadError, Source, Stream, nearest, transcript, unreadable},
    puzzle::{Library, Listing, Puzzle, read_file, read_opened, read_source},
};

const LARGEST_FILE: u64 = 2 << 30;

/// One result for each record of the input, in order. A large file is read as they are asked for.
pub(crate) fn read_input(input: &str, home: &Home) -> Stream<Puzzle> {
    match open_input(input) {
        Some(Ok(opened)) => read_opened(opened),
        Some(Err(error)) => only(Err(error)),
        None => read_argument(input, home),
    }
}

/// The same, where a folder means the files in it. WTHOR's files of names are read with their games.
pub(crate) fn read_all_in(input: &str, home: &Home) -> Stream<Puzzle> {
    let folder = Path::new(input);
    if !folder.is_dir() {
        return read_input(input, home);
    }
    let has_names = |path: &Path| {
        path.extension()
            .is_some_and(|own| ["jou", "trn"].iter().any(|ending| own.eq_ignore_ascii_case(ending)))
    };
    let files = match files_in(folder) {
        Ok(files) => Vec::from_iter(files.into_iter().filter(|path| !has_names(path))),
        Err(error) => return only(Err(unreadable(Origin::of(folder), &error))),
    };
    if files.is_empty() {
        return only(Err(ReadError::new(
            Origin::of(folder),
            "this folder has no files to read",
            "",
        )));
    }
    let home = home.clone();
    Box::new(files.into_iter().flat_map(move |path| read_input(&path.to_string_lossy(), &home)))
}

/// Opens an input that is standard input or a file.
pub(crate) fn open_input(input: &str) -> Option<Result<Opened, ReadError>> {
    let path = Path::new(input);
    let origin = Origin::of(path);
    if input == "-" {
        return Some(notation::open(Origin::named("standard input"), io::stdin()));
    }
    if path.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_FILE) {
        return Some(Err(ReadError::new(
            origin,
            format!("this is larger than {} GB", LARGEST_FILE >> 30),
            "split it into smaller files",
        )));
    }
    let open = || {
        File::open(path)
            .map_err(|error| unreadable(origin.clone(), &error))
            .and_then(|file| notation::open(origin.clone(), file))
    };
    (path.exists() && !path.is_dir()).then(open)
}

fn only(record: Result<Puzzle, ReadError>) -> Stream<Puzzle> {
    Box::new(iter::once(record))
}

fn read_argument(input: &str, home: &Home) -> Stream<Puzzle> {
    let as_text = || read_source(Source::new(Origin::argument(), input));
    if input.trim().contains('\n')
        || input.starts_with(['(', '[', '{'])
        || input.contains("://")
        || notation::resembles_board(input)
    {
        return as_text();
    }
    // The rulebook's ids are known without skimming the catalogue.
    if let Some(listing) =
        Some(input.trim()).filter(|id| !id.starts_with("rulebook")).and_then(Listing::find)
    {
        return only(listing.puzzle());
    }
    // A shipped id is never one of the player's own, whose files may be large.
    if let Some(puzzle) = Library::shipped().find(input.trim()) {
        return only(Ok(puzzle.clone()));
    }
    let library = home.library();
    if let Some(puzzle) = library.find(input.trim()) {
        return only(Ok(puzzle.clone()));
    }
    // The id may belong to one of the player's files that could not be read.
    let file = home
        .toml_files("puzzles")
        .into_iter()
        .find(|path| path.file_stem().is_some_and(|stem| stem == input));
    if let Some(path) = file {
        return Source::open(&path)
            .map_or_else(|error| only(Err(error)), |source| Box::new(read_file(source)));
    }
    let is_file_name = Path::new(input).extension().and_then(|ending| ending.to_str());
    let is_file_name = is_file_name.is_some_and(|ending| ending.len() > 2 && !ending.contains(' '));
    let has_moves = transcript::starts_with_move(input)
        || !input.is_ascii() && transcript::count_squares(input) > 2;
    if !is_file_name && (input.trim().contains(' ') || has_moves) {
        return as_text();
    }
    let ids = library.puzzles.iter().filter_map(|puzzle| puzzle.id.as_deref());
    let help = nearest_id(input, ids, "outflank list");
    let cause = if Path::new(input).is_dir() {
        "this is a folder, not a file"
    } else {
        "no such file or puzzle id"
    };
    only(Err(ReadError::new(Origin::named(input), cause, help)))
}

/// The lesson of a file or an id.
pub(crate) fn open_lesson(name: &str, home: &Home) -> Result<Arc<Lesson>, ReadError> {
    if Path::new(name).is_file() {
        return lesson::read(&Source::open(Path::new(name))?).map(Arc::new);
    }
    let course = home.course();
    course.find(name).cloned().ok_or_else(|| {
        let ids = course.lessons.iter().map(|lesson| lesson.id.as_str());
        let help = nearest_id(name, ids, "outflank list --lessons");
        ReadError::new(Origin::named(name), "no such file or lesson id", help)
    })
}

/// The help for an id that is not known: the one that was meant, or the command that lists them.
fn nearest_id<'a>(id: &str, ids: impl Iterator<Item = &'a str>, listing: &str) -> String {
    match nearest(id, ids) {
        Some((meant, likeness)) if likeness > 0.7 => format!("did you mean {meant}?"),
        _ => format!("`{listing}` shows the ids"),
    }
}
