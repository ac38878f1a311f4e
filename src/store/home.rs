//! The folder that holds the player's own things.

use std::{
    cell::LazyCell,
    env, io,
    path::{Path, PathBuf},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use walkdir::WalkDir;

use crate::{
    lesson::Course,
    notation::{ReadError, Source},
    puzzle::Library,
};

/// `OUTFLANK_HOME`, or the platform's usual place. It need not exist.
#[derive(Clone, Debug)]
pub(crate) struct Home(pub PathBuf);

impl Home {
    pub fn locate() -> Home {
        let named = env::var_os("OUTFLANK_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join("outflank"));
        Home(named.or_else(usual).unwrap_or_else(|| ".outflank".into()))
    }

    /// The rulebook's puzzles and the player's own.
    pub fn library(&self) -> Library {
        Library::with_own(self.sources("puzzles"))
    }

    /// The shipped lessons and the player's own.
    pub fn course(&self) -> Course {
        Course::shipped().with(self.sources("lessons"), &LazyCell::new(|| self.library()))
    }

    fn sources(&self, folder: &str) -> impl Iterator<Item = Result<Source, ReadError>> {
        self.toml_files(folder).into_iter().map(|path| Source::open(&path))
    }

    /// The TOML files in one of its folders; none if there is no such folder.
    pub(super) fn toml_files(&self, folder: &str) -> Vec<PathBuf> {
        let mut files = files_in(&self.0.join(folder)).unwrap_or_default();
        files.retain(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        });
        files
    }
}

/// The files in a folder and below it, in order of name, without hidden ones and editors' backups.
pub(super) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !is_scratch_file(entry.path())) {
        let path = entry?.into_path();
        if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

/// Whether a file is hidden, or is an editor's backup.
pub(crate) fn is_scratch_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~')
}
