//! What a puzzle asks for, and how that is spelt.

use std::{fmt, str::FromStr};

use crate::board::{Square, Squares, Symmetry};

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
    /// Take a corner within this many moves.
    Corner(u8),
    /// Take this square within this many moves.
    Square(Square, u8),
    /// Leave the opponent without a legal move within this many moves.
    Pass(u8),
    /// Leave the opponent without discs within this many moves.
    Wipeout(u8),
    /// Make one move that leaves the opponent at most this many legal moves.
    Leave(u8),
    /// Make a move after which the opponent cannot force a corner within this many moves.
    Defend(u8),
    /// Reach a score above zero.
    Win,
    /// Reach a score of at least zero.
    Draw,
    /// Reach the best score there is.
    Best,
    /// Win, with the opponent never having more than one legal move.
    Control,
    /// Reach a score of at least this many discs. More than 64 counts as 64.
    WinBy(u8),
    /// Take one of these squares within this many moves.
    OneOf(Squares, u8),
    /// Take one of these squares within this many moves, and still have a won game.
    OneOfAndWin(Squares, u8),
    /// Make one move that the engine estimates to be about as good as its best. This alone is not
    /// proved, but the estimate is the same on every machine.
    Strong,
}

/// The text was not a goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGoalError {
    /// It is none of the spellings.
    #[error("unknown goal; {}", advice(*nearest))]
    Unknown {
        /// A goal that is spelt much the same.
        nearest: Option<Goal>,
    },
    /// Its number is out of range.
    #[error(
        "the number in this goal must be from {least} to {LARGEST_NUMBER}, or for a margin to 64"
    )]
    OutOfRange {
        /// The smallest number that the goal takes.
        least: u8,
    },
}

fn advice(nearest: Option<Goal>) -> String {
    match nearest {
        Some(goal) => format!("did you mean \"{goal}\"?"),
        None => format!("the goals are {SPELLINGS}"),
    }
}

/// No game has more moves than this.
const LARGEST_NUMBER: u8 = 60;
const LARGEST_MARGIN: u8 = 64;
const SPELLINGS: &str = "\"corner in N\", \"h8 in N\" (any square), \"a1 or h1 in N\", \
    \"corner in N and win\", \"pass in N\", \"wipeout in N\", \"leave N\", \"defend N\", \"win\", \
    \"win by N\", \"draw\", \"best\", \"control\" and \"strong move\"";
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
            | Goal::OneOf(_, moves)
            | Goal::OneOfAndWin(_, moves)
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
            Goal::OneOf(targets, _) => Goal::OneOf(targets, moves),
            Goal::OneOfAndWin(targets, _) => Goal::OneOfAndWin(targets, moves),
            Goal::Pass(_) => Goal::Pass(moves),
            Goal::Wipeout(_) => Goal::Wipeout(moves),
            other => other,
        }
    }

    /// Whether the final score alone decides it.
    pub(crate) fn is_about_score(self) -> bool {
        matches!(self, Goal::Win | Goal::WinBy(_) | Goal::Draw | Goal::Best)
    }

    /// Whether moves are compared by what they are worth in discs, be that proved or estimated.
    pub(crate) fn is_in_discs(self) -> bool {
        self.is_about_score() || self == Goal::Strong
    }

    /// The squares of which the player has to take one. Most goals have none.
    pub(crate) fn targets(self) -> Squares {
        match self {
            Goal::Corner(_) => Squares::CORNERS,
            Goal::Square(square, _) => square.into(),
            Goal::OneOf(targets, _) | Goal::OneOfAndWin(targets, _) => targets,
            _ => Squares::NONE,
        }
    }

    /// The goal of taking one of some squares, in its usual form.
    pub(crate) fn taking(targets: Squares, moves: u8) -> Goal {
        match targets.only() {
            Some(square) => Goal::Square(square, moves),
            None if targets == Squares::CORNERS => Goal::Corner(moves),
            None => Goal::OneOf(targets, moves),
        }
    }

    /// Whether taking one of its targets in time is all that it asks.
    pub(crate) fn is_only_to_take(self) -> bool {
        matches!(self, Goal::Corner(_) | Goal::Square(..) | Goal::OneOf(..))
    }

    /// The same goal on a board that has been turned.
    pub(crate) fn turned(self, symmetry: Symmetry) -> Goal {
        match self {
            Goal::Square(square, moves) => Goal::Square(symmetry.square(square), moves),
            Goal::OneOf(targets, moves) => Goal::OneOf(symmetry.squares(targets), moves),
            Goal::OneOfAndWin(targets, moves) => {
                Goal::OneOfAndWin(symmetry.squares(targets), moves)
            }
            other => other,
        }
    }

    /// Whether every legal reply counts against the goal, be it safe or not.
    pub(crate) fn counts_replies(self) -> bool {
        matches!(self, Goal::Leave(_) | Goal::Pass(_) | Goal::Control)
    }

    /// The same kind of goal with the numbers nearby.
    pub(crate) fn with_other_numbers(self) -> Vec<Goal> {
        let nearby = |own: u8| 1..own.max(2) + 2;
        let mut goals: Vec<Goal> = match (self, self.moves_left()) {
            (_, Some(own)) => nearby(own).map(|moves| self.within(moves)).collect(),
            (Goal::Defend(own), _) => nearby(own).map(Goal::Defend).collect(),
            (Goal::Leave(_), _) => (0..LARGEST_NUMBER).map(Goal::Leave).collect(),
            (Goal::WinBy(own), _) => (own.saturating_sub(8).max(1)..=own + 8)
                .filter(|own| own % 2 == 0)
                .map(Goal::WinBy)
                .collect(),
            _ => Vec::new(),
        };
        goals.retain(|&goal| goal != self);
        goals
    }

    /// One goal of each kind, with this number and these targets where it takes them.
    fn kinds(number: u8, targets: Squares) -> impl Iterator<Item = Goal> {
        let named = Some(targets).filter(|targets| !targets.is_empty());
        [Goal::Corner, Goal::Pass, Goal::Wipeout, Goal::Leave, Goal::Defend, Goal::WinBy]
            .into_iter()
            .map(move |kind| kind(number))
            .chain(named.map(|targets| Goal::taking(targets, number)))
            .chain([Goal::OneOfAndWin(named.unwrap_or(Squares::CORNERS), number)])
            .chain([Goal::Win, Goal::Draw, Goal::Best, Goal::Control, Goal::Strong])
    }
}

