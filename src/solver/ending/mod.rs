//! The last eleven squares, solved with no evaluation and no threads.
//!
//! Every layer asks one question, whether the score reaches an even `target`, and answers with a
//! bound: at or above the target it is a lower bound, and below it an upper one. A move reaches
//! the target if the opponent then fails to reach `2 - target`.
//!
//! | Layer | Empties | Sorts moves by | Remembers in |
//! |---|---|---|---|
//! | `middle` | 7 to 11 | mobility | a small table of the thread's own |
//! | `shallow` | 5 and 6 | parity | |
//! | `last_four` | 4 and fewer | parity | |

mod children;
mod last;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod wide;

pub(super) use search::{EMPTIES, EndingSearch, ROUT, freedom, stability_cap};
pub(super) use table::{Bounds, LocalTable};
