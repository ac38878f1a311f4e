//! The move takes the opponent's last safe reply away.

use super::{Concession, forcing::Forcing, prelude::*};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoSafeMove {
    /// These were safe before the move, and now every reply concedes.
    Leaves { lost: Squares, concessions: Vec<Concession> },
    /// The opponent has these replies, which give nothing away. The line plays one.
    Escapes { safe: Squares, are_new: bool },
}

impl Recognised for NoSafeMove {
    const NAME: &'static str = "no-safe-move";
    const LESSON: LessonId = LessonId::new("forcing-a-corner");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([leaves(study, this)])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let is_missed = squeeze(study, other).is_some_and(|(_, lost)| !lost.is_empty());
        let point = |(safe, are_new)| NoSafeMove::Escapes { safe, are_new };
        found([escapes(study, this).filter(|_| is_missed).map(|clue| clue.map(point))])
    }
}

fn leaves(study: &mut Study, this: Played) -> Option<Clue<NoSafeMove>> {
    let (forcing, lost) = squeeze(study, this)?;
    require(!lost.is_empty())?;
    let point = NoSafeMove::Leaves { lost, concessions: forcing.concessions.clone() };
    Some(forcing.clue(point, conceded(&forcing)))
}

/// A move that threatens nothing, though every reply to it concedes; and the moves that held before
/// it.
pub(super) fn squeeze(study: &mut Study, this: Played) -> Option<(Forcing, Squares)> {
    let forcing = study.forcing(this)?;
    require(forcing.moves == 2 && forcing.threat.is_none() && !forcing.concessions.is_empty())?;
    let held = Forcing::holding_moves(this, forcing.targets);
    Some((forcing, held))
}

/// The replies, and the runs that they open.
pub(super) fn conceded(forcing: &Forcing) -> Squares {
    let squares = |concession: &Concession| match forcing.concessions.len() {
        1 => concession.run.squares() | concession.reply.square,
        _ => Squares::from(concession.run.from) | concession.reply.square,
    };
    forcing.concessions.iter().map(squares).fold(Squares::NONE, |all, more| all | more)
}

/// The replies that escape a goal's last move, and whether the move gave them.
pub(super) fn escapes(study: &mut Study, this: Played) -> Option<Clue<(Squares, bool)>> {
    let rest = study.rest_of(this)?;
    require(rest.is_only_to_take() && rest.moves_left() == Some(1))?;
    let all = study.escapes(this);
    let are_new = !all.meets(this.old_replies());
    // An escape that was there already is one that the move should have dealt with.
    let safe = if are_new { all } else { all & this.old_replies() };
    let toughest =
        study.reply(this).map(|reply| reply.square).filter(|&reply| safe.contains(reply));
    let reply = toughest.or(study.in_order(safe).first().copied())?;
    Some(Clue::new((safe, are_new), safe, this.line().then(reply), WhatIf::Needless))
}
