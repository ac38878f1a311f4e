//! The command line.

use std::{ffi::OsString, time::Duration};

use clap::{Parser, Subcommand};

use super::{
    Env, check, convert, edit, explain, lesson, list, manual, mine,
    output::{Failure, Status, warn},
    play, puzzle, review, solve, stats, train,
};
use crate::{
    notation::{self, ReadError},
    puzzle::{Puzzle, hold_all, read_input},
    solver::Limits,
};

/// An Othello puzzle trainer and strategy tutor that proves what it says.
#[derive(Parser)]
#[command(name = "outflank", version, after_help = "Example:\n  outflank puzzle rulebook-1")]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Use a line dialogue with no screen control, for screen readers and pipes
    #[arg(long, global = true, display_order = 100)]
    pub plain: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true, display_order = 100)]
    pub ascii: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Puzzle(puzzle::Args),
    Lesson(lesson::Args),
    List(list::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Check(check::Args),
    Edit(edit::Args),
    Convert(convert::Args),
    Play(play::Args),
    Review(review::Args),
    Train(train::Args),
    Stats(stats::Args),
    Mine(mine::Args),
    Completions(manual::Completions),
    Man(manual::ManPage),
}

impl Args {
    pub fn from_env() -> Args {
        Args::parse_from(protect_boards(std::env::args_os()))
    }
}

/// A board can start with dashes, so it gets a space in front to keep it from looking like a flag.
/// If the shell has split off its side to move, that is joined on again.
fn protect_boards(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_board = |text: &str| notation::resembles_board(text) || text.trim().contains('\n');
    let mut args = args.peekable();
    let mut protected = Vec::new();
    while let Some(arg) = args.next() {
        protected.push(
            match arg.to_str().filter(|text| is_board(text) && !std::path::Path::new(text).exists())
            {
                Some(board) => {
                    let is_side =
                        |next: &OsString| next.to_str().and_then(notation::side_named).is_some();
                    let side =
                        args.next_if(|next| board.len() == 64 && is_side(next)).unwrap_or_default();
                    let guard = if board.starts_with('-') { " " } else { "" };
                    format!("{guard}{board} {}", side.to_string_lossy()).into()
                }
                // Clap repeats a bad argument in its message.
                None => arg
                    .to_str()
                    .filter(|text| text.contains('\x1b'))
                    .map_or(arg.clone(), |text| notation::printable(text).into()),
            },
        );
    }
    protected
}

pub(super) const INPUT_HELP: &str =
    "A puzzle id, a file, - for standard input, or a board or game itself";

/// Which position of a game is meant.
#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Ply {
    /// Take a game's position after N moves, not its last
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
}

impl Ply {
    /// Every record that can be read, and the status that the others leave.
    pub fn read_all(self, input: &str, env: &Env) -> Result<(Vec<Puzzle>, Status), Failure> {
        let mut puzzles = Vec::new();
        let status = self.for_records(hold_all(read_input(input, &env.home), input), |puzzle| {
            puzzles.push(puzzle.clone());
            Ok(Status::Done)
        })?;
        Ok((puzzles, status))
    }

    /// Cuts a game at the move asked for, and passes on what its reader had to assume.
    pub fn cut(self, puzzle: Puzzle) -> Result<Puzzle, ReadError> {
        if let Some(assumed) = puzzle.assumed {
            warn(format_args!("note: {}: {assumed}", puzzle.origin));
        }
        let (played, Some(wanted)) = (puzzle.game.squares().count(), self.ply) else {
            return Ok(puzzle);
        };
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
        for puzzle in records.into_iter().map(|puzzle| self.cut(puzzle?)) {
            worst =
                worst.max(match puzzle.map_err(Failure::Read).and_then(|puzzle| run(&puzzle)) {
                    Err(failure @ Failure::Read(_)) => failure.report(),
                    result => result?,
                });
        }
        Ok(worst)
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 10 or 0.5")
}
