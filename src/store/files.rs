//! Changing a file so that it is wholly old or wholly new, whenever the program stops, and so that
//! two copies of the program take turns.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use same_file::Handle;

use crate::{
    activity::Rewrite,
    notation::{LARGEST_TEXT, Origin, ReadError},
};

/// Every save in a folder goes through this file. It is the folder's lock too, and the next save
/// clears away one that a kill has left.
const DRAFT_NAME: &str = ".outflank-saving";
const PATIENCE: Duration = Duration::from_secs(5);
const LONGEST_SAVE: Duration = Duration::from_secs(4);
const PAUSE: Duration = Duration::from_millis(2);

/// Gives `rewrite` the file's content, and puts what it returns in its place.
pub(super) fn rewrite(path: &Path, rewrite: Rewrite) -> Result<(), ReadError> {
    let refusal = |error: io::Error| {
        ReadError::new(Origin::of(path), format!("was not saved: {error}"), "it is left as it is")
    };
    // Writing through a link keeps the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(refusal)?;
    let draft = Draft::begin(target.parent().unwrap_or(&target)).map_err(refusal)?;
    let before = content(&target).map_err(refusal)?;
    match rewrite(before.as_deref())? {
        Some(after) if Some(&after) != before.as_ref() => {
            draft.replace(&target, before.as_deref(), &after).map_err(refusal)
        }
        _ => Ok(()),
    }
}

/// Nothing, if there is no such file. Of one that is too large, enough to tell that.
fn content(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(LARGEST_TEXT + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// The locked file that new content is written to. It is removed unless it is put in place.
struct Draft {
    file: File,
    path: PathBuf,
}

impl Draft {
    /// Waits for its turn in the folder.
    fn begin(folder: &Path) -> io::Result<Draft> {
        fs::create_dir_all(folder)?;
        let path = folder.join(DRAFT_NAME);
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            match File::create_new(&path) {
                Ok(file) if holds(&file, &path) => return Ok(Draft { file, path }),
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::AlreadyExists => clear_if_left(&path)?,
                Err(error) => return Err(error),
            }
            thread::sleep(PAUSE);
        }
        Err(io::Error::other(format!("another outflank is saving there, and holds {DRAFT_NAME}")))
    }

    fn replace(mut self, target: &Path, before: Option<&[u8]>, after: &[u8]) -> io::Result<()> {
        if let Ok(permissions) = fs::metadata(target).map(|metadata| metadata.permissions()) {
            if permissions.readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            where_supported(self.file.set_permissions(permissions))?;
        }
        self.file.write_all(after)?;
        where_supported(self.file.sync_all())?;
        // Other programs do not take turns.
        if content(target)?.as_deref() != before {
            return Err(io::Error::other("another program has just changed it; save again"));
        }
        // Without locks, a save that took long may have lost its turn.
        if !is_at(&self.file, &self.path) {
            return Err(io::Error::other("another outflank was saving there too; save again"));
        }
        fs::rename(&self.path, target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if is_at(&self.file, &self.path) {
            // If this fails, the next save clears it away.
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Some network shares can neither flush a file nor give it permissions.
pub(super) fn where_supported(outcome: io::Result<()>) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match outcome {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput | PermissionDenied) => {
            Ok(())
        }
        outcome => outcome,
    }
}

fn clear_if_left(path: &Path) -> io::Result<()> {
    // NFS locks only a file that is open for writing.
    let Ok(file) = File::options().write(true).open(path) else { return Ok(()) };
    let age = file.metadata()?.modified()?.elapsed().unwrap_or_default();
    if is_left(file.try_lock(), age) && is_at(&file, path) { fs::remove_file(path) } else { Ok(()) }
}

/// Whether nobody is writing a draft. Where the file system has no locks, only its age can tell.
pub(super) fn is_left(lock: Result<(), TryLockError>, age: Duration) -> bool {
    match lock {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => age > LONGEST_SAVE,
    }
}

/// Locks a new draft if that can be done, and says whether it is still the one at the path.
fn holds(file: &File, path: &Path) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && is_at(file, path)
}

fn is_at(file: &File, path: &Path) -> bool {
    let own = file.try_clone().and_then(Handle::from_file);
    own.is_ok_and(|own| Handle::from_path(path).is_ok_and(|there| there == own))
}
