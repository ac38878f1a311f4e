//! The side to move and the goal, as people put them in words.

use super::{side_named, text::narrow_lowercase};
use crate::board::{Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// "After Black's move".
    Implied,
    /// "What should White play?"
    Asked,
    /// "White to play".
    Stated,
}

/// In a pattern, `S` stands for a side, `N` for a number, and `|` parts the words that may stand
/// in one place. `$` is the end of a clause.
const SIDE_PATTERNS: [(&str, Certainty); 15] = [
    ("S to move|play|go|win|draw", Certainty::Stated),
    ("S is to|on move|play", Certainty::Stated),
    ("S on move", Certainty::Stated),
    ("S s turn|move|go", Certainty::Stated),
    ("S moves|plays $|and|first|next|now", Certainty::Stated),
    ("to move|play S $", Certainty::Stated),
    ("turn|side|player|next S $", Certainty::Stated),
    ("S joue|jouent|zieht|lép|következik $|et|und|és", Certainty::Stated),
    ("S am zug", Certainty::Stated),
    ("trait à|au|aux S", Certainty::Stated),
    ("should|can|could|does|do|must|will|would S", Certainty::Asked),
    ("move|play|line for S", Certainty::Asked),
    ("S s best|winning|only|next", Certainty::Asked),
    ("you are|play|have S", Certainty::Asked),
    ("play|playing as S", Certainty::Asked),
];

/// These name the side that has just moved.
const PAST_PATTERNS: [&str; 5] = [
    "after|following|since S",
    "S has|just played|moved|just",
    "S played|moved",
    "S s last|previous",
    "last|previous move S",
];

const JAPANESE: [(&str, Side); 8] = [
    ("黒の手番", Side::Black),
    ("白の手番", Side::White),
    ("黒番", Side::Black),
    ("黒の番", Side::Black),
    ("黒先", Side::Black),
    ("白番", Side::White),
    ("白の番", Side::White),
    ("白先", Side::White),
];

const GOAL_PATTERNS: [(&str, &str); 16] = [
    ("corner in|within N", "corner in"),
    ("pass in|within N", "pass in"),
    ("wipeout|out in|within N", "wipeout in"),
    ("leave|leaves S with N", "leave"),
    ("leave|leaves S N", "leave"),
    ("to|and win by N", "win by"),
    ("and win|wins $|by|the_game", "win"),
    ("et|und|és gagne|gagnent|gewinnt|nyer $", "win"),
    ("S to win $|by|the_game", "win"),
    ("can|could|does|do S win $|here|this|the_game", "win"),
    ("winning move", "win"),
    ("move wins $|for|here", "win"),
    ("and draw|draws $", "draw"),
    ("S to draw $", "draw"),
    ("can|could|does|do S draw $|here|this", "draw"),
    ("best|highest score", "best"),
];

const NUMBERS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/// With one of these, a corner is to be kept from the opponent.
const DEFENCES: [&str; 5] = ["stop", "stops", "prevent", "prevents", "deny"];
const NEGATIONS: [&str; 7] = ["not", "t", "cannot", "no", "never", "avoid", "without"];
/// With one of these, what sounds like a goal is something else.
const HEDGES: [&str; 7] = ["or", "give", "gives", "lose", "loses", "sacrifice", "allow"];
/// No caption is longer, and the patterns need not be tried on more.
const LONGEST_LINE: usize = 1000;

/// The words of a line in lower case, with `$` after each clause.
fn words_of(line: &str) -> Vec<String> {
    let line = narrow_lowercase(&line[..line.floor_char_boundary(LONGEST_LINE)]);
    let spaced = line
        .replace("**", " ")
        .replace("the game", "the_game")
        .replace(['.', ',', ';', '?', '!'], " $ ");
    let words = spaced.split(|glyph: char| glyph.is_whitespace() || "'’:=\"-–()%#".contains(glyph));
    words.filter(|word| !word.is_empty()).chain(["$"]).map(String::from).collect()
}

fn number(word: &str) -> Option<usize> {
    word.parse().ok().or(NUMBERS.iter().position(|&name| name == word))
}

/// What the places of a pattern stood for, and where its side stood.
#[derive(Default)]
struct Fit {
    side: Option<(Side, usize)>,
    number: Option<usize>,
}

fn fits<'a>(pattern: &'a str, words: &'a [String]) -> impl Iterator<Item = Fit> + 'a {
    let fit_at = move |start: usize| {
        let mut fit = Fit::default();
        for (place, at) in pattern.split(' ').zip(start..) {
            let word = words.get(at)?;
            match place {
                "S" => fit.side = Some((side_named(word)?, at)),
                "N" => fit.number = Some(number(word)?),
                _ if place.split('|').any(|allowed| allowed == word) => {}
                _ => return None,
            }
        }
        Some(fit)
    };
    (0..words.len()).filter_map(fit_at)
}

