//! The exact score, by searches that each ask whether it reaches an even target.
//!
//! `root.rs` chooses the targets, starting from the guess of `plan.rs`. `search.rs` searches with a
//! table that threads share, and leaves the last squares to `ending`.
//!
//! Estimates only choose what to try first here. They change the speed, and never a score.

mod plan;
mod root;
mod search;
mod table;

pub(super) use root::{DEFAULT_TABLE_MB, Exact};
