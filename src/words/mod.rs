//! What the coach says, as whole sentences. Every square and number in them comes from a typed
//! message or from the board.

mod account;
mod contrast;
mod corners;
mod describe;
mod edges;
mod endings;
mod hints;
mod missed;
mod mobility;
mod names;
mod outcome;
mod passes;
pub(crate) mod phrase;
mod squeezes;
mod teller;
#[cfg(test)]
mod tests;

pub(crate) use account::{Account, Passage, Secrecy};
pub(crate) use contrast::{contrast_counts, contrast_heading};
pub(crate) use describe::{
    RULES, choices, describe_move, describe_position, goal_in_words, result_in_words, why_illegal,
};
pub(crate) use hints::Hints;
pub(crate) use outcome::verdict_on;
pub(crate) use teller::Voice;
