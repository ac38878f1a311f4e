//! What reports have found in each game. It only saves time, so it is kept apart from the progress.
//!
//! Each game is a line of JSON that is added in one write. So copies of the program can share the
//! file, and a line that a kill cuts short spoils no other.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    path::PathBuf,
};

use super::Home;
use crate::game::{ExaminedGames, GameKey, Slip};

/// A change to the engine, the book, the coach or a survey's budgets needs a new number.
const FILE: &str = "cache/games-1.jsonl";

fn path(home: &Home) -> PathBuf {
    home.0.join(FILE)
}

pub(super) fn all(home: &Home) -> ExaminedGames {
    let Ok(file) = File::open(path(home)) else { return ExaminedGames::new() };
    let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
    lines.filter_map(|line| serde_json::from_slice(&line).ok()).collect()
}

pub(super) fn keep(home: &Home, key: &GameKey, slips: &[Slip]) -> io::Result<()> {
    let path = path(home);
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let line = format!("\n{}", serde_json::to_string(&(key, slips))?);
    File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}
