//! Solving a puzzle.

use super::{board::order, prelude::*};
use crate::{
    board::{Game, Position, Squares},
    message::PuzzleMessage,
    puzzle::Unplayable,
    solver::Goal,
};

/// More defences than this are counted, and not named.
const DEFENCES_NAMED: usize = 4;

pub(super) fn say(message: &PuzzleMessage, face: Face) -> Text {
    use PuzzleMessage::*;
    match message {
        Title { name, goal } if name.is_empty() => titled("Puzzle".into(), *goal),
        Title { name, goal } => titled(name.as_str().into(), *goal),
        TitleInList { number, of, name, goal } => {
            titled(text!("Puzzle {number} of {of}: {name}", number, of, name), *goal)
        }
        DailyTitle(goal) => titled("The daily puzzle".into(), *goal),
        StreakTitle { length, goal } => titled(text!("Streak: {length} so far", length), *goal),

        Task { player, goal, turns } => {
            let part = match turns {
                None | Some(0) => Text::EMPTY,
                Some(1) => " Find just the next move.".into(),
                Some(turns) => text!(" Find just the next {} moves.", number((*turns).into())),
            };
            text!("You are {player}. {}.{part}", order(*goal, *player), player, part)
        }
        ChoiceLeft(line) => choice_left(line),
        Author(name) => text!("By {name}", name),
        Source(source) if face == Face::Dialogue => text!("Source: {source}", source),
        Source(source) => source.as_str().into(),
        TriedBefore => "You have tried this one before.".into(),
        MissedBefore => "You missed this one before. It is turned, and may be in the other colour.".into(),
        MissedInAGame => "This went wrong in a game that you reviewed. It is turned, and may be in the other colour.".into(),
        FirstSteps => match face {
            Face::Screen => "A move traps a straight run of enemy discs between the new disc and one of yours, and flips them. New to the game? Press ? for the rules.".into(),
            Face::Browser => "A move traps a straight run of enemy discs between the new disc and one of yours, and flips them. Tap a square to play there.".into(),
            Face::Dialogue | Face::Embedded => Text::EMPTY,
        },
        CannotBePlayed if face == Face::Dialogue => Text::EMPTY,
        CannotBePlayed => "This cannot be played.".into(),
        Unplayable(origin, why) if face == Face::Dialogue => {
            text!("error: {}: {}", origin.to_string(), unplayable(why))
        }
        Unplayable(_, why) => text!("{}.", unplayable(why)).capitalised(),

        Right(square) => text!("{square} is right.", square),
        Wrong(square) => text!("{square} does not work.", square),
        NotStrong(square) => text!("There is a stronger move than {square}.", square),
        HowToPlayOn(square) => match face {
            Face::Screen => text!("Press t to play on after {square}, and see what happens.", square),
            Face::Dialogue => text!("Type play to play on after {square}, and see what happens.", square),
            Face::Embedded | Face::Browser => Text::EMPTY,
        },
        Answers(them, square) => text!("{them} answers {square}.", them, square),
        MustPlay(them, square) => text!("{them} must play {square}.", them, square),
        YourTurn { moves_left: None } => "Your turn.".into(),
        YourTurn { moves_left: Some(moves) } => {
            text!("Your turn, with {} left.", counted((*moves).into(), "move"))
        }
        Solved { corner: None } => "Solved.".into(),
        Solved { corner: Some(corner) } => text!("Solved: the corner {corner} is yours.", corner),
        AlreadySolved => "Already solved.".into(),
        ExploreFromHere => "Explore if you want to play on from here.".into(),
        Labels { name, themes, rating } => {
            let themes = themes.iter().map(theme_name);
            let rating = rating.map(|rating| text!("difficulty about {rating}", rating));
            text!("{name}: {}.", Text::joined(themes.chain(rating), ", "), name)
        }
        LessonOnIdea(lesson) => match face {
            Face::Embedded | Face::Browser => text!("The lesson on this idea: {}.", lesson.title),
            Face::Screen => text!("Press l for the lesson on this idea: {}.", lesson.title),
            Face::Dialogue => {
                text!("The lesson for this idea: outflank lesson {}", lesson.id.as_str())
            }
        },

        NoHint => "No hint.".into(),
        NoMoveToFind => "There is no move to find here.".into(),
        Play(square) => text!("Play {square}.", square),
        NothingToCompare => "Nothing to compare yet.".into(),
        TryAMoveFirst => "Try a move first.".into(),

        OtherDefences(untried) => match face {
            Face::Embedded | Face::Browser => text!("You can also meet {}.", defences(*untried)),
            Face::Screen => text!("Press o to meet {}.", defences(*untried)),
            Face::Dialogue => text!("Type defence to meet {}.", defences(*untried)),
        },
        WhatIf(them, reply) => text!("What if {them} plays {reply}?", them, reply),
        NoOtherDefence => "No other defence.".into(),
        NeverHadAChoice(them) => text!("{them} never had a choice.", them),
        SolveItFirst => "Solve the puzzle first.".into(),
        NotADefence => "Not one of the defences.".into(),
        MetEveryDefence => "You have met every defence.".into(),
        Replies(them, replies) => text!("{them}'s replies are {}.", all_of(*replies), them),
    }
}

pub(super) fn titled(name: Text, goal: Option<Goal>) -> Text {
    match goal {
        Some(goal) => text!("{name} ({})", goal_name(goal), name),
        None => name,
    }
}

/// The opponent's safe moves at the start of a line, and after each of the player's moves.
fn choice_left(line: &Game) -> Text {
    let them = line.start().to_move().other();
    let own = line.placed().filter(|played| played.side() != them).map(|played| played.after);
    let count = |position: Position| {
        text!("{} out of {}", position.safe_moves(them).len(), position.moves(them).len())
    };
    let counts = Text::joined([line.start()].into_iter().chain(own).map(count), ", then ");
    text!("{them}'s moves that are safe: {counts}.", them, counts)
}

fn defences(untried: Squares) -> Text {
    if untried.len() > DEFENCES_NAMED {
        text!("one of the {} other defences", untried.len())
    } else {
        text!("{} instead", any_of(untried))
    }
}

fn unplayable(why: &Unplayable) -> Text {
    match why {
        Unplayable::NoGoal => {
            "this position has no goal and no corner to win in three moves; give it one with --goal"
                .into()
        }
        Unplayable::Unsolvable(goal) => text!(
            "\"{}\" cannot be forced in this position, so there is nothing to solve",
            goal_name(*goal)
        ),
        Unplayable::MustPass(side) => super::check::must_pass(*side),
        Unplayable::Over => "the game is already over".into(),
        Unplayable::Stopped(why) => why.to_string().into(),
    }
}
