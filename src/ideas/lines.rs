//! Who can flip along a row, column or diagonal. Line control and diagonal control share this.

use super::{Clue, Study, WhatIf, prelude::require};
use crate::board::{Game, Played, Ray, Run, Side, SortFew, Square, Squares};

/// A run of fewer discs is not worth calling a line.
const LONG_RUN: usize = 3;
/// A move that comes later than this is no answer to the first.
const LATEST_TURN: usize = 5;

/// A move leaves the opponent no disc on a line, so nothing can be flipped along it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Closing {
    /// From the empty square at the end of the line.
    pub ray: Ray,
    /// The opponent's last discs on it, which the move flips.
    pub flipped: Squares,
    /// Whether the opponent cannot play the end square at all.
    pub is_shut: bool,
}

impl Closing {
    /// The mover's discs along a ray, if they start at once and no enemy disc ends them.
    pub(super) fn held(played: Played, ray: Ray) -> Option<Vec<Square>> {
        let run = ray.run_of(played.after.discs(played.side()));
        let end = ray.beyond().nth(run.len());
        let is_open_ended = end.is_none_or(|end| played.after.at(end).is_none());
        (!run.is_empty() && is_open_ended).then_some(run)
    }

    /// The lines that a move closes, the longest first.
    pub(super) fn all(
        study: &mut Study,
        this: Played,
        wanted: fn(Ray) -> bool,
    ) -> Vec<Clue<Closing>> {
        let ends = study.in_order(this.after.empty());
        let rays = ends.into_iter().flat_map(Ray::all_from).filter(|&ray| wanted(ray));
        let mut closings: Vec<_> =
            rays.filter_map(|ray| Closing::along(study, this, ray)).collect();
        closings.sort_few_by_key(|clue| std::cmp::Reverse(clue.squares.len()));
        closings
    }

    /// Whether the opponent makes use of the line, or of its end, after the other move.
    pub(super) fn is_used_in(&self, other_line: &Game) -> bool {
        let them = other_line.start().to_move().other();
        let along = |used: Played| used.flips().meets(self.ray.beyond().collect());
        other_line.taken_by(them, self.ray.from).is_some_and(|used| self.is_shut || along(used))
    }

    fn along(study: &mut Study, this: Played, ray: Ray) -> Option<Clue<Closing>> {
        let run = Closing::held(this, ray)?;
        let anchor = *run[1..].iter().rfind(|&&disc| this.flips().contains(disc))?;
        let line = study.line(this);
        let is_shut = !this.replies().contains(ray.from);
        require(is_shut || run.len() >= LONG_RUN)?;
        let used = line.taken_by(this.opponent(), ray.from);
        require(is_shut || used.is_some())?;
        // Control that is lost before the opponent comes to the line was not worth having.
        require(used.is_none_or(|used| !used.flips().meets(ray.beyond().collect())))?;
        require(!is_shut || line.prefix(4).taken_by(this.opponent(), ray.from).is_none())?;
        let shown = if is_shut { this.line() } else { line.through(ray.from) };
        let held = Squares::from_iter(run);
        let closing = Closing { ray, flipped: held & this.flips(), is_shut };
        let what_if = WhatIf::Reopened { anchor, end: ray.from };
        let clue = Clue::new(closing, held | ray.from, shown, what_if).about(ray.from);
        Some(if is_shut || !ray.is_diagonal() { clue } else { clue.minor() })
    }
}

/// A move's flips let a later move flip a long run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exposure {
    /// The flipped discs that the run depends on.
    pub flipped: Squares,
    pub run: Run,
}

impl Exposure {
    /// Long runs that the opponent flips in the best line, which start with this move's flips.
    pub(super) fn to_opponent(
        study: &mut Study,
        this: Played,
        other: Played,
    ) -> Vec<Clue<Exposure>> {
        Exposure::in_line(study, this, other, false, |run| {
            let flipped = (run.trapped() & this.flips()) - other.flips();
            // Had the first of them not been flipped, the run would have ended there.
            let first = run.discs.iter().position(|&disc| flipped.contains(disc))?;
            (run.discs.len() - first >= LONG_RUN).then(|| run.discs[first].into())
        })
    }

    /// Long runs that the mover flips in the best line, against a disc that this move flipped.
    pub(super) fn to_mover(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Exposure>> {
        Exposure::in_line(study, this, other, true, |run| {
            (run.discs.len() >= LONG_RUN && this.flips().contains(run.anchor))
                .then(|| run.anchor.into())
        })
    }

    fn in_line(
        study: &mut Study,
        this: Played,
        other: Played,
        is_movers: bool,
        depends_on: impl Fn(&Run) -> Option<Squares>,
    ) -> Vec<Clue<Exposure>> {
        let side = if is_movers { this.side() } else { this.opponent() };
        let line = study.line(this);
        let other_line = study.line(other);
        let mut clues = Vec::new();
        let mut changed_since = Squares::NONE;
        for turn in line.placed().skip(1).take(LATEST_TURN) {
            let same_there =
                other_line.taken_by(side, turn.square).map_or(Squares::NONE, Played::flips);
            for run in turn.before.runs(turn.square).into_iter().filter(|_| turn.side() == side) {
                if let Some(flipped) = depends_on(&run).filter(|discs| !discs.meets(changed_since))
                    && (run.trapped() - same_there).len() >= LONG_RUN
                {
                    let squares = run.squares();
                    let shown = line.through(turn.square);
                    let clue = Clue::new(
                        Exposure { flipped, run },
                        squares,
                        shown,
                        WhatIf::Undone(flipped),
                    );
                    clues.push(clue.about(turn.square));
                }
            }
            changed_since = changed_since | turn.changed();
        }
        clues.sort_few_by_key(|clue| std::cmp::Reverse(clue.squares.len()));
        clues
    }
}

/// The turn on which a square is played, counted from 0.
pub(super) fn turn_of(line: &Game, square: Square) -> usize {
    line.through(square).moves().len().saturating_sub(1)
}

/// How many of a region's moves a side gets.
pub(super) fn share_of(line: &Game, side: Side, region: Squares) -> usize {
    line.placed_in(region).filter(|turn| turn.side() == side).count()
}
