//! The pack as it is printed, and the line that shows the work going on.

use std::{
    collections::HashSet,
    io,
    sync::{
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

use crate::{
    cli::prelude::*,
    message::ReportMessage,
    puzzle::{Puzzle, format_line, to_toml},
};

const TICK: Duration = Duration::from_millis(200);
/// Where standard error is no terminal, a line is added so often.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

pub(super) struct Progress {
    pub games: AtomicU64,
    pub puzzles: AtomicU64,
    bar: ProgressBar,
}

impl Progress {
    pub fn shown_during<T>(work: impl FnOnce(&Progress) -> T) -> T {
        let bar = ProgressBar::new_spinner();
        let progress = &Progress { games: 0.into(), puzzles: 0.into(), bar };
        thread::scope(|scope| {
            let (_running, stopped) = mpsc::channel::<()>();
            scope.spawn(move || {
                let mut logged = Instant::now();
                while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    if !progress.bar.is_hidden() {
                        progress.bar.set_message(progress.line());
                    } else if logged.elapsed() >= LOG_INTERVAL {
                        logged = Instant::now();
                        warn(progress.line());
                    }
                }
                progress.bar.finish_and_clear();
            });
            work(progress)
        })
    }

    /// Takes the line away while something else is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn line(&self) -> String {
        let games = self.games.load(Relaxed);
        words(ReportMessage::Mined { games, puzzles: self.puzzles.load(Relaxed) }).to_string()
    }
}

/// Prints each new puzzle once, under one format line.
#[derive(Default)]
pub(super) struct Pack {
    seen: HashSet<Option<String>>,
    pub printed: u64,
}

impl Pack {
    /// Those of other shards too.
    pub fn found(&self) -> u64 {
        self.seen.len() as u64
    }

    pub fn add(&mut self, puzzle: &Puzzle, is_ours: bool, progress: &Progress) -> io::Result<()> {
        let is_new = self.seen.insert(puzzle.id.clone());
        if is_new && is_ours {
            let head = if self.printed == 0 { format_line() + "\n" } else { String::new() };
            let keys = to_toml(puzzle);
            progress.aside(|| say(format_args!("{head}\n[[puzzle]]\n{}", keys.trim_end())))?;
            self.printed += 1;
        }
        Ok(())
    }
}
