//! What is kept of an activity: a tree of its views, with a branch for each answer.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use serde::Serialize;

use crate::{
    activity::{Figure, Paragraph},
    board::{Square, Squares},
    message::Command,
    solver::Goal,
    teaching::{Codes, Material},
    words::Text,
};

/// Any count or score.
pub(super) const NUMBERS: RangeInclusive<i32> = -64..=64;

/// A puzzle or a lesson, with those of its scenes that are proved.
pub(super) struct RecordedPart<'a> {
    pub material: &'a Material,
    pub scenes: Vec<Scene>,
}

/// A puzzle, or a step of a lesson.
pub(super) struct Scene {
    pub title: Text,
    pub opening: Frame,
    /// What it is played for, if it is played.
    pub goal: Option<Goal>,
    /// The puzzle's, or the step's.
    pub number: usize,
    /// Nothing, unless it is an exercise.
    pub codes: Option<Codes>,
    pub extent: Extent,
    /// For the answer sheet, if there is one.
    pub answer: Vec<Text>,
}

/// How much of an exercise is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    /// The whole solution, but only against the toughest defence.
    OneDefence,
    /// It ends after so many correct moves.
    Turns(u8),
}

/// One view.
pub(super) struct Frame {
    pub outcome: AnswerOutcome,
    pub figure: Figure<Text>,
    pub text: Vec<Paragraph<Text>>,
    /// The rest of the explanation.
    pub more: Vec<Paragraph<Text>>,
    /// The question that it opens. After a miss or a hint there is none, and the last one stands.
    pub question: Option<Box<RecordedQuestion>>,
    /// The next turn of a line that is being shown.
    pub next: Option<Box<Frame>>,
    /// Every way of solving a puzzle leads to the same other defences.
    pub defences: Vec<(Square, Arc<Frame>)>,
}

/// What the answer that led to a frame was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum AnswerOutcome {
    None,
    Hint,
    Wrong,
    Right,
    Solved,
}

pub(super) struct RecordedQuestion {
    pub form: AnswerForm,
    /// By the square or the number that is given. `AnswerForm::Squares` says how sets are looked up.
    pub answers: BTreeMap<String, Frame>,
    pub hints: Vec<Frame>,
    /// Why each illegal square cannot be played. Tapping one does not count as a miss.
    pub refusals: Vec<(Square, Text)>,
}

pub(super) enum AnswerForm {
    Square,
    /// It holds the right set, whose answer is named `all`. A set with wrong squares is named by the
    /// first of them, and an incomplete one by its first missing square and its size, as in `c4 2`.
    Squares(Squares),
    Number,
    /// They are numbered from 1.
    Options(Vec<Text>),
}

/// This and the next two give answers, each with the name that the script looks it up by.
pub(super) fn plays(squares: Squares) -> Vec<(String, Command)> {
    squares.iter().map(|square| (square.to_string(), Command::Play(square))).collect()
}

pub(super) fn counts(numbers: RangeInclusive<i32>) -> Vec<(String, Command)> {
    numbers.map(|number| (number.to_string(), Command::Count(number))).collect()
}

/// One set for each name that an answer can have; see `AnswerForm::Squares`.
pub(super) fn picks(right: Squares) -> Vec<(String, Command)> {
    let wrong = (!right).iter().map(|square| (square.to_string(), Command::Pick(square.into())));
    let mut picks = Vec::from_iter(wrong);
    let in_order = right.by_name();
    for (place, missing) in in_order.iter().enumerate() {
        for size in place.max(1)..in_order.len() {
            let chosen = in_order.iter().copied().filter(|own| own != missing).take(size);
            picks.push((format!("{missing} {size}"), Command::Pick(chosen.collect())));
        }
    }
    picks.push(("all".into(), Command::Pick(right)));
    picks
}
