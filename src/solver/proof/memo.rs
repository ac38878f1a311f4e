//! Results of the proof search, kept because many move orders lead to one position.

use super::Aim;
use crate::board::Discs;

const SLOTS: usize = 1 << 17;

/// Each new result replaces the one in its slot. Nothing is allocated until one is stored.
#[derive(Default)]
pub(in crate::solver) struct Memo(Vec<Option<(Discs, Aim, bool)>>);

impl Memo {
    pub fn get(&self, discs: Discs, aim: Aim) -> Option<bool> {
        let (stored, stored_aim, holds) = (*self.0.get(slot(discs, aim))?)?;
        (stored == discs && stored_aim == aim).then_some(holds)
    }

    pub fn insert(&mut self, discs: Discs, aim: Aim, holds: bool) {
        self.0.resize(SLOTS, None);
        self.0[slot(discs, aim)] = Some((discs, aim, holds));
    }
}

fn slot(discs: Discs, aim: Aim) -> usize {
    (discs.hash() as usize).wrapping_add(aim.moves_left().unwrap_or(0).into()) % SLOTS
}
