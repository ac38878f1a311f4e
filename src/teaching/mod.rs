//! What a teacher hands out, what the pupils hand in, and the table that a class's work makes.

mod class;
mod exercise;
mod material;
mod pupil;
#[cfg(test)]
mod tests;

pub(crate) use class::Class;
pub(crate) use exercise::{Codes, Exercise, codes_of, exercises_of, keys_of, numbered};
pub(crate) use material::{Material, MaterialReader, refuse_a_page};
pub(crate) use pupil::{Pupil, RESULT_CLOSING, RESULT_OPENING, has_results, is_export};
