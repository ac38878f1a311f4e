//! What a player can do, and the line that says what to do next.

use serde::{Deserialize, Serialize};

use crate::board::{Side, Square, Squares};

/// What a face passes to an activity. One that does not apply is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Do(Action),
    Play(Square),
    Pick(Squares),
    Count(i32),
    /// Once a puzzle is solved, go back and meet this defence.
    Meet(Square),
    /// Step through one line of the last explanation, counted from 1.
    StepThrough(usize),
    /// Show one of a list, of moves or of repairs, counted from 0.
    GoTo(usize),
    /// Go so many turns along one line of a tree, counted from 0.
    GoAlong {
        line: usize,
        turns: usize,
    },
    /// Take one of the chosen row's options, counted from 0.
    Select(usize),
    /// Take an option of one of a list's filters, both counted from 0.
    Filter {
        which: usize,
        option: usize,
    },
    /// Narrow a list down to the rows that fit.
    Search(String),
    Paint(Squares, Option<Side>),
    /// The same as more of the last stroke, which one undo takes back whole.
    PaintOn(Squares, Option<Side>),
    /// Take the board, the game or the moves in this text.
    Load(String),
    Answer(String),
    Confirm(bool),
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        Command::Do(action)
    }
}

/// A command that takes nothing with it, so that a key or a word can stand for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    /// Closes what is open inside the activity, or else the activity.
    Leave,
    /// Goes back to the board from a comparison or a page.
    Return,
    Forward,
    Back,
    /// Takes the next step of the path.
    GoOn,
    AnotherRound,
    Explore,
    PlayOut,
    Hint,
    Compare,
    /// The last explanation, a point at a time.
    More,
    /// The same on one page.
    Summary,
    /// Another move, explained beside the best.
    WhyNot,
    Lesson,

    TryAgain,
    Defence,
    NextPuzzle,
    PreviousPuzzle,
    Restart,

    NextStep,
    PreviousStep,
    /// For a step whose proof is slow.
    Wait,
    Glossary,
    CloseGlossary,
    NextPoint,
    PreviousPoint,

    TakeBack,
    SwitchCoach,
    /// Lets the computer answer a move that the coach has stopped to praise.
    Proceed,
    NewGame,
    /// The game's review, a move at a time.
    Review,
    /// The same on one page.
    Report,
    /// The same, and then the mistakes as puzzles.
    ReportAndRetry,
    Retry,
    NextMove,
    PreviousMove,
    FirstMove,
    LastMove,
    NextMistake,
    PreviousMistake,
    TurningPoint,
    Deeper,
    NextMoment,
    SwitchSide,
    /// A round of puzzles on the habit that a review has found.
    Drill,

    Undo,
    Redo,
    SetGoal,
    SetTitle,
    /// Lists the rest of what an author writes.
    Details,
    SetDetail(Detail),
    SwitchTurn,
    Rotate,
    Mirror,
    SwapColours,
    Reset,
    Repair,
    Apply,
    Try,
    Save,
    /// Opens the analysis board on the position that is shown.
    Analyse,
    BestMove,
    NextVariation,
    PreviousVariation,
    RemoveVariation,
    SearchOn,
    SaveAnalysis,
    OpenSaved,
    MakePuzzle,
    /// Makes the line on the board the main one.
    Promote,
    WriteNote,
    /// Writes what is on show to a file.
    WriteOut,
    /// The archive's games that have the position.
    ListGames,
    /// Narrows the archive down to a player, a colour and some years.
    ChooseGames,
    /// The report on that player.
    Scout,
    /// The lines that a report on an opponent names.
    TheirLines,
    Spar,
    /// Says that a report's games are the player's own, or are not.
    Claim,
    /// Opens the repertoire where a report's games have left it.
    Partings,
    SetDepth,
    /// Opens the explorer on the position that is shown.
    Openings,
    NamedOpenings,
    AddToRepertoire,
    ShowRepertoire,
    DrillRepertoire,
    /// Gives the repertoire's move away.
    ShowMove,
    /// Opens the chosen row of a list.
    Choose,
    /// Removes it.
    Remove,
    /// Ends a report's analysis early.
    Stop,
    Resume,
    NextExample,
    NextHabit,

    /// Opens what the chosen row of a menu stands for.
    Open,
    FilterGoal,
    FilterTheme,
    FilterLevel,
    FilterState,
    /// Opens the chosen puzzle in the editor.
    Modify,
    DrillLesson,
    TestChapter,
    StartGame,
    Train,
}

/// Something that an author writes about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Detail {
    Solution,
    Keys,
    Hint,
    Notes,
    Themes,
    Author,
}

impl Detail {
    pub const ALL: [Detail; 6] = [
        Detail::Solution,
        Detail::Keys,
        Detail::Hint,
        Detail::Notes,
        Detail::Themes,
        Detail::Author,
    ];
}

/// What the player is to do next. Each face says it in its own way, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prompt {
    Proving,
    FindingTheReason,
    Thinking,
    FindTheMove,
    TryAgain,
    Solved {
        has_next: bool,
    },
    ChooseSquare,
    ChooseSquares,
    TypeNumber,
    NextTurn {
        number: usize,
        of: usize,
    },
    NextPoint,
    LastPoint,
    GoOn,
    YourMove,
    GameOver,
    MoveForBothSides,
    StepThroughGame,
    /// The first page of a review.
    Summary,
    /// The coach has stopped the game to show something.
    TakeItIn,
    /// Something is finished, and the panel says what comes next.
    WhatNext,
    Edit,
    ChooseRepair,
    Choose,
    Menu,
    SearchGames,
    SetUpGame,
    SetUpRound,
    ChangeSettings,
    Progress,
    Analyse,
    ExploreOpenings,
    ShapeRepertoire,
    Recall,
    /// The first page of a report on many games.
    Survey,
    /// The same on an opponent.
    Scouting,
    NextExample,
    Answer,
    /// There is nothing to do but read, and return.
    Read,
    /// This puzzle or step cannot be used, and there is nothing to do but go on.
    LeftOut,
    End,
}
