//! Messages about puzzles, lessons, the path with its rounds, and the player's progress.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    board::{Game, Position, Side, Square, Squares},
    coach::{Advantage, Quarter, Theme},
    lesson::{Chapter, Course, Form, Lesson, LookAhead, Method, Paragraph, Reason, Unproved},
    notation::Origin,
    practice::{
        Days, GameTally, ImportError, Imported, Mode, NextStep, QuizKind, Round, SavedAttempt,
        Skill, Standing, StoreFailure, Summary, Tally,
    },
    puzzle::{ThemeName, Unplayable},
    solver::Goal,
};

#[derive(Clone, Debug)]
pub(crate) enum PuzzleMessage {
    Title {
        name: String,
        goal: Option<Goal>,
    },
    TitleInList {
        number: usize,
        of: usize,
        name: String,
        goal: Option<Goal>,
    },
    DailyTitle(Option<Goal>),
    StreakTitle {
        length: u32,
        goal: Option<Goal>,
    },

    /// `turns` is how many moves are asked for, if that is less than the whole goal.
    Task {
        player: Side,
        goal: Goal,
        turns: Option<u8>,
    },
    /// How the opponent's safe moves have dwindled along a line.
    ChoiceLeft(Game),
    Author(String),
    Source(String),
    TriedBefore,
    MissedBefore,
    MissedInAGame,
    FirstSteps,
    CannotBePlayed,
    Unplayable(Origin, Unplayable),

    Right(Square),
    Wrong(Square),
    NotStrong(Square),
    HowToPlayOn(Square),
    Answers(Side, Square),
    MustPlay(Side, Square),
    YourTurn {
        moves_left: Option<u8>,
    },
    Solved {
        corner: Option<Square>,
    },
    AlreadySolved,
    ExploreFromHere,
    /// The themes and difficulty, which would spoil it before it is solved.
    Labels {
        name: String,
        themes: Vec<ThemeName>,
        rating: Option<u32>,
    },
    LessonOnIdea(Arc<Lesson>),

    NoHint,
    NoMoveToFind,
    Play(Square),
    NothingToCompare,
    TryAMoveFirst,

    OtherDefences(Squares),
    WhatIf(Side, Square),
    NoOtherDefence,
    NeverHadAChoice(Side),
    SolveItFirst,
    NotADefence,
    MetEveryDefence,
    Replies(Side, Squares),
}

#[derive(Clone, Debug)]
pub(crate) enum LessonMessage {
    Title {
        lesson: Arc<Lesson>,
        step: usize,
    },
    Proving,
    LeftOut,
    /// Where the step was written, and why it is not proved.
    Unproved(Origin, Unproved),
    /// With the time that waiting would give it.
    Slow {
        place: Origin,
        seconds: u64,
    },
    End(Arc<Lesson>),
    Remember(String),
    /// So many exercises were passed without an answer.
    Skipped(usize),
    Glossary,
    Term {
        term: String,
        meaning: String,
    },

    Instruction(Form, Side),
    NothingChosen,
    NotThese(Squares),
    SomeFound {
        found: usize,
        of: usize,
    },
    IsLegal(Square),
    RightSquares(Squares),
    RightNumber(i32),
    WrongNumber(i32),
    /// It is left unsaid if it names no square beyond those that an author's note has `covered`.
    Reason {
        reason: Reason,
        after: Vec<Square>,
        covered: Option<Squares>,
    },
    LookAhead(LookAhead),
    Method(Method),
    SeveralToFind {
        count: usize,
        area: Quarter,
        are_all_there: bool,
    },
    NumberedOption(usize, Vec<Paragraph>),
    ChooseAnOption,
    NoSuchOption {
        count: usize,
    },
    WrongOption(Vec<Paragraph>),
    RightOption(Vec<Paragraph>),
    AnswerIs(i32),
    AnswerFollows,
    Answer(Squares),
}

#[derive(Clone, Debug)]
pub(crate) enum ProgressMessage {
    Rating {
        before: f64,
        after: f64,
    },
    Streak(u32),
    StreakEnds(u32),
    /// The first is for what is saved unasked, and the second for what the player has asked to save.
    StoreFails(StoreFailure),
    SaveFailed(StoreFailure),

    Title,
    /// The rating, once it has settled.
    Strength(Skill),
    RatingIsHidden,
    /// One under another.
    Lines(Vec<ProgressMessage>),
    Puzzles {
        summary: Box<Summary>,
        best_streak: u32,
    },
    Quiz(QuizKind, Tally),
    Lessons {
        done: usize,
        placed: usize,
        of: usize,
    },
    Games(GameTally),
    Days(Days),
    ThemeHeadings,
    Theme(ThemeName, Tally),
    Chart,
    Imported(Imported),
    NotImported(ImportError),
}

impl ProgressMessage {
    pub fn lessons(standing: &Standing, course: &Course) -> ProgressMessage {
        let is_only_placed = |lesson: &&Arc<Lesson>| {
            standing.is_placed_past(lesson) && !standing.places.is_done(lesson)
        };
        let placed = course.lessons.iter().filter(is_only_placed).count();
        ProgressMessage::Lessons {
            done: standing.lessons_done(course),
            placed,
            of: course.lessons.len(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum PathMessage {
    /// The next step, with how to take it from here.
    GoOnTo(NextStep),
    /// The same, from outside the activities.
    Next(NextStep),
    InRound {
        mode: Mode,
        number: usize,
        of: usize,
        goal: Option<Goal>,
    },
    Introduction(Mode),
    RoundGoesOn,
    NewIdea(Arc<Lesson>),

    RoundOver(Mode),
    Score {
        mode: Mode,
        round: Round,
    },
    /// A line for each puzzle.
    Results(Vec<SavedAttempt>),
    /// The chapters that the placement has passed.
    Placed(Vec<Chapter>),
    WentWell(Vec<(Theme, Tally)>),
    WorkOn {
        idea: Theme,
        tally: Tally,
        lesson: Arc<Lesson>,
    },
    /// For each number of days from now, how many of the round's puzzles come back then.
    ComeBack(BTreeMap<usize, usize>),
    TimeIsUp,
    /// In seconds.
    TimeToSpare(u32),
    MoreOfTheSame,
}

#[derive(Clone, Debug)]
pub(crate) enum QuizMessage {
    Title {
        kind: QuizKind,
        number: usize,
        of: usize,
    },
    /// With the moves of the longest line that was counted right.
    Summary {
        right: usize,
        of: usize,
        longest: Option<usize>,
    },

    CountThis(Position),
    HowToCount,
    NoSuchScore,
    Counted {
        line: Game,
        answer: i32,
        is_right: bool,
    },
    RunningCount(Game),

    /// With the side to move.
    WhoIsAhead(Side),
    ChooseASide,
    Judged {
        advantage: Advantage,
        is_right: bool,
    },
    /// A side's moves, frontier and spare moves.
    Resources(Position, Side),
    WhyAhead(Position, Side),
    Terms,
}
