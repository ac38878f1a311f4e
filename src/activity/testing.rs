//! An activity with no face, for the tests of this folder and of those that build on it.

use super::{Activity, Board, Solving, Stack, Urgency, View, World, settle};
use crate::{
    board::{Position, testing::square},
    message::{Command, Message},
    puzzle::{Library, Puzzle},
    solver::{Limits, Solver},
};

/// Whether the panel holds a message that fits a pattern.
macro_rules! says {
    ($driver:expr, $message:pat $(if $guard:expr)?) => {
        $driver.said().iter().any(|message| matches!(message, $message $(if $guard)?))
    };
}
pub(crate) use says;

/// A part of the first message in the panel that fits a pattern.
macro_rules! told {
    ($driver:expr, $($message:pat $(if $guard:expr)? => $part:expr),+ $(,)?) => {
        $driver.said().into_iter().find_map(|message| match message {
            $($message $(if $guard)? => Some($part),)+
            _ => None,
        }).unwrap()
    };
}
pub(super) use told;

pub(crate) fn shipped(id: &str) -> Puzzle {
    Library::shipped().find(id).unwrap().clone()
}

pub(crate) struct Driver {
    pub stack: Stack,
    pub world: World,
    solver: Solver,
}

impl Driver {
    pub fn new<A: Into<Box<dyn Activity>>>(begin: impl FnOnce(&mut World) -> A) -> Driver {
        Driver::in_world(World::in_memory(|_| "a name".into()), begin)
    }

    pub fn in_world<A: Into<Box<dyn Activity>>>(
        mut world: World,
        begin: impl FnOnce(&mut World) -> A,
    ) -> Driver {
        let stack = Stack::new(begin(&mut world).into());
        let mut driver = Driver { stack, world, solver: Solver::default() };
        driver.run_tasks();
        driver
    }

    /// Leaves everything, and begins something else in the same world.
    pub fn then<A: Into<Box<dyn Activity>>>(
        mut self,
        begin: impl FnOnce(&mut World) -> A,
    ) -> Driver {
        self.stack.close(&mut self.world);
        Driver::in_world(self.world, begin)
    }

    fn run_tasks(&mut self) {
        settle(&mut self.stack, &mut self.world, |task| {
            if task.urgency != Urgency::Ahead {
                task.run(&mut self.solver, Limits::default());
            }
        });
    }

    /// One of the player's puzzle files.
    pub fn file(&self, name: &str) -> Option<String> {
        let path = self.world.files.puzzle_path(name);
        self.world.files.open(&path).unwrap().map(|source| source.text().into())
    }

    pub fn solving(puzzle: Puzzle) -> Driver {
        Driver::new(|world| Solving::one(puzzle, world))
    }

    pub fn send(&mut self, command: impl Into<Command>) -> &mut Driver {
        self.stack.send(command.into(), &mut self.world);
        self.run_tasks();
        self
    }

    /// Squares with spaces between them.
    pub fn play(&mut self, names: &str) -> &mut Driver {
        for name in names.split(' ') {
            self.send(Command::Play(square(name)));
        }
        self
    }

    pub fn view(&self) -> View {
        self.stack.top_view().unwrap()
    }

    pub fn board(&self) -> Board {
        self.view().board().unwrap().clone()
    }

    pub fn position(&self) -> Position {
        self.board().line.position()
    }

    pub fn said(&self) -> Vec<Message> {
        self.view().panel.into_iter().map(|paragraph| paragraph.text).collect()
    }
}
