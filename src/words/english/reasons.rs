//! Why a square is, or is not, in the answer to a lesson's question.

use super::{account, board, prelude::*};
use crate::{
    board::{Played, Position, Run, Side, Square, Squares},
    lesson::Reason,
};

/// A longer line that flips a disc is not worth reading.
const LONGEST_LINE_SHOWN: usize = 6;
/// More squares than this are left to the board.
const SQUARES_LISTED: usize = 12;

pub(super) fn say(reason: &Reason) -> Text {
    use Reason::*;
    match reason {
        Illegal(position, illegal) => text!("{}.", board::why_illegal(*position, *illegal)),
        Outflanks(position, square) => traps_of(*position, *square),
        Holds(square, side) => holds(*square, *side),
        NotACorner(square) => text!("{square} is not a corner.", square),
        OpensCorner(played, corner) => {
            text!("{} opens a corner: {}", played.square, traps_of(played.after, *corner))
        }
        Safe(played) => text!(
            "{} is safe: it gives {} no new corner to play.",
            played.square,
            played.opponent()
        ),
        Touches(disc, empty) if empty.is_empty() => {
            text!("{disc} touches no empty square, so it is not on the frontier.", disc)
        }
        Touches(disc, empty) => {
            text!("{disc} is on the frontier: it touches the empty {}.", all_of(*empty), disc)
        }
        Stable(disc) if disc.is_corner() => {
            text!("{disc} is stable: no run can pass through a corner.", disc)
        }
        Stable(disc) => text!(
            "{disc} is stable: each line through it is full, ends at it, or has a stable disc of its colour beside it.",
            disc
        ),
        Flippable { disc, first, line } => match line.last() {
            Some(last) if line.len() > LONGEST_LINE_SHOWN => {
                text!("{disc} can still be flipped: after other moves, {last} does it.", disc, last)
            }
            _ => {
                text!("{disc} can still be flipped, for instance by {}.", turns(*first, line), disc)
            }
        },
        FlipCount(played) => {
            text!("{} flips {}.", played.square, counted(played.flips().len(), "disc"))
        }
        ReplyCount(played) => text!(
            "{} leaves {} {}.",
            played.square,
            played.opponent(),
            counted(played.replies().len(), "move")
        ),
        BesideNoCorner(square) => text!("{square} is not next to a corner.", square),
        BesideTakenCorner(square, corner) => {
            text!("{square} is next to {corner}, but that corner is taken.", square, corner)
        }
        BesideEmptyCorner(square, corner) => {
            let line = if Squares::RIM.contains(*square) { "edge" } else { "diagonal" };
            text!(
                "{square} is on the {line}, next to the empty corner {corner}.",
                square,
                line,
                corner
            )
        }
        InRegion(square, region) if region.len() == 1 => {
            text!("{square} is a region by itself: it touches no other empty square.", square)
        }
        InRegion(square, region) => text!(
            "{square} is in a region of {} empty squares: {}.",
            region.len(),
            all_of(*region),
            square
        ),
        KeepsToOpening(square, name) => text!("{square} goes on with the {name}.", square, name),
        MakesOpening(square, name) => {
            text!("{square} makes the {name}, which is another opening.", square, name)
        }
        LeavesOpening(square, name) => {
            text!("{square} is legal, but it leaves the {name}.", square, name)
        }
        Judged(judged) => account::passage(judged, 0),
        Reply(played, square) => reply(*played, *square),

        Flipped { square, side, run } => {
            text!("{square} flips: {} outflanks {}.", run.from, trap(run, *side), square)
        }
        NotAnEnemy(played, square) => text!(
            "Only {}'s discs flip. {}",
            played.opponent(),
            holds(*square, played.before.at(*square))
        ),
        NotInLine(played, square) => text!(
            "{square} is not in a straight line with {}, and only the new disc causes flips.",
            played.square,
            square
        ),
        NotInRun(played, square) => {
            let from = played.square;
            text!(
                "{square} is in line with {from}, but not inside an unbroken run from {from} to the nearest of {}'s discs.",
                played.side(),
                square,
                from
            )
        }

        Counted(squares) => match squares.len() {
            0 => "There are none.".into(),
            1..=SQUARES_LISTED => text!("The squares that count: {}.", all_of(*squares)),
            _ => "The board shows them, as they stand then.".into(),
        },
        OneRegion(region) => text!("One region is {}.", all_of(*region)),
        BestPlay(first, moves) => text!("Best play goes on: {}.", turns(*first, moves)),
        Result(position) => board::result(*position),
    }
}

fn holds(square: Square, side: Option<Side>) -> Text {
    match side {
        Some(side) => text!("The disc on {square} is {side}'s.", square, side),
        None => text!("{square} is empty.", square),
    }
}

fn trap(run: &Run, side: Side) -> Text {
    text!("{} against {side}'s disc on {}", and(&run.discs), run.anchor, side)
}

fn traps_of(position: Position, square: Square) -> Text {
    let runs = position.runs(square);
    let traps = runs.iter().map(|run| trap(run, position.to_move()));
    text!("{square} outflanks {}.", Text::joined(traps, ", and "), square)
}

fn reply(played: Played, square: Square) -> Text {
    let from = played.square;
    let them = played.opponent();
    match (played.old_replies().contains(square), played.replies().contains(square)) {
        (true, true) => {
            text!("{them} can play {square} both before and after {from}.", them, square, from)
        }
        (false, false) => {
            text!("{them} cannot play {square}, before or after {from}.", them, square, from)
        }
        (true, false) => {
            text!(
                "{them} could play {square} before {from}, and no longer can.",
                them,
                square,
                from
            )
        }
        (false, true) => {
            text!(
                "It is new for {them}: after {from}, {}",
                traps_of(played.after, square),
                them,
                from
            )
        }
    }
}
