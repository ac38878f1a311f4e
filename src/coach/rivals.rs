//! A move beside its rivals: those that tempt a player, and those that would have won or saved a corner.

use std::cmp::Reverse;

use crate::{
    board::{Played, Position, Squares},
    ideas::{Continuation, Study},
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

/// A corner in two moves that a move misses or allows, where that shows in the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// These moves would have forced a corner in two, and scored better.
    Missed(Squares),
    /// The opponent's best reply takes or forces a corner in this many moves. A better move
    /// prevented that.
    Allowed(u8),
}

impl Tactic {
    pub fn of(study: &mut Study, played: Played) -> Option<Tactic> {
        missed(study, played).or_else(|| allowed(study, played, outscores))
    }

    /// A corner that is worth a warning: one that a move no worse than this would have kept.
    pub fn risked(study: &mut Study, played: Played) -> Option<Tactic> {
        if study.is_exact() {
            allowed(study, played, outscores)
        } else {
            allowed(study, played, |study, defence, played| !outscores(study, played, defence))
        }
    }
}

fn allowed(
    study: &mut Study,
    played: Played,
    is_preferable: fn(&mut Study, Played, Played) -> bool,
) -> Option<Tactic> {
    let moves = study.ask(|solver| solver.quickest(played.after, Goal::Corner(2)))?.moves_left()?;
    let defences = study.ask(|solver| solver.key_squares(played.before, Goal::Defend(moves)));
    let mut defences = defences.iter().map(|square| Played::of(played.before, square));
    if !defences.any(|defence| is_preferable(study, defence, played)) {
        return None;
    }
    let attacks = study.ask(|solver| solver.key_squares(played.after, Goal::Corner(moves)));
    let is_best_play = |attack: Played| match moves {
        1 => {
            study.is_best(attack)
                || !study.is_exact()
                    && Continuation::of(study, played).wins(attack.side(), attack.square)
        }
        _ => study.is_best(attack) && study.forcing(attack).is_some(),
    };
    attacks
        .iter()
        .map(|square| Played::of(played.after, square))
        .any(is_best_play)
        .then_some(Tactic::Allowed(moves))
}

fn missed(study: &mut Study, played: Played) -> Option<Tactic> {
    let position = played.before;
    let keys = study.ask(|solver| solver.key_squares(position, Goal::Corner(2)));
    if !position.open_corners().is_empty() || keys.contains(played.square) {
        return None;
    }
    let better = keys.filter(|square| {
        let key = Played::of(position, square);
        outscores(study, key, played) && study.forcing(key).is_some()
    });
    (!better.is_empty()).then_some(Tactic::Missed(better))
}
