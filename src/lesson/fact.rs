//! Facts: the small language in which a lesson asks the engine about its position.

use std::fmt;

use crate::{
    board::{Measure, Move, Score, Side, Square, Squares},
    notation::{Fault, closest, read_side, transcript},
    opening::names,
    solver::Goal,
};

/// A question about a position, after some moves from it.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub query: Query,
    pub after: Vec<Move>,
}

#[derive(Clone, Debug)]
pub(super) enum Query {
    Set(Set),
    Count(Set),
    Literal(Value),
    Regions,
    Score(Option<Side>),
    Margin,
    Result,
    Turn,
    Opening,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Set {
    These(Squares),
    OfSide(Measure, Option<Side>),
    OfMove(Change, Square),
    OfBoard(Feature),
    Region(Square),
    Keys(Goal),
    Book(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Flips,
    Opens,
    Closes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    Greediest,
    Tightest,
    Empty,
    Odd,
    Even,
    XSquares,
    CSquares,
}

/// The answer to a fact.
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

const MEASURES: [(&str, Measure); 9] = [
    ("moves", Measure::Moves),
    ("safe", Measure::Safe),
    ("unsafe", Measure::Unsafe),
    ("discs", Measure::Discs),
    ("frontier", Measure::Frontier),
    ("interior", Measure::Interior),
    ("stable", Measure::Stable),
    ("corners", Measure::Corners),
    ("open-corners", Measure::OpenCorners),
];
const CHANGES: [(&str, Change); 3] =
    [("flips", Change::Flips), ("opens", Change::Opens), ("closes", Change::Closes)];
const FEATURES: [(&str, Feature); 7] = [
    ("greediest", Feature::Greediest),
    ("tightest", Feature::Tightest),
    ("empty", Feature::Empty),
    ("odd", Feature::Odd),
    ("even", Feature::Even),
    ("x-squares", Feature::XSquares),
    ("c-squares", Feature::CSquares),
];
const OTHER_WORDS: [&str; 11] = [
    "region", "keys", "book", "none", "count", "regions", "score", "margin", "result", "turn",
    "opening",
];

/// The words before `after`, and the moves that follow it.
pub(super) fn split_after<'a, 'b>(
    words: &'a [&'b str],
) -> Result<(&'a [&'b str], Vec<Move>), String> {
    match words.iter().position(|&word| word == "after") {
        Some(at) => Ok((&words[..at], read_moves(&words[at + 1..])?)),
        None => Ok((words, Vec::new())),
    }
}

/// A fault in a part of a fact, as the reason why the whole is refused.
pub(super) fn refusal(fault: Fault) -> String {
    format!("{}; {}", fault.cause, fault.help)
}

pub(super) fn read_moves(words: &[&str]) -> Result<Vec<Move>, String> {
    transcript::read_moves(&words.join(" ")).map_err(refusal)
}

pub(super) fn read_goal(words: &[&str]) -> Result<Goal, String> {
    words.join(" ").parse().map_err(|error| format!("{error}"))
}

pub(super) fn read_square(word: &str) -> Result<Square, String> {
    word.parse().map_err(|_| format!("\"{word}\" is not a square"))
}

fn optional_side(words: &[&str]) -> Result<Option<Side>, String> {
    match words {
        [] => Ok(None),
        words => read_side(&words.join(" ")).map(Some).map_err(refusal),
    }
}

fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == word).map(|&(_, value)| value)
}

impl Fact {
    pub fn parse(text: &str) -> Result<Fact, String> {
        Fact::from_words(&text.to_lowercase().split_whitespace().collect::<Vec<_>>())
    }

    pub fn from_words(words: &[&str]) -> Result<Fact, String> {
        let (words, after) = split_after(words)?;
        let whole = words.join(" ");
        let query = match words {
            ["count", set @ ..] => Query::Count(Set::from_words(set)?),
            ["score", side @ ..] => Query::Score(optional_side(side)?),
            ["regions"] => Query::Regions,
            ["margin"] => Query::Margin,
            ["result"] => Query::Result,
            ["turn"] => Query::Turn,
            ["opening"] => Query::Opening,
            _ => {
                let side = read_side(&whole).ok().map(Value::Side);
                let name = side.or(names::spelling(&whole).map(Value::Opening));
                match whole.parse().ok().map(Value::Number).or(name) {
                    Some(literal) => Query::Literal(literal),
                    None => Query::Set(Set::from_words(words)?),
                }
            }
        };
        Ok(Fact { query, after })
    }
}

impl Set {
    fn from_words(words: &[&str]) -> Result<Set, String> {
        let [first, rest @ ..] = words else { return Err("a fact is missing here".into()) };
        if let Some(measure) = look_up(&MEASURES, first) {
            return Ok(Set::OfSide(measure, optional_side(rest)?));
        }
        if let Some(change) = look_up(&CHANGES, first) {
            return Ok(Set::OfMove(change, read_square(&rest.join(" "))?));
        }
        match (*first, look_up(&FEATURES, first)) {
            (_, Some(feature)) if rest.is_empty() => Ok(Set::OfBoard(feature)),
            (_, Some(_)) => Err(format!("only `after` can follow `{first}`")),
            ("none", _) if rest.is_empty() => Ok(Set::These(Squares::NONE)),
            ("region", _) => read_square(&rest.join(" ")).map(Set::Region),
            ("keys", _) => read_goal(rest).map(Set::Keys),
            ("book", _) => names::spelling(&rest.join(" "))
                .map(Set::Book)
                .ok_or_else(|| "no opening has that name".into()),
            _ if read_square(first).is_ok() => {
                words.iter().map(|word| read_square(word)).collect::<Result<_, _>>().map(Set::These)
            }
            _ => {
                let tables =
                    MEASURES.map(|(name, _)| name).into_iter().chain(CHANGES.map(|(name, _)| name));
                let known = tables.chain(FEATURES.map(|(name, _)| name)).chain(OTHER_WORDS);
                let help = match closest(first, known.clone()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("the facts are {}", Vec::from_iter(known).join(", ")),
                };
                Err(format!("unknown fact `{first}`; {help}"))
            }
        }
    }
}
