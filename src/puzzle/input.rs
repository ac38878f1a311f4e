//! Works out what an `INPUT` is: an id, a file, standard input, or a board or game itself.

use std::{fs::File, io, iter, path::Path};

use super::{Home, Library, Listing, Puzzle, file};
use crate::notation::{
    self, Fault, Opened, Origin, ReadError, Record, Source, Stream, nearest, transcript, unreadable,
};

const LARGEST_FILE: u64 = 2 << 30;
const MOST_HELD: usize = 250_000;

/// The records of a stream for a command that needs them all at once, or one error if there are too many.
pub(crate) fn hold_all(stream: Stream<Puzzle>, input: &str) -> Vec<Result<Puzzle, ReadError>> {
    let records: Vec<_> = stream.take(MOST_HELD + 1).collect();
    let refusal = || {
        ReadError::new(
            Origin::named(input),
            format!("this has more than {MOST_HELD} records"),
            "split it into smaller files",
        )
    };
    if records.len() > MOST_HELD { vec![Err(refusal())] } else { records }
}

/// One result for each record of the input, in order. A large file is read as they are asked for.
pub(crate) fn read_input(input: &str, home: &Home) -> Stream<Puzzle> {
    match open_input(input) {
        Some(Ok(opened)) => read_opened(opened),
        Some(Err(error)) => Box::new(iter::once(Err(error))),
        None => Box::new(read_argument(input, home).into_iter()),
    }
}

/// Opens an input that is standard input or a file.
pub(crate) fn open_input(input: &str) -> Option<Result<Opened, ReadError>> {
    let (path, origin) = (Path::new(input), Origin::of(Path::new(input)));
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

pub(crate) fn read_opened(opened: Opened) -> Stream<Puzzle> {
    let mut records_before = 0;
    match opened {
        Opened::Games(origin, games) => {
            Box::new(games.map(move |record| Ok(puzzle_of(record?, origin.clone()))))
        }
        Opened::Text(pieces) => Box::new(pieces.flat_map(move |piece| {
            let read = piece.map_or_else(
                |error| vec![Err(error)],
                |source| read_piece(&source, records_before),
            );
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

fn read_argument(input: &str, home: &Home) -> Vec<Result<Puzzle, ReadError>> {
    let as_text = || read_source(&Source::new(Origin::named("argument"), input));
    if input.trim().contains('\n')
        || input.starts_with(['(', '['])
        || notation::resembles_board(input)
    {
        return as_text();
    }
    // The rulebook's ids are known without skimming the catalogue.
    if let Some(listing) =
        Some(input.trim()).filter(|id| !id.starts_with("rulebook")).and_then(Listing::find)
    {
        return vec![listing.puzzle()];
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
