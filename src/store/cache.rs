//! What reports have found in each game. It only saves time, so it is kept apart from the progress.
//!
//! Each game is a line of JSON that is added in one write. So copies of the program can share the
//! file, and a line that a kill cuts short spoils no other.

use std::{
    env,
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use super::home::Home;
use crate::game::{ExaminedGames, GameKey, Slip};

const FOLDER: &str = "cache";

/// It differs between any two builds of the program, which may work things out differently.
pub(super) fn build_id() -> io::Result<String> {
    let program = fs::metadata(env::current_exe()?)?;
    let mut build = DefaultHasher::new();
    (program.len(), program.modified()?).hash(&mut build);
    Ok(format!("{:016x}", build.finish()))
}

fn path(home: &Home) -> io::Result<PathBuf> {
    Ok(home.0.join(FOLDER).join(format!("games-{}.jsonl", build_id()?)))
}

pub(super) fn all(home: &Home) -> ExaminedGames {
    let Ok(file) = path(home).and_then(File::open) else { return ExaminedGames::new() };
    let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
    lines.filter_map(|line| serde_json::from_slice(&line).ok()).collect()
}

pub(super) fn keep(home: &Home, key: &GameKey, slips: &[Slip]) -> io::Result<()> {
    let path = path(home)?;
    if !path.exists() {
        forget_other_builds(home, &path)?;
    }
    let line = format!("\n{}", serde_json::to_string(&(key, slips))?);
    File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}

fn forget_other_builds(home: &Home, own: &Path) -> io::Result<()> {
    let folder = home.0.join(FOLDER);
    fs::create_dir_all(&folder)?;
    for entry in fs::read_dir(folder)?.flatten() {
        if entry.file_name().to_string_lossy().starts_with("games-") && entry.path() != own {
            // Another copy of the program may be removing it too.
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}
