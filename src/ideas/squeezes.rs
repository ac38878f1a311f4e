//! A corner that is won with no threat: the opponent has to move, and every move gives it.

use super::{prelude::*, study::Forcing};

pub(super) const IDEAS: [Idea; 4] =
    [Idea::NoSafeMove, Idea::WaitingMove, Idea::PoisonedDisc, Idea::DiagonalControl];

pub(super) fn merits(lead: &Game, played: Played, forcing: &Forcing) -> Vec<Merit> {
    let them = played.opponent();
    let Forcing { targets, .. } = *forcing;
    let given = match played.replies() {
        Squares::NONE => Fact::Has(them, Squares::NONE),
        moves => {
            let given = moves.iter().flat_map(|at| played.after.after(at).legal_moves() & targets);
            Fact::Concedes { side: them, moves, targets: given.collect() }
        }
    };
    let concedes = Sentence::of(lead, given);
    let idle = played.before.pass();
    let holding =
        idle.legal_moves().filter(|reply| !idle.after(reply).legal_moves().meets(targets));
    let squeeze = match holding - played.replies() - played.square {
        _ if holding.is_empty() && !played.old_replies().is_empty() => {
            let opens = match played.safe_replies() {
                Squares::NONE => Fact::OpensSafe(Squares::NONE),
                _ => Fact::Opens(played.new_replies()),
            };
            let waits = Sentence::of(lead, opens).named(Idea::WaitingMove);
            Merit::new(Idea::WaitingMove, Vivid, [waits, concedes.clone()])
        }
        Squares::NONE => {
            Merit::new(Idea::NoSafeMove, Vivid, [concedes.clone().named(Idea::NoSafeMove)])
        }
        closed => {
            let anchors = idle.runs_to(closed).map(|run| run.anchor).collect::<Squares>();
            let closes = Sentence::of(lead, Fact::Flips(anchors & played.flips()))
                .so(lead, Fact::Cannot(them, closed));
            Merit::new(Idea::NoSafeMove, Vivid, [concedes.clone().named(Idea::NoSafeMove), closes])
        }
    };
    // An X-square's own disc is poison to any reply, even one that it has just made possible.
    let diagonal = held_diagonal(lead, played);
    let hopeful = if diagonal.is_some() { played.replies() } else { holding & played.replies() };
    let means = [diagonal, poison(lead, played, hopeful, targets)];
    let with_its_end = |(idea, how)| Merit::new(idea, Stark, [how, concedes.clone()]);
    let merits = means.into_iter().flatten().map(with_its_end).chain([squeeze]);
    merits.map(|merit| merit.winning(forcing.prize())).collect()
}

/// An X-square is safe where its whole diagonal turns one colour.
pub(super) fn held_diagonal(lead: &Game, played: Played) -> Option<(Idea, Sentence)> {
    require(played.before.x_squares().contains(played.square))?;
    let corner = played.square.adjacent_corner()?;
    let diagonal = Ray::towards(corner, played.square);
    require(played.clears(diagonal) && !played.replies().contains(corner))?;
    let closed = Fact::Cannot(played.opponent(), corner.into());
    let how = Sentence::of(lead, Fact::Clears(diagonal)).so(lead, closed);
    Some((Idea::DiagonalControl, how.named(Idea::DiagonalControl)))
}

/// One of some replies has to flip a disc of the move's, over which the target is taken.
fn poison(
    lead: &Game,
    played: Played,
    replies: Squares,
    targets: Squares,
) -> Option<(Idea, Sentence)> {
    let poisoned = |square: Square| {
        let reply = Played::of(played.after, square);
        let over = reply.after.runs_to(targets).fold(Squares::NONE, |all, run| all | run.trapped());
        let discs = over & reply.flips() & played.changed();
        let flips = Fact::WouldAlsoFlip(played.opponent(), square, discs);
        (!discs.is_empty()).then(|| Sentence::of(lead, flips).named(Idea::PoisonedDisc))
    };
    Some((Idea::PoisonedDisc, replies.iter().find_map(poisoned)?))
}
