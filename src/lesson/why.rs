//! Why a square is, or is not, in the answer to a question.

use std::sync::Arc;

use super::{
    Unproved,
    evaluate::played_on,
    fact::{Change, Feature, Set},
};
use crate::{
    board::{IllegalMove, Measure, Move, Played, Position, Run, Side, Square, Squares},
    coach::{self, Account, Secrecy, Voice},
    opening::names,
    solver::{Goal, Solver, line_that_flips},
};

/// Where there are two squares, the first is the one that was asked about.
#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Illegal(Position, IllegalMove),
    Outflanks(Position, Square),
    Holds(Square, Option<Side>),
    NotACorner(Square),
    OpensCorner(Played, Square),
    Safe(Played),
    /// A disc, and the empty squares beside it.
    Touches(Square, Squares),
    Stable(Square),
    Flippable {
        disc: Square,
        first: Side,
        line: Vec<Move>,
    },
    FlipCount(Played),
    ReplyCount(Played),
    BesideNoCorner(Square),
    BesideTakenCorner(Square, Square),
    BesideEmptyCorner(Square, Square),
    InRegion(Square, Squares),
    KeepsToOpening(Square, &'static str),
    MakesOpening(Square, &'static str),
    LeavesOpening(Square, &'static str),
    /// Why a move is a key of a goal, or is not, with no word of the others.
    Judged(Arc<Account>),
    /// Whether the opponent can play a square before a move, and after it.
    Reply(Played, Square),
    Flipped {
        square: Square,
        side: Side,
        run: Run,
    },
    NotAnEnemy(Played, Square),
    NotInLine(Played, Square),
    NotInRun(Played, Square),

    /// These four say how a number comes about.
    Counted(Squares),
    OneRegion(Squares),
    BestPlay(Side, Vec<Move>),
    Result(Position),
}

pub(super) fn why(
    set: Set,
    square: Square,
    position: Position,
    solver: &mut Solver,
) -> Result<Reason, Unproved> {
    Ok(match set {
        Set::OfSide(measure, side) => {
            measured(measure, side.unwrap_or(position.to_move()), square, position)?
        }
        Set::OfMove(Change::Flips, played) => flipped(played_on(position, played)?, square),
        Set::OfMove(_, played) => Reason::Reply(played_on(position, played)?, square),
        Set::OfBoard(Feature::Greediest) => about_move(position, square, Reason::FlipCount),
        Set::OfBoard(Feature::Tightest) => about_move(position, square, Reason::ReplyCount),
        Set::OfBoard(Feature::XSquares | Feature::CSquares) => match square.adjacent_corner() {
            None => Reason::BesideNoCorner(square),
            Some(corner) if position.at(corner).is_some() => {
                Reason::BesideTakenCorner(square, corner)
            }
            Some(corner) => Reason::BesideEmptyCorner(square, corner),
        },
        Set::OfBoard(_) | Set::Region(_) | Set::These(_) => match position.at(square) {
            None => Reason::InRegion(square, position.region_of(square)),
            disc => Reason::Holds(square, disc),
        },
        Set::Book(name) => about_move(position, square, |played| in_book(name, played)),
        Set::Keys(goal) => match position.play(square) {
            Ok(_) => judged(Played::of(position, square), goal, solver)?,
            Err(illegal) => Reason::Illegal(position, illegal),
        },
    })
}

fn about_move(position: Position, square: Square, say: impl Fn(Played) -> Reason) -> Reason {
    match position.play(square) {
        Ok(_) => say(Played::of(position, square)),
        Err(illegal) => Reason::Illegal(position, illegal),
    }
}

fn measured(
    measure: Measure,
    side: Side,
    square: Square,
    position: Position,
) -> Result<Reason, Unproved> {
    let on_move = position.with_turn(side);
    let disc = position.at(square);
    Ok(match measure {
        Measure::OpenCorners | Measure::Corners if !square.is_corner() => {
            Reason::NotACorner(square)
        }
        Measure::Moves | Measure::OpenCorners => {
            about_move(on_move, square, |_| Reason::Outflanks(on_move, square))
        }
        Measure::Safe | Measure::Unsafe => about_move(on_move, square, safety),
        Measure::Frontier | Measure::Interior if disc == Some(side) => {
            Reason::Touches(square, Squares::from(square).neighbours() & position.empty())
        }
        Measure::Stable if disc == Some(side) => stability(position, side, square)?,
        _ => Reason::Holds(square, disc),
    })
}

fn judged(played: Played, goal: Goal, solver: &mut Solver) -> Result<Reason, Unproved> {
    let explanation = coach::explain(solver, played, Some(goal))?;
    let secrecy = if explanation.is_good { Secrecy::Nothing } else { Secrecy::BetterMove };
    Ok(Reason::Judged(Account::of(explanation, Voice::Named, secrecy)))
}

fn in_book(name: &'static str, played: Played) -> Reason {
    if names::next_moves(name, played.before).contains(played.square) {
        Reason::KeepsToOpening(played.square, name)
    } else if let Some(other) = names::name_of(played.after) {
        Reason::MakesOpening(played.square, other)
    } else {
        Reason::LeavesOpening(played.square, name)
    }
}

fn safety(played: Played) -> Reason {
    match played.before.corners_opened_by(played.square).first() {
        Some(corner) => Reason::OpensCorner(played, corner),
        None => Reason::Safe(played),
    }
}

/// The measure of stability can miss discs, so one that it leaves out must be shown to flip.
fn stability(position: Position, side: Side, disc: Square) -> Result<Reason, Unproved> {
    if position.stable(side).contains(disc) {
        return Ok(Reason::Stable(disc));
    }
    match line_that_flips(position, disc) {
        Some(line) => Ok(Reason::Flippable { disc, first: position.to_move(), line }),
        None => Err(Unproved::False(format!(
            "{disc} is not proved stable, but no play was found that flips it"
        ))),
    }
}

fn flipped(played: Played, square: Square) -> Reason {
    let runs = played.before.runs(played.square);
    match runs.into_iter().find(|run| run.trapped().contains(square)) {
        Some(run) => Reason::Flipped { square, side: played.side(), run },
        None if played.before.at(square) != Some(played.opponent()) => {
            Reason::NotAnEnemy(played, square)
        }
        None if played.square.lines().contains(square) => Reason::NotInRun(played, square),
        None => Reason::NotInLine(played, square),
    }
}
