//! Messages of the commands that print an answer and end.

use std::sync::Arc;

use crate::{
    board::{Game, Move, Score, Side, Square},
    lesson::Lesson,
    notation::Origin,
    popularity::Popularity,
    puzzle::Soundness,
    solver::{Effort, Estimate, Goal, Impossible, Reachability, Stopped},
};

/// What `check` makes of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Judged(Soundness),
    /// A lesson with a false step.
    Unsound,
    Unproven,
    Unreadable,
}

impl Ruling {
    /// Its name in JSON.
    pub fn keyword(self) -> &'static str {
        match self {
            Ruling::Judged(Soundness::Unsolvable) => "unsolvable",
            Ruling::Judged(Soundness::Short) => "short",
            Ruling::Judged(Soundness::WrongSolution) => "wrong-solution",
            Ruling::Judged(Soundness::Cooked) => "cooked",
            Ruling::Judged(Soundness::Sound) => "sound",
            Ruling::Unsound => "unsound",
            Ruling::Unproven => "unproven",
            Ruling::Unreadable => "unreadable",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum ReportMessage {
    Searching {
        nodes: String,
        seconds: u64,
    },

    Heading(Option<String>),
    Problem(Side, Goal),
    Keys(Vec<Move>),
    Line(Vec<Move>),
    NoKey,
    Score(Score),
    Work {
        nodes: u64,
        seconds: f64,
    },
    Estimates {
        side: Side,
        effort: Effort,
    },
    Estimate(Move, Estimate),

    /// The headings of boards.
    ToMove(Side),
    ThePosition,
    Before(Move),
    After(Move),
    AfterJudged {
        square: Square,
        goal: Goal,
        is_met: bool,
    },
    RepairNumber(usize),
    NoTimeToJudge,
    Popular(Popularity),
    NoTimeToRecord(Origin, Stopped),

    Idea(Side, Goal),
    Unproven(Stopped),
    LessonRuling {
        lesson: Arc<Lesson>,
        ruling: Ruling,
        claims_proved: usize,
    },
    Tally(Vec<(Ruling, usize)>),
    Repairs,
    MoreRepairsInJson(usize),
    RepairsUnfinished,
    HowToWriteARepair,
    ReachableByItsGame(Game),
    Reachable(Reachability),
    /// The same, after the name of one record among many.
    RecordReachable(Reachability),
    Impossible(Impossible),
    Watching,

    Mined {
        games: u64,
        puzzles: u64,
    },
    MiningTimedOut {
        puzzles: u64,
    },
    NothingMined,
}