/// Every side that a line of prose gives the move to.
pub(super) fn sides_in(line: &str) -> Vec<(Side, Certainty)> {
    let alone = line.trim().trim_end_matches(['.', ';', ':']);
    // A side may stand alone, or be marked as in `(O)`. A lone `#` or `*` is a comment or a bullet.
    let marks =
        line.split_whitespace().filter_map(|word| word.strip_prefix('(')?.strip_suffix(')'));
    let marks = marks.filter(|mark| {
        mark.chars().count() == 1 && !["b", "w"].contains(&mark.to_lowercase().as_str())
    });
    let named = [alone].into_iter().filter(|&word| word != "#").chain(marks).filter_map(side_named);
    // "黒番: Anna" names a player.
    let is_said =
        |phrase: &str| line.split(phrase).skip(1).any(|after| !after.starts_with([':', '：']));
    let japanese = JAPANESE.iter().filter(|(phrase, _)| is_said(phrase)).map(|&(_, side)| side);
    let mut sides = Vec::from_iter(named.chain(japanese).map(|side| (side, Certainty::Stated)));

    // As in "White (Ben) to move".
    let without_names: String = line.split(['(', ')']).step_by(2).collect();
    for clause in words_of(&without_names).split_inclusive(|word| word == "$") {
        sides.extend(sides_in_clause(clause));
    }
    let asides = line.split(['(', ')']).skip(1).step_by(2);
    sides.extend(asides.flat_map(|aside| sides_in_clause(&words_of(aside))));
    sides
}

fn sides_in_clause(words: &[String]) -> Vec<(Side, Certainty)> {
    if !words.iter().any(|word| side_named(word).is_some()) {
        return Vec::new();
    }
    let sides_of = |pattern| fits(pattern, words).filter_map(|fit| fit.side);
    let past = Vec::from_iter(PAST_PATTERNS.into_iter().flat_map(sides_of));
    let mut sides = Vec::from_iter(past.iter().map(|(side, _)| (side.other(), Certainty::Implied)));
    for (pattern, certainty) in SIDE_PATTERNS {
        for (side, at) in sides_of(pattern).filter(|found| !past.contains(found)) {
            let is_denied = certainty == Certainty::Stated
                && at > 0
                && ["not", "t"].contains(&words[at - 1].as_str());
            sides.push((if is_denied { side.other() } else { side }, certainty));
        }
    }
    sides
}

/// Whether a line says that X is White, or O Black.
pub(super) fn swaps_the_discs(line: &str) -> bool {
    let patterns = ["x white", "x is white", "white is x", "o black", "o is black", "black is o"];
    if !line.contains('=') && !line.contains(" is ") {
        return false;
    }
    let words = words_of(line);
    let says = |pattern: &&str| fits(pattern, &words).next().is_some();
    patterns.iter().any(says) && !["white o", "black x"].iter().any(says)
}

/// A goal in a sentence.
#[derive(Clone, Debug)]
pub(super) struct Aim {
    /// As a puzzle file spells it.
    pub goal: String,
    /// Whose it is, if the sentence says.
    pub side: Option<Side>,
}

pub(super) fn aim_in(line: &str) -> Option<Aim> {
    words_of(line).split_inclusive(|word| word == "$").find_map(aim_in_clause)
}

/// A value that is given as a goal. A short one stands as it is, so that a misspelling is an error.
pub(super) fn goal_given(value: &str) -> Option<String> {
    let is_of_a_goal = |word: &str| {
        ["corner", "or", "in", "and", "win"].contains(&word)
            || word.parse::<Square>().is_ok()
            || word.parse::<u8>().is_ok()
    };
    let is_short = value.split_whitespace().count() <= 3 && !value.to_lowercase().contains("best ");
    if is_short || value.split_whitespace().all(is_of_a_goal) {
        return Some(value.into());
    }
    aim_in(value).map(|aim| aim.goal)
}

fn aim_in_clause(words: &[String]) -> Option<Aim> {
    let has_any = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    if has_any(&NEGATIONS) || has_any(&HEDGES) {
        return None;
    }
    let spelling = |(pattern, goal): (&str, &str)| {
        let number = fits(pattern, words).next()?.number;
        Some(number.map_or(goal.into(), |number| format!("{goal} {number}")))
    };
    let goal = GOAL_PATTERNS.into_iter().find_map(spelling);
    let is_a_square = |word: &String| word.parse::<Square>().is_ok();
    let from_a_square = words.iter().skip_while(|word| !is_a_square(word));
    let targets = Vec::from_iter(
        from_a_square.take_while(|word| is_a_square(word) || *word == "or").cloned(),
    );
    let of_squares = targets.last().and_then(|last| {
        let patterns =
            [format!("{last} in N"), format!("{last} corner in N"), format!("corner {last} in N")];
        let goal = format!("{} in", targets.join(" "));
        patterns.iter().find_map(|pattern| spelling((pattern, &goal)))
    });
    let is_to_take =
        of_squares.is_some() || goal.as_ref().is_some_and(|own| own.starts_with("corner"));
    let mut goal = of_squares.or(goal)?;
    if is_to_take
        && ["N and win", "N moves and win"].iter().any(|end| fits(end, words).next().is_some())
    {
        goal += " and win";
    }
    if has_any(&DEFENCES) {
        let moves = goal.strip_prefix("corner in")?;
        return Some(Aim { goal: format!("defend{moves}"), side: None });
    }
    // In these, the side that is named is the one that suffers.
    let is_done_to_a_side = ["pass", "leave", "wipeout"].iter().any(|verb| goal.starts_with(verb));
    let side =
        words.iter().filter(|word| word.len() > 1).filter_map(|word| side_named(word)).next_back();
    Some(Aim { goal, side: side.filter(|_| !is_done_to_a_side) })
}
