//! How much may be held by a command that needs all its records at once.

use super::Puzzle;
use crate::notation::{Origin, ReadError, Stream};

const MOST_RECORDS: usize = 250_000;
/// For their texts and lists, which can be of any size.
const MOST_BYTES: usize = 128 << 20;
/// What a short string takes, with the allocator's share.
const BYTES_PER_THEME: usize = 64;

/// What is taken so far.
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

/// The records of a stream, or one error if there are too many.
pub(crate) fn hold_all(stream: Stream<Puzzle>, input: &str) -> Vec<Result<Puzzle, ReadError>> {
    Room::default().hold(stream, &Origin::named(input))
}

fn bytes_of(puzzle: &Puzzle) -> usize {
    let Puzzle { id, title, hint, notes, author, source, themes, solution, .. } = puzzle;
    let texts = [id, title, hint, notes, author, source].into_iter().flatten().map(String::len);
    let themes = themes.iter().map(|theme| BYTES_PER_THEME + theme.as_str().len());
    let lines = solution.all().iter().map(|line| size_of_val(line) + size_of_val(line.as_slice()));
    texts.chain(themes).chain(lines).sum()
}
