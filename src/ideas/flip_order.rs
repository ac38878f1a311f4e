//! Of two squares, one has to come first, because the other would change what it flips.

use super::prelude::*;

const LEAST_LOST: usize = 2;

/// The move flips `disc`, which cuts short the run of the move that should have come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FlipOrder {
    pub disc: Square,
    pub run: Run,
    pub is_same_region: bool,
}

impl Recognised for FlipOrder {
    const NAME: &'static str = "flip-order";
    const LESSON: &'static str = "counting";

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        if !study.is_exact() {
            return Vec::new();
        }
        let mut runs = this.before.runs(other.square);
        runs.sort_by_key(|run| std::cmp::Reverse(run.discs.len()));
        runs.into_iter().filter_map(|run| cut_short(study, this, other, run)).collect()
    }
}

fn cut_short(study: &mut Study, this: Played, other: Played, run: Run) -> Option<Clue<FlipOrder>> {
    let cut = run.discs.iter().position(|&disc| this.flips().contains(disc))?;
    let line = study.line(this);
    let later = line.taken_by(this.side(), other.square);
    require(later.is_some() || study.line(other).taken_by(this.side(), this.square).is_some())?;
    let behind: Squares = run.discs[cut..].iter().copied().collect();
    let lost = behind - this.flips() - later.map_or(Squares::NONE, Played::flips);
    require(lost.len() >= LEAST_LOST)?;
    let what_if = WhatIf::Undone(behind & this.flips());
    let is_same_region = this.before.region_of(this.square).contains(other.square);
    let (squares, shown) = (run.trapped() | this.square, line.through(other.square));
    let point = FlipOrder { disc: run.discs[cut], run, is_same_region };
    Some(Clue::new(point, squares, shown, what_if).about(this.square))
}
