//! When a search must give up.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

/// A search ended before it had a proof. This says nothing about the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit passed.
    #[error("out of time before a proof was found")]
    OutOfTime,
    /// [`Cancel::cancel`] was called.
    #[error("stopped before a proof was found")]
    Cancelled,
}

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops every search that was given this flag.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// What a search may spend. The default sets no limit.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
    /// Where searches add up their nodes as they go, for a progress line.
    counter: Option<Arc<AtomicU64>>,
}

impl Limits {
    /// Gives up once this much time has passed, counted from now.
    #[must_use]
    pub fn time(self, time: Duration) -> Limits {
        Limits { deadline: Instant::now().checked_add(time), ..self }
    }

    /// Gives up when the flag is raised.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Limits {
        Limits { cancel: Some(cancel), ..self }
    }

    pub(crate) fn counted_in(self, counter: Arc<AtomicU64>) -> Limits {
        Limits { counter: Some(counter), ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.cancel.as_ref().is_some_and(|cancel| cancel.0.load(Ordering::Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::OutOfTime)
        } else {
            Ok(())
        }
    }
}

/// Counts nodes, and looks at the limits only once in a while, since reading the clock is slow.
#[derive(Default)]
pub(super) struct Meter {
    pub limits: Limits,
    pub nodes: u64,
    /// The count at the last look.
    checked: Option<u64>,
}

const NODES_BETWEEN_CHECKS: u64 = 8192;

impl Meter {
    pub fn new(limits: Limits) -> Meter {
        Meter { limits, ..Meter::default() }
    }

    /// Adds the nodes of a search that had a meter of its own.
    pub fn absorb(&mut self, nodes: u64) {
        self.nodes += nodes;
        self.checked = self.checked.map(|checked| checked + nodes);
    }

    #[inline]
    pub fn visit(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.checked.is_none_or(|checked| self.nodes - checked >= NODES_BETWEEN_CHECKS) {
            self.limits.check()?;
            if let Some(counter) = &self.limits.counter {
                counter.fetch_add(self.nodes - self.checked.unwrap_or(0), Ordering::Relaxed);
            }
            self.checked = Some(self.nodes);
        }
        Ok(())
    }
}
