//! Checks again on every save.

use std::{
    env, io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher, event::ModifyKind};

use crate::{
    cli::prelude::*,
    message::ReportMessage,
    notation::{Origin, ReadError},
    store::is_scratch_file,
};

/// One save is several events, and this much quiet ends it.
const QUIET: Duration = Duration::from_millis(80);
/// A folder that is never quiet must not put the check off for ever.
const MOST_EVENTS_PER_SAVE: usize = 64;

pub(super) fn watch(
    inputs: &[String],
    check: impl Fn() -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    if let Some(input) = inputs.iter().find(|input| !Path::new(input).exists()) {
        let cause = "only a file or a folder can be watched";
        let help = "save the puzzle in a file first";
        return Err(ReadError::new(Origin::named(input), cause, help).into());
    }
    let here = env::current_dir()?;
    let paths = Vec::from_iter(inputs.iter().map(|input| here.join(input)));
    loop {
        // If a folder is replaced, its watch and the working folder still mean the old one. So
        // both are set anew each time.
        let watch = Watch::over(&paths).map_err(io::Error::other)?;
        // A folder that is gone may come back, so that is no error.
        let _ = env::set_current_dir(&here);
        let status = check()?;
        warn(format_args!("{}\n", words(ReportMessage::Watching)));
        if !watch.wait_for_a_save() {
            return Ok(status);
        }
    }
}

struct Watch {
    _watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    paths: Vec<PathBuf>,
}

impl Watch {
    /// Many editors save by replacing a file, and any folder on the way to it may be replaced too.
    fn over(given: &[PathBuf]) -> notify::Result<Watch> {
        let resolved = given.iter().filter_map(|path| path.canonicalize().ok());
        let paths =
            Vec::from_iter(given.iter().map(|path| path.components().collect()).chain(resolved));
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender)?;
        for path in &paths {
            for (height, folder) in Path::ancestors(path).enumerate().skip(1) {
                let watched = watcher.watch(folder, RecursiveMode::NonRecursive);
                // Only a file's own folder has to be watched. Those above it may be unreadable,
                // and if one is gone, the watch on its parent sees it come back.
                if height == 1 && path.is_file() {
                    watched?;
                }
            }
        }
        for folder in paths.iter().filter(|path| path.is_dir()) {
            let watched = watcher.watch(folder, RecursiveMode::Recursive);
            if folder.is_dir() {
                watched?;
            }
        }
        Ok(Watch { _watcher: watcher, events, paths })
    }

    fn is_save(&self, event: &Event) -> bool {
        let is_replacement = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        let touches = |changed: &PathBuf, own: &PathBuf| {
            changed == own
                || changed.starts_with(own) && !is_scratch_file(changed)
                || own.starts_with(changed) && is_replacement
        };
        let is_watched = |changed| self.paths.iter().any(|own| touches(changed, own));
        event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_watched)
    }

    /// Returns false if the watcher has stopped.
    fn wait_for_a_save(&self) -> bool {
        let is_saved = self.events.iter().flatten().any(|event| self.is_save(&event));
        let more = std::iter::from_fn(|| self.events.recv_timeout(QUIET).ok());
        more.take(MOST_EVENTS_PER_SAVE).for_each(drop);
        is_saved
    }
}
