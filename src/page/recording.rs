//! What is kept of an activity: a tree of its views, with a branch for each answer.

use std::{collections::BTreeMap, sync::Arc};

use serde::Serialize;

use crate::{
    activity::{Figure, Paragraph},
    board::{Square, Squares},
    solver::Goal,
    teaching::Codes,
    words::Text,
};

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
    pub verdict: Verdict,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    #[serde(rename = "")]
    None,
    Hint,
    Wrong,
    Right,
    Solved,
}

pub(super) struct Question {
    pub form: Form,
    /// By the square or the number that is given. `Form::Squares` says how sets are looked up.
    pub answers: BTreeMap<String, Frame>,
    pub hints: Vec<Frame>,
    /// Why each square that cannot be played cannot. That is no miss, and changes nothing else.
    pub refusals: Vec<(Square, Text)>,
}

pub(super) enum Form {
    Square,
    /// With the right set. One that has more is under its first wrong square. One that has fewer is
    /// under its first missing square and its size, as in `c4 2`. The right one is under `all`.
    Squares(Squares),
    Number,
    /// They are numbered from 1.
    Options(Vec<Text>),
}
