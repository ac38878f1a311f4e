//! The search for estimates that are to be trusted: deep in the midgame, and then to the end.
//!
//! It is a principal variation search with a table and aspiration windows. Multi-ProbCut leaves a
//! line out when a much shorter search lies far outside the window, by margins that are fitted
//! (`estimate/measured.rs`). On one thread, and from an empty table, it always does the same.

#[cfg(feature = "program")]
mod forecast;
mod inquiry;
mod leaders;
mod search;
mod table;
#[cfg(test)]
mod tests;

#[cfg(feature = "program")]
pub(crate) use forecast::Forecast;
pub(crate) use inquiry::Inquiry;
pub(super) use inquiry::Selective;
pub(crate) use leaders::Leaders;
pub(super) use table::MoveHints;
