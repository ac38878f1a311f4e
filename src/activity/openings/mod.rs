//! The opening explorer, the repertoire, and its drill.

mod adding;
mod drilling;
mod explorer;
mod recital;
mod tree;
mod whose;

pub(crate) use adding::drill_repertoire;
#[cfg(feature = "program")]
pub(crate) use adding::{Addition, drill_lines, drill_opening};
pub(crate) use explorer::Explorer;
pub(crate) use tree::RepertoireTree;
pub(super) use tree::partings_of;
