//! How threads share one search.
//!
//! Every thread searches the same position, and they share results through the table. Each shows
//! the others which positions it is in. After a node's first move, a thread puts off any move that
//! another is in and takes the next, so they spread over the tree. A thread that finishes a node
//! calls back any other that is still inside it.

use std::{
    panic,
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    thread,
};

use super::{Stopped, estimate::MoveList, limits::Meter};
use crate::board::{Discs, Square, kernel::Kernel};

/// The cost of a move that has been put off, which sorts it behind all the others.
const PUT_OFF: i32 = 1 << 20;

/// Why a search unwinds without a result.
#[derive(Clone, Copy, Debug)]
pub(super) enum Unwind {
    Stopped(Stopped),
    /// Another thread has finished a node above this one.
    Recalled,
}

impl Unwind {
    /// Why the whole search has to end, if it does.
    fn reason(self) -> Option<Stopped> {
        match self {
            Unwind::Stopped(why) => Some(why),
            Unwind::Recalled => None,
        }
    }
}

/// Runs one search on a thread for each of the `tables`, and gives the first result.
///
/// If a thread panics, the others are recalled and the caller panics.
pub(super) fn work<Own: Send, T: Copy + Send>(
    tables: &mut [Own],
    meter: &mut Meter,
    search: impl Fn(Seat, &mut Own, Meter) -> (Result<T, Unwind>, Meter) + Sync,
) -> Result<T, Stopped> {
    let crew = Vec::from_iter(tables.iter().map(|_| Worker::default()));
    let work = |(own, table): (usize, &mut Own)| {
        let _dismissal = DismissOnDrop(&crew);
        search(Seat { crew: &crew, own }, table, Meter::new(meter.limits.clone()))
    };
    let mut seats = tables.iter_mut().enumerate();
    let first = seats.next();
    let results: Vec<_> = if crew.len() == 1 {
        Vec::from_iter(first.map(work))
    } else {
        thread::scope(|scope| {
            let helpers: Vec<_> = seats.map(|seat| scope.spawn(|| work(seat))).collect();
            let mut results = Vec::from_iter(first.map(work));
            for helper in helpers {
                results.push(helper.join().unwrap_or_else(|why| panic::resume_unwind(why)));
            }
            results
        })
    };
    for (_, own) in &results {
        meter.absorb(own);
    }
    // The first thread to end has a result or a reason to stop, and it recalls the others.
    let found = results.iter().find_map(|(result, _)| result.ok());
    let stopped = results.iter().find_map(|(result, _)| result.err()?.reason());
    found.ok_or(stopped.unwrap_or(Stopped::Cancelled))
}

#[repr(align(64))]
struct Worker {
    /// By number of empties, the hash of the position that it is in. A clash only costs time.
    path: [AtomicU64; 65],
    /// The empties of the node that it should go back to, or 0.
    recall: AtomicUsize,
}

impl Default for Worker {
    fn default() -> Worker {
        Worker { path: [0; 65].map(AtomicU64::new), recall: AtomicUsize::new(0) }
    }
}

/// Calls every thread back out of the whole search when one ends, by a result or by a panic.
struct DismissOnDrop<'a>(&'a [Worker]);

impl Drop for DismissOnDrop<'_> {
    fn drop(&mut self) {
        for worker in self.0 {
            worker.recall.store(usize::MAX, Relaxed);
        }
    }
}

/// One thread's place in the crew.
#[derive(Clone, Copy)]
pub(super) struct Seat<'a> {
    crew: &'a [Worker],
    pub own: usize,
}

impl<'a> Seat<'a> {
    #[inline(always)]
    pub fn has_company(self) -> bool {
        self.crew.len() > 1
    }

    /// Counts a node, unless the thread has to stop or to go back.
    #[inline(always)]
    pub fn visit(self, meter: &mut Meter) -> Result<(), Unwind> {
        meter.visit().map_err(Unwind::Stopped)?;
        let is_recalled = self.crew[self.own].recall.load(Relaxed) != 0;
        if is_recalled { Err(Unwind::Recalled) } else { Ok(()) }
    }

    /// Searches a node, in sight of the other threads if it is shared. When one of them finishes
    /// it first, the search starts again and finds the result in the table.
    #[inline(always)]
    pub fn search_node(
        self,
        discs: Discs,
        is_shared: bool,
        mut search: impl FnMut() -> Result<i32, Unwind>,
    ) -> Result<i32, Unwind> {
        loop {
            if is_shared {
                self.enter(discs);
            }
            let result = search();
            if !is_shared {
                return result;
            }
            self.leave(discs, result.is_ok());
            if !matches!(result, Err(Unwind::Recalled)) || !self.end_recall_at(discs) {
                return result;
            }
        }
    }

    /// The cheapest move that is left. With `may_put_off`, a move that another thread is in goes
    /// to the back of the list, once.
    #[inline(always)]
    pub fn next_move(
        self,
        kernel: impl Kernel,
        discs: Discs,
        list: &mut MoveList,
        may_put_off: bool,
    ) -> Option<Square> {
        loop {
            let (square, cost) = list.pop()?;
            if !may_put_off || cost == PUT_OFF || !self.is_taken(kernel.play(discs, square)) {
                return Some(square);
            }
            list.push(square, PUT_OFF);
        }
    }

    fn others_in(self, discs: Discs) -> impl Iterator<Item = &'a Worker> {
        let empties = discs.empty().len();
        let hash = discs.hash();
        let is_in = move |&(at, worker): &(usize, &Worker)| {
            at != self.own && worker.path[empties].load(Relaxed) == hash
        };
        self.crew.iter().enumerate().filter(is_in).map(|(_, worker)| worker)
    }

    fn is_taken(self, discs: Discs) -> bool {
        self.others_in(discs).next().is_some()
    }

    fn enter(self, discs: Discs) {
        self.crew[self.own].path[discs.empty().len()].store(discs.hash(), Relaxed);
    }

    fn leave(self, discs: Discs, is_finished: bool) {
        let empties = discs.empty().len();
        self.crew[self.own].path[empties].store(0, Relaxed);
        if is_finished {
            for worker in self.others_in(discs) {
                worker.recall.fetch_max(empties, Relaxed);
            }
        }
    }

    /// Clears the thread's recall if it was to this node, and says whether it was.
    fn end_recall_at(self, discs: Discs) -> bool {
        let empties = discs.empty().len();
        self.crew[self.own]
            .recall
            .fetch_update(Relaxed, Relaxed, |recall| (recall <= empties).then_some(0))
            .is_ok()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::solver::Limits;

    #[test]
    fn a_panic_on_any_thread_recalls_the_others_and_reaches_the_caller() {
        for failing in 0..3 {
            let recalled = AtomicUsize::new(0);
            let search = |seat: Seat, (): &mut (), mut meter: Meter| {
                assert!(seat.own != failing, "broken");
                loop {
                    if let Err(why) = seat.visit(&mut meter) {
                        recalled.fetch_add(matches!(why, Unwind::Recalled).into(), Relaxed);
                        return (Err::<(), _>(why), meter);
                    }
                }
            };
            let limits = Limits::default().time(Duration::from_secs(20));
            let panic = panic::catch_unwind(|| work(&mut [(); 3], &mut Meter::new(limits), search));
            assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"broken"));
            assert_eq!(recalled.into_inner(), 2);
        }
    }
}
