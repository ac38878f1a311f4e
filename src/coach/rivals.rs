//! The moves that tempt a player, which a good move is compared with.

use std::cmp::Reverse;

use crate::{
    board::{Played, Position, Squares},
    ideas::Study,
    solver::Goal,
};

/// In discs: how much a corner, or a threat to take the goal's square, adds to a move's appeal.
const LURE: f64 = 12.0;
/// No two moves are more discs apart, so with this margin each gets an estimate and not a bound.
const WIDEST_GAP: i32 = 128;
const SMALL_REGION: usize = 5;

/// The other moves in the order in which they catch the eye: by the evaluation at a glance, by the
/// discs that they flip, and by the prize that they seem to win.
pub(super) fn by_temptation(study: &mut Study, beside: Played) -> Vec<Played> {
    let position = beside.before;
    let targets = study.goal_of(beside).map_or(Squares::NONE, Goal::targets);
    let glance = study.ask(|solver| Ok(Some(solver.outlook(position, 1, WIDEST_GAP))));
    let appeal = |played: &Played| {
        let value = glance.as_ref().and_then(|glance| glance.discs_of(played.square));
        let is_lure = played.square.is_corner() || played.threats().meets(targets);
        let lure = if is_lure { LURE } else { 0.0 };
        (2.0 * (value.unwrap_or(0.0) + lure)).round() as i32 + played.flips().len() as i32
    };
    let others = study.in_order(position.legal_moves() - beside.square).into_iter();
    let mut moves = Vec::from_iter(others.map(|square| Played::of(position, square)));
    moves.sort_by_cached_key(|played| Reverse(appeal(played)));
    // After the most tempting move come the other moves into the same small region.
    let region = position.region_of(beside.square);
    let is_apart = |played: &Played| region.len() > SMALL_REGION || !region.contains(played.square);
    if let [_, rest @ ..] = &mut moves[..] {
        rest.sort_by_key(is_apart);
    }
    moves
}

/// Whether a study's own measure puts one move clearly above another.
pub(super) fn outscores(study: &mut Study, better: Played, worse: Played) -> bool {
    let most = study.worth(better) - study.least_gap();
    !study.scores(worse.side(), worse.after, most + 1)
}

/// A way to choose a move without looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleOfThumb {
    /// Give no corner, and then leave the fewest replies.
    FewestReplies,
    XSquare,
    Corner,
}

impl RuleOfThumb {
    pub const ALL: [RuleOfThumb; 3] =
        [RuleOfThumb::FewestReplies, RuleOfThumb::XSquare, RuleOfThumb::Corner];

    /// Every move that the rule would be content with.
    pub fn picks(self, position: Position) -> Squares {
        let moves = position.legal_moves();
        match self {
            RuleOfThumb::FewestReplies => {
                let cost = |square| {
                    let replies = Played::of(position, square).replies();
                    (replies.meets(Squares::CORNERS), replies.len())
                };
                let least = moves.iter().map(cost).min();
                moves.filter(|square| Some(cost(square)) == least)
            }
            RuleOfThumb::XSquare => moves & position.x_squares(),
            RuleOfThumb::Corner => position.open_corners(),
        }
    }

    pub fn any_finds(key: Played) -> bool {
        RuleOfThumb::ALL.iter().any(|rule| rule.picks(key.before).contains(key.square))
    }
}
