//! Why a square is, or is not, in the answer to a `pick`.

use super::{
    Unproved,
    evaluate::effect,
    fact::{Change, Feature, Measure, Set},
};
use crate::{
    board::{Played, Position, Run, Square, Squares},
    coach::{self, openings},
    solver::{Goal, Solver, line_that_flips},
    words::{
        self, Account, Secrecy, Voice,
        phrase::{self, all_of, and, counted},
    },
};

/// A longer line that flips a disc is not worth reading.
const LONGEST_LINE_SHOWN: usize = 6;

pub(super) fn why(
    set: Set,
    square: Square,
    position: Position,
    solver: &mut Solver,
) -> Result<String, Unproved> {
    let as_move = |position: Position| match position.play(square) {
        Ok(_) => Ok(Played::of(position, square)),
        Err(illegal) => Err(words::why_illegal(position, illegal)),
    };
    let about_move = |say: &dyn Fn(Played) -> String| as_move(position).map_or_else(|why| why, say);
    Ok(match set {
        Set::OfSide(measure, side) => {
            let (actual, position) =
                (position, position.with_turn(side.unwrap_or(position.to_move())));
            match measure {
                Measure::OpenCorners | Measure::Corners if !square.is_corner() => {
                    format!("{square} is not a corner.")
                }
                Measure::Moves | Measure::OpenCorners => {
                    as_move(position).map_or_else(|why| why, |_| outflanks(position, square))
                }
                Measure::Safe | Measure::Unsafe => as_move(position).map_or_else(|why| why, safety),
                _ if position.at(square) != Some(position.to_move()) => holds(position, square),
                Measure::Discs | Measure::Corners => holds(position, square),
                Measure::Frontier | Measure::Interior => exposure(position, square),
                Measure::Stable => stability(actual, square)?,
            }
        }
        Set::OfMove(change, played) => changed(change, effect(position, played)?, square),
        Set::OfBoard(Feature::Greediest) => about_move(&|played| {
            format!("{square} flips {}.", counted(played.flips().len(), "disc"))
        }),
        Set::OfBoard(Feature::Tightest) => about_move(&|played| {
            format!(
                "{square} leaves {} {}.",
                played.side().other(),
                counted(played.replies().len(), "move")
            )
        }),
        Set::OfBoard(Feature::XSquares | Feature::CSquares) => match square.adjacent_corner() {
            None => format!("{square} is not next to a corner."),
            Some(corner) if position.at(corner).is_some() => {
                format!("{square} is next to {corner}, but that corner is taken.")
            }
            Some(corner) if Squares::RIM.contains(square) => {
                format!("{square} is on the edge, next to the empty corner {corner}.")
            }
            Some(corner) => {
                format!("{square} is on the diagonal, next to the empty corner {corner}.")
            }
        },
        Set::OfBoard(_) | Set::Region(_) | Set::These(_) => match position.region_of(square) {
            region if region.is_empty() => holds(position, square),
            region if region.len() == 1 => {
                format!("{square} is a region by itself: it touches no other empty square.")
            }
            region => format!(
                "{square} is in a region of {} empty squares: {}.",
                region.len(),
                all_of(region)
            ),
        },
        Set::Book(name) => about_move(&|played| match (
            openings::next_moves(name, position).contains(square),
            openings::name_of(played.after),
        ) {
            (true, _) => format!("{square} goes on with the {name}."),
            (false, Some(other)) => {
                format!("{square} makes the {other}, which is another opening.")
            }
            (false, None) => format!("{square} is legal, but it leaves the {name}."),
        }),
        Set::Keys(goal) => match as_move(position) {
            Ok(played) => as_key(played, goal, solver)?,
            Err(why) => why,
        },
    })
}

/// Why a move is a key of a goal, or is not, with no word of the others.
fn as_key(played: Played, goal: Goal, solver: &mut Solver) -> Result<String, Unproved> {
    let explanation = coach::explain(solver, played, Some(goal))?;
    let secrecy = if explanation.is_good { Secrecy::Nothing } else { Secrecy::BetterMove };
    Ok(Account::of(&explanation, Voice::Named, secrecy).brief.text())
}

fn holds(position: Position, square: Square) -> String {
    position
        .at(square)
        .map_or(format!("{square} is empty."), |side| format!("The disc on {square} is {side}'s."))
}

fn trap(run: &Run, position: Position) -> String {
    format!("{} against {}'s disc on {}", and(&run.discs), position.to_move(), run.anchor)
}

fn outflanks(position: Position, square: Square) -> String {
    let traps: Vec<String> = position.runs(square).iter().map(|run| trap(run, position)).collect();
    format!("{square} outflanks {}.", traps.join(", and "))
}

fn safety(played: Played) -> String {
    match played.before.corners_opened_by(played.square).first() {
        Some(corner) => {
            format!("{} opens a corner: {}", played.square, outflanks(played.after, corner))
        }
        None => format!(
            "{} is safe: it gives {} no new corner to play.",
            played.square,
            played.side().other()
        ),
    }
}

fn exposure(position: Position, disc: Square) -> String {
    match Squares::from(disc).neighbours() & position.empty() {
        open if open.is_empty() => {
            format!("{disc} touches no empty square, so it is not on the frontier.")
        }
        open => format!("{disc} is on the frontier: it touches the empty {}.", all_of(open)),
    }
}

/// The measure of stability can miss discs, so one that it leaves out must be shown to flip.
fn stability(position: Position, disc: Square) -> Result<String, Unproved> {
    if position.at(disc).is_some_and(|side| position.stable(side).contains(disc)) {
        let why = if disc.is_corner() {
            "no run can pass through a corner"
        } else {
            "each line through it is full, ends at it, or has a stable disc of its colour beside it"
        };
        return Ok(format!("{disc} is stable: {why}."));
    }
    match line_that_flips(position, disc) {
        Some(line) if line.len() <= LONGEST_LINE_SHOWN => Ok(format!(
            "{disc} can still be flipped, for instance by {}.",
            phrase::line(&line, position.to_move())
        )),
        Some(line) => Ok(format!(
            "{disc} can still be flipped: after other moves, {} does it.",
            line[line.len() - 1]
        )),
        None => Err(Unproved::False(format!(
            "{disc} is not proved stable, but no play was found that flips it"
        ))),
    }
}

fn changed(change: Change, played: Played, square: Square) -> String {
    let (from, them) = (played.square, played.side().other());
    if change != Change::Flips {
        return match (played.old_replies().contains(square), played.replies().contains(square)) {
            (true, true) => format!("{them} can play {square} both before and after {from}."),
            (false, false) => format!("{them} cannot play {square}, before or after {from}."),
            (true, false) => {
                format!("{them} could play {square} before {from}, and no longer can.")
            }
            (false, true) => {
                format!("It is new for {them}: after {from}, {}", outflanks(played.after, square))
            }
        };
    }
    match played.before.runs(from).iter().find(|run| run.trapped().contains(square)) {
        Some(run) => format!("{square} flips: {from} outflanks {}.", trap(run, played.before)),
        None if played.before.at(square) != Some(them) => {
            format!("Only {them}'s discs flip. {}", holds(played.before, square))
        }
        None if !from.lines().contains(square) => format!(
            "{square} is not in a straight line with {from}, and only the new disc causes flips."
        ),
        None => format!(
            "{square} is in line with {from}, but not inside an unbroken run from {from} to the nearest of {}'s discs.",
            played.side()
        ),
    }
}
