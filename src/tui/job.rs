//! Slow work on a thread, so that a search never blocks drawing.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::solver::{Cancel, Limits};

/// Work that ends within this is shown in the same frame as the key that asked for it.
const PATIENCE: Duration = Duration::from_millis(8);

/// Work in progress, which is cancelled when this is dropped.
pub(super) struct Job<T> {
    result: Receiver<T>,
    cancel: Cancel,
    is_fresh: bool,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(Limits) -> T + Send + 'static) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let cancel = Cancel::default();
        let limits = Limits::default().cancel(cancel.clone());
        // Nobody listens once the job is dropped.
        thread::spawn(move || drop(sender.send(work(limits))));
        Job { result, cancel, is_fresh: true }
    }

    /// The result of the job in a slot if it is ready, which leaves the slot empty.
    pub fn finish(slot: &mut Option<Job<T>>) -> Option<T> {
        let job = slot.as_mut()?;
        let wait = if std::mem::take(&mut job.is_fresh) { PATIENCE } else { Duration::ZERO };
        let result = job.result.recv_timeout(wait).ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
