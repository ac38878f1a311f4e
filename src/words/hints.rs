//! Hints in three steps: the idea, the area, the move.

use super::{phrase::number, teller::some_of};
use crate::{
    board::{Played, Square, Squares},
    coach::{Explanation, Finding, Role},
    ideas::{
        Access, CornerDefence, DiagonalControl, EdgeAttack, FlipOrder, ForcedPass, Gain,
        LineControl, Mobility, OpenCorner, Parity, Point, PoisonedDisc, Reserve, StonerTrap, Tempo,
        WipeOut,
    },
};

/// Everything that can be hinted about one good move.
#[derive(Clone, Debug)]
pub(crate) struct Hints {
    /// What to look for, from the decisive finding.
    pub idea: String,
    pub area: Squares,
    pub square: Square,
}

impl Hints {
    pub fn new(key: &Explanation) -> Hints {
        let square = key.played.square;
        let idea = match key.findings.first() {
            Some(finding) if finding.role == Role::Achieves => merit(finding),
            Some(finding) => pitfall(finding, key.played),
            None if key.values.is_some_and(|values| !values.own.is_proved()) => {
                "No one idea decides this. Compare what each move leaves the other side.".into()
            }
            None => "No one idea decides this. Play each move out in your head.".into(),
        };
        Hints { idea, area: Hints::area_of(square), square }
    }

    /// The quarter of the board that a square is in.
    pub fn area_of(square: Square) -> Squares {
        let quarter = |square: Square| (square.row() < 4, square.column() < 4);
        Squares::ALL.filter(|other| quarter(other) == quarter(square))
    }

    pub fn where_to_look(square: Square) -> String {
        let name = match (square.row() < 4, square.column() < 4) {
            (true, true) => "top left",
            (true, false) => "top right",
            (false, true) => "bottom left",
            (false, false) => "bottom right",
        };
        format!("Look in the {name} quarter of the board.")
    }
}

/// What the key does, without its square.
fn merit(Finding { point, seen_in: key, .. }: &Finding) -> String {
    let them = key.opponent();
    let way = |is_diagonal: bool| if is_diagonal { "a diagonal" } else { "a row or column" };
    match point {
        Point::OpenCorner(OpenCorner::Takes { run, stable: None }) if run.is_diagonal() => {
            format!(
                "Follow the long diagonals. One has a run of {them}'s discs with yours behind it."
            )
        }
        Point::OpenCorner(OpenCorner::Takes { stable: None, .. }) => {
            format!("Follow the edges. One has a run of {them}'s discs with yours behind it.")
        }
        Point::OpenCorner(_) => "A corner is open, and it will not wait.".into(),
        Point::Access(Access::Reaches(run)) => {
            format!("The square is open now, along {}.", way(run.is_diagonal()))
        }
        Point::Access(Access::Threatens { run, .. }) => {
            format!(
                "{them}'s discs lead to the prize along {}. Get a disc at the far end that cannot be flipped back.",
                way(run.is_diagonal())
            )
        }
        Point::Access(Access::Gains { .. }) => {
            "The square that you want is closed to you for now. Gain access to it first.".into()
        }
        Point::Access(_) => {
            format!("Find the move that {them} wants, and flip the disc that it depends on.")
        }
        Point::EdgeAttack(EdgeAttack::Threatens { .. }) => {
            format!("{them} has a disc on the edge beside an empty corner. Attack it.")
        }
        Point::EdgeAttack(_) => format!(
            "{them} has a disc on the edge beside an empty corner. Back your attack up before you make it."
        ),
        Point::Wedge(_) => {
            format!("Look for a gap of one square between two of {them}'s edge discs.")
        }
        Point::UnbalancedEdge(_) => format!(
            "{them} has an unbalanced edge. What if you offered the corner at its open end?"
        ),
        Point::StonerTrap(StonerTrap::Set { .. }) => format!(
            "{them} has a weak edge. Take a diagonal first, so that your attack cannot be captured safely."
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
            format!("Find the corner that {them} is after. Can you get there first?")
        }
        Point::CornerDefence(CornerDefence::Stops { threat, corner, .. })
            if threat.from == *corner =>
        {
            format!(
                "{them} threatens {corner}. Follow the line from there to the disc that it depends on."
            )
        }
        Point::CornerDefence(
            CornerDefence::Stops { corner, .. } | CornerDefence::Blunts { corner, .. },
        ) => {
            format!(
                "The corner in danger is {corner}. Find the move with which {them} would force it."
            )
        }
        Point::NoSafeMove(_) => {
            format!("{them} has few safe moves. Find them, and take them all away at once.")
        }
        Point::WaitingMove(_) => format!(
            "If it were {them}'s turn, every move would be bad. Find a move that changes nothing."
        ),
        Point::PoisonedDisc(PoisonedDisc::Fatal { .. }) => {
            format!("Put a disc where {them} cannot help flipping it, and it hurts.")
        }
        Point::PoisonedDisc(_) => {
            format!("Find {them}'s best move, and make it flip more than it wants to.")
        }
        Point::Swindle(swindle) if swindle.first == key.square => {
            format!("Look for a small region in which {them} could not answer you.")
        }
        Point::Swindle(_) => format!(
            "There is a small region in which {them} could be left with no answer. Prepare that first."
        ),
        Point::DiagonalControl(DiagonalControl::Cuts(_)) => {
            format!("{them} holds a long diagonal. Cut it.")
        }
        Point::DiagonalControl(DiagonalControl::Prepares { .. }) => {
            "An X-square would be a spare move, if its whole diagonal were yours. Prepare that."
                .into()
        }
        Point::DiagonalControl(_) => format!("Can you leave {them} with no disc on a diagonal?"),
        Point::LineControl(LineControl::Prepares(_)) => {
            "A later move could take a long row or column, if you had a disc at its far end.".into()
        }
        Point::LineControl(_) => {
            format!("{them} is about to flip a long row or column. Leave {them} no disc on it.")
        }
        Point::Parity(Parity::Turned { .. }) => {
            format!("If {them} has to pass once, the last move is yours.")
        }
        Point::Parity(_) => {
            "Count the empty squares of each region. Who gets the last move in each?".into()
        }
        Point::StableDiscs(_) => "Look at the edges. Which discs can you keep for good?".into(),
        Point::ForcedPass(ForcedPass::AtOnce { lost, .. }) if !lost.is_empty() => {
            format!(
                "{them} can play {}. Flip the discs that this depends on, and open nothing new.",
                some_of(*lost, "move")
            )
        }
        Point::ForcedPass(ForcedPass::AtOnce { .. }) => {
            format!("Flip only discs that {them} cannot get behind.")
        }
        Point::ForcedPass(ForcedPass::Soon { replies, .. }) => {
            format!(
                "First leave {them} just {}, with an answer ready.",
                super::phrase::counted(replies.len(), "reply")
            )
        }
        Point::ForcedPass(_) => format!("Can you run {them} out of moves before the end?"),
        Point::WipeOut(WipeOut::With(last)) if *last == key.square => {
            format!("All of {them}'s discs are in line with one empty square.")
        }
        Point::WipeOut(_) => {
            format!("Leave {them} so few replies that each one lines the discs up for you.")
        }
        Point::Control(_) => {
            match key.rivals().filter(|rival| rival.replies().len() <= 1).count() {
                0 => format!(
                    "Only one of your moves leaves {them} fewer than two replies. Flip discs that are hemmed in."
                ),
                more => format!(
                    "{} of your moves leave {them} no choice now. Look one move further.",
                    super::phrase::capitalised(&number(more + 1))
                ),
            }
        }
        Point::Tempo(Tempo::Outlasts { .. }) => {
            "Count both sides' safe moves. Who will be the first to run out?".into()
        }
        Point::Tempo(_) => {
            format!("Look for a spare move that opens nothing, so that {them} has to move first.")
        }
        Point::QuietMove(_) => {
            "Look for a quiet move: one that flips only discs that are hemmed in.".into()
        }
        Point::Mobility(Mobility::Squeezes { .. }) => {
            format!("{them} is short of safe moves. Open no new ones, and they will run out.")
        }
        Point::Mobility(Mobility::Leaves { closed, .. }) if !closed.is_empty() => format!(
            "You can take a move away from {them}: occupy its square, or flip the disc that it needs."
        ),
        _ => format!("Ask of each move which new moves it gives {them}, and which it takes away."),
    }
}

