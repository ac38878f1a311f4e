//! Messages that only the full screen or only the dialogue has.

use std::sync::Arc;

use crate::{
    board::{Move, Position, Side, Square, Squares},
    coach::Theme,
    game::{GameRecord, Level},
    lesson::Lesson,
    practice::{NextStep, Place},
    puzzle::GoalKind,
};

/// What a face can list or draw for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Discs,
    Moves,
    SafeMoves,
    Frontier,
    Stable,
}

impl Measure {
    pub fn of(self, position: Position, side: Side) -> Squares {
        match self {
            Measure::Discs => position.discs(side),
            Measure::Moves => position.moves(side),
            Measure::SafeMoves => position.safe_moves(side),
            Measure::Frontier => position.frontier(side),
            Measure::Stable => position.stable(side),
        }
    }
}

/// The status, the legends and the help of the full screen. A `char` is the mark that a legend
/// explains.
#[derive(Clone, Debug)]
pub(crate) enum ScreenMessage {
    TooSmall {
        needed: (u16, u16),
        size: (u16, u16),
    },
    GoOnAllTheSame,
    MoreBelow,
    MoreAbove,
    Help,
    Keys,
    HowToMove,
    GameInBrief,

    DiscCounts {
        position: Position,
        with_letters: bool,
    },
    ToMove(Side),
    MovesAgain(Side),
    MustPass(Side),
    Plays(Side, Square),
    GameOver,
    TypeTheRow,
    PressEnter,
    Chosen(Squares),

    LegalMoves(char, Side),
    /// Whose scores are on the squares, and whether any is exact and any estimated.
    Scores {
        side: Side,
        has_exact: bool,
        has_estimates: bool,
    },
    SafeMoves(Position, Side),
    WouldFlip(Square, Squares),
    PointAtAMove,
    Counts(char, Measure, Position),
    RegionSizes,
    Replies,
    /// Whose lead the graph shows, and the move from which it is exact.
    Graph {
        side: Side,
        exact_from: Option<usize>,
    },
    Grades,
    /// Under a board that shows what would follow a wrong move.
    OnlyIf,
    OtherBoard,
    CountHeadings,
    CountRow(Measure, Position),
    MovesSoFar(Vec<Move>),
}

#[derive(Clone, Debug)]
pub(crate) enum HomeEntry {
    Step(NextStep),
    EasyEndings,
    Counting,
    Puzzles,
    Lessons,
    NewGame,
    Daily,
    Streak,
    Games,
    Report,
    Analysis,
    /// With the lines of the repertoire that are due.
    Openings {
        due: usize,
    },
    Progress,
    Editor,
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

/// A row of the settings, with its value.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Setting {
    /// The palette's name in the file.
    Palette(&'static str),
    Ascii(bool),
    Animation(bool),
    LegalMoves(bool),
    HideRating(bool),
}

/// The screens that lead to the activities.
#[derive(Clone, Debug)]
pub(crate) enum MenuMessage {
    Home,
    Motto,
    Entry(HomeEntry),
    YourNextStep,
    NoGamesYet,
    /// A row of a list of games.
    Game(Box<GameRecord>),
    UnreadableFile,

    Lessons,
    LessonSize(Arc<Lesson>),
    LessonPlace(Place),
    LessonIsNext,
    LessonIsPlaced,
    /// Whether the puzzles on a lesson are done, and whether its chapter's test is passed.
    DrillState(bool),
    TestState(bool),
    CourseLegend([char; 4]),
    LessonsDone {
        done: usize,
        of: usize,
    },

    Puzzles {
        goal: Option<GoalKind>,
        theme: Option<Theme>,
        band: Option<Band>,
        tried: Option<Tried>,
        count: usize,
    },
    NoPuzzleFits,

    Games {
        shown: usize,
        of: usize,
    },
    TypeAName,

    NewGame,
    Opponent(Level),
    YouPlay(Side),
    Handicap(u8),
    Start {
        is_balanced: bool,
    },
    Coach {
        is_on: bool,
    },
    /// A level, and whether the player has beaten it.
    AboutLevel(Level, bool),
    AboutCoach,

    Settings,
    Setting(Setting),
}

#[derive(Clone, Debug)]
pub(crate) enum DialogueMessage {
    /// What stands before the `>` while a prompt is open.
    Cue(super::Prompt),
    /// The same, for a question with an answer to suggest.
    Suggestion(String),
    NotUnderstood(String),
    PassIsAutomatic,
    AnswerOrSkip,
    HasMore,
    After(Side, Vec<Move>),
    TryAgainFromHere,
    Marked(Squares),

    DiscCounts(Position),
    LegalMoves(Position),
    GameIsOver,
    Listed(Measure, Position, Side),
    Region(Squares),
    WouldFlip(Square, Squares),
    NameASquare,

    HelpOnSquare,
    HelpOnMoves,
    HelpOnSquares,
    HelpOnNumber,
    HelpOnDiscs,
    HelpOnChoice,
    HelpOnAnswer,
    HelpOnYesOrNo,
    HelpOnLines,
    HelpOnLooking,

    /// A lesson in the course map.
    Lesson {
        number: usize,
        lesson: Arc<Lesson>,
        place: Option<Place>,
        is_placed: bool,
    },
    ChooseLesson(Arc<Lesson>),
    ChoosePuzzle,
    ChooseEntry,
    ChooseGame,
}
