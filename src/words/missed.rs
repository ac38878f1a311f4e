//! What a better move would have done, said without giving its square away.

use super::{
    mobility::safe_moves,
    phrase::{all_of, counted, number, prize},
    teller::{Party, line_name},
};
use crate::{
    board::{Played, Side},
    coach::Finding,
    ideas::{
        Access, CornerDefence, DiagonalControl, EdgeAttack, LineControl, Parity, Point,
        PoisonedDisc, StableDiscs, Tempo,
    },
    solver::Goal,
};

/// Nothing where the idea's name says all that can be said.
pub(super) fn in_secret(missed: &Finding, wrong: Played, reader: Option<Side>) -> Option<String> {
    let (me, them) = (Party::of(wrong.side(), reader), Party::of(wrong.opponent(), reader));
    let key = missed.seen_in.square;
    Some(match &missed.point {
        Point::Access(Access::Denies { square, .. }) => {
            format!("{them} can now play {square}, which another move prevents.")
        }
        Point::Access(Access::Gains { run, .. }) => {
            format!("Another move gets {me} a disc from which to reach {}.", run.from)
        }
        Point::Access(Access::Threatens { run, .. }) => format!(
            "To reach {}, {} a disc on {} that stays there.",
            prize(run.from),
            me.does("need"),
            line_name(run.ray())
        ),
        Point::EdgeAttack(EdgeAttack::Threatens { run, .. } | EdgeAttack::Prepares { run, .. }) => {
            format!("{} disc on {} is weak beside the empty corner.", them.own(), run.discs[0])
        }
        Point::CornerDefence(
            CornerDefence::Stops { corner, .. } | CornerDefence::Blunts { corner, .. },
        ) if *corner != key => format!("{them} can still force the corner {corner}."),
        Point::DiagonalControl(DiagonalControl::Takes(closing))
            if closing.ray.from.is_corner() && closing.ray.at(1) == Some(key) =>
        {
            format!("An X-square is safe right now: {them} would have no disc on its diagonal.")
        }
        Point::DiagonalControl(DiagonalControl::Takes(closing))
        | Point::LineControl(LineControl::Takes(closing)) => format!(
            "Another move leaves {them} no disc on {} from {}.",
            line_name(closing.ray),
            closing.ray.from
        ),
        Point::DiagonalControl(DiagonalControl::Cuts(run)) => {
            format!(
                "Another move cuts {} diagonal, which opens the corner {}.",
                them.own(),
                run.from
            )
        }
        Point::Swindle(_) => {
            format!("Another move wins {me} two moves in a row in a small region.")
        }
        Point::Wedge(_) => format!("{} a gap on an edge for {me} to step into.", them.does("have")),
        Point::UnbalancedEdge(_) => {
            format!(
                "{} five discs on an edge, which can be attacked from their open end.",
                them.does("have")
            )
        }
        Point::LineControl(LineControl::Prepares(exposure)) => format!(
            "Another move gets {me} a disc at the far end of {}, to take it later.",
            line_name(exposure.run.ray())
        ),
        Point::PoisonedDisc(PoisonedDisc::Spoils { reply, .. }) => {
            format!("{} best move is {reply}, and another move makes it flip too much.", them.own())
        }
        Point::Parity(Parity::Odd { region }) if region.len() == 1 => {
            format!("There is a lone square that both sides can play, and {them} may now get it.")
        }
        Point::Parity(Parity::Odd { region }) => format!(
            "{me} could have played first, and so last, in an odd region of {} squares.",
            number(region.len())
        ),
        Point::Parity(Parity::Waits { region }) => {
            format!("Another move makes {them} play first in {}.", all_of(*region))
        }
        Point::Parity(Parity::Turned { .. }) => {
            format!("Another move makes {them} pass later, so that {} last.", me.does("move"))
        }
        Point::Tempo(Tempo::Gained { .. }) => {
            format!("{} a spare move, which opens less for {them} than this.", me.does("have"))
        }
        Point::StableDiscs(StableDiscs::WinsEdge { edge, .. }) => {
            format!("Another move wins {me} {}.", line_name(*edge))
        }
        _ => return None,
    })
}

/// What a try leaves undone, under a goal that counts moves.
pub(super) fn shortfall(goal: Goal, wrong: Played, reader: Option<Side>) -> Option<String> {
    let (them, replies) = (Party::of(wrong.opponent(), reader), wrong.replies().len());
    match goal {
        _ if replies == 0 || goal.moves_left()? < 2 => None,
        Goal::Corner(_) | Goal::Square(..) if !wrong.threats().meets(goal.targets()) => {
            Some(format!(
                "It threatens nothing, and leaves {them} {}.",
                safe_moves(wrong.safe_replies())
            ))
        }
        Goal::Wipeout(_) => Some(format!(
            "It leaves {them} {} and {}, but the discs have to end up in line with one empty square.",
            counted(replies, "reply"),
            counted(wrong.after.discs(wrong.opponent()).len(), "disc")
        )),
        Goal::Pass(_) => Some(format!("It leaves {them} {}.", counted(replies, "reply"))),
        _ => None,
    }
}
