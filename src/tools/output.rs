//! What a command gives: its outcome, and the file that it writes.

use std::{error::Error, fs, io, path::Path};

pub(super) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The file that a slow command writes its result to.
pub(super) struct OutFile<'a>(&'a Path);

impl<'a> OutFile<'a> {
    /// Finds a mistyped path before the work is done, and leaves the file as it is.
    pub fn at(path: &'a Path) -> Outcome<OutFile<'a>> {
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        if path.is_dir() {
            Err(format!("{} is a folder; name a file to write", path.display()).into())
        } else if let Some(missing) = folder.filter(|folder| !folder.is_dir()) {
            Err(format!("there is no folder {}", missing.display()).into())
        } else {
            Ok(OutFile(path))
        }
    }

    /// For a pack, which may not take the place of one that is shipped.
    pub fn new_at(path: &'a Path) -> Outcome<OutFile<'a>> {
        let out = OutFile::at(path)?;
        if path.exists() {
            return Err(format!("{} exists, and its ids have to stay", path.display()).into());
        }
        Ok(out)
    }

    pub fn write(self, bytes: &[u8]) -> Outcome {
        let name = self.0.display();
        fs::write(self.0, bytes).map_err(|error| format!("{name} was not written: {error}"))?;
        println!("Wrote {} bytes to {name}.", bytes.len());
        Ok(())
    }
}

/// The old file stays whole until the new one is, so that a killed command can go on from it.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(partial, path)
}
