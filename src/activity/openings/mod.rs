//! The opening explorer, the choice of a repertoire, and its drill.

mod choosing;
mod drilling;
mod explorer;
mod recital;

pub(crate) use choosing::{drill_opening, drill_repertoire};
pub(crate) use explorer::Explorer;
