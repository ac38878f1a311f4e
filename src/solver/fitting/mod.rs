//! How the shipped weights and margins are made and measured. `docs/engine.md` has the commands.

pub(crate) mod evaluation;
mod head;
mod learner;
#[cfg(feature = "tools")]
pub(crate) mod likeness;
#[cfg(feature = "tools")]
pub(crate) mod margins;
pub(super) mod self_play;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
