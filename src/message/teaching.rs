//! Messages for teachers and their pupils: the exported page, its worksheet, and a class's results.

use std::sync::Arc;

use crate::{
    board::{Move, Square, Squares},
    coach::{Account, Theme},
    notation::Origin,
};

#[derive(Clone, Debug)]
pub(crate) enum PageMessage {
    /// The title of a page that is given none.
    Title {
        puzzles: usize,
        lessons: usize,
    },
    /// The name of a puzzle that has none, by its number.
    Untitled(usize),
    WhereAnswersAre,
    EndsEarly,
    NoOtherDefences,
    Defence(Square),
    /// On the answer sheet: a key, the play after it, and its idea.
    Key {
        line: Vec<Move>,
        account: Arc<Account>,
    },
    OnlyAPass,
    /// For the teacher: a puzzle has more keys than it says, or lacks one that it names.
    OtherKeys {
        origin: Origin,
        keys: Squares,
    },
    /// For the teacher: how many exercises were cut short, and how many lost their other defences.
    Shortened {
        early: usize,
        undefended: usize,
    },
}

/// How a pupil did on one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Mark {
    pub solved: bool,
    /// Misses and hints count until it is first solved.
    pub misses: u32,
    pub hints: u32,
}

impl Mark {
    /// Whether a pupil who had the earlier mark can have this one later.
    pub fn follows(self, earlier: Mark) -> bool {
        self == earlier
            || !earlier.solved && self.misses >= earlier.misses && self.hints >= earlier.hints
    }

    pub fn is_clean(self) -> bool {
        self == Mark { solved: true, ..Mark::default() }
    }
}

/// How often the exercises on an idea were tried, and how often not solved at once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MissedIdea {
    pub idea: Theme,
    pub missed: usize,
    pub tries: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum ClassMessage {
    Table {
        numbers: Vec<String>,
        /// Each pupil's name, and their mark for each exercise that they tried.
        pupils: Vec<(String, Vec<Option<Mark>>)>,
    },
    Exercise {
        number: String,
        name: String,
        marks: Vec<Mark>,
    },
    Ideas(Vec<MissedIdea>),
    HowToGoOn,
    Unmatched {
        pupil: String,
        count: usize,
    },
    /// A short code stands for several exercises, with these numbers.
    Ambiguous {
        pupil: String,
        numbers: Vec<String>,
    },
    Repeated(String),
    /// The second of two pupils with one name.
    Namesake {
        name: String,
        origin: Origin,
    },
}
