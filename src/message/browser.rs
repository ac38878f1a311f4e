//! What a browser says around a view.

use super::Action;
use crate::{
    board::{Side, Square},
    lesson::Overlay,
};

#[derive(Clone, Debug)]
pub(crate) enum BrowserMessage {
    Button(Action),
    /// It hands in a number or the chosen squares.
    Check,
    Accept,
    Confirm(bool),
    Side(Side),
    Paint(Option<Side>),
    PlayMoves,
    Overlay(Overlay),
    /// A move on the graph.
    Moment {
        number: usize,
        side: Side,
        square: Square,
    },
    YourNumber,
    YourAnswer,
    /// What a link leads to.
    ThisPuzzle,
    ThisGame,
    ThisAnalysis,
    ThisLesson,
    ThisPosition,
    BrokenLink,
    OneFileAtATime,
    NoOwnPuzzles,
    /// The names of the files that the player is given.
    ProgressFile,
    PuzzlesFile,
    #[cfg(feature = "program")]
    Label(WebLabel),
}

macro_rules! web_labels {
    ($($label:ident,)*) => {
        /// What the front end needs before any tutor has answered, or where none runs. Its templates
        /// and scripts know each by its name in snake case.
        #[cfg(feature = "program")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum WebLabel {
            $($label,)*
        }

        #[cfg(feature = "program")]
        impl WebLabel {
            pub const ALL: &[WebLabel] = &[$(WebLabel::$label,)*];
        }
    };
}

web_labels! {
    Language,
    Board,
    Black,
    White,
    Empty,
    Marked,
    Legal,
    Back,
    Close,
    OtherActions,
    Text,
    Graph,
    Done,
    Missed,
    Begun,
    Next,
    PlacedPast,
    Skipped,

    // An exported page has none from here to `Update`.
    EarlierRows,
    LaterRows,
    Description,
    Loading,
    AppNeedsScript,
    Menu,
    Home,
    Paste,
    AboutPasting,
    Open,
    OpenFile,
    FileIsTooLarge,
    Share,
    AboutLinks,
    AboutLocalLinks,
    ExportProgress,
    ExportPuzzles,
    HowToPlay,
    Rules,
    ProgressNotKept,
    ProgramHasStopped,
    KeyIsWrong,
    TutorHasStopped,
    BrowserIsTooOld,
    NewVersion,
    Update,

    NeedsScript,
    Contents,
    Print,
    BlackPasses,
    WhitePasses,
    TapASquare,
    TapTheSquares,
    YourNumber,
    Check,
    Hint,
    More,
    Less,
    TryAgain,
    StartAgain,
    GoOn,
    Skip,
    Solved,
    SolvedBefore,
    Result,
    AboutTheResult,
    YourName,
    NameIsNeeded,
    Copy,
    Copied,
    CopyByHand,
    Save,
    NotKept,
    Forget,
    AskToForget,
    Name,
    Date,
    Answer,
    Answers,
}
