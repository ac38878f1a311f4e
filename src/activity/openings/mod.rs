//! The opening explorer, the choice of a repertoire, and its drill.

mod drilling;
mod explorer;
mod recital;

#[cfg(feature = "program")]
pub(crate) use explorer::drill_opening;
pub(crate) use explorer::{Explorer, drill_repertoire};
