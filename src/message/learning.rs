//! Messages about puzzles, lessons and the player's progress.

use std::{path::PathBuf, sync::Arc};

use crate::{
    board::{Side, Square, Squares},
    coach::{Quarter, Theme},
    lesson::{Form, Lesson, Method, Reason, Unproved},
    notation::Origin,
    practice::{Skill, Summary},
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
    TrainingTitle {
        theme: Option<Theme>,
        goal: Option<Goal>,
    },
    RepeatTitle(Option<Goal>),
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
    Source(String),
    TriedBefore,
    FirstSteps,
    CannotBePlayed,
    Unplayable(Origin, Unplayable),

    Right(Square),
    Wrong(Square),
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
    /// The id, themes and difficulty, which would spoil it before it is solved.
    Labels {
        id: String,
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
    NextLesson(Arc<Lesson>),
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
    Method(Method),
    SeveralToFind {
        count: usize,
        area: Quarter,
        are_all_there: bool,
    },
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
    /// Why the store cannot be used.
    NotSaved(String),
    DamagedGames {
        games: usize,
        path: PathBuf,
    },

    Title,
    Summary {
        summary: Box<Summary>,
        hides_rating: bool,
    },
    ThemeHeadings,
    Theme {
        name: ThemeName,
        skill: Skill,
        hides_rating: bool,
    },
    LessonToTake(Arc<Lesson>),
    Chart {
        puzzles: usize,
        lowest: f64,
        highest: f64,
    },
    Imported {
        attempts: usize,
        games: usize,
    },
}

impl ProgressMessage {
    /// A line for each theme, the strongest first.
    pub fn themes(summary: &Summary, hides_rating: bool) -> Vec<ProgressMessage> {
        let mut themes = Vec::from_iter(summary.skills.themes.clone());
        themes.sort_by(|a, b| b.1.rating.total_cmp(&a.1.rating));
        let line = |(name, skill)| ProgressMessage::Theme { name, skill, hides_rating };
        themes.into_iter().map(line).collect()
    }
}
