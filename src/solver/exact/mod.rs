//! The exact score, by a search in layers: the fewer the empty squares, the less it thinks.
//!
//! Every layer asks one question, whether the score reaches an even `target`, and answers with a
//! bound: at or above the target it is a lower bound, and below it an upper one. A move reaches
//! the target if the opponent then fails to reach `2 - target`.
//!
//! | File | Empties | Sorts moves by | Remembers in |
//! |---|---|---|---|
//! | `root.rs` | the position asked about | a fixed order | |
//! | `deep.rs` | 11 and more | the evaluation | the shared table |
//! | `middle.rs` | 6 to 10 | mobility | a small table of the thread's own |
//! | `shallow.rs` | 5 | parity | |
//! | `last.rs`, `last_flips.rs` | 4 and fewer | parity | |
//!
//! `crew.rs` shares the upper layer between threads. `twisted.rs` searches under a changed rule,
//! and hands over to these layers once the change no longer matters.

mod crew;
mod deep;
mod last;
mod last_flips;
mod local_table;
mod middle;
mod node;
mod ordering;
mod root;
mod search;
mod shallow;
mod table;
mod twisted;

pub(super) use root::{DEFAULT_TABLE_MB, Exact};
