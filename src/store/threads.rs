//! Runs each task on a thread of its own, so that a search never holds up a face.

use std::{
    sync::mpsc,
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    activity::{Task, Urgency},
    solver::{Limits, Solver},
};

/// Work that ends within this is shown together with the command that asked for it.
const PATIENCE: Duration = Duration::from_millis(8);

/// Those of the tasks that an activity waits for.
#[derive(Default)]
pub(crate) struct Threads(Vec<JoinHandle<()>>);

impl Threads {
    /// Returns whether any task is still awaited.
    pub fn start(&mut self, tasks: Vec<Task>) -> bool {
        let run = |task: Task| task.run(&mut Solver::default().on_all_cores(), Limits::default());
        let (running, all_done) = mpsc::channel::<()>();
        for task in tasks {
            if task.urgency == Urgency::Ahead {
                thread::spawn(move || run(task));
                continue;
            }
            let running = running.clone();
            self.0.push(thread::spawn(move || {
                run(task);
                drop(running);
            }));
        }
        drop(running);
        // Nothing is ever sent: the wait ends early when the last sender is dropped.
        let _ = all_done.recv_timeout(PATIENCE);
        self.0.retain(|thread| !thread.is_finished());
        !self.0.is_empty()
    }
}
