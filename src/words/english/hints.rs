//! Hints: the idea, and the area.

use super::prelude::*;
use crate::{
    board::Played,
    coach::{Explanation, Finding, Quarter, Role},
    ideas::{
        Access, CornerDefence, DiagonalControl, EdgeAttack, FlipOrder, ForcedPass, Gain,
        LineControl, Mobility, OpenCorner, Parity, Point, PoisonedDisc, Reserve, StonerTrap, Tempo,
        WipeOut,
    },
};

/// What to look for to find a good move, from its decisive finding.
pub(super) fn idea(key: &Explanation) -> Text {
    match key.findings.first() {
        Some(finding) if finding.role == Role::Achieves => merit(finding),
        Some(finding) => pitfall(finding, key.played),
        None if key.values.is_some_and(|values| !values.own.is_proved()) => {
            "No one idea decides this. Compare what each move leaves the other side.".into()
        }
        None => "No one idea decides this. Play each move out in your head.".into(),
    }
}

pub(super) fn area(quarter: Quarter) -> Text {
    let name = match quarter {
        Quarter::TopLeft => "top left",
        Quarter::TopRight => "top right",
        Quarter::BottomLeft => "bottom left",
        Quarter::BottomRight => "bottom right",
    };
    text!("Look in the {name} quarter of the board.", name)
}

/// What the key does, without its square.
fn merit(Finding { point, seen_in: key, .. }: &Finding) -> Text {
    let them = key.opponent();
    let way = |is_diagonal: bool| if is_diagonal { "a diagonal" } else { "a row or column" };
    match point {
        Point::OpenCorner(OpenCorner::Takes { run, stable: None }) if run.is_diagonal() => {
            text!(
                "Follow the long diagonals. One has a run of {them}'s discs with yours behind it.",
                them
            )
        }
        Point::OpenCorner(OpenCorner::Takes { stable: None, .. }) => {
            text!("Follow the edges. One has a run of {them}'s discs with yours behind it.", them)
        }
        Point::OpenCorner(_) => "A corner is open, and it will not wait.".into(),
        Point::Access(Access::Reaches(run)) => {
            text!("The square is open now, along {}.", way(run.is_diagonal()))
        }
        Point::Access(Access::Threatens { run, .. }) => {
            text!(
                "{them}'s discs lead to the prize along {}. Get a disc at the far end that cannot be flipped back.",
                way(run.is_diagonal()),
                them
            )
        }
        Point::Access(Access::Gains { .. }) => {
            "The square that you want is closed to you for now. Gain access to it first.".into()
        }
        Point::Access(_) => {
            text!("Find the move that {them} wants, and flip the disc that it depends on.", them)
        }
        Point::EdgeAttack(EdgeAttack::Threatens { .. }) => {
            text!("{them} has a disc on the edge beside an empty corner. Attack it.", them)
        }
        Point::EdgeAttack(_) => text!(
            "{them} has a disc on the edge beside an empty corner. Back your attack up before you make it.",
            them
        ),
        Point::Wedge(_) => {
            text!("Look for a gap of one square between two of {them}'s edge discs.", them)
        }
        Point::UnbalancedEdge(_) => text!(
            "{them} has an unbalanced edge. What if you offered the corner at its open end?",
            them
        ),
        Point::StonerTrap(StonerTrap::Set { .. }) => text!(
            "{them} has a weak edge. Take a diagonal first, so that your attack cannot be captured safely.",
            them
        ),
        Point::StonerTrap(_) => {
            "Your X-square disc is poison. Attack an edge so that the capture would flip it.".into()
        }
        Point::Sacrifice(sacrifice) => match sacrifice.gain {
            Gain::Corner { .. } => {
                "One corner can pay for another. Which can you afford to give?".into()
            }
            Gain::Tempo(_) => {
                "Give up a corner, if that leaves you the last move beside it.".into()
            }
            Gain::Edge(_) => "An edge can be worth more than a corner.".into(),
        },
        Point::CornerDefence(
            CornerDefence::Stops { corner, .. } | CornerDefence::Blunts { corner, .. },
        ) if *corner == key.square => {
            text!("Find the corner that {them} is after. Can you get there first?", them)
        }
        Point::CornerDefence(CornerDefence::Stops { threat, corner, .. })
            if threat.from == *corner =>
        {
            text!(
                "{them} threatens {corner}. Follow the line from there to the disc that it depends on.",
                them,
                corner
            )
        }
        Point::CornerDefence(
            CornerDefence::Stops { corner, .. } | CornerDefence::Blunts { corner, .. },
        ) => {
            text!(
                "The corner in danger is {corner}. Find the move with which {them} would force it.",
                corner,
                them
            )
        }
        Point::NoSafeMove(_) => {
            text!("{them} has few safe moves. Find them, and take them all away at once.", them)
        }
        Point::WaitingMove(_) => text!(
            "If it were {them}'s turn, every move would be bad. Find a move that changes nothing.",
            them
        ),
        Point::PoisonedDisc(PoisonedDisc::Fatal { .. }) => {
            text!("Put a disc where {them} cannot help flipping it, and it hurts.", them)
        }
        Point::PoisonedDisc(_) => {
            text!("Find {them}'s best move, and make it flip more than it wants to.", them)
        }
        Point::Swindle(swindle) if swindle.first == key.square => {
            text!("Look for a small region in which {them} could not answer you.", them)
        }
        Point::Swindle(_) => text!(
            "There is a small region in which {them} could be left with no answer. Prepare that first.",
            them
        ),
        Point::DiagonalControl(DiagonalControl::Cuts(_)) => {
            text!("{them} holds a long diagonal. Cut it.", them)
        }
        Point::DiagonalControl(DiagonalControl::Prepares { .. }) => {
            "An X-square would be a spare move, if its whole diagonal were yours. Prepare that."
                .into()
        }
        Point::DiagonalControl(_) => {
            text!("Can you leave {them} with no disc on a diagonal?", them)
        }
        Point::LineControl(LineControl::Prepares(_)) => {
            "A later move could take a long row or column, if you had a disc at its far end.".into()
        }
        Point::LineControl(_) => {
            text!("{them} is about to flip a long row or column. Leave {them} no disc on it.", them)
        }
        Point::Parity(Parity::Turned { .. }) => {
            text!("If {them} has to pass once, the last move is yours.", them)
        }
        Point::Parity(_) => {
            "Count the empty squares of each region. Who gets the last move in each?".into()
        }
        Point::StableDiscs(_) => "Look at the edges. Which discs can you keep for good?".into(),
        Point::ForcedPass(ForcedPass::AtOnce { lost, .. }) if !lost.is_empty() => {
            text!(
                "{them} can play {}. Flip the discs that this depends on, and open nothing new.",
                some_of(*lost, "move"),
                them
            )
        }
        Point::ForcedPass(ForcedPass::AtOnce { .. }) => {
            text!("Flip only discs that {them} cannot get behind.", them)
        }
        Point::ForcedPass(ForcedPass::Soon { replies, .. }) => {
            text!(
                "First leave {them} just {}, with an answer ready.",
                counted(replies.len(), "reply"),
                them
            )
        }
        Point::ForcedPass(_) => text!("Can you run {them} out of moves before the end?", them),
        Point::WipeOut(WipeOut::With(last)) if *last == key.square => {
            text!("All of {them}'s discs are in line with one empty square.", them)
        }
        Point::WipeOut(_) => {
            text!("Leave {them} so few replies that each one lines the discs up for you.", them)
        }
        Point::Control(_) => {
            match key.rivals().filter(|rival| rival.replies().len() <= 1).count() {
                0 => text!(
                    "Only one of your moves leaves {them} fewer than two replies. Flip discs that are hemmed in.",
                    them
                ),
                more => text!(
                    "{} of your moves leave {them} no choice now. Look one move further.",
                    number(more + 1).capitalised(),
                    them
                ),
            }
        }
        Point::Tempo(Tempo::Outlasts { .. }) => {
            "Count both sides' safe moves. Who will be the first to run out?".into()
        }
        Point::Tempo(_) => {
            text!(
                "Look for a spare move that opens nothing, so that {them} has to move first.",
                them
            )
        }
        Point::QuietMove(_) => {
            "Look for a quiet move: one that flips only discs that are hemmed in.".into()
        }
        Point::Mobility(Mobility::Squeezes { .. }) => {
            text!("{them} is short of safe moves. Open no new ones, and they will run out.", them)
        }
        Point::Mobility(Mobility::Leaves { closed, .. }) if !closed.is_empty() => text!(
            "You can take a move away from {them}: occupy its square, or flip the disc that it needs.",
            them
        ),
        _ => text!(
            "Ask of each move which new moves it gives {them}, and which it takes away.",
            them
        ),
    }
}

