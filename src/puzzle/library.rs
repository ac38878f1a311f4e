//! The rulebook's puzzles and the player's own.

use std::collections::HashMap;

use include_dir::{Dir, include_dir};

use super::{Puzzle, Room, file};
use crate::{
    board::SortFew,
    notation::{Origin, ReadError, Source},
};

pub(super) static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// Every puzzle that has an id, and the errors of the files that could not be read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub puzzles: Vec<Puzzle>,
    pub errors: Vec<ReadError>,
}

impl Library {
    pub fn shipped() -> Library {
        Library::with_own(Vec::new())
    }

    pub fn with_own(files: impl IntoIterator<Item = Result<Source, ReadError>>) -> Library {
        let mut library = Library::default();
        let mut room = Room::default();
        for source in embedded_sources(&SHIPPED).chain(files) {
            let hold = |source: Source| room.hold(file::read(&source), source.origin());
            for read in source.map_or_else(|error| vec![Err(error)], hold) {
                match read {
                    Ok(puzzle) => library.puzzles.push(puzzle),
                    Err(error) => library.errors.push(error),
                }
            }
        }
        let mut ids = UniqueIds::default();
        for puzzle in &mut library.puzzles {
            puzzle.id = puzzle.id.as_deref().map(|id| ids.claim(id));
        }
        library
    }

    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        let has_id =
            |puzzle: &&Puzzle| puzzle.id.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(id));
        self.puzzles.iter().find(has_id)
    }
}

/// The TOML files of an embedded folder, in order of name.
pub(crate) fn embedded_sources(
    folder: &'static Dir,
) -> impl Iterator<Item = Result<Source, ReadError>> {
    let mut files: Vec<_> = folder
        .files()
        .filter(|file| file.path().extension().is_some_and(|ending| ending == "toml"))
        .collect();
    files.sort_few_by_key(|file| file.path());
    files
        .into_iter()
        .map(|file| Source::read(Origin::named(&file.path().to_string_lossy()), file.contents()))
}

/// How often each id has been used.
#[derive(Default)]
pub(crate) struct UniqueIds(HashMap<String, usize>);

impl UniqueIds {
    /// An id that is taken gets a number, so that a copied file neither hides nor is hidden.
    pub fn claim(&mut self, id: &str) -> String {
        let mut free = id.to_owned();
        // The number may make it another's id, as `x~2` is.
        while let Some(uses) = self.0.get_mut(&free.to_lowercase()) {
            *uses += 1;
            free = format!("{free}~{uses}");
        }
        self.0.insert(free.to_lowercase(), 1);
        free
    }
}
