//! Works out what an `INPUT` is: an id, a file, standard input, or a board or game itself.

use std::{
    cell::LazyCell,
    fs::File,
    io, iter,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::home::{Home, files_in};
use crate::{
    lesson::{self, Lesson},
    notation::{
        self, LARGEST_FILE, Opened, Origin, ReadError, Source, Stream, closest, nearest,
        transcript, unreadable,
    },
    puzzle::{Library, Listing, Puzzle, read_file, read_opened, read_source},
};

/// One result for each record of the input, in order. A large file is read as they are asked for.
pub(crate) fn read_input(input: &str, home: &Home) -> Stream<Puzzle> {
    match open_input(input) {
        Some(Ok(Opened::Toml(source))) if lesson::is_lesson(&source) => only(Err(a_lesson(input))),
        Some(Ok(opened)) => read_opened(opened),
        Some(Err(error)) => only(Err(error)),
        None => read_argument(input, home),
    }
}

/// The same, where a folder means the files in it.
pub(crate) fn read_all_in(input: &str, home: &Home) -> Stream<Puzzle> {
    if !Path::new(input).is_dir() {
        return read_input(input, home);
    }
    let home = home.clone();
    match inputs_in(Path::new(input)) {
        Ok(inputs) => Box::new(inputs.into_iter().flat_map(move |file| read_input(&file, &home))),
        Err(error) => only(Err(error)),
    }
}

/// A folder's files, but for its notes and pictures. WTHOR's names are read with their games.
pub(crate) fn inputs_in(folder: &Path) -> Result<Vec<String>, ReadError> {
    let is_wanted = |path: &&PathBuf| {
        let ending = path.extension().unwrap_or_default();
        !["md", "svg", "html", "jou", "trn"].iter().any(|own| ending.eq_ignore_ascii_case(own))
    };
    let files = files_in(folder).map_err(|error| unreadable(Origin::of(folder), &error))?;
    let wanted = files.iter().filter(is_wanted).filter(|path| !is_egaroucids_own(folder, path));
    let inputs: Vec<String> = wanted.map(|path| path.to_string_lossy().into()).collect();
    if inputs.is_empty() {
        return Err(ReadError::new(Origin::of(folder), "this folder has no files to read", ""));
    }
    Ok(inputs)
}

/// Beside its games, Egaroucid keeps a list of them, and a bin of those that were deleted.
fn is_egaroucids_own(folder: &Path, path: &Path) -> bool {
    let is_deleted =
        path.strip_prefix(folder).is_ok_and(|rest| rest.iter().any(|own| own == "recycle_bin"));
    let has_no_game =
        || Source::open(path).is_ok_and(|list| read_source(list).all(|read| read.is_err()));
    is_deleted || path.ends_with("summary.csv") && has_no_game()
}

/// Which of some names an input is, if it is nothing else. It is an error if it looks like a name
/// and is none of them.
pub(crate) fn name_among(
    input: &str,
    names: &[&str],
    kind: &str,
    home: &Home,
) -> Result<Option<usize>, ReadError> {
    if input == "-" || Path::new(input).exists() {
        return Ok(None);
    }
    let letters = |name: &str| {
        String::from_iter(name.to_lowercase().chars().filter(|glyph| glyph.is_alphanumeric()))
    };
    let exact = names.iter().position(|name| *name == input.trim());
    let loose = || names.iter().position(|name| letters(name) == letters(input));
    if read_input(input, home).any(|record| record.is_ok()) {
        return Ok(None);
    } else if let Some(place) = exact.or_else(loose) {
        return Ok(Some(place));
    }
    let is_a_name = !input.contains(['/', '\\', '.'])
        && transcript::count_squares(input) == 0
        && !is_surely_text(input);
    let nearest = Vec::from_iter(nearest(input, names).iter().map(|name| format!("\"{name}\"")));
    let help = match (closest(input, names.iter().copied()), &nearest[..]) {
        (Some(_), [only]) => format!("did you mean {only}?"),
        (Some(_), [first, others @ ..]) => {
            format!("did you mean {first}? Or {}?", others.join(" or "))
        }
        (None, [_, ..]) if is_a_name => format!("the nearest: {}", nearest.join(", ")),
        _ => return Ok(None),
    };
    Err(ReadError::new(Origin::named(input), format!("no such file, puzzle id or {kind}"), help))
}

/// Opens an input that is standard input or a file.
pub(crate) fn open_input(input: &str) -> Option<Result<Opened, ReadError>> {
    let path = Path::new(input);
    let origin = Origin::of(path);
    if input == "-" {
        return Some(notation::open(Origin::standard_input(), io::stdin()));
    }
    if path.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_FILE) {
        let cause = format!("this is larger than {} GB", LARGEST_FILE >> 30);
        return Some(Err(ReadError::new(origin, cause, "split it into smaller files")));
    }
    if !path.exists() || path.is_dir() {
        return None;
    }
    Some(match File::open(path) {
        Ok(file) => notation::open(origin, file),
        Err(error) => Err(unreadable(origin, &error)),
    })
}

