//! Activities that have opened one another, and the running of their tasks.

use super::{Ending, Task, prelude::*};
use crate::message::EditorMessage;

/// Runs an activity's tasks one after another, until it waits for the player.
pub(crate) fn settle(activity: &mut dyn Activity, world: &mut World, mut run: impl FnMut(Task)) {
    loop {
        std::mem::take(&mut world.tasks).into_iter().for_each(&mut run);
        let _stays = activity.advance(world);
        if world.tasks.is_empty() {
            activity.idle(world);
        }
        if world.tasks.is_empty() {
            return;
        }
    }
}

/// It is itself an activity, which passes everything to the one on top.
pub(crate) struct Stack {
    activities: Vec<Box<dyn Activity>>,
    /// For each that is open, how many had been opened before it.
    serials: Vec<usize>,
    opened: usize,
    /// Whether the player is being asked if they mean to leave unsaved work.
    is_asking: bool,
    ending: Ending,
}

impl Stack {
    pub fn new(first: Box<dyn Activity>) -> Stack {
        Stack {
            activities: vec![first],
            serials: vec![0],
            opened: 0,
            is_asking: false,
            ending: Ending::Done,
        }
    }

    /// Nothing, once the first activity has closed.
    pub fn top_view(&self) -> Option<View> {
        let mut view = self.activities.last()?.view();
        if self.is_asking {
            view.panel.clear();
            view.offers.clear();
            view.tell(Tone::Strong, EditorMessage::AskToDiscard);
            view.tell(Tone::Plain, EditorMessage::ChangesWillBeLost);
            view.ask_to_confirm(EditorMessage::HowToDiscard);
            view.offer(Action::Leave, Prominence::Dormant);
        }
        Some(view)
    }

    /// A face keeps something of its own for each open activity, with that one's serial number. This
    /// adds what is missing, and returns what belonged to those that have closed.
    pub fn keep_in_step<Own: Default>(&self, kept: &mut Vec<(usize, Own)>) -> Vec<(usize, Own)> {
        let pairs = kept.iter().zip(&self.serials);
        let shared = pairs.take_while(|((own, _), serial)| own == *serial).count();
        let closed = kept.split_off(shared);
        kept.extend(self.serials[shared..].iter().map(|&serial| (serial, Own::default())));
        closed
    }

    /// For each activity that is open, from the first.
    pub fn addresses(&self) -> Vec<Option<Address>> {
        self.activities.iter().map(|activity| activity.address()).collect()
    }

    pub fn open(&mut self, activity: Box<dyn Activity>, world: &mut World) {
        self.follow(Flow::Open(activity), world);
    }

    pub fn send(&mut self, command: impl Into<Command>, world: &mut World) {
        let Some(activity) = self.activities.last_mut() else { return };
        match command.into() {
            Command::Confirm(true) if self.is_asking => {
                let farewells = world.farewells.len();
                self.follow(Flow::Close, world);
                // The player need not be told what they have just agreed to.
                world.farewells.truncate(farewells);
            }
            Command::Confirm(false) | Command::Do(Action::Leave) if self.is_asking => {
                self.is_asking = false;
            }
            _ if self.is_asking => {}
            command => match activity.obey(command, world) {
                Flow::Close if activity.has_unsaved_work() => self.is_asking = true,
                flow => self.follow(flow, world),
            },
        }
    }

    /// Closes all but so many, and returns whether it has. It stops to ask at one with unsaved
    /// work, unless it has asked already.
    pub fn close_down_to(&mut self, count: usize, world: &mut World) -> bool {
        while self.activities.len() > count {
            if self.has_unsaved_work() && !self.is_asking {
                self.is_asking = true;
                return false;
            }
            self.follow(Flow::Close, world);
        }
        true
    }

    fn follow(&mut self, flow: Flow, world: &mut World) {
        if matches!(flow, Flow::Stay) {
            return;
        }
        self.is_asking = false;
        if matches!(flow, Flow::Close | Flow::Replace(_))
            && let Some(mut closed) = self.activities.pop()
        {
            let ending = closed.close(world);
            if self.serials.pop() == Some(0) {
                self.ending = ending;
            }
        }
        world.ledger.catch_up();
        if let Flow::Open(next) | Flow::Replace(next) = flow {
            self.opened += 1;
            self.serials.push(self.opened);
            self.activities.push(next);
        } else {
            self.resume(world);
        }
    }
}

impl Activity for Stack {
    fn view(&self) -> View {
        self.top_view().unwrap_or_else(|| View::blank(Message::Nothing))
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.send(command, world);
        Flow::Stay
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        while let Some(activity) = self.activities.last_mut() {
            match activity.advance(world) {
                Flow::Stay => return Flow::Stay,
                flow => self.follow(flow, world),
            }
        }
        Flow::Close
    }

    fn idle(&mut self, world: &mut World) {
        if let Some(activity) = self.activities.last_mut() {
            activity.idle(world);
        }
    }

    fn resume(&mut self, world: &mut World) {
        if let Some(activity) = self.activities.last_mut() {
            activity.resume(world);
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.activities.last().is_some_and(|top| top.has_unsaved_work())
    }

    /// Closes them all, and returns how the first ended.
    fn close(&mut self, world: &mut World) -> Ending {
        while !self.activities.is_empty() {
            self.follow(Flow::Close, world);
        }
        self.ending
    }
}
