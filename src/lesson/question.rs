//! Exercises that are answered with squares, a number or a choice. The engine works out the answer,
//! and a tip on how to go about it.

use std::sync::Arc;

use super::{
    Paragraph, Reason, Unproved, Value,
    claim::Claim,
    evaluate::{replay, require},
    fact::{Change, Fact, Feature, Query, Set},
    template::{Template, fill},
    why::why,
};
use crate::{
    board::{Game, Measure, Played, Position, Side, Square, Squares},
    coach::{self, Explanation},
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
            _ => return Err(not_worked_out("set")),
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
        let tip = tip_for(set, imagined.position(), solver)?;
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
        let mut tip = Some(Tip::Method(Method::PlayItOut));
        let reasons = match fact.query {
            Query::Set(set) | Query::Count(set) if !matches!(set, Set::These(_)) => {
                squares = set.of(end, solver)?;
                tip = tip_for(set, end, solver)?;
                if let (Set::OfSide(Measure::Discs, side), Some(_)) = (set, &look_ahead) {
                    look_ahead = Some(LookAhead::RunningTotal(side.unwrap_or(end.to_move())));
                    tip = None;
                }
                if let Set::OfSide(Measure::Stable, _) = set {
                    // The count is true only if every other disc can be flipped.
                    reasons_for(set, end, solver)?;
                }
                vec![Reason::Counted(squares)]
            }
            Query::Regions => {
                tip = Some(Tip::Method(Method::Regions));
                end.regions().into_iter().map(Reason::OneRegion).collect()
            }
            Query::Score(_) | Query::Margin => {
                let rest = solver.main_line(end, Goal::Best)?;
                imagined = imagined.followed_by(rest.iter().copied());
                let how = (!rest.is_empty()).then_some(Reason::BestPlay(end.to_move(), rest));
                how.into_iter().chain([Reason::Result(imagined.position())]).collect()
            }
            _ => return Err(not_worked_out("number")),
        };
        let number = match fact.value(position, solver)? {
            Value::Number(number) => Some(number),
            _ => Some(squares.len() as i32),
        };
        Ok(Question { form: Form::Number, squares, number, reasons, imagined, look_ahead, tip })
    }
}

fn not_worked_out(kind: &str) -> Unproved {
    Unproved::False(format!("this must be a {kind} that the engine works out"))
}

fn reasons_for(set: Set, position: Position, solver: &mut Solver) -> Result<Vec<Reason>, Unproved> {
    Squares::ALL.iter().map(|square| why(set, square, position, solver)).collect()
}

/// The first hint for a question.
#[derive(Clone, Debug)]
pub(crate) enum Tip {
    Authors(Vec<Paragraph>),
    /// The decisive idea of one of the keys.
    Key(Arc<Explanation>),
    Method(Method),
}

/// The kind of squares that a tip says how to find.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Method {
    Moves,
    OpenCorners,
    Safety,
    Frontier,
    Stable,
    Discs,
    Flips,
    Replies,
    Greediest,
    Tightest,
    BesideCorners,
    Regions,
    Book,
    PlayItOut,
}

fn tip_for(set: Set, position: Position, solver: &mut Solver) -> Result<Option<Tip>, Unproved> {
    let method = match set {
        Set::Keys(goal) => {
            let Some(key) = solver.clearest_key(position, goal)? else { return Ok(None) };
            let explanation = coach::explain(solver, Played::of(position, key), Some(goal))?;
            return Ok(Some(Tip::Key(explanation.into())));
        }
        Set::OfSide(Measure::Moves | Measure::Spare, _) => Method::Moves,
        Set::OfSide(Measure::OpenCorners, _) => Method::OpenCorners,
        Set::OfSide(Measure::Safe | Measure::Unsafe, _) => Method::Safety,
        Set::OfSide(Measure::Frontier | Measure::Interior, _) => Method::Frontier,
        Set::OfSide(Measure::Stable, _) => Method::Stable,
        Set::OfSide(Measure::Discs | Measure::Corners, _) => Method::Discs,
        Set::OfMove(Change::Flips, _) => Method::Flips,
        Set::OfMove(..) => Method::Replies,
        Set::OfBoard(Feature::Greediest) => Method::Greediest,
        Set::OfBoard(Feature::Tightest) => Method::Tightest,
        Set::OfBoard(Feature::XSquares | Feature::CSquares) => Method::BesideCorners,
        Set::OfBoard(_) | Set::Region(_) | Set::These(_) => Method::Regions,
        Set::Book(_) => Method::Book,
    };
    Ok(Some(Tip::Method(method)))
}

#[derive(Clone, Debug)]
pub(super) struct WrittenOption {
    pub text: Template,
    /// It is the right answer if this holds.
    pub when: Claim,
    pub why: Option<Template>,
}

/// Several answers to choose from, of which the engine finds the true one.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub options: Vec<ChoiceOption>,
    /// The place of the one that is true.
    pub right: usize,
    pub hint: Vec<Paragraph>,
}

#[derive(Clone, Debug)]
pub(crate) struct ChoiceOption {
    pub text: Vec<Paragraph>,
    /// What the author says to a learner who chooses it.
    pub why: Vec<Paragraph>,
}

impl Choice {
    pub(super) fn of(
        written: &[WrittenOption],
        hint: Vec<Paragraph>,
        position: Position,
        solver: &mut Solver,
    ) -> Result<Choice, Unproved> {
        let mut options = Vec::new();
        let mut true_ones = Vec::new();
        for (place, WrittenOption { text, when, why }) in written.iter().enumerate() {
            when.makes_sense(position, solver)
                .map_err(|why| why.within(&format!("option {}", place + 1)))?;
            match when.verify(position, solver) {
                Ok(()) => true_ones.push(place),
                Err(Unproved::False(_)) => {}
                Err(stopped) => return Err(stopped),
            }
            let why = fill(why.as_ref(), position, solver)?;
            options.push(ChoiceOption { text: text.fill(position, solver)?, why });
        }
        require(true_ones.len() == 1, || {
            let numbers = Vec::from_iter(true_ones.iter().map(|place| (place + 1).to_string()));
            let found =
                if numbers.is_empty() { "none is".into() } else { numbers.join(" and ") + " are" };
            format!("exactly one option has to be true, and {found}")
        })?;
        Ok(Choice { options, right: true_ones[0], hint })
    }
}
