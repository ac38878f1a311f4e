//! Each idea's name in a sentence, what it means, and how to look for it.

use super::prelude::*;
use crate::ideas::{Claim, Fact, Idea};

/// As something that a move is, or allows.
pub(super) fn name(idea: Idea) -> &'static str {
    match idea {
        Idea::WipeOut => "a wipe-out",
        Idea::Control => "keeping control",
        Idea::StonerTrap => "a Stoner trap",
        Idea::UnbalancedEdge => "an attack on an unbalanced edge",
        Idea::Swindle => "a swindle",
        Idea::Wedge => "a wedge",
        Idea::EdgeAttack => "an edge attack",
        Idea::DiagonalControl => "diagonal control",
        Idea::XSquare => "an X-square",
        Idea::CSquare => "a C-square",
        Idea::PoisonedDisc => "a poisoned disc",
        Idea::NoSafeMove => "leaving no safe move",
        Idea::WaitingMove => "a waiting move",
        Idea::CornerDefence => "defending a corner",
        Idea::OpenCorner => "an open corner",
        Idea::FlipOrder => "the order of flips",
        Idea::Reserve => "a reserve",
        Idea::Parity => "parity",
        Idea::Sacrifice => "a corner sacrifice",
        Idea::ForcedPass => "a forced pass",
        Idea::Tempo => "a tempo",
        Idea::Wall => "a wall",
        Idea::QuietMove => "a quiet move",
        Idea::ContestedSquare => "a contested square",
        Idea::Centre => "the centre",
        Idea::Access => "access",
        Idea::LineControl => "line control",
        Idea::StableDiscs => "stable discs",
        Idea::Mobility => "mobility",
    }
}

/// The name as the word for the claim before it.
pub(super) fn word_for(idea: Idea, said: &Claim) -> Text {
    let player = said.line.start().to_move();
    match (idea, said.fact) {
        (Idea::Access, Fact::Cannot(side, _)) if side != player => "that is denying access".into(),
        (
            Idea::Access,
            Fact::Can(side, _) | Fact::CanQuietly(side, _) | Fact::WouldOpen(side, ..),
        ) if side != player => "that is giving access".into(),
        (Idea::Access, Fact::Cannot(..)) => "that is losing access".into(),
        (Idea::Access, _) => "that is gaining access".into(),
        (Idea::PoisonedDisc, _) => "that is a poisoned move".into(),
        // It is said of the side whose move the claim is about.
        (Idea::Tempo, Fact::ToMoveAgain(_) | Fact::WouldRatherPass | Fact::Beside(_)) => {
            "that loses a tempo".into()
        }
        (Idea::Tempo, Fact::Opens(moves)) if !moves.is_empty() => "that loses a tempo".into(),
        (Idea::Tempo, _) => "that gains a tempo".into(),
        (Idea::NoSafeMove, _) => "there is no safe move".into(),
        (Idea::QuietMove, _) => "a quieter move".into(),
        (Idea::DiagonalControl | Idea::LineControl, Fact::WouldFlipAlong(side, _, count))
            if (side == player) == (count < 2) =>
        {
            "that gives the line away".into()
        }
        (Idea::FlipOrder, _) => "the order matters".into(),
        (Idea::Reserve, _) => "it could wait in reserve".into(),
        (Idea::ContestedSquare, _) => "it is a contested square".into(),
        (Idea::StableDiscs, _) => "they are stable".into(),
        (Idea::Mobility, Fact::Opens(_)) if said.line.moves().len() == 1 => {
            "that gives away mobility".into()
        }
        (Idea::Mobility, Fact::Opens(_)) => "that gains mobility".into(),
        (Idea::Mobility, Fact::HasSafe(side, _) | Fact::Cannot(side, _)) if side == player => {
            "that is losing mobility".into()
        }
        (Idea::Mobility, _) => "that takes away mobility".into(),
        _ => text!("that is {}", name(idea)),
    }
}

