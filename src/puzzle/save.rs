//! Saving into a puzzle file, in which whatever was not edited stays byte for byte.

use std::{collections::HashSet, ops::Range, path::Path};

use super::{
    Puzzle,
    file::{self, file_of, format_line, spelt_by, tables_of, values, with_pieces},
};
use crate::notation::{Origin, ReadError, Revision, Source};

const POSITION_KEYS: [&str; 3] = ["to_move", "board", "moves"];

/// An author's work on a puzzle.
pub(crate) struct Edit<'a> {
    /// As it was opened or last saved.
    pub from: &'a Puzzle,
    pub to: &'a Puzzle,
    /// Whether it is being saved in the file that `from` came from.
    pub is_in_its_file: bool,
}

/// A file's new content, worked out but not yet written.
pub(crate) struct Save {
    pub content: Vec<u8>,
    pub replaces: Option<Replaced>,
}

/// What a save would overwrite.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replaced {
    pub name: String,
    /// Whether some of it is a change that was made since the puzzle was opened.
    pub is_newer: bool,
    /// The values that are overwritten. If they change again, the author is asked again.
    values: Vec<Option<String>>,
}

impl Save {
    /// In a pack the puzzle takes its own place, or goes at the end if it is not there.
    pub fn plan(path: &Path, before: Option<&[u8]>, edit: &Edit) -> Result<Save, ReadError> {
        // Saved in another file, it drops its id and is named after that file.
        let anew = Puzzle { id: None, ..edit.to.clone() };
        let mut revision = Revision::new(Origin::of(path), before.unwrap_or_default())?;
        if revision.source().text().trim().is_empty() {
            revision.append(&file_of(&anew));
            return Ok(Save { content: revision.finish(), replaces: None });
        }
        let found = if !tables_of(revision.source())?.is_empty() {
            let sound = with_pieces(revision.source())
                .filter_map(|(piece, puzzle)| Some((piece, puzzle.ok()?)));
            let ranked = sound.filter_map(|found| Some((edit.differences(&found.1)?, found)));
            ranked.min_by_key(|(rank, _)| *rank).map(|(_, found)| found)
        } else {
            let (piece, puzzle) =
                with_pieces(revision.source()).next().ok_or_else(|| no_pack(path))?;
            Some((piece, puzzle?))
        };
        let replaces = match found {
            Some((piece, old)) => {
                // Its own file may have been given by another name.
                let is_its_place = edit.is_in_its_file
                    || edit.from.id.is_some() && edit.differences(&old).is_some();
                let (from, to) = if is_its_place { (edit.from, edit.to) } else { (&old, &anew) };
                Some(update(&mut revision, piece, &old, from, to)?)
            }
            None => {
                append(&mut revision, &anew);
                None
            }
        };
        Ok(Save { content: checked(path, revision)?, replaces })
    }
}

impl Edit<'_> {
    /// Whether a puzzle of the pack differs from the one that was opened in its position, title, id
    /// and line, so that the least value is the best match. Nothing, if it is another puzzle.
    fn differences(&self, stored: &Puzzle) -> Option<[bool; 4]> {
        let has_position = stored.position() == self.from.position();
        let has_title = stored.title == self.from.title;
        // An id that is taken is shown with a number that is not in the file.
        let unnumbered =
            self.from.id.as_deref().map(|id| id.rsplit_once('~').map_or(id, |own| own.0));
        let has_id = stored.id == self.from.id || stored.id.as_deref() == unnumbered;
        let is_on_its_line = stored.origin.line == self.from.origin.line;
        let is_unchanged = has_position && has_title;
        let is_recognisable = has_position || (has_title && stored.title.is_some());
        let is_it = is_unchanged || (self.is_in_its_file && has_id && is_recognisable);
        is_it.then_some([!has_position, !has_title, !has_id, !is_on_its_line])
    }
}

/// Writes only the keys that differ between `from` and `to`, so that all others stay as the file
/// now has them.
fn update(
    revision: &mut Revision,
    piece: Range<usize>,
    stored: &Puzzle,
    from: &Puzzle,
    to: &Puzzle,
) -> Result<Replaced, ReadError> {
    let mut replaced = Replaced { name: stored.name(), is_newer: false, values: Vec::new() };
    let is_moved = from.game != to.game;
    let mut changed = Vec::new();
    let earlier = values(stored).into_iter().zip(values(from));
    for ((name, new), ((_, in_file), (_, opened))) in values(to).into_iter().zip(earlier) {
        // A default, such as Black to move, has to be written once the board no longer implies it.
        let is_position = is_moved && POSITION_KEYS.contains(&name);
        if new != opened || is_position {
            replaced.is_newer |= in_file != opened && in_file != new;
            replaced.values.push(in_file);
            changed.push((name, new));
        }
    }
    revision.set(piece, &changed)?;
    Ok(replaced)
}

fn append(revision: &mut Revision, puzzle: &Puzzle) {
    let keys = spelt_by(puzzle, |value| revision.spelling(value));
    revision.append(&format!("\n[[puzzle]]\n{keys}"));
}

/// The new content, unless it has more broken puzzles than the old.
fn checked(path: &Path, revision: Revision) -> Result<Vec<u8>, ReadError> {
    let count = |source: &Source| file::read(source).filter(Result::is_err).count();
    let faults_before = count(revision.source());
    let content = revision.finish();
    let source = Source::read(Origin::of(path), &content[..])?;
    match file::read(&source).filter_map(Result::err).nth(faults_before) {
        Some(error) => Err(refusal(path, &format!("saving would leave it broken ({error})"))),
        None => Ok(content),
    }
}

/// The text of a file that has only this one of a source's puzzles, with all its comments. Nothing,
/// if the puzzle is not in a table of its own.
#[cfg(feature = "program")]
pub(crate) fn revised_alone(source: &Source, to: &Puzzle) -> Option<String> {
    let mut tables = with_pieces(source).peekable();
    let head = &source.text()[..tables.peek()?.0.start];
    let mut sound = tables.filter_map(|(piece, puzzle)| Some((piece, puzzle.ok()?)));
    let (piece, stored) = sound.find(|(_, stored)| stored.origin.line == to.origin.line)?;
    let alone = [head, &source.text()[piece]].concat();
    let mut revision = Revision::new(source.origin().clone(), alone.as_bytes()).ok()?;
    update(&mut revision, head.len()..alone.len(), &stored, &stored, to).ok()?;
    String::from_utf8(revision.finish()).ok()
}

/// A pack with those of the puzzles added that it does not have yet.
pub(crate) fn with_added(
    path: &Path,
    before: Option<&[u8]>,
    puzzles: &[Puzzle],
) -> Result<Vec<u8>, ReadError> {
    let mut revision = Revision::new(Origin::of(path), before.unwrap_or_default())?;
    if revision.source().text().trim().is_empty() {
        revision.append(&format!("{}\n", format_line()));
    } else if tables_of(revision.source())?.is_empty() {
        return Err(no_pack(path));
    }
    let stored = file::read(revision.source()).flatten();
    let mut known: HashSet<String> = stored.map(|puzzle| puzzle.identity()).collect();
    for puzzle in puzzles {
        let is_new = known.insert(puzzle.identity());
        if is_new {
            append(&mut revision, puzzle);
        }
    }
    Ok(revision.finish())
}

fn no_pack(path: &Path) -> ReadError {
    refusal(path, "this is not a pack of [[puzzle]] tables")
}

fn refusal(path: &Path, cause: &str) -> ReadError {
    ReadError::new(Origin::of(path), cause, "it is left as it is")
}
