//! The places that texts come from, and errors that point into them and say how to mend them.

use std::{fmt, ops::Range, path::Path, sync::Arc};

use super::{one_line_of, printable};
use crate::board::{Position, Square};

/// A longer cause or help is cut.
const LONGEST_PART: usize = 800;

/// Where something was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub name: Arc<str>,
    /// The file, if it is one on disk.
    pub path: Option<Arc<Path>>,
    /// Counted from 1.
    pub line: Option<usize>,
}

impl Origin {
    pub fn named(name: &str) -> Origin {
        Origin { name: one_line_of(name).into(), path: None, line: None }
    }

    /// For text that was given on the command line.
    pub fn argument() -> Origin {
        Origin::named("argument")
    }

    #[cfg(feature = "program")]
    pub fn standard_input() -> Origin {
        Origin::named("standard input")
    }

    pub fn pasted() -> Origin {
        Origin::named("pasted")
    }

    /// Whether it is an argument or a paste, which has no name worth showing.
    pub fn is_typed(&self) -> bool {
        self.path.is_none()
            && [Origin::argument(), Origin::pasted()].iter().any(|own| own.name == self.name)
    }

    pub fn of(path: &Path) -> Origin {
        Origin { path: Some(path.into()), ..Origin::named(&path.to_string_lossy()) }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// The squares of a game as they were written, one of which cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct IllegalGame {
    pub start: Position,
    pub squares: Vec<Square>,
}

/// What a reader found wrong, at a place in the text that it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub span: Range<usize>,
    pub cause: String,
    pub help: String,
    /// The record is sound but is not a game that outflank plays, which is only worth a warning.
    pub is_skip: bool,
    pub game: Option<Box<IllegalGame>>,
}

impl Fault {
    pub fn new(span: Range<usize>, cause: impl Into<String>, help: impl Into<String>) -> Fault {
        Fault { span, cause: cause.into(), help: help.into(), is_skip: false, game: None }
    }

    pub fn skipping(self) -> Fault {
        Fault { cause: format!("{}, so it is skipped", self.cause), is_skip: true, ..self }
    }

    /// The same fault in a text that has `by` more bytes in front.
    pub fn shifted(self, by: usize) -> Fault {
        Fault { span: self.span.start + by..self.span.end + by, ..self }
    }
}

/// All that is wrong with a text, so that one run reports it.
#[derive(Default)]
pub(crate) struct Faults(pub Vec<Fault>);

impl Faults {
    /// So many are reported.
    pub const MOST: usize = 50;

    /// What was read, or nothing if it is a fault, which is kept.
    pub fn note<T>(&mut self, read: Result<T, Fault>) -> Option<T> {
        match read {
            Ok(value) => Some(value),
            Err(fault) => {
                self.0.push(fault);
                None
            }
        }
    }
}

/// Input that could not be read. Its text is safe to print.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {}", .0.origin, .0.cause)]
pub(crate) struct ReadError(pub(super) Box<Details>);

#[derive(Clone, Debug)]
pub(super) struct Details {
    origin: Origin,
    cause: String,
    pub help: String,
    /// The line of the fault: the text before the mark, under it and after it.
    pub excerpt: Option<[String; 3]>,
    pub is_skip: bool,
    pub game: Option<Box<IllegalGame>>,
    /// What else is wrong with the same input.
    pub further: Vec<ReadError>,
}

impl ReadError {
    pub fn new(origin: Origin, cause: impl fmt::Display, help: impl fmt::Display) -> ReadError {
        // Either may quote the input, so both are cut and cleaned.
        let [cause, help] = [cause.to_string(), help.to_string()]
            .map(|text| printable(&text[..text.floor_char_boundary(LONGEST_PART)]));
        ReadError(Box::new(Details {
            origin,
            cause,
            help,
            excerpt: None,
            is_skip: false,
            game: None,
            further: Vec::new(),
        }))
    }

    pub fn followed_by(mut self, further: impl IntoIterator<Item = ReadError>) -> ReadError {
        self.0.further.extend(further);
        self
    }

    pub fn origin(&self) -> &Origin {
        &self.0.origin
    }

    pub(super) fn cause(&self) -> &str {
        &self.0.cause
    }

    pub fn is_skip(&self) -> bool {
        self.0.is_skip
    }

    /// The game that it is about, if a slip of the pen may be all that is wrong.
    pub fn illegal_game(&self) -> Option<&IllegalGame> {
        self.0.game.as_deref()
    }

    /// The place, the cause and the first line of the fix, for where there is little room.
    pub fn in_brief(&self) -> String {
        format!("{self}; {}", self.0.help.lines().next().unwrap_or_default())
    }
}
