//! A corner in two moves that a move misses or allows, where that shows in the score.

use super::explanation::outscores;
use crate::{
    board::{Played, Squares},
    ideas::Study,
    solver::Aim,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// These moves would have forced a corner in two, and scored better.
    Missed(Squares),
    /// The opponent's best reply takes or forces a corner in so many moves. A better move prevented that.
    Allowed(u8),
}

impl Tactic {
    pub fn of(study: &mut Study, played: Played) -> Option<Tactic> {
        missed(study, played).or_else(|| Tactic::allowed(study, played))
    }

    pub fn allowed(study: &mut Study, played: Played) -> Option<Tactic> {
        let moves =
            study.ask(|solver| solver.quickest(played.after, Aim::corner(2)))?.moves_left()?;
        let defences = study.ask(|solver| solver.keys(played.before.pair(), Aim::Defend { moves }));
        let attacks = study.ask(|solver| solver.keys(played.after.pair(), Aim::corner(moves)));
        let mut defences = defences.iter().map(|square| Played::of(played.before, square));
        let mut attacks = attacks.iter().map(|square| Played::of(played.after, square));
        let is_costly = defences.any(|defence| outscores(study, defence, played));
        let is_played = is_costly
            && attacks.any(|attack| {
                study.is_best(attack) && (moves == 1 || study.forcing(attack).is_some())
            });
        is_played.then_some(Tactic::Allowed(moves))
    }
}

fn missed(study: &mut Study, played: Played) -> Option<Tactic> {
    let position = played.before;
    let keys = study.ask(|solver| solver.keys(position.pair(), Aim::corner(2)));
    if !position.open_corners().is_empty() || keys.contains(played.square) {
        return None;
    }
    let better = keys.filter(|square| {
        let key = Played::of(position, square);
        outscores(study, key, played) && study.forcing(key).is_some()
    });
    (!better.is_empty()).then_some(Tactic::Missed(better))
}
