//! The puzzles in a text of any format. A bare board or game counts as one.

use super::{Puzzle, file};
use crate::notation::{self, Fault, Opened, Origin, ReadError, Record, Source, Stream};

pub(crate) fn read_opened(opened: Opened) -> Stream<Puzzle> {
    let mut records_before = 0;
    match opened {
        Opened::Games(origin, games) => {
            Box::new(games.map(move |record| Ok(puzzle_of(record?, origin.clone()))))
        }
        Opened::Text(pieces) => Box::new(pieces.flat_map(move |piece| {
            let read = match piece {
                Ok(source) => read_piece(&source, records_before),
                Err(error) => vec![Err(error)],
            };
            records_before += read.len();
            read
        })),
    }
}

pub(crate) fn read_source(source: &Source) -> Vec<Result<Puzzle, ReadError>> {
    read_piece(source, 0)
}

fn read_piece(source: &Source, records_before: usize) -> Vec<Result<Puzzle, ReadError>> {
    if notation::is_toml(source) {
        return file::read(source);
    }
    let read = |(record, number): (Result<Record, Fault>, usize)| match record {
        Ok(record) => {
            let origin = source.origin_at(record.offset);
            Ok(puzzle_of(record, origin))
        }
        Err(fault) if fault.span == (0..0) => Err(source.error(fault)),
        Err(fault) => {
            Err(source.error(Fault { cause: format!("record {number}: {}", fault.cause), ..fault }))
        }
    };
    notation::records(source.text()).into_iter().zip(records_before + 1..).map(read).collect()
}

fn puzzle_of(record: Record, origin: Origin) -> Puzzle {
    Puzzle { assumed: record.assumed, ..Puzzle::bare(record.game, origin).tagged(record.tags) }
}