/// For someone who has not met the idea.
pub(super) fn meaning(idea: Idea) -> &'static str {
    match idea {
        Idea::OpenCorner => {
            "A disc on a corner can never be flipped, and shelters the discs beside it."
        }
        Idea::XSquare => "An X-square is diagonally next to an empty corner.",
        Idea::CSquare => "A C-square is on the edge, next to an empty corner.",
        Idea::Access => {
            "A side has access to a square if it can play there, which takes a disc at the far end of a line."
        }
        Idea::CornerDefence => {
            "A threat is stopped by flipping the disc that it needs, or by taking its square first."
        }
        Idea::EdgeAttack => "A disc beside an empty corner can be outflanked along its edge.",
        Idea::Wedge => "A wedge is a disc between two enemy discs on an edge.",
        Idea::UnbalancedEdge => {
            "An unbalanced edge is five discs in a row, with one empty square at one end and two at the other."
        }
        Idea::StonerTrap => {
            "A Stoner trap is an X-square, and then an attack on the edge whose capture would flip that X-square."
        }
        Idea::Sacrifice => "A sacrifice gives up a corner for something that is worth more.",
        Idea::StableDiscs => "A stable disc can never be flipped, so it counts at the end.",
        Idea::Swindle => {
            "In a swindle, one side gets two moves in a row in a region, because the other cannot play there."
        }
        Idea::Parity => {
            "Parity is having the last move in a region of empty squares, whose flips usually stay."
        }
        Idea::Reserve => {
            "A square that only one side can play will wait. One that both can play will not."
        }
        Idea::FlipOrder => {
            "A move can change what the next one flips, so two moves may work in only one order."
        }
        Idea::DiagonalControl => "A side with no disc on a diagonal cannot flip along it.",
        Idea::LineControl => "A side with no disc on a row or column cannot flip along it.",
        Idea::NoSafeMove => "A safe move opens no corner. A side that has a move may not pass.",
        Idea::WaitingMove => "A waiting move opens nothing good, and hands the turn back.",
        Idea::PoisonedDisc => "Every outflanked disc has to be flipped, even one that hurts.",
        Idea::Tempo => {
            "A tempo is a spare move, where whoever moves next has to give something up."
        }
        Idea::QuietMove => {
            "A quiet move flips no frontier disc: none that touches an empty square."
        }
        Idea::Wall => {
            "A wall is a row of one side's discs next to empty squares. It is the other side's store of moves."
        }
        Idea::Centre => {
            "Discs in the centre that touch no empty square give moves in every direction, and none away."
        }
        Idea::ContestedSquare => {
            "A contested square is a good move for both sides, so it goes to whoever plays it first."
        }
        Idea::Mobility => {
            "Mobility is the choice of moves. A safe move is one that opens no corner."
        }
        Idea::ForcedPass => "A side with no legal move passes, and the other moves again.",
        Idea::WipeOut => "A side with no discs has lost, and the empty squares go to the winner.",
        Idea::Control => {
            "Control is having moves to choose from while the opponent has at most one."
        }
    }
}

/// What to look for. It says nothing of any board.
pub(super) fn advice(idea: Idea, them: Party) -> Text {
    match idea {
        Idea::OpenCorner => {
            "Follow the edges and the long diagonals from each empty corner.".into()
        }
        Idea::XSquare | Idea::CSquare => {
            "Before you play next to an empty corner, check who could then take it.".into()
        }
        Idea::Access => "Ask which good squares each move opens or closes, for both sides.".into(),
        Idea::CornerDefence => {
            text!("Find the move that {them} is after, and the disc that it needs.", them)
        }
        Idea::EdgeAttack => "Look for an edge disc next to an empty corner, and attack it.".into(),
        Idea::Wedge => "Look for a gap of one square between two edge discs.".into(),
        Idea::UnbalancedEdge => {
            "Look for an edge of five discs, and think about giving up the corner at its open end."
                .into()
        }
        Idea::StonerTrap => {
            "Look for an attack on an edge whose capture would flip an X-square.".into()
        }
        Idea::Sacrifice => "Ask what you would get in return for a corner.".into(),
        Idea::StableDiscs => "Look at the edges, and ask which discs can be kept for good.".into(),
        Idea::Swindle => {
            "Look for a small region where one side could not answer the other.".into()
        }
        Idea::Parity => {
            "Count the empty squares of each region, and ask who gets its last move.".into()
        }
        Idea::Reserve => text!("Save the squares that {them} cannot play.", them),
        Idea::FlipOrder => "Ask how each of your moves changes what the next one flips.".into(),
        Idea::DiagonalControl => "Look along the diagonals, and see who has a disc on each.".into(),
        Idea::LineControl => {
            "Look along the rows and columns, and see who has a disc at the far end.".into()
        }
        Idea::NoSafeMove => text!("Find {} safe moves, and try to take them all away.", them.own()),
        Idea::WaitingMove => {
            text!("Look for a waiting move: one that gives {them} no safe move.", them)
        }
        Idea::PoisonedDisc => {
            "Find the next good move, and see what would make it flip too much.".into()
        }
        Idea::Tempo => {
            "Look for spare moves on both sides, and ask who would rather not be on the move."
                .into()
        }
        Idea::QuietMove => {
            "Look for quiet moves, for both sides: those that flip discs on the inside.".into()
        }
        Idea::Wall => text!("Leave {} walls standing, and build none of your own.", them.own()),
        Idea::Centre => "Keep your discs together in the middle.".into(),
        Idea::ContestedSquare => {
            "Look for a square that is good for both sides, and get there first.".into()
        }
        Idea::Mobility => text!(
            "Count the moves that {them} would have, and those that the reply gives you.",
            them
        ),
        Idea::ForcedPass => text!("Try to run {them} out of moves.", them),
        Idea::WipeOut => text!("Look for a way to flip every one of {} discs.", them.own()),
        Idea::Control => text!("Look for moves that leave {them} no choice, now and later.", them),
    }
}
