//! The options that several commands share.

use std::{io, time::Duration};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    status::{Failure, Status, reporting_errors},
    surroundings::Env,
};
use crate::{
    board::Side,
    notation::{Origin, ReadError, Repeats, side_named},
    plain::warn,
    puzzle::{Puzzle, Room},
    solver::Limits,
    store::read_input,
};

pub(super) const INPUT_HELP: &str =
    "A puzzle id, a file, - for standard input, or a board or game itself";

/// Which position of a game is meant.
#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct PlyOption {
    /// Take a game's position after N moves, not its last
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
}

impl PlyOption {
    /// Every record that can be read, and the status that the others leave.
    pub fn read_all(self, input: &str, env: &Env) -> (Vec<Puzzle>, Status) {
        reporting_errors(hold_all(input, env).into_iter().map(|record| self.cut(noted(record?))))
    }

    /// Cuts a game at the move asked for.
    pub fn cut(self, puzzle: Puzzle) -> Result<Puzzle, ReadError> {
        let Some(wanted) = self.ply else { return Ok(puzzle) };
        let played = puzzle.game.squares().count();
        let Some(game) = puzzle.game.after_moves(wanted) else {
            let cause = format!("--ply {wanted} is past the end of this game");
            return Err(ReadError::new(puzzle.origin, cause, format!("choose from 0 to {played}")));
        };
        // What the author wrote about the last position is not true of an earlier one.
        Ok(if wanted == played { puzzle } else { Puzzle::bare(game, puzzle.origin) })
    }

    /// Runs a command on each record. A bad one is reported, and the others still come out.
    pub fn for_each(
        self,
        input: &str,
        env: &Env,
        run: impl FnMut(&Puzzle) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        self.for_records(read_input(input, &env.home), run)
    }

    pub fn for_records(
        self,
        records: impl IntoIterator<Item = Result<Puzzle, ReadError>>,
        mut run: impl FnMut(&Puzzle) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        let mut worst = Status::Done;
        for record in records {
            let outcome = match record.and_then(|puzzle| self.cut(noted(puzzle))) {
                Ok(puzzle) => run(&puzzle),
                Err(error) => Err(Failure::Read(error)),
            };
            let status = match outcome {
                Ok(status) => status,
                Err(failure @ Failure::Read(_)) => failure.report(),
                Err(failure @ Failure::Io(_)) => return Err(failure),
            };
            worst = worst.max(status);
        }
        Ok(worst)
    }
}

/// Warns of whatever had to be assumed to read a record.
pub(super) fn noted(record: Puzzle) -> Puzzle {
    note_charset(&record.origin, record.guessed_charset);
    if let Some(assumed) = record.assumed {
        warn(format_args!("note: {}: {assumed}", record.origin));
    }
    record
}

/// The records of an input, or one error if there are too many to hold.
pub(super) fn hold_all(input: &str, env: &Env) -> Vec<Result<Puzzle, ReadError>> {
    Room::default().hold(read_input(input, &env.home), &Origin::named(input))
}

pub(super) fn note_charset(origin: &Origin, guess: Option<&str>) {
    if let Some(charset) = guess {
        warn(format_args!(
            "note: {}: this is not UTF-8, and is read as {charset}; if a letter is wrong, save it as UTF-8",
            origin.name
        ));
    }
}

pub(super) fn note_repeats(repeats: &Repeats) {
    match repeats.count {
        0 => {}
        1 => warn("note: 1 game is recorded twice, and is counted once"),
        count => {
            warn(format_args!("note: {count} records repeat an earlier game, and are not counted"))
        }
    }
}

/// How long a search may take.
#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Timeout {
    /// Give up on a position after S seconds, and exit with status 3
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

impl Timeout {
    /// Limits that start to run now.
    pub fn limits(self) -> Limits {
        self.timeout.map_or_else(Limits::default, |time| Limits::default().time(time))
    }
}

/// For `--threads`. With 0, it has one for each core.
pub(super) fn thread_pool(threads: usize) -> io::Result<ThreadPool> {
    ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim_end_matches('s').parse().ok();
    let seconds = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    seconds.ok_or("give a number of seconds, such as 10 or 0.5")
}

pub(super) fn side(text: &str) -> Result<Side, &'static str> {
    side_named(text).ok_or("write black or white")
}
