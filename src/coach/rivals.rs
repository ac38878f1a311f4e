//! A move beside its rivals: those that tempt a player, and those that would have won or saved a corner.

use crate::{
    board::{Played, Position, Squares},
    ideas::{Continuation, Study},
    popularity::Popularity,
    solver::Goal,
};

/// A move that seems to win the goal's prize tempts this many times more than it would in a game.
const LURE: f64 = 8.0;
/// In a region of at most this size, its other squares are a move's natural rivals.
const RIVALS_REGION: usize = 5;

/// The other moves in the order in which people would choose them.
pub(super) fn by_temptation(study: &Study, beside: Played) -> Vec<Played> {
    let position = beside.before;
    let targets = study.goal_of(beside).map_or(Squares::NONE, Goal::targets);
    let popularity = Popularity::of(position);
    let appeal = |played: &Played| {
        let lure = if played.threats().meets(targets) { LURE } else { 1.0 };
        lure * popularity.share(played.square)
    };
    let others = popularity.moves().filter(|&square| square != beside.square);
    let mut moves = Vec::from_iter(others.map(|square| Played::of(position, square)));
    moves.sort_by(|one, other| appeal(other).total_cmp(&appeal(one)));
    // After the most tempting move come the other moves into the same small region.
    let region = position.region_of(beside.square);
    let is_apart =
        |played: &Played| region.len() > RIVALS_REGION || !region.contains(played.square);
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
    let mut attacks = attacks.iter().map(|square| Played::of(played.after, square));
    attacks.any(is_best_play).then_some(Tactic::Allowed(moves))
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
