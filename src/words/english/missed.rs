//! What a better move would have done, said without giving its square away.

use super::prelude::*;
use crate::{board::Played, coach::Missed, solver::Goal};

pub(super) fn in_secret(missed: &Missed, me: Party, them: Party) -> Text {
    match missed {
        Missed::Denial(square) => {
            text!("{them} can now play {square}, which another move prevents.", them, square)
        }
        Missed::Access(square) => {
            text!("Another move gets {me} a disc from which to reach {square}.", me, square)
        }
        Missed::Anchor { target, line } => text!(
            "To reach {}, {} a disc on {} that stays there.",
            prize(*target),
            me.does("need"),
            line_name(*line)
        ),
        Missed::WeakEdgeDisc(disc) => {
            text!("{} disc on {disc} is weak beside the empty corner.", them.own(), disc)
        }
        Missed::Defence { corner } => {
            text!("{them} can still force the corner {corner}.", them, corner)
        }
        Missed::SafeXSquare => {
            text!("An X-square is safe right now: {them} would have no disc on its diagonal.", them)
        }
        Missed::Closing(ray) => {
            text!(
                "Another move leaves {them} no disc on {} from {}.",
                line_name(*ray),
                ray.from,
                them
            )
        }
        Missed::Cut { corner } => text!(
            "Another move cuts {} diagonal, which opens the corner {corner}.",
            them.own(),
            corner
        ),
        Missed::Swindle => {
            text!("Another move wins {me} two moves in a row in a small region.", me)
        }
        Missed::Wedge => text!("{} a gap on an edge for {me} to step into.", them.does("have"), me),
        Missed::UnbalancedEdge => text!(
            "{} five discs on an edge, which can be attacked from their open end.",
            them.does("have")
        ),
        Missed::FarEnd(ray) => text!(
            "Another move gets {me} a disc at the far end of {}, to take it later.",
            line_name(*ray),
            me
        ),
        Missed::Poison { reply } => text!(
            "{} best move is {reply}, and another move makes it flip too much.",
            them.own(),
            reply
        ),
        Missed::OddRegion(region) if region.len() == 1 => {
            text!(
                "There is a lone square that both sides can play, and {them} may now get it.",
                them
            )
        }
        Missed::OddRegion(region) => text!(
            "{me} could have played first, and so last, in an odd region of {} squares.",
            number(region.len()),
            me
        ),
        Missed::EvenRegion(region) => {
            text!("Another move makes {them} play first in {}.", all_of(*region), them)
        }
        Missed::Pass => {
            text!("Another move makes {them} pass later, so that {} last.", me.does("move"), them)
        }
        Missed::SpareMove => {
            text!("{} a spare move, which opens less for {them} than this.", me.does("have"), them)
        }
        Missed::Edge(edge) => text!("Another move wins {me} {}.", line_name(*edge), me),
    }
}

/// What a try leaves undone, under a goal that counts moves.
pub(super) fn shortfall(goal: Goal, wrong: Played, them: Party) -> Option<Text> {
    let replies = wrong.replies().len();
    match goal {
        _ if replies == 0 || goal.moves_left()? < 2 => None,
        _ if goal.is_only_to_take() && !wrong.threats().meets(goal.targets()) => Some(text!(
            "It threatens nothing, and leaves {them} {}.",
            safe_moves(wrong.safe_replies()),
            them
        )),
        Goal::Wipeout(_) => Some(text!(
            "It leaves {them} {} and {}, but the discs have to end up in line with one empty square.",
            counted(replies, "reply"),
            counted(wrong.after.discs(wrong.opponent()).len(), "disc"),
            them
        )),
        Goal::Pass(_) => Some(text!("It leaves {them} {}.", counted(replies, "reply"), them)),
        _ => None,
    }
}
