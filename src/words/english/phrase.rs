//! The phrases that many sentences share: sides, lists, counts, lines and goals.

use std::path::Path;

use crate::{
    board::{Game, Move, Ray, Score, Side, Square, Squares},
    coach::Theme,
    notation::one_line_of,
    puzzle::ThemeName,
    solver::Goal,
    words::{Text, text::Spoken, text::text},
};

/// A longer list of squares is given as a count.
const SQUARES_NAMED: usize = 4;

impl Spoken for Side {
    fn add_to(&self, text: &mut Text) {
        text.push(match self {
            Side::Black => "Black",
            Side::White => "White",
        });
    }
}

impl Spoken for Move {
    fn add_to(&self, text: &mut Text) {
        match self {
            Move::Place(square) => text.push(square),
            Move::Pass => text.push("pass"),
        }
    }
}

/// As an adjective.
pub(super) fn colour(side: Side) -> &'static str {
    if side == Side::Black { "black" } else { "white" }
}

/// A side as a sentence refers to it.
#[derive(Clone, Copy)]
pub(super) struct Party {
    side: Side,
    is_reader: bool,
    /// Whether it is spoken of after a move that was not played.
    is_imagined: bool,
}

impl Party {
    pub fn of(side: Side, reader: Option<Side>) -> Party {
        Party { side, is_reader: reader == Some(side), is_imagined: false }
    }

    pub fn imagined(self, is_imagined: bool) -> Party {
        Party { is_imagined, ..self }
    }

    /// "you can", "White could"
    pub fn can(self) -> Text {
        text!("{} {}", self, if self.is_imagined { "could" } else { "can" })
    }

    pub fn cannot(self) -> Text {
        text!("{} {}", self, if self.is_imagined { "could not" } else { "cannot" })
    }

    /// "your", "White's"
    pub fn own(self) -> Text {
        if self.is_reader { "your".into() } else { text!("{}'s", self.side) }
    }

    /// "you take", "White takes"
    pub fn does(self, verb: &str) -> Text {
        text!("{} {}", self, self.verb(verb))
    }

    /// The verb alone, in the form that agrees.
    pub fn verb(self, verb: &str) -> Text {
        match (self.is_imagined, self.is_reader) {
            (true, _) => text!("would {verb}", verb),
            (_, true) => verb.into(),
            _ => third_person(verb),
        }
    }
}

/// "takes", "has"
pub(super) fn third_person(verb: &str) -> Text {
    match verb {
        "be" => "is".into(),
        "have" => "has".into(),
        "pass" => "passes".into(),
        _ => text!("{verb}s", verb),
    }
}

impl Spoken for Party {
    fn add_to(&self, text: &mut Text) {
        if self.is_reader { text.push("you") } else { text.push(&self.side) }
    }
}

fn listed(items: impl IntoIterator<Item = impl Spoken>, last_word: &str) -> Text {
    match &Vec::from_iter(items)[..] {
        [] => "none".into(),
        [only] => text!("{only}", only),
        [first @ .., last] => {
            text!("{} {last_word} {last}", Text::joined(first, ", "), last_word, last)
        }
    }
}

/// "b2, c3 and d4"
pub(super) fn and(items: impl IntoIterator<Item = impl Spoken>) -> Text {
    listed(items, "and")
}

pub(super) fn all_of(squares: Squares) -> Text {
    and(squares.by_name())
}

pub(super) fn any_of(squares: Squares) -> Text {
    listed(squares.by_name(), "or")
}

/// The squares by name, or counted if there are many.
pub(super) fn some_of(squares: Squares, noun: &str) -> Text {
    if squares.len() > SQUARES_NAMED { counted(squares.len(), noun) } else { all_of(squares) }
}

/// "no moves", "1 move", "2 moves"
pub(super) fn counted(count: usize, noun: &str) -> Text {
    match (count, noun.strip_suffix('y').filter(|stem| stem.ends_with(['l', 'r']))) {
        (1, _) => text!("1 {noun}", noun),
        _ if noun == "analysis" => text!("{count} analyses", count),
        _ if noun == "loss" => text!("{count} losses", count),
        (0, None) => text!("no {noun}s", noun),
        (_, None) => text!("{count} {noun}s", count, noun),
        (_, Some(stem)) => text!("{count} {stem}ies", count, stem),
    }
}

/// Each count with its noun, leaving out those of which there are none.
pub(super) fn counts_above_zero(counts: &[(usize, &str)]) -> Vec<Text> {
    let above_zero = counts.iter().filter(|&&(count, _)| count > 0);
    above_zero.map(|&(count, noun)| counted(count, noun)).collect()
}

/// Small numbers in words.
pub(super) fn number(count: usize) -> Text {
    let words = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| text!("{count}", count), |&word| word.into())
}

