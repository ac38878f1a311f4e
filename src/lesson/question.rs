//! Exercises that are answered with squares or a number. The engine works out the answer.

use super::{
    Unproved,
    claim::require,
    evaluate::{Value, replay},
    fact::{Fact, Feature, Measure, Query, Set},
    tip::tip,
    why::why,
};
use crate::{
    board::{Game, Move, Ply, Position, Square, Squares},
    notation::squares_named,
    puzzle::{Response, Verdict},
    solver::{Goal, Solver},
    words::{self, Hints, phrase},
};

/// More mistakes than this are not gone through at once.
const MISTAKES_EXPLAINED: usize = 2;

/// The form of answer that a question takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// Any legal move, which is then played.
    Move,
    OneSquare,
    AllSquares,
    Number,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub wanted: Wanted,
    position: Position,
    squares: Squares,
    number: i32,
    /// For each square, why it is or is not in the answer; for a number, how it comes about.
    reasons: Vec<String>,
    /// The moves that the question asks the learner to imagine.
    imagined: Vec<Ply>,
    /// How to go about it, which is the first hint.
    tip: Option<String>,
}

impl Question {
    pub(super) fn any_move(position: Position, solver: &mut Solver) -> Result<Question, Unproved> {
        let moves =
            Fact { query: Query::Set(Set::OfSide(Measure::Moves, None)), after: Vec::new() };
        Ok(Question { wanted: Wanted::Move, ..Question::pick(&moves, true, position, solver)? })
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
        let (squares, line) = (fact.squares(position, solver)?, replay(position, &fact.after)?);
        require(!squares.is_empty(), || "there is no square to pick".into())?;
        let reasons = Squares::ALL
            .iter()
            .map(|square| why(set, square, line.position(), solver))
            .collect::<Result<_, _>>()?;
        // Where the question is "which move?", a lone answer need not be handed in as a set.
        let is_choice = matches!(
            set,
            Set::Keys(_) | Set::Book(_) | Set::OfBoard(Feature::Greediest | Feature::Tightest)
        );
        let wanted = if any || is_choice && squares.len() == 1 {
            Wanted::OneSquare
        } else {
            Wanted::AllSquares
        };
        Ok(Question {
            wanted,
            position,
            squares,
            number: 0,
            reasons,
            imagined: line.plies().collect(),
            tip: Some(tip(set, line.position(), solver)?),
        })
    }

    pub(super) fn count(
        fact: &Fact,
        position: Position,
        solver: &mut Solver,
    ) -> Result<Question, Unproved> {
        let mut line = replay(position, &fact.after)?;
        let (end, mut squares) = (line.position(), Squares::NONE);
        let reasons = match fact.query {
            Query::Set(set) | Query::Count(set) if !matches!(set, Set::These(_)) => {
                squares =
                    Fact { query: Query::Set(set), after: Vec::new() }.squares(end, solver)?;
                if let Set::OfSide(Measure::Stable, _) = set {
                    // The count is true only if every other disc can be flipped.
                    Squares::ALL
                        .iter()
                        .try_for_each(|square| why(set, square, end, solver).map(drop))?;
                }
                vec![match squares.len() {
                    0 => "There are none.".into(),
                    1..=12 => format!("The squares that count: {}.", phrase::all_of(squares)),
                    _ => "The board shows them, as they stand then.".into(),
                }]
            }
            Query::Regions => end
                .regions()
                .into_iter()
                .map(|region| format!("One region is {}.", phrase::all_of(region)))
                .collect(),
            Query::Score(_) | Query::Margin => played_out(&mut line, solver)?,
            _ => {
                return Err(Unproved::False(
                    "this must be a number that the engine works out".into(),
                ));
            }
        };
        let number = if let Value::Number(number) = fact.value(position, solver)? {
            number
        } else {
            squares.len() as i32
        };
        Ok(Question {
            wanted: Wanted::Number,
            position,
            squares,
            number,
            reasons,
            imagined: line.plies().collect(),
            tip: None,
        })
    }

    /// What to tell the learner about the form of the answer.
    pub fn instruction(&self) -> String {
        match self.wanted {
            Wanted::Move => format!("You are {}. Play any legal move.", self.position.to_move()),
            Wanted::OneSquare => "Choose one square.".into(),
            Wanted::AllSquares => "Choose all the squares that fit.".into(),
            Wanted::Number => "Answer with a number.".into(),
        }
    }

