//! The shipped lessons and the player's own, in order.

use std::{path::Path, sync::Arc};

use include_dir::{Dir, include_dir};

use super::{Lesson, file};
use crate::{
    notation::{Origin, ReadError, Source, nearest},
    puzzle::{Home, embedded_sources, rename_clashes},
};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

#[derive(Clone, Debug, Default)]
pub(crate) struct Course {
    pub lessons: Vec<Arc<Lesson>>,
    /// The errors of the files that could not be read.
    pub errors: Vec<ReadError>,
}

impl Course {
    pub fn shipped() -> Course {
        Course::read(embedded_sources(&SHIPPED))
    }

    pub fn load(home: &Home) -> Course {
        Course::read(
            embedded_sources(&SHIPPED)
                .chain(home.toml_files("lessons").iter().map(|path| Source::open(path))),
        )
    }

    fn read(sources: impl Iterator<Item = Result<Source, ReadError>>) -> Course {
        let (mut lessons, mut errors) = (Vec::new(), Vec::new());
        for source in sources {
            match source.and_then(|source| file::read(&source)) {
                Ok(mut lesson) => {
                    let is_shipped = lesson.origin.path.is_none();
                    lesson.steps.iter_mut().for_each(|step| step.is_shipped = is_shipped);
                    lessons.push(lesson);
                }
                Err(error) => errors.push(error),
            }
        }
        rename_clashes(lessons.iter_mut().map(|lesson| &mut lesson.id));
        Course { lessons: lessons.into_iter().map(Arc::new).collect(), errors }
    }

    pub fn find(&self, id: &str) -> Option<&Arc<Lesson>> {
        self.lessons.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    /// The lesson that comes after one of the course's own.
    pub fn after(&self, lesson: &Lesson) -> Option<&Arc<Lesson>> {
        self.lessons.iter().skip_while(|own| own.origin != lesson.origin).nth(1)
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

/// The lesson of a file or an id.
pub(crate) fn open_lesson(name: &str, course: &Course) -> Result<Arc<Lesson>, ReadError> {
    if Path::new(name).is_file() {
        return file::read(&Source::open(Path::new(name))?).map(Arc::new);
    }
    course.find(name).cloned().ok_or_else(|| {
        let guess = nearest(name, course.lessons.iter().map(|lesson| lesson.id.as_str()))
            .filter(|&(_, likeness)| likeness > 0.7);
        let help = guess.map_or("`outflank list --lessons` shows the ids".into(), |(id, _)| {
            format!("did you mean {id}?")
        });
        ReadError::new(Origin::named(name), "no such file or lesson id", help)
    })
}
