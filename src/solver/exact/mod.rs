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
mod middle;
mod ordering;
mod root;
mod shallow;
mod table;
mod twisted;

pub(super) use root::Exact;

use super::limits::Meter;
use crate::board::{Discs, kernel::Kernel, stable_discs};
use crew::Seat;
use middle::LocalTable;
use table::Table;

/// One thread's search.
struct Search<'a, K> {
    kernel: K,
    meter: Meter,
    table: &'a Table,
    local: &'a mut LocalTable,
    seat: Seat<'a>,
}

/// The opponent keeps its stable discs whatever happens, which caps the mover's score.
///
/// Finding them is slow, so it is tried only for targets so high that it is likely to settle them.
#[inline(always)]
fn stability_cap(discs: Discs, empties: usize, target: i32) -> Option<i32> {
    let cap = |kept: u64| 64 - 2 * kept.count_ones() as i32;
    if target < 2 * empties as i32 - 6 || cap(discs.opponent) >= target {
        return None;
    }
    Some(cap(stable_discs(discs.opponent, discs.mover | discs.opponent)))
        .filter(|&cap| cap < target)
}

impl<K: Kernel> Search<'_, K> {
    /// The final score if the opponent cannot move either.
    #[inline(always)]
    fn score_if_over(&self, discs: Discs) -> Option<i32> {
        self.kernel.moves(discs.pass()).is_empty().then(|| discs.final_score().discs())
    }
}
