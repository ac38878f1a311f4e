//! The opening explorer, the choice of a repertoire, and its drill.

mod choosing;
mod drilling;
mod explorer;
mod recital;

#[cfg(feature = "program")]
pub(crate) use choosing::drill_opening;
pub(crate) use choosing::drill_repertoire;
pub(crate) use explorer::Explorer;
