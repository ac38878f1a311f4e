//! What an activity is given: the store, the clock and the seed.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use fastrand::Rng;

use super::{Notebook, Task};
use crate::{
    game::{Learner, Match},
    ideas::LessonId,
    lesson::{Course, Lesson},
    message::{Message, ProgressMessage},
    notation::ReadError,
    practice::{DAY, Entry, GameTally, History, Milestone, NextStep, Now, Place, Standing},
    puzzle::Puzzle,
    solver::Budget,
};

/// It reads no clock, and gives the same review each time.
pub(crate) const QUICK_REVIEW: Budget = Budget::Nodes(1_000_000);

/// A game that was left longer ago than this, in seconds, is no longer the next thing to do.
const FRESH_GAME: i64 = 2 * DAY;

/// One saved state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub i64);

/// Takes a file's content, if there is such a file, and returns the new content, if there is any.
pub(crate) type Rewrite<'a> =
    &'a mut dyn FnMut(Option<&[u8]>) -> Result<Option<Vec<u8>>, ReadError>;

/// Where the player's things are kept. Progress that cannot be kept is the store's own trouble to
/// report, so that the player can always go on.
pub(crate) trait Store: History + Notebook {
    /// Trouble that the player has not yet been told of.
    fn take_notice(&self) -> Option<ProgressMessage> {
        None
    }

    fn course(&self) -> &Course;

    fn reach(&mut self, milestone: Milestone);

    fn game_tally(&self) -> GameTally;

    /// The latest unfinished game, unless it was left before a time in seconds since 1970.
    fn game_played_since(&self, time: i64) -> Option<(GameId, Match)>;

    /// A lesson that is done stays so.
    fn save_place(&mut self, lesson: &Lesson, place: Place);

    /// Whether there is an attempt at it, in any orientation.
    fn has_tried(&self, puzzle: &Puzzle) -> bool;

    /// The ratings and the date of the next repeat change with it. A later stage of an attempt
    /// takes the place of the earlier one.
    fn save_attempt(&mut self, entry: &Entry);

    /// Keeps the length if it is the best so far.
    fn save_streak(&mut self, length: u32);

    /// It takes the place of the earlier state, unless that is finished or has gone on elsewhere.
    /// Returns the id of this state, if the store keeps games.
    fn save_game(&mut self, earlier: Option<GameId>, game: &Match, now: Now) -> Option<GameId>;

    /// Where the player's own puzzle file of this name goes.
    fn puzzle_path(&self, name: &str) -> PathBuf;

    /// No other save comes between the reading and the writing.
    fn rewrite(&mut self, path: &Path, rewrite: Rewrite) -> Result<(), ReadError>;
}

pub(crate) struct World<S: ?Sized = dyn Store> {
    pub clock: fn() -> Now,
    pub random: Rng,
    /// Words a message that goes into a file.
    pub write_down: fn(Message) -> String,
    pub hides_rating: bool,
    /// Whether the face runs tasks beside its own work, so that it pays to start one early.
    pub works_ahead: bool,
    /// Starts a task that nothing waits for, if there are threads to run one.
    pub run_aside: Option<fn(Task)>,
    /// Whether a lesson leads into puzzles and games, and not straight to the next lesson.
    pub follows_the_path: bool,
    /// For a face that takes no command while a task runs: how long a lesson's step is proved
    /// before the learner is asked whether to wait.
    pub patience: Option<Duration>,
    /// What the review of one game may spend.
    pub review_budget: Budget,
    /// For a face that cannot hold every line: an exercise ends after so many correct moves.
    pub most_turns: Option<u8>,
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
            run_aside: None,
            follows_the_path: true,
            patience: None,
            review_budget: QUICK_REVIEW,
            most_turns: None,
            tasks: Vec::new(),
            farewells: Vec::new(),
            store,
        }
    }
}

impl World {
    pub fn standing(&self) -> Standing {
        let World { store, clock, .. } = self;
        let now = clock();
        let under_way = store.game_played_since(now.seconds - FRESH_GAME);
        let milestones = store.milestones();
        Standing {
            places: store.places(),
            skills: store.skills().aged_to(now),
            games: store.game_tally(),
            due: if milestones.has(&Milestone::repeats(now.day)) { 0 } else { store.due(now) },
            milestones,
            has_game_under_way: under_way.is_some_and(|(_, game)| game.is_whole()),
        }
    }

    pub(super) fn learner(&self) -> Learner {
        let has_learnt = self.store.places().0.values().any(|place| place.is_done);
        if has_learnt { Learner::Practised } else { Learner::Novice }
    }

    pub fn next_step(&self) -> NextStep {
        self.standing().next_step(self.store.course())
    }

    pub(super) fn lesson(&self, id: LessonId) -> Option<Arc<Lesson>> {
        self.store.course().find(id.as_str()).cloned()
    }

    pub(super) fn written(&self, message: impl Into<Message>) -> String {
        (self.write_down)(message.into())
    }
}
