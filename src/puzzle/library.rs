//! The shipped puzzles and the player's own.

use include_dir::{Dir, include_dir};

use super::{Home, Puzzle, file};
use crate::notation::{Origin, ReadError, Source};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// Every puzzle that has an id, and the errors of the files that could not be read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub puzzles: Vec<Puzzle>,
    pub errors: Vec<ReadError>,
}

impl Library {
    pub fn shipped() -> Library {
        let mut library = Library::default();
        let mut files: Vec<_> = SHIPPED.files().collect();
        files.sort_by_key(|file| file.path());
        for file in files {
            library.add(Source::read(Origin::of(file.path()), file.contents()));
        }
        library
    }

    pub fn load(home: &Home) -> Library {
        let mut library = Library::shipped();
        for path in home.toml_files("puzzles") {
            library.add(Source::open(&path));
        }
        library.rename_clashes();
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

    /// An id that is taken gets a number, so that a copied file neither hides nor is hidden.
    fn rename_clashes(&mut self) {
        let mut uses = std::collections::HashMap::new();
        for id in self.puzzles.iter_mut().filter_map(|puzzle| puzzle.id.as_mut()) {
            let count = uses.entry(id.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                *id = format!("{id}~{count}");
            }
        }
    }
}
