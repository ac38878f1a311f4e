//! Messages for the player who prepares: the analysis board, openings, and a report on many games.

use std::{path::PathBuf, sync::Arc};

use crate::{
    board::{Game, Position, Side, Square, Squares},
    coach::Theme,
    game::{Assessment, Case, Level, Mending, Scoresheet, ScoutedLine, Scouting, Survey, Weakness},
    lesson::Lesson,
    notation::{Branch, Tags},
    opening::{Archive, GameFilter, Results, Sheet},
    practice::{Gap, Node, Parting, SavedAnalysis},
};

#[derive(Clone, Debug)]
pub(crate) enum AnalysisMessage {
    Title {
        name: Option<String>,
        opening: Option<&'static str>,
        is_changed: bool,
    },
    Untitled,
    Welcome,
    /// Who is ahead, and how sure that is.
    Standing {
        sheet: Arc<Scoresheet>,
        is_searching: bool,
    },
    /// Every move's score, for a face that cannot put them on the squares.
    Scores(Arc<Scoresheet>),
    BestLine(Game),
    /// What is left of a best line that the player is stepping through.
    RestOfLine(Game),
    BookMoves(Squares),
    Tree {
        branches: Vec<Branch>,
        shown: Game,
    },
    NoOtherVariation,
    EndOfGame,
    Removed(Square),
    Promoted,
    IsTheMainLine,
    Note(String),
    /// With the move that it is on, unless that is the start.
    AskNote(Option<Square>),
    AboutNotes,
    AskName,
    NameIsNeeded,
    NameIsTaken(String),
    Saved(String),
    WasNotSaved,
    SavedAnalyses,
    NoneSaved,
    SavedRow(Box<SavedAnalysis>),
    AskToRemove,
    PlayOut,
    PlayOutRow(Side, Level),
}

#[derive(Clone, Debug)]
pub(crate) enum OpeningMessage {
    Title(Option<&'static str>),
    Moves(Arc<Sheet>),
    /// Whose values they are and how sure, or that the book has none.
    AboutValues(Arc<Sheet>),
    OtherNames(&'static str),
    OwnMoves(Squares),
    RepertoireState {
        lines: usize,
        due: usize,
        unlearnt: usize,
    },
    NoBookMove,
    NamedOpenings,
    NamedRow(&'static str, Game),
    ChooseAnOpening,
    WhichSide(Game),
    AboutLines,
    SideRow {
        side: Side,
        lines: usize,
    },
    Added {
        side: Side,
        lines: usize,
    },
    NotFromTheStart,
    DrillTitle {
        side: Side,
        stem: Game,
        left: usize,
    },
    Recall(Side),
    NewMove(Square),
    TheMoveIs(Square),
    OtherLine(Square),
    /// Here and in `Mistake`, the assessment's best move is the repertoire's.
    GoodButNotYours(Box<Assessment>),
    Mistake(Box<Assessment>),
    /// The days until it is due again, unless it comes back in this round.
    LineIsDone {
        days: Option<usize>,
    },
    DrillIsOver,
    Tally(DrillTally),
    AnotherRound {
        has_work: bool,
    },
    NextDue {
        days: usize,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum ArchiveMessage {
    /// How many of the chosen games went on from a position, with the results of the filter's player.
    Games {
        here: usize,
        of_the_player: Results,
        in_all: usize,
        filter: GameFilter,
    },
    HowToName,
    NoGameHere,
    /// Some of it could not be read.
    Trouble(String),
    Kept(usize),
    AskWhose,
    AboutWhose,
    SideNeedsAPlayer,
    ReportNeedsAPlayer,
}

impl ArchiveMessage {
    pub fn games(archive: &Archive, position: Position) -> ArchiveMessage {
        let practice = archive.practice(position);
        ArchiveMessage::Games {
            here: practice.in_all.games,
            of_the_player: practice.of_the_player,
            in_all: archive.len(),
            filter: archive.filter.clone(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum RepertoireMessage {
    Title,
    FileName,
    Lines(Side),
    Row(Box<Node>),
    /// The same in full, for beside the list.
    About(Box<Node>),
    AboutNote(String),
    /// Against these players, if the archive is narrowed to some.
    Gaps(Side, Vec<String>),
    GapRow(Box<Gap>),
    AboutGap(Box<Gap>),
    YourGames,
    PartingRow(Box<(Tags, Parting)>),
    AboutParting(Box<(Tags, Parting)>),
    AddRow,
    AboutAdding,
    AskDepth(usize),
    AboutDepth,
    BadDepth,
    AskToCut {
        lines: usize,
        depth: usize,
    },
    Reshaped(usize),
    AskToRemove(usize),
    TooManyLines,
    WhichSide(usize),
    As(Side),
}

#[derive(Clone, Debug)]
pub(crate) enum FileMessage {
    Title,
    AskName,
    AboutGames,
    AboutASet(usize),
    BadName,
    AskToReplace(PathBuf),
    Written(PathBuf),
    SetName,
    ReviewName,
    /// The corrections that would make a game legal, all at once and one at a time.
    Mendings(Vec<Mending>),
    IllegalGame,
    ChooseAMending,
    MendingRow(Mending),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DrillTally {
    pub recalled: usize,
    pub other_moves: usize,
    pub mistakes: usize,
    pub shown: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum SurveyMessage {
    /// With no name, they are the player's own games.
    Title(Option<String>),
    Progress {
        done: usize,
        of: usize,
    },
    Stopped {
        done: usize,
        of: usize,
    },
    Results(Arc<Survey>),
    HabitsHeading(Arc<Survey>),
    /// One row for each, where the screen has the rest on other pages.
    HabitTable(Arc<Survey>),
    /// The same for a face that says everything at once.
    HabitInFull(Weakness),
    HowToMend(Theme, Option<Arc<Lesson>>),
    Scouting(Arc<Scouting>),
    HowToMeet,
    TheirLines(String),
    TheirLine(Box<ScoutedLine>),
    /// Where the player's own games have left their repertoire, the latest first.
    Partings(Vec<(Tags, Parting)>),
    Unexplained(Arc<Survey>),
    HowToGoOn(Theme),
    Stages(Arc<Survey>),
    WinsThrown(Arc<Survey>),
    Openings(Arc<Survey>),
    HowSure,
    /// The title of an example of a habit. With no idea, it is of a win that was thrown away.
    Example {
        idea: Option<Theme>,
        number: usize,
        of: usize,
    },
    Whereabouts(Box<Case>),
}
