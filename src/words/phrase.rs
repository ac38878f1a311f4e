//! The small change of the tutor's English.

use std::fmt::Display;

use crate::board::{Move, Score, Side, Square, Squares};

fn joined(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [] => "none".into(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} {last_word} {last}", first.join(", ")),
    }
}

/// "b2, c3 and d4"
pub(crate) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "and")
}

pub(crate) fn all_of(squares: Squares) -> String {
    and(squares.by_name())
}

pub(crate) fn any_of(squares: Squares) -> String {
    joined(squares.by_name(), "or")
}

/// "no moves", "1 move", "2 moves"
pub(crate) fn counted(count: usize, noun: &str) -> String {
    match (count, noun.strip_suffix("ly")) {
        (1, _) => format!("1 {noun}"),
        (0, None) => format!("no {noun}s"),
        (_, None) => format!("{count} {noun}s"),
        (_, Some(stem)) => format!("{count} {stem}lies"),
    }
}

/// Small numbers in words.
pub(crate) fn number(count: usize) -> String {
    let words = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut glyphs = text.chars();
    glyphs.next().into_iter().flat_map(char::to_uppercase).chain(glyphs).collect()
}

/// "wins by 4", "draws", "loses by 2"
pub(crate) fn outcome(score: Score) -> String {
    match score.discs() {
        0 => "draws".into(),
        discs @ 1.. => format!("wins by {discs}"),
        discs => format!("loses by {}", -discs),
    }
}

/// "a corner", or the square's name.
pub(crate) fn target(targets: Squares) -> String {
    targets.only().map_or("a corner".into(), |square| square.to_string())
}

/// "the corner a1", or just the square's name.
pub(crate) fn prize(square: Square) -> String {
    if square.is_corner() { format!("the corner {square}") } else { square.to_string() }
}

/// "White b2, Black a1", for a line that `first` starts.
pub(crate) fn line(moves: &[Move], first: Side) -> String {
    let turns = moves.iter().zip([first, first.other()].into_iter().cycle());
    let turn = |(played, side): (&Move, Side)| match played {
        Move::Place(square) => format!("{side} {square}"),
        Move::Pass => format!("{side} passes"),
    };
    turns.map(turn).collect::<Vec<_>>().join(", ")
}
