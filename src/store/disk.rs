//! The store under a home, whose failures become a notice so that the player can always go on.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::Connection;

use super::{
    Export, Home, SavedGame,
    analyses::{self, AnalysisRow},
    attempts,
    database::{Database, StoreError},
    examined, files,
    games::{self, GameRow},
    milestones, places, repertoire,
    transfer::{self, Imported},
};
use crate::{
    activity::{GameId, Notebook, Rewrite, Store},
    board::{Game, Side},
    game::{ExaminedGames, GameKey, Match, SavedAnalysis, Slip},
    lesson::{Course, Lesson, LessonName},
    message::ProgressMessage,
    notation::{ReadError, one_line_of},
    practice::{
        Days, Entry, GameTally, History, Line, Milestone, Milestones, Now, Place, Places,
        Repertoire, Skills, Summary, Try,
    },
    puzzle::{Library, Puzzle},
};

/// How long to wait for another program that is writing. Once the player has been told that the
/// store is failing, it holds them up no more.
const PATIENCE: Duration = Duration::from_secs(2);
const PATIENCE_WHEN_FAILING: Duration = Duration::from_millis(20);

enum Change {
    Place(LessonName, Place),
    Attempt(Entry),
    Streak(u32),
    Milestone(Milestone),
    Game { earlier: Option<GameId>, id: GameId, row: GameRow },
    Analysis { row: AnalysisRow, earlier: Option<AnalysisRow> },
    RemoveAnalysis(String),
    Lines(Vec<Line>),
    RemoveOpening(Side, Game),
    Recall(Line, Try),
}

impl Change {
    fn make(&self, connection: &Connection) -> Result<(), StoreError> {
        match self {
            Change::Place(lesson, place) => places::save(connection, lesson, place),
            Change::Attempt(entry) => attempts::save(connection, entry),
            Change::Streak(length) => attempts::save_streak(connection, *length),
            Change::Milestone(milestone) => milestones::reach(connection, milestone),
            Change::Game { earlier, id, row } => games::save(connection, *earlier, *id, row),
            Change::Analysis { row, earlier } => analyses::save(connection, row, earlier.as_ref()),
            Change::RemoveAnalysis(name) => analyses::remove(connection, name),
            Change::Lines(lines) => {
                lines.iter().try_for_each(|line| repertoire::add(connection, line).map(drop))
            }
            Change::RemoveOpening(side, stem) => repertoire::remove(connection, *side, stem),
            Change::Recall(line, recall) => repertoire::save_recall(connection, line, *recall),
        }
    }
}

pub(crate) struct Disk {
    pub home: Home,
    pub(super) path: PathBuf,
    database: RefCell<Option<Database>>,
    course: OnceCell<Course>,
    /// What could not be saved yet. It is tried again with the next change, and at the end.
    unsaved: Vec<Change>,
    is_failing: Cell<bool>,
    has_told_of_damage: Cell<bool>,
    notices: RefCell<Vec<ProgressMessage>>,
}

impl Disk {
    /// Touches nothing yet: the file is created by the first thing that is saved.
    pub fn new(home: &Home) -> Disk {
        Disk {
            home: home.clone(),
            path: home.0.join("progress.sqlite"),
            database: RefCell::new(None),
            course: OnceCell::new(),
            unsaved: Vec::new(),
            is_failing: Cell::new(false),
            has_told_of_damage: Cell::new(false),
            notices: RefCell::default(),
        }
    }

    /// By id, whether each puzzle that was tried has been solved.
    pub fn results(&self) -> HashMap<String, bool> {
        self.read(attempts::results)
    }

    pub fn summary(&self, now: Now) -> Summary {
        self.read(|connection| attempts::summary(connection, now))
    }

    /// The one that was played in last.
    pub fn unfinished_game(&self) -> Option<SavedGame> {
        self.games(false).into_iter().next()
    }

    /// The latest first.
    pub fn finished_games(&self) -> Vec<SavedGame> {
        self.games(true)
    }

    pub(super) fn games(&self, are_finished: bool) -> Vec<SavedGame> {
        let found = self.read(|connection| games::find(connection, Some(are_finished)));
        self.note_damage(found.damaged);
        found.games.into_iter().map(|(saved, _)| saved).collect()
    }

    pub fn export(&self) -> io::Result<Export> {
        if !self.exists() {
            return Ok(Export::empty());
        }
        let read = self.with_database(|database| database.read(transfer::export));
        let (export, damaged) = read.map_err(|error| io::Error::other(self.refusal(&error)))?;
        self.note_damage(damaged);
        Ok(export)
    }

    pub fn import(&mut self, export: Export) -> io::Result<Imported> {
        let import = |connection: &Connection| transfer::import(connection, export);
        let imported = self.with_database(|database| database.write(import));
        imported.map_err(|error| io::Error::other(self.refusal(&error)))
    }

    fn exists(&self) -> bool {
        self.database.borrow().is_some() || self.path.exists()
    }

    fn refusal(&self, error: &StoreError) -> String {
        one_line_of(&format!("{error}. {} is left as it is.", self.path.display()))
    }

    /// Opens the file if that has not been done, and creates it if there is none.
    pub(super) fn with_database<T>(
        &self,
        work: impl FnOnce(&mut Database) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let patience = if self.is_failing.get() { PATIENCE_WHEN_FAILING } else { PATIENCE };
        match &mut *self.database.borrow_mut() {
            Some(database) => {
                database.set_patience(patience)?;
                work(database)
            }
            closed => work(closed.insert(Database::open(&self.path, patience)?)),
        }
    }

