//! What a puzzle asks for, and how that is spelt.

use std::{fmt, str::FromStr};

use crate::board::{Square, Squares};

/// What the side to move must achieve against any defence. A pass never counts as a move.
///
/// ```
/// use outflank::Goal;
///
/// assert_eq!("Corner in two".parse(), Ok(Goal::Corner(2)));
/// assert_eq!(Goal::Corner(2).to_string(), "corner in 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Take a corner within so many moves.
    Corner(u8),
    /// Take this square within so many moves.
    Square(Square, u8),
    /// Leave the opponent without a legal move within so many moves.
    Pass(u8),
    /// Leave the opponent without discs within so many moves.
    Wipeout(u8),
    /// Make one move that leaves the opponent at most so many legal moves.
    Leave(u8),
    /// Make a move after which the opponent cannot force a corner within so many moves.
    Defend(u8),
    /// Reach a score above zero.
    Win,
    /// Reach a score of at least zero.
    Draw,
    /// Reach the best score there is.
    Best,
    /// Win, with the opponent never having more than one legal move.
    Control,
}

/// The text was not a goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGoalError {
    /// It is none of the spellings.
    #[error("unknown goal; {}", nearest.map_or(format!("the goals are {SPELLINGS}"), |goal| format!("did you mean \"{goal}\"?")))]
    Unknown {
        /// A goal that is spelt much the same.
        nearest: Option<Goal>,
    },
    /// Its number is out of range.
    #[error("the number in this goal must be from {least} to {LARGEST_NUMBER}")]
    OutOfRange {
        /// The smallest number that the goal takes.
        least: u8,
    },
}

/// No game has more moves than this.
const LARGEST_NUMBER: u8 = 60;
const SPELLINGS: &str = "\"corner in N\", \"h8 in N\" (any square), \"pass in N\", \
    \"wipeout in N\", \"leave N\", \"defend N\", \"win\", \"draw\", \"best\" and \"control\"";
const NUMBER_WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

impl Goal {
    /// How many moves the player has left, if the goal counts them.
    pub(crate) fn moves_left(self) -> Option<u8> {
        match self {
            Goal::Corner(moves)
            | Goal::Square(_, moves)
            | Goal::Pass(moves)
            | Goal::Wipeout(moves) => Some(moves),
            _ => None,
        }
    }

    /// The same goal with another number of moves, if it counts them.
    pub(crate) fn within(self, moves: u8) -> Goal {
        match self {
            Goal::Corner(_) => Goal::Corner(moves),
            Goal::Square(square, _) => Goal::Square(square, moves),
            Goal::Pass(_) => Goal::Pass(moves),
            Goal::Wipeout(_) => Goal::Wipeout(moves),
            other => other,
        }
    }

    /// Whether the final score alone decides it.
    pub(crate) fn is_about_score(self) -> bool {
        matches!(self, Goal::Win | Goal::Draw | Goal::Best)
    }

    /// The squares of which the player has to take one. Most goals have none.
    pub(crate) fn targets(self) -> Squares {
        match self {
            Goal::Corner(_) => Squares::CORNERS,
            Goal::Square(square, _) => square.into(),
            _ => Squares::NONE,
        }
    }

    /// Whether every legal reply counts against the goal, be it safe or not.
    pub(crate) fn counts_replies(self) -> bool {
        matches!(self, Goal::Leave(_) | Goal::Pass(_) | Goal::Control)
    }

    /// The same kind of goal with the numbers nearby.
    pub(crate) fn with_other_numbers(self) -> impl Iterator<Item = Goal> {
        let kind = std::mem::discriminant(&self);
        let square = if let Goal::Square(square, _) = self { Some(square) } else { None };
        let numbers = match self {
            Goal::Corner(own)
            | Goal::Square(_, own)
            | Goal::Pass(own)
            | Goal::Wipeout(own)
            | Goal::Defend(own) => 1..own.max(2) + 2,
            Goal::Leave(_) => 0..LARGEST_NUMBER,
            _ => 0..0,
        };
        let goals = numbers.flat_map(move |number| Goal::kinds(number, square));
        goals.filter(move |&goal| std::mem::discriminant(&goal) == kind && goal != self)
    }

