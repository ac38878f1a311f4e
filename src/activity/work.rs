//! Slow work: an activity says what it is, and the face decides where it runs.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use super::World;
use crate::solver::{Cancel, Limits, Solver};

type Job = Box<dyn FnOnce(&mut Solver, &Limits) + Send>;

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
}

impl Task {
    /// It stops at the limits, and as soon as the activity has no more use for it.
    pub fn run(self, solver: &mut Solver, limits: Limits) {
        let limits = limits.cancel(self.cancel);
        solver.set_limits(limits.clone());
        (self.job)(solver, &limits);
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
pub(super) struct Mailbox<T>(Arc<Mutex<Vec<T>>>);

impl<T> Mailbox<T> {
    fn new() -> Mailbox<T> {
        Mailbox(Arc::default())
    }

    fn share(&self) -> Mailbox<T> {
        Mailbox(self.0.clone())
    }

    pub fn report(&self, result: T) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(result);
    }

    /// It takes the place of any result that has not been collected.
    pub fn report_only(&self, result: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = vec![result];
    }

    fn take_all(&self) -> Vec<T> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl<T: Send + 'static, Early: Send + 'static> Work<T, Early> {
    pub fn none() -> Self {
        Work { result: None, early: Mailbox::new(), cancel: Cancel::default() }
    }

    pub fn start(world: &mut World, job: impl FnOnce(&mut Solver) -> T + Send + 'static) -> Self {
        Work::reporting(world, move |solver, _, _| job(solver))
    }

    pub fn reporting(
        world: &mut World,
        job: impl FnOnce(&mut Solver, &Limits, &Mailbox<Early>) -> T + Send + 'static,
    ) -> Self {
        Work::with_urgency(Urgency::Awaited, world, job)
    }

    pub fn with_urgency(
        urgency: Urgency,
        world: &mut World,
        job: impl FnOnce(&mut Solver, &Limits, &Mailbox<Early>) -> T + Send + 'static,
    ) -> Self {
        let result = Mailbox::new();
        let early = Mailbox::new();
        let cancel = Cancel::default();
        let work =
            Work { result: Some(result.share()), early: early.share(), cancel: cancel.clone() };
        let job: Job = Box::new(move |solver, limits| result.report(job(solver, limits, &early)));
        world.tasks.push(Task { urgency, job, cancel });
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
