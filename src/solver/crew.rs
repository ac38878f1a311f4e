//! How threads share one search.
//!
//! Every thread searches the same position, and they share results through the table. Each shows
//! the others which positions it is in. After a node's first move, a thread puts off any move that
//! another is in and takes the next, so they spread over the tree. A thread that finishes a node
//! calls back any other that is still inside it.

use std::{
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    thread,
};

use super::{Stopped, limits::Meter};
use crate::board::Discs;

/// Why a search unwinds without a result.
#[derive(Clone, Copy, Debug)]
pub(super) enum Interrupt {
    Stopped(Stopped),
    /// Another thread has finished a node above this one.
    Recalled,
}

impl Interrupt {
    /// Why the whole search has to end, if it does.
    fn reason(self) -> Option<Stopped> {
        match self {
            Interrupt::Stopped(why) => Some(why),
            Interrupt::Recalled => None,
        }
    }
}

/// Runs one search on a thread for each of the `belongings`, and gives the first result.
pub(super) fn work<Own: Send, T: Copy + Send>(
    belongings: &mut [Own],
    meter: &mut Meter,
    search: impl Fn(Seat, &mut Own, Meter) -> (Result<T, Interrupt>, Meter) + Sync,
) -> Result<T, Stopped> {
    let crew = Vec::from_iter(belongings.iter().map(|_| Worker::default()));
    let work = |(own, belongings): (usize, &mut Own)| {
        let seat = Seat { crew: &crew, own };
        let ended = search(seat, belongings, Meter::new(meter.limits.clone()));
        seat.dismiss_all();
        ended
    };
    let mut seats = belongings.iter_mut().enumerate();
    let first = seats.next();
    let results: Vec<_> = if crew.len() == 1 {
        Vec::from_iter(first.map(work))
    } else {
        thread::scope(|scope| {
            let helpers: Vec<_> = seats.map(|seat| scope.spawn(|| work(seat))).collect();
            let mut results = Vec::from_iter(first.map(work));
            results.extend(helpers.into_iter().flat_map(thread::ScopedJoinHandle::join));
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

    fn others_in(self, discs: Discs) -> impl Iterator<Item = &'a Worker> {
        let empties = discs.empty().len();
        let hash = discs.hash();
        let is_in = move |&(at, worker): &(usize, &Worker)| {
            at != self.own && worker.path[empties].load(Relaxed) == hash
        };
        self.crew.iter().enumerate().filter(is_in).map(|(_, worker)| worker)
    }

    pub fn is_taken(self, discs: Discs) -> bool {
        self.others_in(discs).next().is_some()
    }

    pub fn enter(self, discs: Discs) {
        self.crew[self.own].path[discs.empty().len()].store(discs.hash(), Relaxed);
    }

    pub fn leave(self, discs: Discs, is_finished: bool) {
        let empties = discs.empty().len();
        self.crew[self.own].path[empties].store(0, Relaxed);
        if is_finished {
            for worker in self.others_in(discs) {
                worker.recall.fetch_max(empties, Relaxed);
            }
        }
    }

    /// Calls every thread back out of the whole search.
    fn dismiss_all(self) {
        for worker in self.crew {
            worker.recall.store(usize::MAX, Relaxed);
        }
    }

    #[inline(always)]
    pub fn is_recalled(self) -> bool {
        self.crew[self.own].recall.load(Relaxed) != 0
    }

    /// Whether a recall ends at a node with so many empties, which is then looked up again.
    pub fn has_arrived(self, empties: usize) -> bool {
        self.crew[self.own]
            .recall
            .fetch_update(Relaxed, Relaxed, |recall| (recall <= empties).then_some(0))
            .is_ok()
    }
}
