//! The rulebook's puzzles and the player's own.

use include_dir::{Dir, include_dir};

use super::{Home, Puzzle, file};
use crate::notation::{Origin, ReadError, Source};

pub(super) static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// Every puzzle that has an id, and the errors of the files that could not be read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub puzzles: Vec<Puzzle>,
    pub errors: Vec<ReadError>,
}

impl Library {
    pub fn shipped() -> Library {
        let mut library = Library::default();
        embedded_sources(&SHIPPED).for_each(|source| library.add(source));
        library
    }

    pub fn load(home: &Home) -> Library {
        let mut library = Library::shipped();
        for path in home.toml_files("puzzles") {
            library.add(Source::open(&path));
        }
        rename_clashes(library.puzzles.iter_mut().filter_map(|puzzle| puzzle.id.as_mut()));
        library
    }

    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        self.puzzles
            .iter()
            .find(|puzzle| puzzle.id.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(id)))
    }

    fn add(&mut self, source: Result<Source, ReadError>) {
        for read in source.map_or_else(|error| vec![Err(error)], |source| file::read(&source)) {
            match read {
                Ok(puzzle) => self.puzzles.push(puzzle),
                Err(error) => self.errors.push(error),
            }
        }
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
    files.sort_by_key(|file| file.path());
    files
        .into_iter()
        .map(|file| Source::read(Origin::named(&file.path().to_string_lossy()), file.contents()))
}

/// An id that is taken gets a number, so that a copied file neither hides nor is hidden.
pub(crate) fn rename_clashes<'a>(ids: impl Iterator<Item = &'a mut String>) {
    let mut uses = std::collections::HashMap::new();
    for id in ids {
        let count = uses.entry(id.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            *id = format!("{id}~{count}");
        }
    }
}