impl FromStr for Goal {
    type Err = ParseGoalError;

    fn from_str(text: &str) -> Result<Goal, ParseGoalError> {
        let text = text.trim().trim_end_matches('.').to_lowercase().replace("wipe-out", "wipeout");
        let text = text.replace(',', " ");
        let mut words: Vec<&str> = text.split_whitespace().collect();
        words.retain(|word| !matches!(*word, "move" | "moves" | "disc" | "discs"));

        // The targets and the number are put as `Display` has them, so that the rest can be
        // compared.
        let is_a_target = |word: &&&str| **word == "or" || word.parse::<Square>().is_ok();
        let (named, rest) = words.split_at(words.iter().take_while(is_a_target).count());
        let targets = Squares::from_iter(named.iter().filter_map(|word| word.parse().ok()));
        let number = rest.iter().find_map(|word| parse_number(word));
        let in_range = number.unwrap_or(2).min(LARGEST_MARGIN.into()) as u8;
        let in_digits =
            |word: &&str| parse_number(word).map_or(word.to_string(), |_| in_range.to_string());
        let rest = Vec::from_iter(rest.iter().map(in_digits));
        let spelling = format!("{} {}", spelling_of(targets), rest.join(" "));
        let spelling = spelling.trim();

        let kinds = || Goal::kinds(in_range, targets);
        let has_one_number = words.iter().filter_map(|word| parse_number(word)).count() < 2;
        let is_meant = |goal: &Goal| goal.to_string().trim_end_matches(" move") == spelling;
        let Some(goal) = kinds().find(|goal| has_one_number && is_meant(goal)) else {
            return Err(ParseGoalError::Unknown { nearest: spelt_like(spelling, kinds()) });
        };
        let least = u8::from(!matches!(goal, Goal::Leave(_)));
        let most = if let Goal::WinBy(_) = goal { LARGEST_MARGIN } else { LARGEST_NUMBER };
        if number.is_some_and(|number| number < least.into() || number > most.into()) {
            return Err(ParseGoalError::OutOfRange { least });
        }
        Ok(goal)
    }
}

/// The goal that is spelt most like a text, if it is close enough to have been meant.
fn spelt_like(text: &str, goals: impl Iterator<Item = Goal>) -> Option<Goal> {
    const CLOSE: f64 = 0.8;
    let likeness = |goal: &Goal| strsim::jaro_winkler(&goal.to_string(), text);
    let nearest = goals.max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    nearest.filter(|goal| likeness(goal) > CLOSE)
}

/// "corner", "h8" or "a1 or h1".
fn spelling_of(targets: Squares) -> String {
    if targets == Squares::CORNERS {
        return "corner".into();
    }
    Vec::from_iter(targets.by_name().iter().map(Square::to_string)).join(" or ")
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
            Goal::Strong => "strong move".into(),
            Goal::WinBy(discs) => format!("win by {discs}"),
            Goal::OneOf(targets, moves) => format!("{} in {moves}", spelling_of(*targets)),
            Goal::OneOfAndWin(targets, moves) => {
                format!("{} in {moves} and win", spelling_of(*targets))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::squares;

    #[test]
    fn every_goal_reads_back_from_its_spelling() {
        let targets = ["", "h8", "a1 b2 h1"].map(squares);
        for goal in targets.into_iter().flat_map(|targets| Goal::kinds(3, targets)) {
            assert_eq!(goal.to_string().parse(), Ok(goal));
        }
    }

    #[test]
    fn goals_are_read_as_people_type_them() {
        assert_eq!("  CORNER  in Two moves ".parse(), Ok(Goal::Corner(2)));
        assert_eq!("wipe-out in 1".parse(), Ok(Goal::Wipeout(1)));
        assert_eq!("Win by ten discs".parse(), Ok(Goal::WinBy(10)));
        assert_eq!("H1, a8 or a1 in 2".parse(), Ok(Goal::OneOf(squares("a1 a8 h1"), 2)));
        assert_eq!("a1 or h1 or a8 or h8 in 2".parse(), Ok(Goal::Corner(2)));
        let and_win = Goal::OneOfAndWin(Squares::CORNERS, 2);
        assert_eq!("corner in two moves, and win".parse(), Ok(and_win));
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
