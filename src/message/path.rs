//! Messages about the path and its rounds of puzzles.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    board::{Game, Position},
    coach::Theme,
    lesson::{Chapter, Lesson},
    practice::{Mode, NextStep, Round, SavedAttempt, Tally},
    solver::Goal,
};

#[derive(Clone, Debug)]
pub(crate) enum PathMessage {
    /// The next step, with how to take it from here.
    GoOnTo(NextStep),
    /// The same, from outside the activities.
    Next(NextStep),
    InRound {
        mode: Mode,
        number: usize,
        of: usize,
        goal: Option<Goal>,
    },
    Introduction(Mode),
    RoundGoesOn,
    NewIdea(Arc<Lesson>),

    RoundOver(Mode),
    Score {
        mode: Mode,
        round: Round,
    },
    /// A line for each puzzle.
    Results(Vec<SavedAttempt>),
    /// The chapters that the placement has passed.
    Placed(Vec<Chapter>),
    WentWell(Vec<(Theme, Tally)>),
    WorkOn {
        idea: Theme,
        tally: Tally,
        lesson: Arc<Lesson>,
    },
    /// For each number of days from now, how many of the round's puzzles come back then.
    ComeBack(BTreeMap<usize, usize>),
    MoreOfTheSame,
}

#[derive(Clone, Debug)]
pub(crate) enum CountingMessage {
    Title {
        number: usize,
        of: usize,
    },
    Task(Position),
    Method,
    NoSuchScore,
    Verdict {
        line: Game,
        answer: i32,
        is_right: bool,
    },
    RunningCount(Game),
    /// With the moves of the longest line that was counted right.
    Summary {
        right: usize,
        of: usize,
        longest: Option<usize>,
    },
}
