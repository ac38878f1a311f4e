//! What a search may spend, and when it must give up.

use std::{
    fmt,
    panic::RefUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering},
    },
    time::Duration,
};

use web_time::Instant;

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
pub struct Cancel(pub(crate) Arc<AtomicBool>);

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
    /// The nodes that are left of each budget that it is within. Clones share them.
    allowances: Vec<Arc<AtomicI64>>,
    pause: Option<Arc<Pause>>,
}

/// Lets a host with one thread have that back. Once it is due, it stays so.
struct Pause {
    is_due: Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>,
    has_come: AtomicBool,
}

impl fmt::Debug for Pause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.has_come.fmt(f)
    }
}

impl Limits {
    /// Gives up once this much time has passed, counted from now.
    #[must_use]
    pub fn time(self, time: Duration) -> Limits {
        Limits { deadline: None, ..self }.within(Budget::Time(time))
    }

    /// Gives up when the flag is raised.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Limits {
        Limits { cancel: Some(cancel), ..self }
    }

    /// These limits, and no more than a budget from now.
    pub(crate) fn within(&self, budget: Budget) -> Limits {
        let mut limits = self.clone();
        match budget {
            Budget::Time(time) => {
                let deadlines = [self.deadline, Instant::now().checked_add(time)];
                limits.deadline = deadlines.into_iter().flatten().min();
            }
            Budget::Nodes(nodes) => {
                limits.allowances.push(Arc::new(i64::try_from(nodes).unwrap_or(i64::MAX).into()));
            }
        }
        limits
    }

    #[cfg(feature = "program")]
    pub(crate) fn counted_in(self, counter: Arc<AtomicU64>) -> Limits {
        Limits { counter: Some(counter), ..self }
    }

    /// The search asks this as it goes, and stops when it is told to.
    pub(crate) fn pausing(
        self,
        is_due: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) -> Limits {
        let pause = Pause { is_due: Box::new(is_due), has_come: AtomicBool::new(false) };
        Limits { pause: Some(pause.into()), ..self }
    }

    /// Whether a search has been stopped for a pause, and so is to be taken up again.
    pub(crate) fn has_paused(&self) -> bool {
        self.pause.as_ref().is_some_and(|pause| pause.has_come.load(Ordering::Relaxed))
    }

    /// Whether a budget of nodes that these limits are within has been spent. A budget that a
    /// search sets itself inside them does not count.
    pub(super) fn is_out_of_nodes(&self) -> bool {
        self.allowances.iter().any(|left| left.load(Ordering::Relaxed) <= 0)
    }

    /// Takes nodes that have been searched off every budget.
    pub(crate) fn charge(&self, nodes: u64) {
        if let Some(counter) = &self.counter {
            counter.fetch_add(nodes, Ordering::Relaxed);
        }
        for left in &self.allowances {
            left.fetch_sub(nodes.cast_signed(), Ordering::Relaxed);
        }
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if let Some(pause) = self.pause.as_ref().filter(|pause| (pause.is_due)()) {
            pause.has_come.store(true, Ordering::Relaxed);
        }
        if self.cancel.as_ref().is_some_and(|cancel| cancel.0.load(Ordering::Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.is_out_of_nodes()
            || self.has_paused()
        {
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
    /// How many of the nodes the limits have been charged with.
    charged: u64,
    /// The count at which to look again.
    next_look: u64,
}

const NODES_BETWEEN_LOOKS: u64 = 4096;

impl Meter {
    pub fn new(limits: Limits) -> Meter {
        Meter { limits, ..Meter::default() }
    }

    pub fn set_limits(&mut self, limits: Limits) {
        self.charge_the_rest();
        self.limits = limits;
        self.next_look = 0;
    }

    /// Counts and charges the nodes of a short search that could not be stopped.
    pub fn add_finished(&mut self, nodes: u64) {
        self.nodes += nodes;
        self.charged += nodes;
        self.limits.charge(nodes);
    }

    /// Adds the nodes of a search that had a meter of its own.
    pub fn absorb(&mut self, other: &Meter) {
        self.nodes += other.nodes;
        self.charged += other.charged;
    }

    #[inline]
    pub fn visit(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_look { self.look() } else { Ok(()) }
    }

    fn charge_the_rest(&mut self) {
        self.limits.charge(self.nodes - self.charged);
        self.charged = self.nodes;
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stopped> {
        self.charge_the_rest();
        self.limits.check()?;
        self.next_look = self.nodes + NODES_BETWEEN_LOOKS;
        Ok(())
    }
}

/// Roughly what one thread searches, for sizing a table.
const NODES_PER_SECOND: f64 = 10e6;

/// What an open-ended search may spend: time, or nodes where the result has to be repeatable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    Time(Duration),
    Nodes(u64),
}

impl Budget {
    /// This budget multiplied by a factor. A negative factor gives none.
    #[must_use]
    pub fn times(self, factor: f64) -> Budget {
        let factor = factor.max(0.0);
        match self {
            Budget::Time(time) => Budget::Time(
                Duration::try_from_secs_f64(time.as_secs_f64() * factor).unwrap_or(Duration::MAX),
            ),
            Budget::Nodes(nodes) => Budget::Nodes((nodes as f64 * factor) as u64),
        }
    }

    pub(super) fn likely_nodes(self) -> u64 {
        match self {
            Budget::Time(time) => (time.as_secs_f64() * NODES_PER_SECOND) as u64,
            Budget::Nodes(nodes) => nodes,
        }
    }

    pub fn start(self, nodes_so_far: u64) -> Spending {
        match self {
            Budget::Time(time) => Spending::Time { time, since: Instant::now() },
            Budget::Nodes(nodes) => Spending::Nodes { nodes, since: nodes_so_far },
        }
    }
}

/// A budget that is being spent.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spending {
    Time { time: Duration, since: Instant },
    Nodes { nodes: u64, since: u64 },
}

impl Spending {
    /// The share of the budget that is gone: 1 or more once it all is.
    pub fn share(self, nodes_so_far: u64) -> f64 {
        let (used, whole) = match self {
            Spending::Time { time, since } => (since.elapsed().as_secs_f64(), time.as_secs_f64()),
            Spending::Nodes { nodes, since } => ((nodes_so_far - since) as f64, nodes as f64),
        };
        if whole > 0.0 { used / whole } else { 1.0 }
    }
}