/// What goes wrong with the tempting move, without its square.
fn pitfall(finding: &Finding, key: Played) -> String {
    let them = key.opponent();
    if finding.seen_in.side() == them {
        let (name, _) = super::names::name_and_meaning(&finding.point);
        return format!(
            "A natural move would allow {them} {name}. Check {them}'s best reply to each."
        );
    }
    match &finding.point {
        Point::Reserve(Reserve::Spent { .. } | Reserve::CouldWait { .. }) => {
            format!("Which squares can {them} not play? Those can wait.")
        }
        Point::Reserve(Reserve::Urgent(_)) => {
            format!("Which of your moves could {them} play too? That one cannot wait.")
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
        Point::Wedge(_) => format!("Mind the edges: a gap of one square would let {them} wedge."),
        Point::Tempo(_) => "Count both sides' safe moves. Who will be the first to run out?".into(),
        Point::Wall(_) => "Keep your frontier small, and leave the walls as they are.".into(),
        Point::DiagonalControl(_) | Point::LineControl(_) => format!(
            "A natural move flips a disc that lets {them} take a long line back. Check what each reply flips."
        ),
        Point::ForcedPass(_) => {
            "A natural move leaves you short of moves later on. Count them.".into()
        }
        Point::StableDiscs(_) => "Look at the edges. Who ends up with each?".into(),
        Point::PoisonedDisc(PoisonedDisc::Backfires { .. }) => {
            format!("A natural move flips one disc too many. Check what {them} could do with each.")
        }
        Point::XSquare(_) | Point::CSquare(_) | Point::OpenCorner(_) | Point::PoisonedDisc(_) => {
            format!("A natural move hands {them} a corner. Follow every flip of each move.")
        }
        Point::CornerDefence(_) => {
            format!("The obvious threat can be parried. Check {them}'s answer to each move.")
        }
        _ => format!("Ask of each move which new moves it gives {them}."),
    }
}
