//! Exit statuses, and the failures that lead to them.

use std::{io, process::ExitCode};

use crate::{
    activity::Ending,
    game::mendings,
    message::FileMessage,
    notation::{ReadError, printable},
    plain::{warn, words},
};

/// How a command ended. Where several apply, the later one here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done,
    /// A puzzle is unsound, or was left unsolved.
    Unmet,
    OutOfTime,
    BadInput,
}

impl From<Ending> for Status {
    fn from(ending: Ending) -> Status {
        match ending {
            Ending::Done => Status::Done,
            Ending::Unmet => Status::Unmet,
            Ending::Unplayable => Status::BadInput,
        }
    }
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
            // The program that reads our output has stopped, as `head` does. That is no error.
            Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Done,
            Failure::Io(error) => warn(printable(&format!("error: {error}"))),
            Failure::Read(error) => {
                warn(error.report());
                if let Some(all) = error.illegal_game().map(mendings).filter(|all| !all.is_empty())
                {
                    warn(words(FileMessage::Mendings(all)));
                }
                if error.is_skip() {
                    return Status::Done;
                }
            }
        }
        Status::BadInput
    }
}

/// Reports each error. Returns all that could be read, and the status that the errors leave.
pub(super) fn reporting_errors<T>(
    all: impl IntoIterator<Item = Result<T, ReadError>>,
) -> (Vec<T>, Status) {
    let mut readable = Vec::new();
    let mut worst = Status::Done;
    for read in all {
        match read {
            Ok(value) => readable.push(value),
            Err(error) => {
                let status = Failure::Read(error).report();
                worst = worst.max(status);
            }
        }
    }
    (readable, worst)
}