    /// One goal of each kind, with this number where it takes one.
    fn kinds(number: u8, square: Option<Square>) -> impl Iterator<Item = Goal> {
        [Goal::Corner, Goal::Pass, Goal::Wipeout, Goal::Leave, Goal::Defend]
            .into_iter()
            .map(move |kind| kind(number))
            .chain(square.map(|square| Goal::Square(square, number)))
            .chain([Goal::Win, Goal::Draw, Goal::Best, Goal::Control])
    }
}

impl FromStr for Goal {
    type Err = ParseGoalError;

    fn from_str(text: &str) -> Result<Goal, ParseGoalError> {
        let text = text.trim().trim_end_matches('.').to_lowercase().replace("wipe-out", "wipeout");
        let mut words: Vec<&str> = text.split_whitespace().collect();
        words.pop_if(|word| matches!(*word, "move" | "moves"));
        let number = words.last().and_then(|word| parse_number(word));
        let in_range = number.unwrap_or(2).min(LARGEST_NUMBER.into()) as u8;
        let digits = in_range.to_string();
        if number.is_some()
            && let Some(last) = words.last_mut()
        {
            *last = &digits;
        }
        let spelling = words.join(" ");
        let square = words.first().and_then(|word| word.parse().ok());
        let kinds = || Goal::kinds(in_range, square);
        let Some(goal) = kinds().find(|goal| goal.to_string() == spelling) else {
            let likeness = |goal: &Goal| strsim::jaro_winkler(&goal.to_string(), &spelling);
            let nearest = kinds().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            return Err(ParseGoalError::Unknown { nearest: nearest.filter(|g| likeness(g) > 0.8) });
        };
        let least = u8::from(!matches!(goal, Goal::Leave(_)));
        if number.is_some_and(|number| number < least.into() || number > LARGEST_NUMBER.into()) {
            return Err(ParseGoalError::OutOfRange { least });
        }
        Ok(goal)
    }
}

fn parse_number(word: &str) -> Option<usize> {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(word.parse().unwrap_or(usize::MAX));
    }
    NUMBER_WORDS.iter().position(|&name| name == word)
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Goal::Corner(moves) => format!("corner in {moves}"),
            Goal::Square(square, moves) => format!("{square} in {moves}"),
            Goal::Pass(moves) => format!("pass in {moves}"),
            Goal::Wipeout(moves) => format!("wipeout in {moves}"),
            Goal::Leave(most) => format!("leave {most}"),
            Goal::Defend(moves) => format!("defend {moves}"),
            Goal::Win => "win".into(),
            Goal::Draw => "draw".into(),
            Goal::Best => "best".into(),
            Goal::Control => "control".into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_goal_reads_back_from_its_spelling() {
        for goal in Goal::kinds(3, "h8".parse().ok()) {
            assert_eq!(goal.to_string().parse(), Ok(goal));
        }
    }

    #[test]
    fn goals_are_read_as_people_type_them() {
        assert_eq!("  CORNER  in Two moves ".parse(), Ok(Goal::Corner(2)));
        assert_eq!("wipe-out in 1".parse(), Ok(Goal::Wipeout(1)));
        assert_eq!("leave 0".parse(), Ok(Goal::Leave(0)));
    }

    #[test]
    fn a_wrong_goal_says_what_is_wrong() {
        let nearest = Some(Goal::Corner(3));
        assert_eq!("coner in 3".parse::<Goal>(), Err(ParseGoalError::Unknown { nearest }));
        assert_eq!("".parse::<Goal>(), Err(ParseGoalError::Unknown { nearest: None }));
        for text in ["corner in 0", "corner in 999", "defend 99999999999999999999999"] {
            assert_eq!(text.parse::<Goal>(), Err(ParseGoalError::OutOfRange { least: 1 }));
        }
    }
}