    /// With no file, or one that fails, the answer is that of an empty store.
    fn read<T: Default>(&self, query: impl FnOnce(&Connection) -> Result<T, StoreError>) -> T {
        if !self.exists() {
            return T::default();
        }
        self.with_database(|database| database.read(query)).unwrap_or_else(|error| {
            self.note_failure(&error);
            T::default()
        })
    }

    fn change(&mut self, change: Change) {
        self.unsaved.push(change);
        self.save();
    }

    fn save(&mut self) {
        let make_all = |connection: &Connection| {
            self.unsaved.iter().try_for_each(|change| change.make(connection))
        };
        match self.with_database(|database| database.write(make_all)) {
            Ok(()) => {
                self.unsaved.clear();
                self.is_failing.set(false);
            }
            Err(error) => self.note_failure(&error),
        }
    }

    fn note_failure(&self, error: &StoreError) {
        if !self.is_failing.replace(true) {
            self.notices.borrow_mut().push(ProgressMessage::NotSaved(self.refusal(error)));
        }
    }

    fn note_damage(&self, games: usize) {
        if games > 0 && !self.has_told_of_damage.replace(true) {
            let path = self.path.clone();
            self.notices.borrow_mut().push(ProgressMessage::DamagedGames { games, path });
        }
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.save();
        }
    }
}

impl History for Disk {
    fn skills(&self) -> Skills {
        self.read(attempts::skills)
    }

    fn places(&self) -> Places {
        self.read(places::all)
    }

    fn milestones(&self) -> Milestones {
        self.read(milestones::all)
    }

    fn days(&self, now: Now) -> Days {
        Days::of(&self.read(milestones::days), now.day)
    }

    fn due(&self, now: Now) -> usize {
        self.read(|connection| attempts::due(connection, now))
    }

    fn due_at(&self, identity: &str) -> Option<i64> {
        self.read(|connection| attempts::due_at(connection, identity))
    }

    fn has_tried_id(&self, id: &str) -> bool {
        self.read(|connection| attempts::has_tried_id(connection, id))
    }

    fn first_due(&self, now: Now, is_wanted: &dyn Fn(&Entry) -> bool) -> Option<Entry> {
        self.read(|connection| attempts::first_due(connection, now, is_wanted))
    }

    fn library(&self) -> Library {
        self.home.library()
    }
}

impl Notebook for Disk {
    fn analyses(&self) -> Vec<SavedAnalysis> {
        self.read(analyses::all)
    }

    fn save_analysis(&mut self, analysis: &SavedAnalysis, earlier: Option<&SavedAnalysis>) {
        self.change(Change::Analysis {
            row: AnalysisRow::of(analysis),
            earlier: earlier.map(AnalysisRow::of),
        });
    }

    fn remove_analysis(&mut self, name: &str) {
        self.change(Change::RemoveAnalysis(name.into()));
    }

    fn repertoire(&self) -> Repertoire {
        self.read(repertoire::all)
    }

    fn add_lines(&mut self, lines: &[Line]) {
        self.change(Change::Lines(lines.to_vec()));
    }

    fn remove_opening(&mut self, side: Side, stem: &Game) {
        self.change(Change::RemoveOpening(side, stem.clone()));
    }

    fn save_recall(&mut self, line: &Line, recall: Try) {
        self.change(Change::Recall(line.clone(), recall));
    }

    fn examined_games(&self) -> ExaminedGames {
        examined::all(&self.home)
    }

    /// A game that cannot be kept is examined again by the next report.
    fn keep_examined(&mut self, key: &GameKey, slips: &[Slip]) {
        let _ = examined::keep(&self.home, key, slips);
    }
}

impl Store for Disk {
    fn take_notice(&self) -> Option<ProgressMessage> {
        self.notices.borrow_mut().pop()
    }

    fn course(&self) -> &Course {
        self.course.get_or_init(|| self.home.course())
    }

    fn reach(&mut self, milestone: Milestone) {
        self.change(Change::Milestone(milestone));
    }

    fn game_tally(&self) -> GameTally {
        GameTally::of(self.finished_games().iter().map(|saved| &saved.game))
    }

    fn game_played_since(&self, time: i64) -> Option<(GameId, Match)> {
        let saved = self.unfinished_game().filter(|saved| saved.played_at >= time)?;
        Some((saved.id, saved.game))
    }

    fn save_place(&mut self, lesson: &Lesson, place: Place) {
        self.change(Change::Place(lesson.id.clone(), place));
    }

    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.read(|connection| attempts::has_tried(connection, &puzzle.identity()))
    }

    fn save_attempt(&mut self, entry: &Entry) {
        self.change(Change::Attempt(entry.clone()));
    }

    fn save_streak(&mut self, length: u32) {
        self.change(Change::Streak(length));
    }

    fn save_game(&mut self, earlier: Option<GameId>, game: &Match, now: Now) -> Option<GameId> {
        let id = games::new_id();
        self.change(Change::Game { earlier, id, row: GameRow::of(game, now.seconds as f64) });
        Some(id)
    }

    fn puzzle_path(&self, name: &str) -> PathBuf {
        self.home.0.join("puzzles").join(format!("{name}.toml"))
    }

    fn rewrite(&mut self, path: &Path, rewrite: Rewrite) -> Result<(), ReadError> {
        files::rewrite(path, rewrite)
    }
}
