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
    puzzle::{Puzzle, format_line, table_of},
};

const TICK: Duration = Duration::from_millis(200);
/// Where standard error is no terminal, a line is added so often.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

pub(super) struct MiningCounts {
    pub games: AtomicU64,
    pub puzzles: AtomicU64,
    bar: ProgressBar,
}

impl MiningCounts {
    pub fn shown_during<T>(work: impl FnOnce(&MiningCounts) -> T) -> T {
        let bar = ProgressBar::new_spinner();
        let counts = &MiningCounts { games: 0.into(), puzzles: 0.into(), bar };
        thread::scope(|scope| {
            let (_running, stopped) = mpsc::channel::<()>();
            scope.spawn(move || {
                let mut logged = Instant::now();
                while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    if !counts.bar.is_hidden() {
                        counts.bar.set_message(counts.line());
                    } else if logged.elapsed() >= LOG_INTERVAL {
                        logged = Instant::now();
                        warn(counts.line());
                    }
                }
                counts.bar.finish_and_clear();
            });
            work(counts)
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

/// A puzzle as it will be printed. The threads that find puzzles also write them.
pub(super) struct MinedPuzzle {
    id: Option<String>,
    toml: String,
}

impl MinedPuzzle {
    pub fn of(puzzle: &Puzzle) -> MinedPuzzle {
        MinedPuzzle { id: puzzle.id.clone(), toml: table_of(puzzle) }
    }
}

/// Prints each new puzzle once, under one format line.
#[derive(Default)]
pub(super) struct MinedPack {
    seen: HashSet<Option<String>>,
    unprinted: String,
    pub printed: u64,
}

impl MinedPack {
    /// How many different puzzles there are, with those of other shards.
    pub fn found(&self) -> u64 {
        self.seen.len() as u64
    }

    pub fn add(&mut self, MinedPuzzle { id, toml }: MinedPuzzle, is_ours: bool) {
        let is_new = self.seen.insert(id);
        if is_new && is_ours {
            if self.printed == 0 {
                self.unprinted = format_line() + "\n";
            }
            self.unprinted += &toml;
            self.printed += 1;
        }
    }

    /// Prints what has been added, in one write.
    pub fn flush(&mut self, counts: &MiningCounts) -> io::Result<()> {
        let text = std::mem::take(&mut self.unprinted);
        if text.is_empty() { Ok(()) } else { counts.aside(|| say(text.trim_end())) }
    }
}
