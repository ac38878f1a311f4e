//! Messages that only the full screen or only the dialogue has.

use std::sync::Arc;

use crate::{
    board::{Move, Position, Side, Square, Squares},
    coach::Theme,
    game::Level,
    lesson::Lesson,
    practice::Place,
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

/// Round the board, and round every screen. A `char` is the mark that a legend explains.
#[derive(Clone, Debug)]
pub(crate) enum ScreenMessage {
    TooSmall { needed: (u16, u16), size: (u16, u16) },
    GoOnAllTheSame,
    MoreBelow,
    MoreAbove,
    Help,
    Keys,
    HowToMove,
    GameInBrief,

    DiscCounts { position: Position, with_letters: bool },
    ToMove(Side),
    MovesAgain(Side),
    MustPass(Side),
    Plays(Side, Square),
    GameOver,
    TypeTheRow,
    PressEnter,
    Chosen(Squares),

    LegalMoves(char, Side),
    SafeMoves(Position, Side),
    WouldFlip(Square, Squares),
    PointAtAMove,
    Counts(char, Measure, Position),
    RegionSizes,
    Replies,
    Graph { estimate: char, exact: char },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum HomeEntry {
    FirstLesson,
    NextLesson,
    Resume,
    Train,
    TrainDue,
    Puzzles,
    Lessons,
    NewGame,
    Daily,
    Streak,
    Games,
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
    NextLesson(Arc<Lesson>),
    UnreadableFile,

    Lessons,
    LessonSize(Arc<Lesson>),
    LessonPlace(Place),
    LessonIsNext,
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
    Coach {
        is_on: bool,
    },
    AboutLevel(Level),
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
    },
    ChooseLesson(Arc<Lesson>),
    ChoosePuzzle,
}
