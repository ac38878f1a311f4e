//! Messages for the player who prepares: the analysis board, openings, and a report on many games.

use std::sync::Arc;

use crate::{
    board::{Game, Side, Square, Squares},
    coach::Theme,
    game::{Assessment, Branch, Case, Level, SavedAnalysis, Scoresheet, Survey, Weakness},
    lesson::Lesson,
    opening::Sheet,
    practice::Chosen,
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
    Games {
        here: usize,
        in_all: usize,
    },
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
    Repertoire,
    EmptyRepertoire,
    ChosenRow(Chosen),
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
    HabitInFull(Weakness, Option<Arc<Lesson>>),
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
