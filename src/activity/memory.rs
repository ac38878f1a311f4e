//! A store that keeps everything in memory, and has no files.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, HashMap},
    io,
    path::{Path, PathBuf},
};

use super::{GameId, Store};
use crate::{
    game::Match,
    lesson::{Course, Lesson},
    notation::ReadError,
    practice::{Entry, History, Now, Place, Places, Skills, next_review},
    puzzle::{Library, Puzzle, Save},
};

#[derive(Default)]
pub(crate) struct Memory {
    course: OnceCell<Course>,
    places: Places,
    pub(super) attempts: Vec<Entry>,
    skills: Skills,
    /// By id, when each missed puzzle comes back.
    due_at: BTreeMap<String, i64>,
    files: HashMap<PathBuf, Vec<u8>>,
}

impl History for Memory {
    fn skills(&self) -> Skills {
        self.skills.clone()
    }

    fn has_tried_id(&self, id: &str) -> bool {
        self.attempts.iter().any(|entry| entry.puzzle.as_deref() == Some(id))
    }

    fn due(&self, now: Now) -> Vec<String> {
        let mut due = Vec::from_iter(self.due_at.iter().filter(|&(_, &time)| time <= now.seconds));
        due.sort_by_key(|&(_, &time)| time);
        due.into_iter().map(|(id, _)| id.clone()).collect()
    }

    fn library(&self) -> Library {
        Library::shipped()
    }
}

impl Store for Memory {
    fn course(&self) -> &Course {
        self.course.get_or_init(Course::shipped)
    }

    fn places(&self) -> Places {
        self.places.clone()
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
        let earlier = self.attempts.iter().filter(|earlier| earlier.identity == entry.identity);
        let mut tries = Vec::from_iter(earlier.map(Entry::as_try));
        if let Some(skills) = self.skills.after(entry, &tries) {
            self.skills = skills;
        }
        tries.push(entry.as_try());
        self.due_at.extend(entry.puzzle.clone().zip(next_review(&tries)));
        self.attempts.push(entry.clone());
    }

    /// Nothing that uses this store shows a best streak or an earlier game, so neither is kept.
    fn save_streak(&mut self, _length: u32) {}

    fn save_game(&mut self, _id: Option<GameId>, _game: &Match) -> Option<GameId> {
        None
    }

    fn puzzle_path(&self, name: &str) -> PathBuf {
        format!("{name}.toml").into()
    }

    fn content(&self, path: &Path) -> Result<Option<Vec<u8>>, ReadError> {
        Ok(self.files.get(path).cloned())
    }

    fn write(&mut self, save: &Save) -> io::Result<()> {
        self.files.insert(save.path.clone(), save.text.clone().into_bytes());
        Ok(())
    }
}
