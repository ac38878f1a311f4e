//! What an activity is given: the player's progress and files, the clock and the seed.

use std::{
    cell::OnceCell,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use fastrand::Rng;

use super::{settings::Settings, work::Task};
use crate::{
    game::{ExaminedGames, GameKey, Learner, Slip},
    ideas::LessonId,
    lesson::{Course, Lesson},
    message::{Message, ProgressMessage},
    notation::{Origin, ReadError, Source},
    opening::Archive,
    practice::{Change, Ledger, NextStep, NoJournal, Now, Progress, Stamp, Standing},
    puzzle::Library,
    solver::Budget,
};

/// It reads no clock, and gives the same review each time.
pub(crate) const QUICK_REVIEW: Budget = Budget::Nodes(1_000_000);

/// Takes a file's content, if there is such a file, and returns the new content, if there is any.
pub(crate) type Rewrite<'a> =
    &'a mut dyn FnMut(Option<&[u8]>) -> Result<Option<Vec<u8>>, ReadError>;

/// A file that has come from a browser, or is to go to one.
pub(crate) struct LooseFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The player's things that are not progress.
pub(crate) trait Files {
    /// The shipped lessons and the player's own.
    fn course(&self) -> Course;

    /// The rulebook's puzzles and the player's own.
    fn library(&self) -> Library;

    fn folder(&self) -> &Path;

    /// Where the player's own puzzle file of this name goes.
    fn puzzle_path(&self, name: &str) -> PathBuf {
        self.folder().join("puzzles").join(format!("{name}.toml"))
    }

    /// Nothing, if there is no such file.
    fn open(&self, path: &Path) -> Result<Option<Source>, ReadError>;

    /// No other save comes between the reading and the writing.
    fn rewrite(&mut self, path: &Path, rewrite: Rewrite) -> Result<(), ReadError>;

    /// The games that the player has named as their archive, if they have.
    fn archive(&self) -> Option<Archive> {
        None
    }

    /// Makes these files the archive from now on.
    fn keep_as_archive(&mut self, _files: &[LooseFile]) -> Result<(), ReadError> {
        Ok(())
    }

    /// What reports have found so far. It only saves time, so it need not be kept.
    fn examined_games(&self) -> ExaminedGames {
        ExaminedGames::new()
    }

    fn keep_examined(&mut self, _key: &GameKey, _slips: &[Slip]) {}
}

#[derive(Default)]
struct FilesInMemory(HashMap<PathBuf, Vec<u8>>);

impl Files for FilesInMemory {
    fn course(&self) -> Course {
        Course::shipped()
    }

    fn library(&self) -> Library {
        Library::shipped()
    }

    fn folder(&self) -> &Path {
        Path::new("")
    }

    fn open(&self, path: &Path) -> Result<Option<Source>, ReadError> {
        self.0.get(path).map(|bytes| Source::read(Origin::of(path), &bytes[..])).transpose()
    }

    fn rewrite(&mut self, path: &Path, rewrite: Rewrite) -> Result<(), ReadError> {
        if let Some(after) = rewrite(self.0.get(path).map(Vec::as_slice))? {
            self.0.insert(path.into(), after);
        }
        Ok(())
    }
}

pub(crate) struct World {
    pub ledger: Ledger,
    pub files: Box<dyn Files>,
    pub clock: Box<dyn Fn() -> Now>,
    pub random: Rng,
    pub settings: Settings,
    /// What the review of one game may spend.
    pub review_budget: Budget,
    /// Whether the player may name any file to save in, and not only one of their own puzzles.
    pub takes_paths: bool,
    /// If they may not, what they write out waits here for the face to hand over.
    pub download: Option<LooseFile>,
    /// Slow work that the face has yet to run.
    pub tasks: Vec<Task>,
    /// Last words on what has just been left, for a face that has somewhere to put them.
    pub farewells: Vec<Message>,
    /// Words a message that goes into a file.
    write_down: fn(Message) -> String,
    course: OnceCell<Course>,
    archive: OnceCell<Option<Archive>>,
}

impl World {
    pub fn new(
        ledger: Ledger,
        files: impl Files + 'static,
        clock: impl Fn() -> Now + 'static,
        seed: u64,
        write_down: fn(Message) -> String,
    ) -> World {
        World {
            ledger,
            files: Box::new(files),
            clock: Box::new(clock),
            random: Rng::with_seed(seed),
            settings: Settings::default(),
            review_budget: QUICK_REVIEW,
            takes_paths: true,
            download: None,
            tasks: Vec::new(),
            farewells: Vec::new(),
            write_down,
            course: OnceCell::new(),
            archive: OnceCell::new(),
        }
    }

    /// Nothing in it outlives the program, and its clock stands still.
    pub fn in_memory(write_down: fn(Message) -> String) -> World {
        World::new(Ledger::open(NoJournal), FilesInMemory::default(), Now::default, 0, write_down)
    }

    /// For activities that lead nowhere else, which then need not read the course.
    #[cfg(feature = "program")]
    pub fn without_lessons(self) -> World {
        World { course: Course::default().into(), ..self }
    }

    pub fn now(&self) -> Now {
        (self.clock)()
    }

    pub fn progress(&self) -> &Progress {
        self.ledger.progress()
    }

    pub fn stamp(&mut self) -> Stamp {
        self.ledger.stamp(self.now())
    }

    /// Keeps what the player has just done, and counts today as a day of practice.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        let today = Change::Day(self.now().day());
        self.ledger.record(changes.into_iter().chain([today]));
    }

    /// Keeps what the player has asked to save, or says why it cannot.
    pub(super) fn save(&mut self, changes: Vec<Change>) -> Result<(), Message> {
        self.ledger.save(changes).map_err(|failure| ProgressMessage::SaveFailed(failure).into())
    }

    /// It is read when it is first wanted.
    pub fn course(&self) -> &Course {
        self.course.get_or_init(|| self.files.course())
    }

    /// It is read when it is first wanted, which for a large one takes a second.
    pub fn archive(&self) -> Option<&Archive> {
        self.archive.get_or_init(|| self.files.archive()).as_ref()
    }

    pub(super) fn archive_if_read(&self) -> Option<&Archive> {
        self.archive.get()?.as_ref()
    }

    pub fn set_archive(&mut self, archive: Option<Archive>) {
        self.archive = archive.into();
    }

    pub fn standing(&self) -> Standing {
        self.progress().standing(self.now())
    }

    pub fn next_step(&self) -> NextStep {
        self.standing().next_step(self.course())
    }

    pub(super) fn learner(&self) -> Learner {
        let has_learnt = self.progress().places().0.values().any(|place| place.is_done);
        if has_learnt { Learner::Practised } else { Learner::Novice }
    }

    pub(super) fn lesson(&self, id: LessonId) -> Option<Arc<Lesson>> {
        self.course().find(id.as_str()).cloned()
    }

    pub(super) fn written(&self, message: impl Into<Message>) -> String {
        (self.write_down)(message.into())
    }
}
