//! A corner in two moves that a move misses or allows, where that shows in the score.

use super::rivals::outscores;
use crate::{
    board::{Played, Squares},
    ideas::{Choice, Study},
    solver::Goal,
};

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
                || !study.is_exact() && Choice::of(study, played).wins(attack.side(), attack.square)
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
