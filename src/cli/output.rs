//! Exit statuses, and printing that does not panic on a closed pipe.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use crate::notation::ReadError;

/// How a command ended. Where several apply, the later one here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done,
    /// A puzzle is unsound, or was left unsolved.
    Unmet,
    OutOfTime,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(match status {
            Status::Done => 0,
            Status::Unmet => 1,
            Status::BadInput => 2,
            Status::OutOfTime => 3,
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> Status {
        match self {
            // The reader has all that it wants, as with `| head`.
            Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Done,
            Failure::Io(error) => warn(format_args!("error: {error}")),
            Failure::Read(error) => {
                warn(error.report());
                if error.is_skip() {
                    return Status::Done;
                }
            }
        }
        Status::BadInput
    }
}

/// A line on standard output.
pub(super) fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{text}")
}

/// A line on standard error, where a failure to write has nowhere to be reported.
pub(super) fn warn(text: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{text}");
}

/// Paragraphs on standard output, one to a line, so that the terminal or the reader wraps them.
pub(super) fn say_all(paragraphs: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    paragraphs.into_iter().try_for_each(say)
}
