//! Checks again on every save.

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use notify::{Event, RecursiveMode, Watcher};

use crate::{
    cli::prelude::*,
    message::ReportMessage,
    notation::{Origin, ReadError},
    store::is_scratch_file,
};

/// One save is several events, and this much quiet ends it.
const QUIET: Duration = Duration::from_millis(80);

pub(super) fn watch(
    inputs: &[String],
    check: impl Fn() -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(io::Error::other)?;
    let mut watched: Vec<PathBuf> = Vec::new();
    for input in inputs {
        let refusal = |_| {
            ReadError::new(
                Origin::named(input),
                "only a file or a folder can be watched",
                "save the puzzle in a file first",
            )
        };
        let path = Path::new(input).canonicalize().map_err(refusal)?;
        // Many editors save by replacing the file, so it is the folder that is watched.
        match path.parent().filter(|_| path.is_file()) {
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive),
            None => watcher.watch(&path, RecursiveMode::Recursive),
        }
        .map_err(io::Error::other)?;
        watched.push(path);
    }
    let is_watched = |path: &PathBuf| {
        watched.iter().any(|own| path == own || path.starts_with(own) && !is_scratch_file(path))
    };
    let is_save = |event: &Event| {
        event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_watched)
    };
    loop {
        let status = check()?;
        warn(format_args!("{}\n", words(ReportMessage::Watching)));
        if !events.iter().flatten().any(|event| is_save(&event)) {
            return Ok(status);
        }
        // Bounded, so that a folder that is never quiet cannot put the check off for ever.
        std::iter::from_fn(|| events.recv_timeout(QUIET).ok()).take(64).for_each(drop);
    }
}
