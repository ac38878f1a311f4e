//! A store that keeps everything in memory, and has no files.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use super::{GameId, Notebook, Rewrite, Store};
use crate::{
    board::{Game, Side},
    game::{ExaminedGames, GameKey, Match, SavedAnalysis, Slip},
    lesson::{Course, Lesson},
    notation::ReadError,
    practice::{
        DAY, Days, Entry, GameTally, History, Line, Milestone, Milestones, Now, Place, Places,
        Repertoire, Skills, Try, next_review,
    },
    puzzle::{Library, Puzzle},
};

#[derive(Default)]
pub(crate) struct Memory {
    course: OnceCell<Course>,
    places: Places,
    milestones: Milestones,
    pub(super) attempts: Vec<Entry>,
    skills: Skills,
    finished_games: Vec<Match>,
    analyses: Vec<SavedAnalysis>,
    repertoire: Repertoire,
    examined: ExaminedGames,
    /// By identity, when each missed puzzle comes back.
    due_at: BTreeMap<String, i64>,
    pub(super) files: HashMap<PathBuf, Vec<u8>>,
}

impl Memory {
    /// For a face that cannot lead to another lesson, and so need not read the course.
    pub fn without_lessons() -> Memory {
        Memory { course: Course::default().into(), ..Memory::default() }
    }
}

impl History for Memory {
    fn skills(&self) -> Skills {
        self.skills.clone()
    }

    fn places(&self) -> Places {
        self.places.clone()
    }

    fn milestones(&self) -> Milestones {
        self.milestones.clone()
    }

    fn days(&self, now: Now) -> Days {
        let dates = self.attempts.iter().map(|entry| (entry.finished_at / DAY) as i32);
        Days::of(&dates.collect(), now.day)
    }

    fn due(&self, now: Now) -> usize {
        self.due_at.values().filter(|&&time| time <= now.seconds).count()
    }

    fn due_at(&self, identity: &str) -> Option<i64> {
        self.due_at.get(identity).copied()
    }

    fn has_tried_id(&self, id: &str) -> bool {
        self.attempts.iter().any(|entry| entry.puzzle.as_deref() == Some(id))
    }

    fn first_due(&self, now: Now, is_wanted: &dyn Fn(&Entry) -> bool) -> Option<Entry> {
        let mut due = Vec::from_iter(self.due_at.iter().filter(|&(_, &time)| time <= now.seconds));
        due.sort_by_key(|&(_, &time)| time);
        let last_at = |identity| self.attempts.iter().rfind(|entry| entry.identity == identity);
        let mut entries = due.into_iter().filter_map(|(identity, _)| last_at(identity.as_str()));
        entries.find(|entry| is_wanted(entry)).cloned()
    }

    fn library(&self) -> Library {
        Library::shipped()
    }
}

impl Notebook for Memory {
    fn analyses(&self) -> Vec<SavedAnalysis> {
        self.analyses.clone()
    }

    /// Nothing else can have saved under its name.
    fn save_analysis(&mut self, analysis: &SavedAnalysis, _: Option<&SavedAnalysis>) {
        self.remove_analysis(&analysis.name);
        self.analyses.insert(0, analysis.clone());
    }

    fn remove_analysis(&mut self, name: &str) {
        self.analyses.retain(|own| own.name != name);
    }

    fn repertoire(&self) -> Repertoire {
        self.repertoire.clone()
    }

    fn add_lines(&mut self, lines: &[Line]) {
        self.repertoire.lines.extend_from_slice(lines);
    }

    fn remove_opening(&mut self, side: Side, stem: &Game) {
        self.repertoire.lines.retain(|own| !own.is_of(side, stem));
    }

    fn save_recall(&mut self, line: &Line, recall: Try) {
        let is_it = |own: &&mut Line| (own.side, &own.moves) == (line.side, &line.moves);
        if let Some(own) = self.repertoire.lines.iter_mut().find(is_it) {
            own.tries.push(recall);
        }
    }

    fn examined_games(&self) -> ExaminedGames {
        self.examined.clone()
    }

    fn keep_examined(&mut self, key: &GameKey, slips: &[Slip]) {
        self.examined.insert(key.clone(), slips.to_vec());
    }
}

impl Store for Memory {
    fn course(&self) -> &Course {
        self.course.get_or_init(Course::shipped)
    }

    fn reach(&mut self, milestone: Milestone) {
        self.milestones.0.insert(milestone);
    }

    fn game_tally(&self) -> GameTally {
        GameTally::of(&self.finished_games)
    }

    fn game_played_since(&self, _time: i64) -> Option<(GameId, Match)> {
        None
    }

    fn save_place(&mut self, lesson: &Lesson, place: Place) {
        let is_done = place.is_done || self.places.is_done(lesson);
        self.places.0.insert(lesson.id.clone(), Place { is_done, ..place });
    }

    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        let identity = puzzle.identity();
        self.attempts.iter().any(|entry| entry.identity == identity)
    }

    fn save_attempt(&mut self, entry: &Entry) {
        let key = |entry: &Entry| entry.serial.map(|serial| (serial, entry.finished_at));
        let mut tries = Vec::new();
        for earlier in self.attempts.iter_mut().filter(|own| own.identity == entry.identity) {
            if entry.serial.is_some() && key(earlier) == key(entry) {
                *earlier = entry.clone();
                return;
            }
            tries.push(earlier.as_try());
        }
        if tries.is_empty() {
            self.skills.rate(entry);
        }
        tries.push(entry.as_try());
        self.due_at.extend(next_review(&tries).map(|time| (entry.identity.clone(), time)));
        self.attempts.push(entry.clone());
    }

    /// Nothing that uses this store shows a best streak, so none is kept.
    fn save_streak(&mut self, _length: u32) {}

    fn save_game(&mut self, _: Option<GameId>, game: &Match, _: Now) -> Option<GameId> {
        self.finished_games.extend(game.is_over().then(|| game.clone()));
        None
    }

    fn puzzle_path(&self, name: &str) -> PathBuf {
        format!("{name}.toml").into()
    }

    fn rewrite(&mut self, path: &Path, rewrite: Rewrite) -> Result<(), ReadError> {
        if let Some(after) = rewrite(self.files.get(path).map(Vec::as_slice))? {
            self.files.insert(path.into(), after);
        }
        Ok(())
    }
}