/// What goes wrong with the tempting move, without its square.
fn pitfall(finding: &Finding, key: Played) -> Text {
    let them = key.opponent();
    if finding.seen_in.side() == them {
        let (name, _) = super::ideas::name_and_meaning(&finding.point);
        return text!(
            "A natural move would allow {them} {name}. Check {them}'s best reply to each.",
            them,
            name
        );
    }
    match &finding.point {
        Point::Reserve(Reserve::Spent { .. } | Reserve::CouldWait { .. }) => {
            text!("Which squares can {them} not play? Those can wait.", them)
        }
        Point::Reserve(Reserve::Urgent(_)) => {
            text!("Which of your moves could {them} play too? That one cannot wait.", them)
        }
        Point::FlipOrder(FlipOrder::TooEarly { .. }) => {
            "One of your moves would flip more if it came later. Which move prepares it?".into()
        }
        Point::FlipOrder(_) => {
            "Two of your moves affect each other. Which one would cut the other's line short?"
                .into()
        }
        Point::Parity(_) => {
            "Count the empty squares of each region, and leave the even ones alone.".into()
        }
        Point::Wedge(_) => {
            text!("Mind the edges: a gap of one square would let {them} wedge.", them)
        }
        Point::Tempo(_) => "Count both sides' safe moves. Who will be the first to run out?".into(),
        Point::Wall(_) => "Keep your frontier small, and leave the walls as they are.".into(),
        Point::DiagonalControl(_) | Point::LineControl(_) => text!(
            "A natural move flips a disc that lets {them} take a long line back. Check what each reply flips.",
            them
        ),
        Point::ForcedPass(_) => {
            "A natural move leaves you short of moves later on. Count them.".into()
        }
        Point::StableDiscs(_) => "Look at the edges. Who ends up with each?".into(),
        Point::PoisonedDisc(PoisonedDisc::Backfires { .. }) => {
            text!(
                "A natural move flips one disc too many. Check what {them} could do with each.",
                them
            )
        }
        Point::XSquare(_) | Point::CSquare(_) | Point::OpenCorner(_) | Point::PoisonedDisc(_) => {
            text!("A natural move hands {them} a corner. Follow every flip of each move.", them)
        }
        Point::CornerDefence(_) => {
            text!("The obvious threat can be parried. Check {them}'s answer to each move.", them)
        }
        _ => text!("Ask of each move which new moves it gives {them}.", them),
    }
}
