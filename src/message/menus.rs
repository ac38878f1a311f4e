//! Messages of the menus that lead to the activities.

use std::sync::Arc;

use crate::{
    board::{Side, Square},
    coach::Theme,
    game::{GameRecord, Level},
    lesson::Lesson,
    notation::Origin,
    practice::{NextStep, Place, SavedGame},
    puzzle::GoalKind,
    solver::Goal,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Learn,
    Practise,
    Play,
    Study,
    Compose,
}

impl Group {
    pub const ALL: [Group; 5] =
        [Group::Learn, Group::Practise, Group::Play, Group::Study, Group::Compose];
}

/// A row of home, or of one of its groups.
#[derive(Clone, Debug)]
pub(crate) enum HomeEntry {
    Step(NextStep),
    Rulebook {
        solved: usize,
    },
    Group(Group),
    Lessons,
    Glossary,
    Midgame,
    Judging,
    Squeeze,
    EasyEndings,
    Endings,
    Counting,
    Daily,
    Streak,
    Puzzles,
    Unfinished(Box<SavedGame>),
    NewGame,
    Games,
    Report,
    Analysis,
    Openings,
    /// With the lines that are due.
    Repertoire {
        due: usize,
    },
    OwnLines,
    Editor,
    OwnPuzzles,
    Progress,
    Settings,
    Quit,
}

/// A range of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    Easy,
    Medium,
    Hard,
    VeryHard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tried {
    Never,
    Solved,
    Missed,
}

/// A part with no value admits every puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PuzzleFilter {
    pub goal: Option<GoalKind>,
    pub theme: Option<Theme>,
    pub band: Option<Band>,
    pub tried: Option<Tried>,
}

/// One of the choices before a game, with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameOption {
    Opponent(Level),
    Colour(Side),
    Handicap(u8),
    Coach(bool),
    BalancedStart(bool),
    /// In seconds.
    Clock(Option<u32>),
}

/// The same before a round of endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndingsOption {
    /// The fewest and the most.
    Empties(usize, usize),
    Clock(Option<u32>),
}

/// One of the settings, with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// The palette's name in the file.
    Palette(&'static str),
    Ascii(bool),
    Animation(bool),
    LegalMoves(bool),
    HideRating(bool),
}

#[derive(Clone, Debug)]
pub(crate) enum MenuMessage {
    Home,
    Motto,
    YourNextStep,
    Group(Group),
    Entry(HomeEntry),
    About(HomeEntry),
    NoGamesYet,
    NoPuzzlesYet,
    UnreadableFile(Origin),

    Rulebook,
    RulebookScore {
        solved: usize,
        of: usize,
    },
    RulebookLesson,

    Lessons {
        done: usize,
        of: usize,
    },
    /// The last two have no value if the lesson has no puzzles, or is in no chapter.
    LessonState {
        lesson: Arc<Lesson>,
        place: Option<Place>,
        is_placed_past: bool,
        drill_is_done: Option<bool>,
        test_is_passed: Option<bool>,
    },

    /// With how many fit the filter.
    Puzzles(PuzzleFilter, usize),
    Puzzle {
        name: String,
        goal: Option<Goal>,
        rating: Option<u32>,
    },
    /// The task in the chosen puzzle, and its id.
    AboutPuzzle {
        to_move: Side,
        goal: Option<Goal>,
        id: Option<String>,
    },
    /// One filter's value, and the filter that an action steps on while it has none.
    Filter(PuzzleFilter),
    NoFilter(super::Action),
    NoPuzzleFits,

    ReportOn(String),
    Games {
        shown: usize,
        of: usize,
    },
    /// With its next move, if the list is of one position.
    Game(Box<GameRecord>, Option<Square>),

    NewGame,
    OptionName(GameOption),
    Option(GameOption),
    /// A level, and whether the player has beaten it.
    AboutLevel(Level, bool),
    AboutCoach,

    Endings,
    EndingsOptionName(EndingsOption),
    EndingsOption(EndingsOption),
    AboutEndings,

    Settings,
    SettingName(Setting),
    Setting(Setting),
}
