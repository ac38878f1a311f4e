//! Slow work: an activity says what it is, and the face decides where it runs.

use std::sync::mpsc::{self, Receiver, Sender};

use super::World;
use crate::solver::{Cancel, Limits, Solver};

type Job = Box<dyn FnOnce(&mut Solver, &Limits) + Send>;

/// The face's half. What it finds goes straight to the activity.
pub(crate) struct Task {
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
    result: Option<Receiver<T>>,
    early: Option<Receiver<Early>>,
    cancel: Cancel,
}

/// Where a task sends its early results.
pub(super) struct Reporter<Early>(Sender<Early>);

impl<Early> Reporter<Early> {
    pub fn report(&self, result: Early) {
        // Nobody listens once the work is cancelled.
        drop(self.0.send(result));
    }
}

impl<T: Send + 'static, Early: Send + 'static> Work<T, Early> {
    pub fn none() -> Self {
        Work { result: None, early: None, cancel: Cancel::default() }
    }

    pub fn start(world: &mut World, job: impl FnOnce(&mut Solver) -> T + Send + 'static) -> Self {
        Work::reporting(world, move |solver, _, _| job(solver))
    }

    pub fn reporting(
        world: &mut World,
        job: impl FnOnce(&mut Solver, &Limits, &Reporter<Early>) -> T + Send + 'static,
    ) -> Self {
        let (finish, result) = mpsc::channel();
        let (report, early) = mpsc::channel();
        let cancel = Cancel::default();
        let job: Job = Box::new(move |solver, limits| {
            Reporter(finish).report(job(solver, limits, &Reporter(report)));
        });
        world.tasks.push(Task { job, cancel: cancel.clone() });
        Work { result: Some(result), early: Some(early), cancel }
    }

    pub fn is_running(&self) -> bool {
        self.result.is_some()
    }

    /// The result, once.
    pub fn finish(&mut self) -> Option<T> {
        let result = self.result.as_ref()?.try_recv().ok()?;
        self.result = None;
        Some(result)
    }

    /// The early results that have come since the last call.
    pub fn early_results(&self) -> Vec<Early> {
        self.early.iter().flat_map(Receiver::try_iter).collect()
    }
}

impl<T, Early> Drop for Work<T, Early> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
