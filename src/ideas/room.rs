//! How much room each side has to move. The ideas about mobility share these counts.

use super::{Clue, Measure, Study, WhatIf};
use crate::{
    board::{Game, Played, Squares},
    solver::Rule,
};

/// The counts are taken after the move, the reply and the mover's next move.
const TURNS_AHEAD: usize = 3;

const LEAST_ESTIMATED_GAIN: i32 = 2;

/// Each side's safe moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub own: usize,
    pub theirs: usize,
}

impl Room {
    /// A few turns into the best line of a move.
    pub(super) fn after(study: &mut Study, played: Played) -> Room {
        let position = Room::shown(study, played).position();
        let count = |side| position.safe_moves(side).len();
        Room { own: count(played.side()), theirs: count(played.opponent()) }
    }

    pub(super) fn balance(self) -> i32 {
        self.own as i32 - self.theirs as i32
    }

    /// The line at whose end the counts are taken.
    pub(super) fn shown(study: &mut Study, played: Played) -> Game {
        study.line(played).prefix(TURNS_AHEAD)
    }
}

/// The moves that a move gives the opponent. Where a corner is at stake, only safe ones count.
pub(super) fn opened(study: &Study, played: Played) -> Squares {
    choices(study, played) - played.old_replies()
}

/// The replies to a move that the opponent would be glad of.
pub(super) fn choices(study: &Study, played: Played) -> Squares {
    match study.measure {
        Measure::Goal(goal) if goal.counts_replies() => played.replies(),
        _ => played.safe_replies(),
    }
}

/// If the opponent's choices can be what makes one move better than another, how to test that.
///
/// The counts have to point the right way, both at once and a few turns on.
pub(super) fn at_stake(study: &mut Study, better: Played, worse: Played) -> Option<WhatIf> {
    let is_tighter = choices(study, better).len() < choices(study, worse).len();
    let is_at_stake = match study.measure {
        Measure::Goal(goal) if goal.counts_replies() => true,
        Measure::Goal(_) => study.forcing(better).is_some_and(|forcing| forcing.is_squeeze),
        _ if study.is_ending() || !is_tighter => false,
        _ => {
            let now = choices(study, worse).len() - choices(study, better).len();
            let later = Room::after(study, better).balance() - Room::after(study, worse).balance();
            // An estimate has no test of cause, so the counts have to differ by more.
            later >= 0 && (study.is_exact() || now as i32 + later >= LEAST_ESTIMATED_GAIN)
        }
    };
    (is_tighter && is_at_stake).then(|| free_pass(study, better))
}

/// With a pass in hand, the opponent is no longer short of a move.
pub(super) fn free_pass(study: &Study, played: Played) -> WhatIf {
    if study.is_about_score() {
        WhatIf::Twisted(Rule::FreePass.applied_to(played.opponent()))
    } else {
        WhatIf::Needless
    }
}

/// The same clue twice. Who has to move first stops mattering if either side has a pass in hand.
pub(super) fn with_either_pass<P: Clone>(clue: Clue<P>) -> [Clue<P>; 2] {
    let mover = clue.line.start().to_move();
    [mover.other(), mover].map(|side| Clue {
        what_if: WhatIf::Twisted(Rule::FreePass.applied_to(side)),
        ..clue.clone()
    })
}
