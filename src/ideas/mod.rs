//! What makes one move better than another, and what players call that.
//!
//! A [`Pair`] of moves is searched for its [`Cause`]s first. Each idea then names those that it
//! recognises, as a [`Story`] made of [`Claim`]s about the board.

// What the ideas share.
mod cause;
mod claim;
mod continuation;
mod forcing;
mod idea;
mod levers;
mod story;
mod study;

// The ideas, by family.
mod contested;
mod corners;
mod discs;
mod edges;
mod frontier;
mod key_moves;
mod lines;
mod mobility;
mod passes;
mod regions;
mod stoner_trap;
mod tactics;

pub(crate) use cause::{Cause, Change, Pair};
pub(crate) use claim::{Claim, Fact, Link, Sentence};
pub(crate) use continuation::Continuation;
pub(crate) use idea::{Idea, LessonId};
pub(crate) use story::{Focus, Merit, Plainness, Story};
pub(crate) use study::{EXACT_EMPTIES, Measure, Study};
pub(crate) use tactics::merits_of;

type StoryFinder = fn(&mut Study, &Pair) -> Vec<Story>;

/// What can be told of a difference in the score.
const FINDERS: [StoryFinder; 22] = [
    tactics::of_the_better_move,
    tactics::of_the_reply,
    tactics::threat,
    corners::given,
    corners::risked,
    corners::held_off,
    corners::sacrificed,
    edges::failed_attack,
    edges::won,
    key_moves::of_the_opponent,
    lines::closed_or_opened,
    key_moves::of_the_player,
    lines::flip_order,
    key_moves::answered,
    contested::stories,
    discs::stories,
    frontier::stories,
    mobility::tempo,
    mobility::room,
    regions::parity,
    regions::swindle_or_reserve,
    passes::forced,
];

/// What can be told of a move that misses a goal, beside one that meets it.
const FINDERS_FOR_A_GOAL: [StoryFinder; 4] =
    [corners::given, tactics::of_the_reply, tactics::refutations, tactics::of_the_better_move];

/// Every way to tell why one move of a pair is the better.
pub(crate) fn stories(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let finders: &[StoryFinder] =
        if study.is_about_score() { &FINDERS } else { &FINDERS_FOR_A_GOAL };
    finders.iter().flat_map(|find| find(study, pair)).collect()
}

/// What every idea's file imports.
mod prelude {
    pub(super) use super::{
        Change, Continuation, Fact, Idea, Measure, Merit, Pair, Sentence, Story, Study,
        cause::LATE_EMPTIES, story::Plainness::*,
    };
    pub(super) use crate::{
        board::{Game, Played, Position, Ray, Run, Side, Square, Squares},
        solver::Goal,
    };

    /// Those of a few tries that found something.
    pub(super) fn found<T>(tries: impl IntoIterator<Item = Option<T>>) -> Vec<T> {
        tries.into_iter().flatten().collect()
    }

    /// Lets a search for a story stop with `?` at a condition that fails.
    pub(super) fn require(condition: bool) -> Option<()> {
        condition.then_some(())
    }
}
