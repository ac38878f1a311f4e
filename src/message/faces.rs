//! Messages that only the full screen or only the dialogue has.

use super::{Action, Prompt};
use crate::board::{Measure, Move, Position, Side, Square, Squares};

/// Anything that has a label and a line of help: an action, or a control of the screen's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Action(Action),
    /// A second key for the control before it.
    Same,
    Help,
    CloseHelp,
    Quit,
    GoBack,
    Cancel,
    Overlay,
    Submit,
    Paint(Option<Side>),
    PlayMoves,
    NextOption,
    PreviousOption,
    OtherBoard,
}

/// Enough of the rules to start on a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    Outflanking,
    Passing,
    Corners,
    SafeMoves,
}

impl Rule {
    pub const ALL: [Rule; 4] = [Rule::Outflanking, Rule::Passing, Rule::Corners, Rule::SafeMoves];
}

/// The status and the help of the full screen.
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
    TypeTheRow,
    PressEnter,
    Chosen(Squares),

    Grades,
    OtherBoard,
    CountHeadings,
    CountRow(Measure, Position),
    MovesSoFar(Vec<Move>),
    /// The marks of a lesson that is done, placed past, begun and next.
    MarksLegend([char; 4]),
}

#[derive(Clone, Debug)]
pub(crate) enum DialogueMessage {
    /// What stands before the `>` while a prompt is open.
    Cue(Prompt),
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

    HelpOnOptions,
    HelpOnSearch,

    /// Which rows of a long list have been printed, counted from 1.
    PartOfList {
        from: usize,
        to: usize,
        of: usize,
    },
    /// What stands after a row.
    Done,
    Missed,
    Begun,
    Next,
    PlacedPast,
    /// After the progress, when the program ends there.
    StartsThere,
}
