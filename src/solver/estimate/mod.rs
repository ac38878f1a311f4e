//! What a position is probably worth, where the exact score is out of reach.
//!
//! [`weights::Weights`] evaluate a position at a glance, a [`Lookahead`] searches a few plies down
//! to them, and an [`Outlook`] holds the result for every move. The exact search orders its moves
//! by them, so they change its speed and never its scores.

mod lookahead;
mod move_list;
mod outlook;
mod patterns;
pub(super) mod weights;

pub(super) use lookahead::Lookahead;
pub(super) use move_list::MoveList;
pub(crate) use outlook::{Estimate, Outlook};
pub(super) use patterns::Patterns;
pub(super) use weights::{DISC, SHIPPED};
