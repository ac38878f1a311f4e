//! The last ten squares, solved with no evaluation and no threads.
//!
//! Every layer asks one question, whether the score reaches an even `target`, and answers with a
//! bound: at or above the target it is a lower bound, and below it an upper one. A move reaches
//! the target if the opponent then fails to reach `2 - target`.
//!
//! | File | Empties | Sorts moves by | Remembers in |
//! |---|---|---|---|
//! | `middle.rs` | 7 to 10 | mobility | a small table of the thread's own |
//! | `shallow.rs` | 5 and 6 | parity | |
//! | `last.rs`, `last_flips.rs` | 4 and fewer | parity | |

mod bounds;
mod last;
mod last_flips;
mod local_table;
mod middle;
mod node;
mod search;
mod shallow;

pub(super) use bounds::Bounds;
pub(super) use local_table::LocalTable;
pub(super) use middle::EMPTIES;
pub(super) use node::freedom;
pub(super) use search::{Ending, ROUT, stability_cap};
