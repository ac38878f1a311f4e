//! What is kept of an activity: a tree of its views, with a branch for each answer.

use std::{collections::BTreeMap, sync::Arc};

use serde::Serialize;

use crate::{
    activity::{Figure, Overlay, Paragraph},
    board::{Position, Square, Squares},
    message::ScreenMessage,
    solver::Goal,
    teaching::{Codes, Material},
    words::Text,
};

/// The sign of a legal move, which the style sheet draws as a dot.
const DOT: char = '.';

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
    pub verdict: AnswerOutcome,
    pub figure: Figure<Text>,
    pub text: Vec<Paragraph<Text>>,
    /// The rest of the explanation.
    pub more: Vec<Paragraph<Text>>,
    /// The question that it opens. After a miss or a hint there is none, and the last one stands.
    pub question: Option<Box<Question>>,
    /// The next turn of a line that is being shown.
    pub next: Option<Box<Frame>>,
    /// Every way of solving a puzzle leads to the same other defences.
    pub defences: Vec<(Square, Arc<Frame>)>,
}

/// What the answer that led to a frame was. Most frames are misses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum AnswerOutcome {
    None,
    Hint,
    #[default]
    Wrong,
    Right,
    Solved,
}

pub(super) struct Question {
    pub form: Form,
    /// By the square or the number that is given. `Form::Squares` says how sets are looked up.
    pub answers: BTreeMap<String, Frame>,
    pub hints: Vec<Frame>,
    /// Why each illegal square cannot be played. Tapping one does not count as a miss.
    pub refusals: Vec<(Square, Text)>,
}

pub(super) enum Form {
    Square,
    /// It holds the right set, whose answer is named `all`. A set with wrong squares is named by the
    /// first of them, and an incomplete one by its first missing square and its size, as in `c4 2`.
    Squares(Squares),
    Number,
    /// They are numbered from 1.
    Options(Vec<Text>),
}

/// The sign that an overlay puts on each square, and their legend.
pub(super) fn signs_on(
    position: Position,
    overlay: Overlay,
) -> (BTreeMap<Square, char>, Option<ScreenMessage>) {
    let (marks, legend) = overlay.marks(position, None, DOT);
    // A later mark takes the place of an earlier one.
    let signs =
        marks.into_iter().flat_map(|(squares, sign)| squares.iter().map(move |at| (at, sign)));
    (signs.collect(), legend)
}
