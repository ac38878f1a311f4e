//! What an input holds: puzzles or lessons.

use std::{cell::LazyCell, path::Path, sync::Arc};

use crate::{
    lesson::{self, Course, Lesson, is_lesson},
    notation::{Opened, Origin, ReadError, Stream},
    puzzle::{Library, Puzzle, Room, read_opened},
};

/// The names that stand for the whole shipped course.
const COURSE: [&str; 2] = ["lessons", "course"];

/// What a teacher can hand out.
#[derive(Clone)]
pub(crate) enum Material {
    Puzzle(Box<Puzzle>),
    Lesson(Arc<Lesson>),
}

impl From<Puzzle> for Material {
    fn from(puzzle: Puzzle) -> Material {
        Material::Puzzle(Box::new(puzzle))
    }
}

/// Reads inputs one after another, and limits how much they hold together.
pub(crate) struct MaterialReader<'a> {
    room: Room,
    library: LazyCell<Library, Box<dyn FnOnce() -> Library + 'a>>,
}

impl<'a> MaterialReader<'a> {
    /// The library has the puzzles that a lesson may name.
    pub fn new(library: impl FnOnce() -> Library + 'a) -> MaterialReader<'a> {
        MaterialReader { room: Room::default(), library: LazyCell::new(Box::new(library)) }
    }

    pub fn in_file(&mut self, origin: &Origin, file: Opened) -> Vec<Result<Material, ReadError>> {
        match file {
            Opened::Toml(source) if is_lesson(&source) => {
                vec![lesson::read(&source, &self.library).map(Arc::new).map(Material::Lesson)]
            }
            file => self.puzzles(origin, read_opened(file)),
        }
    }

    /// What a name that is no file stands for: the course, or else puzzles, or else a lesson.
    pub fn named(
        &mut self,
        name: &str,
        puzzles: impl FnOnce() -> Stream<Puzzle>,
        course: impl FnOnce() -> Course,
    ) -> Vec<Result<Material, ReadError>> {
        if COURSE.contains(&name) {
            return Course::shipped().lessons.into_iter().map(Material::Lesson).map(Ok).collect();
        }
        let puzzles = self.puzzles(&Origin::named(name), puzzles());
        if puzzles.iter().all(Result::is_err)
            && let Some(lesson) = course().find(name)
        {
            return vec![Ok(Material::Lesson(lesson.clone()))];
        }
        puzzles
    }

    fn puzzles(
        &mut self,
        origin: &Origin,
        all: Stream<Puzzle>,
    ) -> Vec<Result<Material, ReadError>> {
        self.room.hold(all, origin).into_iter().map(|read| read.map(Material::from)).collect()
    }
}

/// An exported page has moves in its text, which must not be taken for games.
pub(crate) fn refuse_a_page(name: &str) -> Result<(), ReadError> {
    if Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html")) {
        let help = "give the pack or the lesson that it was made from";
        return Err(ReadError::new(Origin::named(name), "this is a page", help));
    }
    Ok(())
}
