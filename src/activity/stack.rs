//! Activities that have opened one another, for a face that waits while their tasks run.

use super::{Activity, Ending, Flow, View, World};
use crate::{
    message::{Action, Command},
    solver::{Limits, Solver},
};

pub(crate) struct Stack {
    activities: Vec<Box<dyn Activity>>,
    solver: Solver,
    /// For each that is open, how many had been opened before it.
    serials: Vec<usize>,
    opened: usize,
    ending: Ending,
}

impl Stack {
    pub fn new(first: Box<dyn Activity>, solver: Solver) -> Stack {
        Stack { activities: vec![first], solver, serials: vec![0], opened: 0, ending: Ending::Done }
    }

    /// Nothing, once the first activity has closed.
    pub fn view(&self) -> Option<View> {
        self.activities.last().map(|activity| activity.view())
    }

    /// A number for each open activity, from the first to the one on top.
    pub fn serials(&self) -> &[usize] {
        &self.serials
    }

    pub fn send(&mut self, command: Command, world: &mut World) {
        if let Some(activity) = self.activities.last_mut() {
            let flow = activity.obey(command, world);
            self.follow(flow, world);
        }
    }

    /// Runs tasks until the activity on top waits for the player.
    pub fn settle(&mut self, world: &mut World, limits: &Limits) {
        loop {
            for task in std::mem::take(&mut world.tasks) {
                task.run(&mut self.solver, limits.clone());
            }
            let Some(activity) = self.activities.last_mut() else { return };
            let flow = activity.advance(world);
            let stays = matches!(flow, Flow::Stay);
            if stays && world.tasks.is_empty() {
                activity.idle(world);
            }
            self.follow(flow, world);
            if stays && world.tasks.is_empty() {
                return;
            }
        }
    }

    /// Closes them all, but stops at one with unsaved work and lets it ask.
    pub fn quit(&mut self, world: &mut World) {
        let has_unsaved_work =
            |stack: &Stack| stack.activities.last().is_some_and(|top| top.has_unsaved_work());
        while !self.activities.is_empty() && !has_unsaved_work(self) {
            self.follow(Flow::Close, world);
        }
        // It may have something of its own to close before it asks.
        while has_unsaved_work(self) {
            self.send(Action::Leave.into(), world);
        }
    }

    /// Closes them all, and returns how the first ended.
    pub fn close(&mut self, world: &mut World) -> Ending {
        while !self.activities.is_empty() {
            self.follow(Flow::Close, world);
        }
        self.ending
    }

    fn follow(&mut self, flow: Flow, world: &mut World) {
        if matches!(flow, Flow::Close | Flow::Replace(_))
            && let Some(mut closed) = self.activities.pop()
        {
            let ending = closed.close(world);
            if self.serials.pop() == Some(0) {
                self.ending = ending;
            }
        }
        if let Flow::Open(next) | Flow::Replace(next) = flow {
            self.opened += 1;
            self.serials.push(self.opened);
            self.activities.push(next);
        }
    }
}
