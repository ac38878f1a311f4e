//! Messages for authors: the verdict on an idea, and the editor's.

use std::{path::PathBuf, sync::Arc};

use super::{Detail, Message};
use crate::{
    board::{Move, Side, Squares},
    coach::Theme,
    puzzle::{
        DiscChange, Dual, KeyTree, LineFault, Refuted, Repair, Soundness, Suggestion, Verdict,
    },
    solver::{Goal, Leaders},
};

/// With more keys than this the idea is lost anyway, and their trees are left out.
const TREES_SHOWN: usize = 4;

#[derive(Clone, Debug)]
pub(crate) enum CheckMessage {
    /// The verdict and its cause, in one line that follows a puzzle's name.
    #[cfg(feature = "program")]
    Verdict(Arc<Verdict>),
    GoalsFound(Vec<Goal>),
    AlsoFails(Box<LineFault>),
    Tree(Side, KeyTree),
    CookTree(Side, KeyTree),
    Refutations(Vec<Refuted>),
    Tries(Vec<Refuted>),
    Duals(Vec<Dual>),
    Themes(Vec<Theme>),
    UnconfirmedThemes(Vec<Theme>),
    Margin(Leaders),
    Difficulty(u32),

    Changes(Vec<DiscChange>),
    /// The changes, their keys, and what is known of whether a game can lead there.
    Repair(Box<Repair>),
    /// Without its keys.
    ShortSuggestion(Suggestion),
    Suggestion(Suggestion),
    NoRepair,
    WordsAreDropped,
}

impl CheckMessage {
    /// What a verdict rests on, a paragraph each.
    pub fn evidence(verdict: &Verdict) -> Vec<Message> {
        let side = verdict.position.to_move();
        let mut messages: Vec<Message> = Vec::new();
        if let Some(goals) = &verdict.goals_found {
            messages.push(CheckMessage::GoalsFound(goals.clone()).into());
        }
        if let Some(fault) = &verdict.line_fault
            && verdict.soundness != Soundness::WrongSolution
        {
            messages.push(CheckMessage::AlsoFails(Box::new(fault.clone())).into());
        }
        let (mut cooks, mut keys): (Vec<_>, Vec<_>) =
            verdict.keys.iter().partition(|tree| verdict.is_a_cook(tree.key));
        // The key that is explained comes first, and a cook with no play after it has been named already.
        keys.sort_by_key(|tree| verdict.line.first() != Some(&tree.key));
        cooks.retain(|tree| !tree.defences.is_empty());
        for tree in keys.into_iter().take(TREES_SHOWN) {
            messages.push(CheckMessage::Tree(side, tree.clone()).into());
        }
        messages
            .extend(verdict.leaders.clone().map(|leaders| CheckMessage::Margin(leaders).into()));
        messages.extend(verdict.account.as_ref().map(Message::brief));
        for tree in cooks.into_iter().take(TREES_SHOWN) {
            messages.push(CheckMessage::CookTree(side, tree.clone()).into());
        }
        let tries = Vec::from_iter(verdict.tries().cloned());
        if verdict.keys.is_empty() && !verdict.wrong_moves.is_empty() {
            messages.push(CheckMessage::Refutations(verdict.wrong_moves.clone()).into());
        } else if !tries.is_empty() {
            messages.push(CheckMessage::Tries(tries).into());
        }
        if !verdict.duals.is_empty() {
            messages.push(CheckMessage::Duals(verdict.duals.clone()).into());
        }
        if !verdict.themes.is_empty() {
            messages.push(CheckMessage::Themes(verdict.themes.clone()).into());
        }
        if !verdict.unconfirmed_themes.is_empty() {
            messages
                .push(CheckMessage::UnconfirmedThemes(verdict.unconfirmed_themes.clone()).into());
        }
        messages.extend(verdict.rating.map(|rating| CheckMessage::Difficulty(rating).into()));
        messages
    }
}

#[derive(Clone, Debug)]
pub(crate) enum EditorMessage {
    Title {
        name: Option<String>,
        is_saved: bool,
    },
    /// The names of a puzzle that has none: in a heading, and as a file.
    NewPuzzle,
    FileName,
    Goal {
        goal: Goal,
        is_guess: bool,
    },
    Checking,
    Verdict(Arc<Verdict>),
    Assumed(&'static str),
    NothingToLoad,
    OnlyTheFirst,
    OldWordsAreKept,
    /// With the moves that the analysis board has estimated as best.
    KeyMayNotBeBest(Squares),
    /// What a change of the position has taken away.
    LabelsAreDropped {
        id: bool,
        rating: bool,
    },
    LineIsDropped(Vec<Move>),
    /// A word that turning the board may have made false.
    DirectionIsKept(&'static str),
    DetailRow(Detail, String),
    AskDetail(Detail),
    DetailExample(Detail),
    BadCount,

    NothingToRepair,
    WaitForTheVerdict,
    LookingForRepairs,
    RepairNumber {
        number: usize,
        of: usize,
    },

    AskGoal,
    GoalExamples,
    AskTitle,
    HowToAnswer,
    AskName,
    WhereNamesGo,
    BadName,
    AskToOverwrite(String),
    IsIn(PathBuf),
    HasChangedSince,
    HowToOverwrite,
    AskToDiscard,
    ChangesWillBeLost,
    HowToDiscard,
    ChangesWereLost,
    Saved(PathBuf),
    AddedAtTheEnd,
}
