//! The player's archive of games. It stays where it is, and the home folder lists its paths.

use std::path::{Path, PathBuf};

use super::{files, home::Home, input::read_all_in};
use crate::{
    activity::LooseFile,
    notation::{Origin, ReadError, Source, unreadable},
    opening::{Archive, Archivist},
};

const LIST: &str = "archive.txt";
/// For the files that a browser hands over, which have no path.
const COPIES: &str = "archive";

impl Home {
    /// One to a line. One that is not absolute starts from this folder.
    pub fn archive_paths(&self) -> Vec<PathBuf> {
        let Ok(list) = Source::open(&self.0.join(LIST)) else { return Vec::new() };
        let lines = list.text().lines().map(str::trim).filter(|line| !line.is_empty());
        lines.map(|line| self.0.join(line)).collect()
    }

    pub fn name_archive(&self, paths: &[PathBuf]) -> Result<(), ReadError> {
        let list = String::from_iter(paths.iter().map(|path| format!("{}\n", path.display())));
        files::rewrite(&self.0.join(LIST), &mut |_| Ok(Some(list.clone().into())))
    }

    /// Nothing, if none has been named.
    pub fn archive(&self) -> Option<Archive> {
        let paths = Some(self.archive_paths()).filter(|paths| !paths.is_empty())?;
        let mut archivist = Archivist::default();
        for path in paths {
            if let Err(error) = path.metadata() {
                archivist.note(unreadable(Origin::of(&path), &error));
                continue;
            }
            for record in read_all_in(&path.to_string_lossy(), self) {
                match record {
                    Ok(record) => archivist.add(&record.game, &record.tags, &record.origin),
                    Err(error) => archivist.note(error),
                }
            }
        }
        Some(archivist.finish())
    }

    pub(super) fn copy_as_archive(&self, chosen: &[LooseFile]) -> Result<(), ReadError> {
        let mut paths = Vec::new();
        for file in chosen {
            // The name comes from a web page, so nothing of it may lead to another folder.
            let name = file
                .name
                .replace(|glyph: char| !glyph.is_alphanumeric() && !"._-".contains(glyph), "_");
            let path = Path::new(COPIES).join(name.trim_start_matches('.'));
            files::rewrite(&self.0.join(&path), &mut |_| Ok(Some(file.bytes.clone())))?;
            paths.extend(file.stands_alone().then_some(path));
        }
        self.name_archive(&paths)
    }
}
