//! The reasons why a refuted move fails.

use super::{
    Effect, ending,
    reason::{Parry, Reason},
    right::run_to,
};
use crate::{
    board::{Move, Squares},
    solver::{Aim, Solver, Standing, Stopped},
};

/// Why a move fails, the decisive reason first. `punishment` is the solver's answer to it.
pub(crate) fn why_wrong(
    solver: &mut Solver,
    played: Effect,
    aim: Aim,
    punishment: &[Move],
) -> Result<Vec<Reason>, Stopped> {
    let reply = punishment.first().and_then(|reply| reply.square());
    let gift = run_to(played.after, played.before.corners_opened_by(played.square));
    let mut reasons = match (aim, solver.standing(aim, played.square, played.after.pair())?) {
        (Aim::AtLeast(_) | Aim::Best(_), _) => ending::why_wrong(solver, played, aim, reply)?,
        (Aim::Defend { .. }, _) if punishment.len() == 1 => {
            let taken = reply.and_then(|corner| run_to(played.after, corner.into()));
            return Ok(taken.map(Reason::GivesCorner).into_iter().collect());
        }
        (Aim::Defend { .. }, _) => vec![Reason::Allows(punishment.to_vec())],
        (_, Standing::Open(rest)) if reply.is_some() => {
            let escapes = solver.escapes(played.after, rest)?;
            let parried =
                reply.and_then(|reply| parried(played, rest, Effect::of(played.after, reply)));
            vec![parried.unwrap_or(Reason::Escapes { escapes, rest })]
        }
        _ => vec![Reason::FallsShort(aim)],
    };
    if let Aim::Reach { targets, .. } = aim {
        reasons.extend(spoiled_line(played, targets));
    }
    let is_told = matches!(reasons[0], Reason::Parried { how: Parry::Occupies, .. });
    if let Some(gift) = gift.filter(|_| !is_told) {
        if reply == Some(gift.from) && aim.least_score().is_none() {
            return Ok(vec![Reason::GivesCorner(gift)]);
        }
        reasons.push(Reason::GivesCorner(gift));
    }
    Ok(reasons)
}

fn parried(played: Effect, rest: Aim, reply: Effect) -> Option<Reason> {
    let Aim::Reach { targets, .. } = rest else { return None };
    let threat = run_to(played.after.pass(), targets)?;
    let how = Parry::of(&threat, reply).filter(|_| !reply.replies().meets(targets))?;
    Some(Reason::Parried { threat, reply: reply.square, how })
}

/// The move turns the last enemy disc beside an empty target.
fn spoiled_line(played: Effect, targets: Squares) -> Option<Reason> {
    (targets & played.after.empty()).iter().find_map(|target| {
        let beside = Squares::from(target).neighbours();
        let disc = (played.flips() & beside).first()?;
        let none_left = !played.after.discs(played.side().other()).meets(beside);
        none_left.then_some(Reason::SpoilsLine { disc, target })
    })
}