/// "+4", "0", "-2"
pub(super) fn signed(discs: i32) -> String {
    Score::new(discs).to_string()
}

pub(super) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// "wins by 4", "draws", "loses by 2"
pub(super) fn outcome(score: Score) -> Text {
    match score.discs() {
        0 => "draws".into(),
        discs @ 1.. => text!("wins by {discs}", discs),
        discs => text!("loses by {}", -discs),
    }
}

/// "a corner", or the square's name.
pub(super) fn target(targets: Squares) -> Text {
    match targets.only() {
        Some(only) => only.into(),
        None if (targets - Squares::CORNERS).is_empty() => "a corner".into(),
        None => any_of(targets),
    }
}

/// The same for a goal, which not every corner may meet.
pub(super) fn wanted(targets: Squares) -> Text {
    if targets == Squares::CORNERS { target(targets) } else { any_of(targets) }
}

/// "the corner a1", or just the square's name.
pub(super) fn prize(square: Square) -> Text {
    if square.is_corner() { text!("the corner {square}", square) } else { square.into() }
}

/// "White b2, Black a1", for a line that `first` starts.
pub(super) fn turns(first: Side, moves: &[Move]) -> Text {
    let sides = [first, first.other()].into_iter().cycle();
    let turn = |(played, side): (&Move, Side)| match played {
        Move::Place(square) => text!("{side} {square}", side, square),
        Move::Pass => text!("{side} passes", side),
    };
    Text::joined(moves.iter().zip(sides).map(turn), ", ")
}

pub(super) fn turns_of(line: &Game) -> Text {
    turns(line.start().to_move(), line.moves())
}

/// "h5 h7 h1"
pub(super) fn transcript(moves: &[Move]) -> Text {
    Text::joined(moves, " ")
}

/// "top edge"
pub(super) fn edge_name(edge: Ray) -> &'static str {
    match (edge.is_row(), edge.from.row(), edge.from.column()) {
        (true, 0, _) => "top edge",
        (true, ..) => "bottom edge",
        (_, _, 0) => "left edge",
        _ => "right edge",
    }
}

/// "the top edge", "the second row", "column c", "the diagonal"
pub(super) fn line_name(ray: Ray) -> Text {
    const ROWS: [&str; 6] = ["second", "third", "fourth", "fifth", "sixth", "seventh"];
    if ray.is_diagonal() {
        "the diagonal".into()
    } else if ray.is_edge() {
        text!("the {}", edge_name(ray))
    } else if ray.is_row() {
        text!("the {} row", ROWS[usize::from(ray.from.row()) - 1])
    } else {
        text!("column {}", ray.from.name()[0])
    }
}

/// A goal's short name. Files spell it the same in English, but nothing relies on that.
pub(super) fn goal_name(goal: Goal) -> Text {
    match goal {
        Goal::Corner(moves) => text!("corner in {moves}", moves),
        Goal::Square(square, moves) => text!("{square} in {moves}", square, moves),
        Goal::Pass(moves) => text!("pass in {moves}", moves),
        Goal::Wipeout(moves) => text!("wipeout in {moves}", moves),
        Goal::Leave(most) => text!("leave {most}", most),
        Goal::Defend(moves) => text!("defend {moves}", moves),
        Goal::Win => "win".into(),
        Goal::Draw => "draw".into(),
        Goal::Best => "best".into(),
        Goal::Control => "control".into(),
        Goal::Strong => "strong move".into(),
        Goal::WinBy(discs) => text!("win by {discs}", discs),
        Goal::OneOf(targets, moves) => text!("{} in {moves}", any_of(targets), moves),
        Goal::OneOfAndWin(targets, moves) => {
            text!("{} and win", goal_name(Goal::taking(targets, moves)))
        }
    }
}

pub(super) fn shown(path: &Path) -> String {
    one_line_of(&path.to_string_lossy())
}

/// An idea as players say it.
pub(super) fn idea_name(idea: Theme) -> Text {
    match idea.name {
        "x-square" => "X-square".into(),
        "c-square" => "C-square".into(),
        "stoner-trap" => "Stoner trap".into(),
        "wipe-out" => idea.name.into(),
        name => name.replace('-', " ").into(),
    }
}

/// An author's own theme is shown as they wrote it.
pub(super) fn theme_name(name: &ThemeName) -> Text {
    Theme::named(name.as_str()).map_or_else(|| name.as_str().into(), idea_name)
}

/// "4:05"
pub(super) fn on_the_clock(seconds: u32) -> Text {
    format!("{}:{:02}", seconds / 60, seconds % 60).into()
}

pub(super) fn percent(share: f64) -> Text {
    format!("{:.0}%", 100.0 * share).into()
}

/// A board or game that was typed in has no name.
pub(super) fn heading(name: Option<&str>) -> Text {
    name.unwrap_or("Your position").into()
}
