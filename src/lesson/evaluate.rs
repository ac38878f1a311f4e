//! Answers a fact from the position.

use std::fmt;

use super::{
    Unproved,
    fact::{Fact, Query, Set},
};
use crate::{
    board::{Game, Move, Played, Position, Score, Side, Square, Squares},
    opening::names,
    solver::Solver,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Squares(Squares),
    Number(i32),
    Side(Side),
    Opening(&'static str),
    Result { black: Score },
}

/// As an author would write it in a claim.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Squares(squares) if squares.is_empty() => f.write_str("none"),
            Value::Squares(squares) => squares.fmt(f),
            Value::Number(number) => number.fmt(f),
            Value::Side(side) => side.fmt(f),
            Value::Opening(name) => name.fmt(f),
            Value::Result { black } => write!(f, "{black} for Black"),
        }
    }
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
            solver
                .score(position)
                .map(|score| if side == position.to_move() { score } else { -score })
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
