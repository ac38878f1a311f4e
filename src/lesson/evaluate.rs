//! Answers a fact from the position, or says why it has no answer.

use super::fact::{Change, Fact, Feature, Query, Set, Value};
use crate::{
    board::{Game, Move, Played, Position, Side, Square, Squares},
    opening::names,
    solver::{Solver, Stopped},
};

/// Why a step cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unproved {
    #[error("{0}")]
    False(String),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Unproved {
    /// Says which part of the step it was.
    pub(super) fn within(self, part: &str) -> Unproved {
        match self {
            Unproved::False(why) => Unproved::False(format!("{part}: {why}")),
            stopped @ Unproved::Stopped(_) => stopped,
        }
    }
}

pub(super) fn require(is_true: bool, otherwise: impl FnOnce() -> String) -> Result<(), Unproved> {
    if is_true { Ok(()) } else { Err(Unproved::False(otherwise())) }
}

/// Plays a line that an author wrote, with the passes that it leaves out.
pub(super) fn replay(position: Position, moves: &[Move]) -> Result<Game, Unproved> {
    let mut game = Game::new(position);
    for played in moves {
        let result = match played.square() {
            Some(square) => game.play(square),
            None => game.pass(),
        };
        result.map_err(|illegal| Unproved::False(format!("a move is illegal: {illegal}")))?;
    }
    Ok(game)
}

/// A move that an author wrote, after the pass that is due if there is one.
pub(super) fn played_on(position: Position, square: Square) -> Result<Played, Unproved> {
    let game = replay(position, &[Move::Place(square)])?;
    Ok(Played::of(game.plies().last().map_or(position, |ply| ply.before), square))
}

impl Fact {
    pub fn value(&self, position: Position, solver: &mut Solver) -> Result<Value, Unproved> {
        let position = replay(position, &self.after)?.position();
        let mut score = |side: Side| {
            let score = solver.score(position);
            score.map(|score| if side == position.to_move() { score } else { -score })
        };
        Ok(match &self.query {
            Query::Score(side) => Value::Number(score(side.unwrap_or(position.to_move()))?.discs()),
            Query::Margin => Value::Number(score(Side::Black)?.discs().abs()),
            Query::Result => Value::Result { black: score(Side::Black)? },
            Query::Set(set) => Value::Squares(set.of(position, solver)?),
            Query::Count(set) => Value::Number(set.of(position, solver)?.len() as i32),
            Query::Literal(value) => value.clone(),
            Query::Regions => Value::Number(position.regions().len() as i32),
            Query::Turn => Value::Side(position.to_move()),
            Query::Opening => {
                let name = names::name_of(position)
                    .ok_or_else(|| Unproved::False("this is no named opening".into()))?;
                Value::Opening(name)
            }
        })
    }

    pub fn squares(&self, position: Position, solver: &mut Solver) -> Result<Squares, Unproved> {
        match self.value(position, solver)? {
            Value::Squares(squares) => Ok(squares),
            other => {
                Err(Unproved::False(format!("a set of squares is needed, and this is {other}")))
            }
        }
    }
}

impl Set {
    pub fn of(self, position: Position, solver: &mut Solver) -> Result<Squares, Unproved> {
        Ok(match self {
            Set::These(squares) => squares,
            Set::OfSide(measure, side) => measure.of(position, side.unwrap_or(position.to_move())),
            Set::OfMove(change, square) => change.of(played_on(position, square)?),
            Set::OfBoard(feature) => feature.of(position),
            Set::Region(square) if position.at(square).is_some() => {
                return Err(Unproved::False(format!("{square} is not empty")));
            }
            Set::Region(square) => position.region_of(square),
            Set::Keys(goal) => solver.key_squares(position, goal)?,
            Set::Book(name) => names::next_moves(name, position),
        })
    }
}

impl Change {
    pub fn of(self, played: Played) -> Squares {
        match self {
            Change::Flips => played.flips(),
            Change::Opens => played.new_replies(),
            Change::Closes => played.old_replies() - played.replies(),
        }
    }
}

impl Feature {
    pub fn of(self, position: Position) -> Squares {
        let moves_with_most = |value: &dyn Fn(Played) -> isize| {
            let value = |square| value(Played::of(position, square));
            let most = position.legal_moves().iter().map(value).max();
            position.legal_moves().filter(|square| Some(value(square)) == most)
        };
        let in_regions = |parity| {
            position.empty().filter(|square| position.region_of(square).len() % 2 == parity)
        };
        match self {
            Feature::Greediest => moves_with_most(&|played| played.flips().len().cast_signed()),
            Feature::Tightest => moves_with_most(&|played| -played.replies().len().cast_signed()),
            Feature::Empty => position.empty(),
            Feature::Odd => in_regions(1),
            Feature::Even => in_regions(0),
            Feature::XSquares => position.x_squares(),
            Feature::CSquares => position.c_squares(),
        }
    }
}
