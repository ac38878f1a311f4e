//! Messages about games: playing, exploring and reviewing them.

use std::{path::PathBuf, sync::Arc};

use crate::{
    board::{Move, Played, Position, Score, Side, Square},
    coach::Theme,
    game::{Assessment, Habit, KeyMoment, Level, Naturalness, Precedent, TotalLoss},
    lesson::Lesson,
    opening::Departure,
};

#[derive(Clone, Debug)]
pub(crate) enum GameMessage {
    Title(Level),
    /// With the players whose openings the computer follows.
    Sparring(Vec<String>, Level),
    Precedent(Precedent),
    OutOfTheirGames(Level),
    Resumed,
    Introduction(Side, Level),
    /// The moves of this player and of the other, and how many of them are safe.
    Mobility(Position, Side),
    Coach {
        is_on: bool,
    },
    AreYouSure,
    ThrowsAwayTheWin,
    PlayAgainToInsist(Square),
    GoodMove(Square),
    Threat(Side),
    IfTheyMovedAgain(Side),
    TryNextLevel(Level),
    Try(Square),
    TakenBack(Move),
    NothingToTakeBack,
    /// The player's final score.
    Ended(Score),
    TimeIsUp,
    LostOnTime,

    /// The names that a game is kept under.
    YourName,
    OpponentName(Level),
    Event,
    YourGame,

    Exploring,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub(crate) enum ReviewMessage {
    Title {
        name: Option<String>,
        opening: Option<&'static str>,
    },
    /// The search goes on: at this move, or over the whole game.
    Working {
        ply: Option<usize>,
    },
    Result(Position),
    /// Black's, and then White's.
    Losses([TotalLoss; 2]),
    LeftTheBook(Departure),
    Moments {
        side: Option<Side>,
        moments: Vec<KeyMoment>,
    },
    Habit(Option<Habit>),
    /// How to drill an idea from the review, and from the shell.
    DrillIt(Theme),
    DrillCommand(Theme),
    ChooseASide,
    /// The verdict on a move, which says whether it is proved.
    Verdict(Box<Assessment>),
    /// The same as a line of a report.
    NumberedVerdict(Box<Assessment>),
    /// The same for a comment in a file.
    Annotation(Box<Assessment>),
    KeyToAnnotations,
    /// A line for a move that is not judged.
    NumberedMove(Box<Assessment>),
    Naturalness(Naturalness),
    Lesson(Arc<Lesson>),
    /// Where the two lines are all that there is to show.
    PlayItOut,
    NoneFound,

    Gathering,
    NoFairPuzzle,
    FairPuzzles(usize),
    /// So many mistakes will come back with the repeats.
    Scheduled(usize),
    Saved(PathBuf),
    /// The title and the notes of a puzzle that is made of a mistake.
    MistakeTitle {
        ply: usize,
        game: Option<String>,
    },
    MistakeNotes(Played),
}
