//! What a teacher hands out, what the pupils hand in, and the table that a class's work makes.

mod class;
#[path = "../page/exercise.rs"]
mod exercise;
mod keys;
mod material;
mod pupil;
mod results;
mod roster;
#[cfg(test)]
mod tests;

pub(crate) use class::Class;
pub(crate) use exercise::{Codes, Exercise, exercises_of};
pub(crate) use keys::keys_of;
pub(crate) use material::{Material, MaterialReader, refuse_a_page};
pub(crate) use pupil::{Pupil, has_results, is_export};
pub(crate) use results::{RESULT_CLOSING, RESULT_OPENING};
pub(crate) use roster::Roster;

/// Each with its number among its own kind, puzzles or lessons.
pub(crate) fn numbered(materials: &[Material]) -> Vec<(usize, &Material)> {
    exercise::numbered(materials)
}

/// Nothing, unless this step is an exercise. A puzzle has only step 0.
pub(crate) fn codes_of(material: &Material, step: usize) -> Option<Codes> {
    match material {
        Material::Puzzle(puzzle) => Some(Codes::of_puzzle(puzzle)),
        Material::Lesson(lesson) => {
            lesson.steps.get(step)?.is_exercise().then(|| Codes::of_step(lesson, step))
        }
    }
}
