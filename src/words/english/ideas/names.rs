//! Each idea's name in a sentence, and what it means.

use crate::ideas::{Access, Point};

/// The idea as something that a move can miss, and its meaning for someone who has not met it.
pub(in crate::words::english) fn name_and_meaning(point: &Point) -> (&'static str, &'static str) {
    match point {
        Point::OpenCorner(_) => (
            "an open corner",
            "A disc on a corner can never be flipped, and shelters the discs beside it.",
        ),
        Point::XSquare(_) => {
            ("a safe X-square", "An X-square is diagonally next to an empty corner.")
        }
        Point::CSquare(_) => {
            ("a safe C-square", "A C-square is on the edge, next to an empty corner.")
        }
        Point::Access(access) => (
            if let Access::Denies { .. } = access {
                "a way to deny access"
            } else {
                "a gain of access"
            },
            "A side has access to a square if it can play there, which takes a disc at the far end of a line.",
        ),
        Point::CornerDefence(_) => (
            "the defence of a corner",
            "A threat is stopped by flipping the disc that it needs, or by taking its square first.",
        ),
        Point::EdgeAttack(_) => (
            "an attack along an edge",
            "A disc beside an empty corner can be outflanked along its edge.",
        ),
        Point::Wedge(_) => ("a wedge", "A wedge is a disc between two enemy discs on an edge."),
        Point::UnbalancedEdge(_) => (
            "an attack on an unbalanced edge",
            "An unbalanced edge is five discs in a row, with one empty square at one end and two at the other.",
        ),
        Point::StonerTrap(_) => (
            "a Stoner trap",
            "A Stoner trap is an X-square, and then an attack on the edge whose capture would flip that X-square.",
        ),
        Point::Sacrifice(_) => (
            "a corner sacrifice",
            "A sacrifice gives up a corner for something that is worth more.",
        ),
        Point::StableDiscs(_) => (
            "a gain of stable discs",
            "A stable disc can never be flipped, so it counts at the end.",
        ),
        Point::Swindle(_) => (
            "a swindle",
            "In a swindle, one side gets two moves in a row in a region, because the other cannot play there.",
        ),
        Point::Parity(_) => (
            "a gain of parity",
            "Parity is having the last move in a region of empty squares, whose flips usually stay.",
        ),
        Point::Reserve(_) => (
            "a reserve",
            "A square that only one side can play will wait. One that both can play will not.",
        ),
        Point::FlipOrder(_) => (
            "the right order",
            "A move can change what the next one flips, so two moves may work in only one order.",
        ),
        Point::DiagonalControl(_) => {
            ("control of a diagonal", "A side with no disc on a diagonal cannot flip along it.")
        }
        Point::LineControl(_) => {
            ("control of a line", "A side with no disc on a row or column cannot flip along it.")
        }
        Point::NoSafeMove(_) => (
            "a way to leave no safe move",
            "A safe move opens no corner. A side that has a move may not pass.",
        ),
        Point::WaitingMove(_) => (
            "a waiting move",
            "A waiting move changes nothing that matters, and hands the turn back.",
        ),
        Point::PoisonedDisc(_) => {
            ("a poisoned disc", "Every outflanked disc has to be flipped, even one that hurts.")
        }
        Point::Tempo(_) => (
            "a gain of tempo",
            "A tempo is a spare move, where whoever moves next has to give something up.",
        ),
        Point::QuietMove(_) => (
            "a quiet move",
            "A quiet move flips no frontier disc: none that touches an empty square.",
        ),
        Point::Wall(_) => (
            "a wall",
            "A wall is a row of one side's discs next to empty squares. It is the other side's store of moves.",
        ),
        Point::Mobility(_) => (
            "a way to win on mobility",
            "Mobility is the choice of moves. A safe move is one that opens no corner.",
        ),
        Point::ForcedPass(_) => {
            ("a forced pass", "A side with no legal move passes, and the other moves again.")
        }
        Point::WipeOut(_) => {
            ("a wipe-out", "A side with no discs has lost, and the empty squares go to the winner.")
        }
        Point::Control(_) => (
            "a way to keep control",
            "Control is having moves to choose from while the opponent has at most one.",
        ),
    }
}
