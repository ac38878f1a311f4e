//! The reasons why a proved move works.

use super::{
    Effect, ending,
    reason::{Opening, Parry, Reason},
};
use crate::{
    board::{Move, Ply, Position, Run, Square, Squares},
    solver::{Aim, Solver, Standing, Stopped},
};

/// More replies than this are summed up, not gone through.
const REPLIES_SPELT_OUT: usize = 4;

/// Why a move that works does, the decisive reason first.
pub(crate) fn why_right(
    solver: &mut Solver,
    played: Effect,
    aim: Aim,
) -> Result<Vec<Reason>, Stopped> {
    let standing = solver.standing(aim, played.square, played.after.pair())?;
    Ok(match (aim, standing) {
        (Aim::AtLeast(_) | Aim::Best(_), _) => ending::why_right(solver, played, aim)?,
        (Aim::Defend { moves }, _) => defence(solver, played, moves)?,
        (Aim::Reach { .. }, Standing::Met) => {
            run_to(played.before, played.square.into()).map(Reason::Takes).into_iter().collect()
        }
        (Aim::Reach { targets, .. }, Standing::Open(rest)) => {
            approach(solver, played, targets, rest)?
        }
        (Aim::Wipeout { .. }, Standing::Met) => vec![Reason::WipesOut],
        (_, Standing::Open(rest)) => vec![squeeze(played), follows(solver, played, rest)?],
        _ => vec![squeeze(played)],
    })
}

/// How a reply lets the player take one of the targets at once, if it does.
fn opening_after(reply: Effect, targets: Squares) -> Option<Opening> {
    // The run that the reply made is the one that explains it.
    let made_by_reply = |run: &Run| (run.trapped() & reply.changed()).len();
    let run = runs_to(reply.after, targets).max_by_key(made_by_reply)?;
    Some(Opening { reply, run })
}

fn runs_to(position: Position, targets: Squares) -> impl Iterator<Item = Run> {
    (position.legal_moves() & targets).iter().flat_map(move |target| position.runs(target))
}

/// The longest run by which the side to move takes one of the targets.
pub(super) fn run_to(position: Position, targets: Squares) -> Option<Run> {
    runs_to(position, targets).max_by_key(|run| run.discs.len())
}

fn squeeze(played: Effect) -> Reason {
    if played.after.must_pass() { Reason::ForcesPass(None) } else { Reason::Restricts }
}

fn follows(solver: &mut Solver, played: Effect, rest: Aim) -> Result<Reason, Stopped> {
    let ply = Ply::new(played.before, Move::Place(played.square));
    let aim = rest.within(rest.moves_left().map_or(0, |moves| moves + 1));
    Ok(Reason::Follows { aim: rest, line: solver.line_after(ply, aim)? })
}

/// A move on the way to a target: it threatens it, or leaves the opponent only bad moves.
fn approach(
    solver: &mut Solver,
    played: Effect,
    targets: Squares,
    rest: Aim,
) -> Result<Vec<Reason>, Stopped> {
    let threats = || runs_to(played.after.pass(), targets);
    if played.after.must_pass() {
        return Ok(match threats().next() {
            Some(run) => vec![Reason::ForcesPass(Some(run))],
            None => vec![Reason::ForcesPass(None), follows(solver, played, rest)?],
        });
    }
    let replies =
        played.replies().by_name().into_iter().map(|reply| Effect::of(played.after, reply));
    let openings: Option<Vec<Opening>> =
        replies.map(|reply| opening_after(reply, targets)).collect();
    let made_threat = threats().find(|run| played.changed().contains(run.anchor));
    let mut reasons = Vec::from_iter(made_threat.or_else(|| threats().next()).map(threat_reason));
    let Some(openings) = openings else {
        reasons.extend(played.is_tightest().then_some(Reason::Restricts));
        reasons.push(follows(solver, played, rest)?);
        return Ok(reasons);
    };
    if let Some(Reason::Attacks(threat) | Reason::GainsLine(threat)) = reasons.first().cloned() {
        let is_same_prize =
            openings.iter().all(|opening| opening.reply.replies().contains(threat.from));
        reasons.push(Reason::Unstoppable { replies: openings.len(), is_same_prize });
        let tries =
            openings.into_iter().filter(|opening| Parry::of(&threat, opening.reply).is_some());
        reasons.extend(concessions(tries.collect()));
        reasons.extend(played.is_tightest().then_some(Reason::Restricts));
        return Ok(reasons);
    }
    // The count of replies is the point only if no other move beats it.
    reasons.extend((openings.len() > 1).then_some(Reason::OutOfSafeMoves { targets }));
    reasons.extend((openings.len() == 1 || played.is_tightest()).then_some(Reason::Restricts));
    let prepared = openings.iter().find(|opening| played.changed().contains(opening.run.anchor));
    reasons.extend(prepared.map(|opening| Reason::Prepares(opening.run.clone())));
    reasons.extend(concessions(openings));
    Ok(reasons)
}

fn threat_reason(run: Run) -> Reason {
    let along_edge = run.from.is_corner() && !run.is_diagonal();
    if along_edge { Reason::Attacks(run) } else { Reason::GainsLine(run) }
}

fn concessions(mut openings: Vec<Opening>) -> Vec<Reason> {
    let others = openings.split_off(openings.len().min(REPLIES_SPELT_OUT));
    let replies: Squares = others.iter().map(|opening| opening.reply.square).collect();
    let summary = (!replies.is_empty()).then_some(Reason::OthersConcede { replies });
    openings.into_iter().map(Reason::Concedes).chain(summary).collect()
}

fn defence(solver: &mut Solver, played: Effect, moves: u8) -> Result<Vec<Reason>, Stopped> {
    let idle = played.before.pass();
    let threat = solver.main_line(idle, Aim::corner(moves))?;
    let corner: Option<Square> =
        threat.first().and_then(|first| first.square()).filter(|s| s.is_corner());
    let how = corner.and_then(|corner| Parry::of(&run_to(idle, corner.into())?, played));
    Ok(vec![Reason::Defends { threat, moves, how }])
}
