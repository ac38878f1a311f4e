//! Slow work: an activity says what it is, and the face decides where it runs.
//!
//! A face with no second thread runs a task in slices, and takes commands between them. A job that
//! a pause has stopped is called again with the same solver. It goes on from where it was, or
//! starts again and finds its earlier results in the solver's tables. So it must report nothing twice.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use super::World;
use crate::solver::{Cancel, Limits, Solver};

type Job = Box<dyn FnMut(&mut Solver, &Limits) + Send>;

/// A phone's browser gives a page little memory, and several tasks run at once.
const SLICED_TABLE_MB: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// The activity needs its result.
    Awaited,
    /// The same, but it can take very long. A face that hears no command while a task runs should
    /// stop it after this time, and the activity then offers to go on.
    OpenEnded(Duration),
    /// It only saves time later. It runs while the face waits for the player, or not at all.
    Ahead,
}

/// The face's half. What it finds goes straight to the activity.
pub(crate) struct Task {
    pub urgency: Urgency,
    job: Job,
    cancel: Cancel,
    /// How many early results it has reported.
    reports: Arc<AtomicUsize>,
}

impl Task {
    /// It stops at the limits, and as soon as the activity has no more use for it.
    pub fn run(mut self, solver: &mut Solver, limits: Limits) {
        let limits = limits.cancel(self.cancel);
        solver.set_limits(limits.clone());
        (self.job)(solver, &limits);
    }
}

pub(crate) struct SlicedTask {
    task: Task,
    solver: Solver,
}

impl SlicedTask {
    pub fn new(task: Task) -> SlicedTask {
        SlicedTask { task, solver: Solver::default().with_table_mb(SLICED_TABLE_MB) }
    }

    pub fn is_awaited(&self) -> bool {
        self.task.urgency != Urgency::Ahead
    }

    /// Runs until it ends, and returns whether it has, or until the host wants a pause. The host is
    /// told whether this slice has reported anything.
    pub fn run_a_slice(&mut self, wants_a_pause: fn(bool) -> bool) -> bool {
        let Task { job, cancel, reports, .. } = &mut self.task;
        let (reports, before) = (reports.clone(), reports.load(Relaxed));
        let is_due = move || wants_a_pause(reports.load(Relaxed) > before);
        let limits = Limits::default().cancel(cancel.clone()).pausing(is_due);
        self.solver.set_limits(limits.clone());
        job(&mut self.solver, &limits);
        !limits.has_paused()
    }
}

/// The activity's half, which ends in a `T` and may report `Early` results on the way.
/// Dropping or replacing it cancels the task.
pub(super) struct Work<T, Early = ()> {
    /// Nothing, if no result is awaited.
    result: Option<Mailbox<T>>,
    early: Mailbox<Early>,
    cancel: Cancel,
}

/// Where a task leaves what it finds.
pub(super) struct Mailbox<T> {
    results: Arc<Mutex<Vec<T>>>,
    reports: Arc<AtomicUsize>,
}

impl<T> Mailbox<T> {
    fn new() -> Mailbox<T> {
        Mailbox { results: Arc::default(), reports: Arc::default() }
    }

    fn share(&self) -> Mailbox<T> {
        Mailbox { results: self.results.clone(), reports: self.reports.clone() }
    }

    pub fn report(&self, result: T) {
        self.results.lock().unwrap_or_else(PoisonError::into_inner).push(result);
        self.reports.fetch_add(1, Relaxed);
    }

    /// It takes the place of any result that has not been collected.
    pub fn report_only(&self, result: T) {
        self.take_all();
        self.report(result);
    }

    fn take_all(&self) -> Vec<T> {
        std::mem::take(&mut self.results.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl<T: Send + 'static, Early: Send + 'static> Work<T, Early> {
    pub fn none() -> Self {
        Work { result: None, early: Mailbox::new(), cancel: Cancel::default() }
    }

    pub fn start(
        world: &mut World,
        mut job: impl FnMut(&mut Solver) -> T + Send + 'static,
    ) -> Self {
        Work::reporting(world, move |solver, _, _| job(solver))
    }

    pub fn reporting(
        world: &mut World,
        job: impl FnMut(&mut Solver, &Limits, &Mailbox<Early>) -> T + Send + 'static,
    ) -> Self {
        Work::with_urgency(Urgency::Awaited, world, job)
    }

    pub fn with_urgency(
        urgency: Urgency,
        world: &mut World,
        mut job: impl FnMut(&mut Solver, &Limits, &Mailbox<Early>) -> T + Send + 'static,
    ) -> Self {
        let result = Mailbox::new();
        let early = Mailbox::new();
        let cancel = Cancel::default();
        let work =
            Work { result: Some(result.share()), early: early.share(), cancel: cancel.clone() };
        let reports = early.reports.clone();
        let job: Job = Box::new(move |solver, limits| {
            let found = job(solver, limits, &early);
            // What the end of a slice has cut short is no result.
            if !limits.has_paused() {
                result.report(found);
            }
        });
        world.tasks.push(Task { urgency, job, cancel, reports });
        work
    }

    pub fn is_running(&self) -> bool {
        self.result.is_some()
    }

    /// The result, once.
    pub fn finish(&mut self) -> Option<T> {
        let result = self.result.as_ref()?.take_all().pop()?;
        self.result = None;
        Some(result)
    }

    /// The early results that have come since the last call.
    pub fn early_results(&self) -> Vec<Early> {
        self.early.take_all()
    }
}

/// A copy awaits nothing, so an activity is to be copied only while it waits for the player.
impl<T: Send + 'static, Early: Send + 'static> Clone for Work<T, Early> {
    fn clone(&self) -> Self {
        Work::none()
    }
}

impl<T, Early> Drop for Work<T, Early> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
