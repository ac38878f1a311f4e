//! Runs the activities' tasks on threads, so that a search never blocks drawing.

use std::{
    sync::mpsc,
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    activity::Task,
    solver::{Limits, Solver},
};

/// Work that ends within this is shown in the same frame as the key that asked for it.
const PATIENCE: Duration = Duration::from_millis(8);

#[derive(Default)]
pub(super) struct Runner {
    threads: Vec<JoinHandle<()>>,
}

impl Runner {
    pub fn start(&mut self, tasks: &mut Vec<Task>) {
        self.threads.retain(|thread| !thread.is_finished());
        let (running, all_done) = mpsc::channel::<()>();
        for task in tasks.drain(..) {
            let running = running.clone();
            self.threads.push(thread::spawn(move || {
                task.run(&mut Solver::default().on_all_cores(), Limits::default());
                drop(running);
            }));
        }
        drop(running);
        // Nothing is ever sent: the wait ends early when the last sender is dropped.
        let _ = all_done.recv_timeout(PATIENCE);
    }

    pub fn is_busy(&self) -> bool {
        self.threads.iter().any(|thread| !thread.is_finished())
    }
}
