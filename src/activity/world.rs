//! What an activity is given: the store, the clock and the seed.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use fastrand::Rng;

use super::Task;
use crate::{
    game::Match,
    ideas::LessonId,
    lesson::{Course, Lesson},
    message::Message,
    notation::ReadError,
    practice::{Entry, History, Now, Place, Places},
    puzzle::{Puzzle, Save},
};

/// A game's number in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameId(pub i64);

/// Where the player's things are kept. Progress that cannot be kept is the store's own trouble to
/// report, so that the player can always go on.
pub(crate) trait Store: History {
    /// Why progress cannot be kept, the first time that it cannot.
    fn take_notice(&self) -> Option<String> {
        None
    }

    fn course(&self) -> &Course;

    fn places(&self) -> Places;

    /// A lesson that is done stays so.
    fn save_place(&mut self, lesson: &Lesson, place: Place);

    /// Whether there is an attempt at it, in any orientation.
    fn has_tried(&self, puzzle: &Puzzle) -> bool;

    /// The ratings and the date of the next repeat change with it.
    fn save_attempt(&mut self, entry: &Entry);

    /// Keeps the length if it is the best so far.
    fn save_streak(&mut self, length: u32);

    /// With no id, it is a new game. Returns its id if it has been kept.
    fn save_game(&mut self, id: Option<GameId>, game: &Match) -> Option<GameId>;

    /// Where the player's own puzzle file of this name goes.
    fn puzzle_path(&self, name: &str) -> PathBuf;

    /// Nothing, if there is no such file.
    fn content(&self, path: &Path) -> Result<Option<Vec<u8>>, ReadError>;

    fn write(&mut self, save: &Save) -> io::Result<()>;
}

pub(crate) struct World<S: ?Sized = dyn Store> {
    pub clock: fn() -> Now,
    pub random: Rng,
    /// Words a message that goes into a file.
    pub write_down: fn(Message) -> String,
    pub hides_rating: bool,
    /// Whether the face runs tasks beside its own work, so that it pays to start one early.
    pub works_ahead: bool,
    /// Slow work that the face has yet to run.
    pub tasks: Vec<Task>,
    /// Last words on what has just been left, for a face that has somewhere to put them.
    pub farewells: Vec<Message>,
    pub store: S,
}

impl<S: Store> World<S> {
    pub fn new(
        store: S,
        clock: fn() -> Now,
        seed: u64,
        write_down: fn(Message) -> String,
    ) -> World<S> {
        World {
            clock,
            random: Rng::with_seed(seed),
            write_down,
            hides_rating: false,
            works_ahead: false,
            tasks: Vec::new(),
            farewells: Vec::new(),
            store,
        }
    }
}

impl World {
    pub(super) fn lesson(&self, id: LessonId) -> Option<Arc<Lesson>> {
        self.store.course().find(id.as_str()).cloned()
    }

    pub(super) fn written(&self, message: impl Into<Message>) -> String {
        (self.write_down)(message.into())
    }
}
