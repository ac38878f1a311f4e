//! An activity with no face, for the tests of this folder and of those that build on it.

use super::{Activity, Board, Memory, Solving, Stack, View, World};
use crate::{
    board::{Position, testing::square},
    message::{Command, Message},
    practice::Now,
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

pub(crate) fn shipped(id: &str) -> Puzzle {
    Library::shipped().find(id).unwrap().clone()
}

pub(crate) struct Driver {
    pub stack: Stack,
    pub world: World<Memory>,
}

impl Driver {
    pub fn new<A: Activity + 'static>(begin: impl FnOnce(&mut World) -> A) -> Driver {
        let mut world = World::new(Memory::default(), Now::default, 0, |_| "a name".into());
        let mut stack = Stack::new(Box::new(begin(&mut world)), Solver::default());
        stack.settle(&mut world, &Limits::default());
        Driver { stack, world }
    }

    pub fn solving(puzzle: Puzzle) -> Driver {
        Driver::new(|world| Solving::one(puzzle, world))
    }

    pub fn send(&mut self, command: impl Into<Command>) -> &mut Driver {
        self.stack.send(command.into(), &mut self.world);
        self.stack.settle(&mut self.world, &Limits::default());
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
        self.stack.view().unwrap()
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