fn a_lesson(input: &str) -> ReadError {
    let help = "`outflank lesson` plays it and `outflank check` proves it; to change it, use a text editor";
    ReadError::new(Origin::named(input), "this is a lesson, not a puzzle", help)
}

fn only(record: Result<Puzzle, ReadError>) -> Stream<Puzzle> {
    Box::new(iter::once(record))
}

fn read_argument(input: &str, home: &Home) -> Stream<Puzzle> {
    let as_text = || read_source(Source::new(Origin::argument(), input));
    if is_surely_text(input) {
        return as_text();
    }
    let id = input.trim();
    // The rulebook's ids are known without reading the catalogue.
    if !id.starts_with("rulebook")
        && let Some(listing) = Listing::find(id)
    {
        return only(listing.puzzle());
    }
    // A shipped id is never one of the player's own, whose files may be large.
    if let Some(puzzle) = Library::shipped().find(id) {
        return only(Ok(puzzle.clone()));
    }
    let library = home.library();
    if let Some(puzzle) = library.find(id) {
        return only(Ok(puzzle.clone()));
    }
    // The id may belong to one of the player's files that could not be read.
    let mut files = home.toml_files("puzzles").into_iter();
    if let Some(path) = files.find(|path| path.file_stem().is_some_and(|stem| stem == input)) {
        return match Source::open(&path) {
            Ok(source) => Box::new(read_file(source)),
            Err(error) => only(Err(error)),
        };
    }
    if is_likely_text(input) {
        return as_text();
    }
    if home.course().find(id).is_some() {
        return only(Err(a_lesson(input)));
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

/// Whether an argument is a board or a game in a form that is not looked up as an id.
fn is_surely_text(input: &str) -> bool {
    input.trim().contains('\n')
        || input.starts_with(['(', '[', '{'])
        || input.contains("://")
        || notation::resembles_board(input)
}

/// Whether an argument that is no id looks more like a game than like a mistyped name.
fn is_likely_text(input: &str) -> bool {
    let ending = Path::new(input).extension().and_then(|ending| ending.to_str());
    let is_file_name = ending.is_some_and(|ending| ending.len() > 2 && !ending.contains(' '));
    let has_moves = transcript::starts_with_move(input)
        || (!input.is_ascii() && transcript::count_squares(input) > 2);
    !is_file_name && (input.trim().contains(' ') || has_moves)
}

/// The lesson of a file or an id.
pub(crate) fn open_lesson(name: &str, home: &Home) -> Result<Arc<Lesson>, ReadError> {
    if Path::new(name).is_file() {
        return lesson::read(&Source::open(Path::new(name))?, &LazyCell::new(|| home.library()))
            .map(Arc::new);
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
    match closest(id, ids) {
        Some(meant) => format!("did you mean {meant}?"),
        None => format!("`{listing}` shows the ids"),
    }
}
