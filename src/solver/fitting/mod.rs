//! How the shipped weights are made and measured. The commands are in `docs/performance.md`.

pub(crate) mod accuracy;
#[cfg(feature = "tools")]
pub(crate) mod evaluation;
#[cfg(feature = "tools")]
pub(crate) mod likeness;
mod self_play;
