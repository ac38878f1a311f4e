//! The rulebook's puzzles and the player's own, and how many puzzles may be held at once.

use std::collections::HashMap;

use include_dir::{Dir, File, include_dir};

use super::{Puzzle, file};
use crate::notation::{Origin, ReadError, Source};

static SHIPPED: Dir = include_dir!("$OUT_DIR/rulebook");

const MOST_RECORDS: usize = 250_000;
/// For their texts and lists, which can be of any size.
const MOST_BYTES: usize = 128 << 20;
/// What a short string takes, with the allocator's share.
const BYTES_PER_STRING: usize = 64;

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
    let is_toml = |file: &&File| file.path().extension().is_some_and(|ending| ending == "toml");
    let mut files = Vec::from_iter(folder.files().filter(is_toml));
    files.sort_by_key(|file| file.path());
    let origin = |file: &File| Origin::named(&file.path().to_string_lossy());
    files.into_iter().map(move |file| Source::read(origin(file), file.contents()))
}

/// How often each id has been used.
#[derive(Default)]
pub(crate) struct UniqueIds(HashMap<String, usize>);

impl UniqueIds {
    /// An id that is taken gets a number, so that a copied file neither hides nor is hidden.
    pub fn claim(&mut self, id: &str) -> String {
        let mut free = id.to_owned();
        // A file may itself have the id `x~2`, so the numbered one is checked too.
        while let Some(uses) = self.0.get_mut(&free.to_lowercase()) {
            *uses += 1;
            free = format!("{free}~{uses}");
        }
        self.0.insert(free.to_lowercase(), 1);
        free
    }
}

/// Counts the records that a command holds, to keep it within the memory.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Room {
    records: usize,
    bytes: usize,
}

impl Room {
    /// Counts one more record; `None` is one that could not be read. The error names `input`.
    pub fn take(&mut self, record: Option<&Puzzle>, input: &Origin) -> Result<(), ReadError> {
        self.records += 1;
        self.bytes += record.map_or(0, bytes_of);
        let cause = if self.records > MOST_RECORDS {
            format!("with this, there are more than {MOST_RECORDS} records")
        } else if self.bytes > MOST_BYTES {
            format!("with this, the records have more than {} MB of text", MOST_BYTES >> 20)
        } else {
            return Ok(());
        };
        Err(ReadError::new(input.clone(), cause, "take a part of them at a time"))
    }

    /// All the records of an input or none, so that one that is too large crowds out no other.
    pub fn hold(
        &mut self,
        records: impl Iterator<Item = Result<Puzzle, ReadError>>,
        input: &Origin,
    ) -> Vec<Result<Puzzle, ReadError>> {
        let mut room = *self;
        let mut held = Vec::new();
        for record in records {
            if let Err(refusal) = room.take(record.as_ref().ok(), input) {
                return vec![Err(refusal)];
            }
            held.push(record);
        }
        *self = room;
        held
    }
}

fn bytes_of(puzzle: &Puzzle) -> usize {
    let Puzzle { id, title, hint, notes, author, source, themes, solution, .. } = puzzle;
    let texts = [id, title, hint, notes, author, source].into_iter().flatten().map(String::len);
    let themes = themes.iter().map(|theme| BYTES_PER_STRING + theme.as_str().len());
    let lines = solution.all().iter().map(|line| size_of_val(line) + size_of_val(line.as_slice()));
    let tree = puzzle.variations.iter().map(|tree| {
        let notes =
            tree.notes().iter().map(|(moves, note)| BYTES_PER_STRING + moves.len() + note.len());
        let lines = tree.lines().iter().map(|line| size_of_val(line) + size_of_val(line.moves()));
        notes.chain(lines).sum::<usize>()
    });
    texts.chain(themes).chain(lines).chain(tree).sum()
}
