//! The name by which an idea refers to the lesson that teaches it.

use std::fmt;

/// The id of a shipped lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LessonId(&'static str);

impl LessonId {
    pub const fn new(id: &'static str) -> LessonId {
        LessonId(id)
    }

    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
