//! What a position is probably worth at a glance, or a few plies ahead.
//!
//! [`weights::Weights`] evaluate a position, a [`Lookahead`] searches a few plies down to them, and
//! an [`Outlook`] holds the result for every move. None keeps a table, so their answers depend on
//! the position alone. A short proof of a [`WipeOut`] overrules them.

pub(super) mod effort;
mod lookahead;
mod measured;
mod measured_lopsided;
pub(super) mod patterns;
#[cfg(test)]
mod tests;
pub(super) mod value;
pub(super) mod weights;
pub(super) mod wipe_out;

pub(crate) use effort::Effort;
pub(crate) use lookahead::Outlook;
pub(super) use lookahead::{INFINITE, Lookahead, MoveList, Window};
pub(super) use patterns::Patterns;
pub(crate) use value::{Estimate, LEAST_ESTIMATED_GAP, Value};
pub(super) use weights::{DISC, SHIPPED};
pub(super) use wipe_out::WipeOut;
