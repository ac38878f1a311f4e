//! The test of cause: take the idea away, and see whether the gap between two moves goes with it.

use crate::{
    board::{Game, Played, Position, Ray, Square},
    ideas::{Measure, Study, WhatIf},
    solver::Twist,
};

/// In discs: the share of a gap that is too large to ask for half of, and too small for a third.
const SHARE_OF_A_MIDDLING_GAP: i32 = 4;

/// A reopened line has to be used within so many turns.
const SOON: usize = 5;

/// Two moves from one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub better: Played,
    pub worse: Played,
}

impl Pair {
    /// Whether the idea accounts for its share of the gap, or for the goal being met.
    ///
    /// `seen_in` is the better move for a merit. For a fault it is the worse move, or the reply to
    /// it.
    pub fn depends_on(self, study: &mut Study, what_if: WhatIf, seen_in: Played) -> bool {
        match (what_if, study.measure) {
            (WhatIf::Needless, _) => true,
            (_, Measure::Exact) if study.is_over_budget() => false,
            (_, Measure::Goal(_)) => goal_depends_on(study, what_if, seen_in),
            // A rule that lasts to the end of the game can be tested only by a search to the end.
            (WhatIf::Twisted(_), Measure::Estimate) => true,
            (WhatIf::Twisted(twist), _) => self.closes_under(study, twist, seen_in),
            (WhatIf::Undone(discs), _) => {
                // Whoever loses discs that were worth having loses the discs themselves too.
                let is_merit = seen_in != self.worse && study.is_exact();
                let their_own_worth = if is_merit { 2 * discs.len() as i32 } else { 0 };
                self.closes_at(study, seen_in, seen_in.after.with_flipped(discs), their_own_worth)
            }
            (WhatIf::Reopened { anchor, end }, _) => {
                self.depends_on(study, WhatIf::Undone(anchor.into()), seen_in)
                    && is_used(study, seen_in, anchor, end)
            }
            (WhatIf::Instead(position), _) => self.closes_at(study, seen_in, position, 0),
            (WhatIf::OtherReply(reply), _) => self.closes_without(study, reply),
        }
    }

    /// The part of the gap that an idea has to account for: half of a small one, and a third of
    /// a large one, which seldom has one cause. For a merit it is enough that the win needs it.
    fn share(self, study: &mut Study, seen_in: Played) -> i32 {
        let better = study.worth(self.better);
        let worse = study.worth(self.worse);
        let gap = better - worse;
        let half = (gap + 1) / 2;
        let third = (gap + 2) / 3;
        let decides =
            seen_in == self.better && study.is_exact() && better.signum() > worse.signum();
        let of_a_large_gap = if decides { third.min(better) } else { third };
        of_a_large_gap.max(SHARE_OF_A_MIDDLING_GAP).min(half)
    }

    /// Whether the gap closes if one of the two lines leads to another position.
    fn closes_at(self, study: &mut Study, seen_in: Played, position: Position, extra: i32) -> bool {
        let player = self.better.side();
        let change = self.share(study, seen_in) + extra;
        if seen_in == self.better {
            let most = study.worth(self.better) - change;
            !study.scores(player, position, most + 1)
        } else {
            let least = study.worth(self.worse) + change;
            study.scores(player, position, least)
        }
    }

    fn closes_without(self, study: &mut Study, reply: Square) -> bool {
        let others = self.worse.replies() - reply;
        let after = |other| self.worse.after.after(other);
        !others.is_empty()
            && others.iter().all(|other| self.closes_at(study, self.worse, after(other), 0))
    }

    fn closes_under(self, study: &mut Study, twist: Twist, seen_in: Played) -> bool {
        let better = study.worth(self.better);
        let worse = study.worth(self.worse);
        let gap_left = better - worse - self.share(study, seen_in);
        study.ask(|solver| {
            let worse = -solver.score_if(twist, self.worse.after, -worse)?;
            solver.reaches_if(twist, self.better.after, -(worse + gap_left))
        })
    }
}

/// Whether the opponent would soon flip along a line, had one disc of it not been flipped.
fn is_used(study: &mut Study, played: Played, anchor: Square, end: Square) -> bool {
    let undone = study.play_on(Game::new(played.after.with_flipped(anchor.into())));
    let along = |used: Played| {
        used.before.runs(end).iter().any(|run| run.ray() == Ray::towards(end, anchor))
    };
    undone.prefix(SOON).taken_by(played.opponent(), end).is_some_and(along)
}

/// Whether a move that meets its goal would fail without the idea.
pub(super) fn goal_depends_on(study: &mut Study, what_if: WhatIf, played: Played) -> bool {
    let Some(goal) = study.goal_of(played) else { return false };
    match what_if {
        WhatIf::Needless => true,
        WhatIf::Undone(discs) => {
            let after = played.after.with_flipped(discs);
            !study.ask(|solver| solver.works(Played { after, ..played }, goal))
        }
        WhatIf::Twisted(twist) => study.rest_of(played).is_some_and(|rest| {
            !study.ask(|solver| solver.holds_if(twist, played.after, played.side(), rest))
        }),
        WhatIf::Reopened { .. } | WhatIf::Instead(_) | WhatIf::OtherReply(_) => false,
    }
}
