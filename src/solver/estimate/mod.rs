//! What a position is probably worth at a glance, or a few plies ahead.
//!
//! [`weights::Weights`] evaluate a position, a [`Lookahead`] searches a few plies down to them, and
//! an [`Outlook`] holds the result for every move. None keeps a table, so their answers depend on
//! the position alone. A short proof of a [`WipeOut`] overrules them.

pub(super) mod effort;
pub(super) mod guess;
pub(super) mod inputs;
mod lookahead;
mod measured;
mod measured_lopsided;
mod move_list;
mod outlook;
pub(super) mod patterns;
#[cfg(test)]
mod tests;
pub(super) mod weights;
pub(super) mod wipe_out;

pub(crate) use effort::Effort;
pub(crate) use guess::Estimate;
pub(super) use lookahead::{INFINITE, Lookahead, Window};
pub(super) use move_list::MoveList;
pub(crate) use outlook::Outlook;
pub(super) use patterns::Patterns;
pub(super) use weights::{DISC, SHIPPED};
pub(super) use wipe_out::WipeOut;
