//! The shipped lessons and the player's own, in order.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::{LazyLibrary, Lesson, RULEBOOK, file};
use crate::{
    coach::Theme,
    notation::{ReadError, Source},
    puzzle::{UniqueIds, embedded_sources},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static SHIPPED: LazyLock<Course> =
    LazyLock::new(|| Course::default().with(embedded_sources(&FILES), &RULEBOOK));

#[derive(Clone, Debug, Default)]
pub(crate) struct Course {
    pub lessons: Vec<Arc<Lesson>>,
    /// The errors of the files that could not be read.
    pub errors: Vec<ReadError>,
}

/// One of the shipped chapters.
#[derive(Clone, Debug)]
pub(crate) struct Chapter {
    /// There is at least one.
    pub lessons: Vec<Arc<Lesson>>,
    /// What its test is on: its own ideas, or if it has none, all that came before.
    pub ideas: Vec<Theme>,
}

impl Chapter {
    pub fn first(&self) -> &Lesson {
        &self.lessons[0]
    }

    pub fn name(&self) -> &str {
        &self.first().chapter
    }
}

impl Course {
    pub fn shipped() -> Course {
        SHIPPED.clone()
    }

    /// The same with more lessons at its end.
    pub fn with(
        mut self,
        files: impl IntoIterator<Item = Result<Source, ReadError>>,
        library: LazyLibrary,
    ) -> Course {
        let mut ids = UniqueIds::default();
        for lesson in &self.lessons {
            ids.claim(lesson.id.as_str());
        }
        let mut bytes_left = file::MOST_BYTES;
        for source in files {
            let read = source.and_then(|source| {
                let lesson = file::read_within(&source, library, bytes_left)?;
                bytes_left -= source.text().len();
                Ok(lesson)
            });
            match read {
                Ok(mut lesson) => {
                    for step in &mut lesson.steps {
                        step.is_shipped = lesson.origin.path.is_none();
                    }
                    lesson.id = ids.claim(lesson.id.as_str()).into();
                    self.lessons.push(lesson.into());
                }
                Err(error) => self.errors.push(error),
            }
        }
        self
    }

    pub fn find(&self, id: &str) -> Option<&Arc<Lesson>> {
        self.lessons.iter().find(|lesson| lesson.id.as_str().eq_ignore_ascii_case(id))
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        let shipped = &self.lessons[..self.lessons.partition_point(|lesson| lesson.is_shipped())];
        let mut chapters = Vec::new();
        let mut so_far = Vec::new();
        for lessons in shipped.chunk_by(|one, next| one.chapter == next.chapter) {
            let own = Vec::from_iter(lessons.iter().flat_map(|lesson| lesson.ideas()));
            so_far.extend(&own);
            let ideas = if own.is_empty() { so_far.clone() } else { own };
            chapters.push(Chapter { lessons: lessons.to_vec(), ideas });
        }
        chapters
    }

    /// Every term of the course and of one more lesson, in alphabetical order.
    pub fn glossary(&self, also: Option<&Lesson>) -> Vec<(String, String)> {
        let lessons = also.into_iter().chain(self.lessons.iter().map(Arc::as_ref));
        let mut terms: Vec<_> = lessons.flat_map(|lesson| lesson.glossary.clone()).collect();
        terms.sort_by_key(|(term, _)| term.to_lowercase());
        terms.dedup_by_key(|(term, _)| term.to_lowercase());
        terms
    }
}