    pub fn judge_squares(&self, chosen: Squares) -> Response {
        let (extra, missed) = (chosen - self.squares, self.squares - chosen);
        if !extra.is_empty() {
            return Response::new(
                Verdict::Wrong,
                format!("Not {}.", phrase::any_of(extra)),
                self.explain(extra, MISTAKES_EXPLAINED),
            );
        }
        if chosen.is_empty() {
            return Response::remark("Nothing is chosen yet.", self.instruction());
        }
        if self.wanted == Wanted::AllSquares && !missed.is_empty() {
            let headline =
                format!("That is {} of the {}. Here is another:", chosen.len(), self.squares.len());
            return Response::new(Verdict::Wrong, headline, self.explain(missed, 1));
        }
        let text = if chosen.len() <= MISTAKES_EXPLAINED {
            self.explain(chosen, MISTAKES_EXPLAINED)
        } else {
            Vec::new()
        };
        match chosen.first().filter(|_| self.wanted == Wanted::Move) {
            Some(square) => Response {
                plies: vec![Ply::new(self.position, Move::Place(square))],
                ..Response::new(Verdict::Solved, format!("{square} is legal."), text)
            },
            None => {
                self.shown(Verdict::Solved, format!("Right: {}.", phrase::all_of(chosen)), text)
            }
        }
    }

    pub fn judge_number(&self, number: i32) -> Response {
        match number == self.number {
            true => self.shown(Verdict::Solved, format!("Right: {number}."), self.reasons.clone()),
            false => self.shown(
                Verdict::Wrong,
                format!("Not {number}. Count again."),
                self.reasons.clone(),
            ),
        }
    }

    /// Puts an author's hint in place of the engine's first one.
    pub(super) fn with_hint(self, hint: Option<String>) -> Question {
        Question { tip: hint.or(self.tip), ..self }
    }

    /// The hint that follows so many: the idea, then the area, and at last the answer.
    pub fn hint(&self, given: usize) -> Response {
        let idea = self.tip.clone().map(|tip| ("idea", tip, Squares::NONE));
        let area = self.squares.first().filter(|_| self.wanted != Wanted::Number).map(|square| {
            let look = Hints::where_to_look(square);
            let text = match (self.wanted, self.squares.len()) {
                (Wanted::AllSquares, count @ 2..) => {
                    let is_all = (self.squares - Hints::area_of(square)).is_empty();
                    let rest = if is_all { "" } else { " Not all of them are there." };
                    format!("There are {count} to find. {look}{rest}")
                }
                _ => look,
            };
            ("area", text, Hints::area_of(square))
        });
        let hints: Vec<_> = idea.into_iter().chain(area).collect();
        match hints.get(given) {
            Some((step, text, lit)) => {
                let headline = format!("Hint {} of {}: the {step}.", given + 1, hints.len() + 1);
                Response { lit: *lit, ..Response::remark(headline, text) }
            }
            None => self.reveal(),
        }
    }

    /// What to say once it is solved: the author's note, and then what the engine has to add.
    pub fn with_note(note: &[String], response: &Response) -> Vec<String> {
        let named =
            |text: &String| Squares::from_iter(squares_named(text).map(|(_, square)| square));
        let in_note = note.iter().map(named).fold(Squares::NONE, |all, more| all | more);
        let adds = |text: &&String| note.is_empty() || !(named(text) - in_note).is_empty();
        note.iter().chain(response.text.iter().filter(adds)).cloned().collect()
    }

    fn reveal(&self) -> Response {
        match self.wanted {
            Wanted::Number => self.shown(
                Verdict::Remark,
                format!("The answer is {}.", self.number),
                self.reasons.clone(),
            ),
            _ => Response {
                lit: self.squares,
                ..Response::remark("The answer:", format!("{}.", phrase::all_of(self.squares)))
            },
        }
    }

    fn shown(&self, verdict: Verdict, headline: String, text: Vec<String>) -> Response {
        Response {
            plies: self.imagined.clone(),
            lit: self.squares,
            ..Response::new(verdict, headline, text)
        }
    }

    fn explain(&self, squares: Squares, most: usize) -> Vec<String> {
        let imagined: Vec<Square> =
            self.imagined.iter().filter_map(|ply| ply.played.square()).collect();
        let when = if imagined.is_empty() {
            String::new()
        } else {
            format!("After {}: ", phrase::and(imagined))
        };
        squares
            .by_name()
            .iter()
            .take(most)
            .map(|square| format!("{when}{}", self.reasons[square.index()]))
            .collect()
    }
}

/// Plays a line on to the end with best play, and says how it goes.
fn played_out(line: &mut Game, solver: &mut Solver) -> Result<Vec<String>, Unproved> {
    let (from, best) = (line.position(), Goal::Best);
    let rest = solver.main_line(from, best)?;
    rest.iter().for_each(|&played| _ = line.push(played));
    let how = (!rest.is_empty())
        .then(|| format!("Best play goes on: {}.", phrase::line(&rest, from.to_move())));
    Ok(how.into_iter().chain([words::result_in_words(line.position())]).collect())
}
