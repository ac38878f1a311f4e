//! Exercises that are answered with squares or a number. The engine works out the answer.

use super::{
    Method, Paragraph, Reason, Tip, Unproved, Value,
    claim::require,
    evaluate::replay,
    fact::{Fact, Feature, Measure, Query, Set},
    tip::tip,
    why::why,
};
use crate::{
    board::{Game, Position, Side, Square, Squares},
    solver::{Goal, Solver},
};

/// The form of answer that a question takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Any legal move, which is then played.
    Move,
    OneSquare,
    AllSquares,
    Number,
}

/// How to get from the board that is shown to the one that a question is about.
#[derive(Clone, Debug)]
pub(crate) enum LookAhead {
    /// Play these moves in the head, and then go about it as on any board.
    Picture(Vec<Square>),
    /// Follow the number of this side's discs from move to move.
    RunningTotal(Side),
}

impl LookAhead {
    fn picturing(line: &Game) -> Option<LookAhead> {
        let moves = Vec::from_iter(line.squares());
        (!moves.is_empty()).then_some(LookAhead::Picture(moves))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub form: Form,
    /// The answer, or the squares that it counts.
    pub squares: Squares,
    /// The answer, if that is a number.
    pub number: Option<i32>,
    /// For each square, why it is or is not in the answer; for a number, how it comes about.
    pub reasons: Vec<Reason>,
    /// The question's position, and the moves from it that the learner has to imagine.
    pub imagined: Game,
    /// Nothing, if the question is about the board that is shown.
    pub look_ahead: Option<LookAhead>,
    pub tip: Option<Tip>,
}

impl Question {
    pub(super) fn any_move(position: Position, solver: &mut Solver) -> Result<Question, Unproved> {
        let moves =
            Fact { query: Query::Set(Set::OfSide(Measure::Moves, None)), after: Vec::new() };
        Ok(Question { form: Form::Move, ..Question::pick(&moves, true, position, solver)? })
    }

    pub(super) fn pick(
        fact: &Fact,
        any: bool,
        position: Position,
        solver: &mut Solver,
    ) -> Result<Question, Unproved> {
        let set = match fact.query {
            Query::Set(set) if !matches!(set, Set::These(_)) => set,
            _ => {
                return Err(Unproved::False("this must be a set that the engine works out".into()));
            }
        };
        let squares = fact.squares(position, solver)?;
        let imagined = replay(position, &fact.after)?;
        require(!squares.is_empty(), || "there is no square to pick".into())?;
        let reasons = reasons_for(set, imagined.position(), solver)?;
        // Where the question is "which move?", a lone answer need not be handed in as a set.
        let is_choice = matches!(
            set,
            Set::Keys(_) | Set::Book(_) | Set::OfBoard(Feature::Greediest | Feature::Tightest)
        );
        let takes_one = any || is_choice && squares.len() == 1;
        let form = if takes_one { Form::OneSquare } else { Form::AllSquares };
        let tip = tip(set, imagined.position(), solver)?;
        let look_ahead = LookAhead::picturing(&imagined);
        Ok(Question { form, squares, number: None, reasons, imagined, look_ahead, tip })
    }

    pub(super) fn count(
        fact: &Fact,
        position: Position,
        solver: &mut Solver,
    ) -> Result<Question, Unproved> {
        let mut imagined = replay(position, &fact.after)?;
        let end = imagined.position();
        let mut look_ahead = LookAhead::picturing(&imagined);
        let mut squares = Squares::NONE;
        let mut method = Some(Tip::Method(Method::PlayItOut));
        let reasons = match fact.query {
            Query::Set(set) | Query::Count(set) if !matches!(set, Set::These(_)) => {
                squares = set.of(end, solver)?;
                method = tip(set, end, solver)?;
                if let (Set::OfSide(Measure::Discs, side), Some(_)) = (set, &look_ahead) {
                    look_ahead = Some(LookAhead::RunningTotal(side.unwrap_or(end.to_move())));
                    method = None;
                }
                if let Set::OfSide(Measure::Stable, _) = set {
                    // The count is true only if every other disc can be flipped.
                    reasons_for(set, end, solver)?;
                }
                vec![Reason::Counted(squares)]
            }
            Query::Regions => {
                method = Some(Tip::Method(Method::Regions));
                end.regions().into_iter().map(Reason::OneRegion).collect()
            }
            Query::Score(_) | Query::Margin => {
                let rest = solver.main_line(end, Goal::Best)?;
                imagined = imagined.followed_by(rest.iter().copied());
                let how = (!rest.is_empty()).then_some(Reason::BestPlay(end.to_move(), rest));
                how.into_iter().chain([Reason::Result(imagined.position())]).collect()
            }
            _ => {
                return Err(Unproved::False(
                    "this must be a number that the engine works out".into(),
                ));
            }
        };
        let number = match fact.value(position, solver)? {
            Value::Number(number) => number,
            _ => squares.len() as i32,
        };
        Ok(Question {
            form: Form::Number,
            squares,
            number: Some(number),
            reasons,
            imagined,
            look_ahead,
            tip: method,
        })
    }

    /// Puts an author's hint, if there is one, in place of the engine's first.
    pub(super) fn with_hint(self, hint: Vec<Paragraph>) -> Question {
        if hint.is_empty() {
            return self;
        }
        Question { look_ahead: None, tip: Some(Tip::Authors(hint)), ..self }
    }
}

fn reasons_for(set: Set, position: Position, solver: &mut Solver) -> Result<Vec<Reason>, Unproved> {
    Squares::ALL.iter().map(|square| why(set, square, position, solver)).collect()
}
