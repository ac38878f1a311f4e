//! The path, and its rounds of puzzles.

use std::collections::BTreeMap;

use super::{controls::command, games::level_name, prelude::*, puzzles::titled};
use crate::{
    coach::Theme,
    lesson::Chapter,
    message::{Action, PathMessage},
    practice::{Mode, NextStep, Round, SavedAttempt, Tally},
    puzzle::{Listing, Selection},
    solver::Goal,
};

pub(super) fn say(message: &PathMessage, face: Face) -> Text {
    use PathMessage::*;
    match message {
        GoOnTo(step) => match face {
            Face::Embedded | Face::Browser => text!("Next: {}.", described(step)),
            Face::Screen | Face::Dialogue => text!("Press Enter for {}.", described(step)),
        },
        Next(step) => text!("Next: {}.", described(step)),
        InRound { mode, number, of, goal } => {
            titled(text!("{}, {number} of {of}", name(mode), number, of), *goal)
        }
        Introduction(mode) => introduction(mode, face),
        RoundGoesOn => "Your round goes on from where you left it.".into(),
        NewIdea(lesson) => {
            let how = command("l", "lesson", Action::Lesson, face);
            text!("Is this idea new to you? {how} to start with its lesson: {}.", lesson.title, how)
        }
        RoundOver(mode) => text!("{}: how it went", name(mode)),
        Score { mode, round } => score(mode, round),
        Placed(chapters) => placed(chapters),
        Results(entries) => Text::joined(
            entries.iter().zip(1..).map(|(entry, number)| result(entry, number, face)),
            "\n",
        ),
        WentWell(ideas) if ideas.is_empty() => Text::EMPTY,
        WentWell(ideas) => text!("What went well: {}.", and(ideas.iter().map(with_tally))),
        WorkOn { idea, tally, lesson } => {
            let how = command("l", "lesson", Action::Lesson, face);
            let idea = with_tally(&(*idea, *tally));
            text!("To work on: {idea}. {how} for \"{}\".", lesson.title, idea, how)
        }
        ComeBack(returning) => come_back(returning),
        TimeIsUp => "The time is up.".into(),
        TimeToSpare(seconds) => text!("You finished with {} on the clock.", on_the_clock(*seconds)),
        MoreOfTheSame if face == Face::Browser => Text::EMPTY,
        MoreOfTheSame => "Press Enter for another round.".into(),
    }
}

pub(super) fn entry(step: &NextStep) -> Text {
    match step {
        NextStep::Lesson(lesson) => text!("Lesson: {}", lesson.title),
        NextStep::Drill(lesson) => text!("Puzzles: {}", lesson.title),
        NextStep::Test(chapter) => text!("Test: {}", chapter.name()),
        NextStep::Game(level) => text!("Play {}", level_name(*level)),
        NextStep::Resume => "Go on with your game".into(),
        NextStep::Repeats(due) => text!("Repeat {}", counted(*due, "missed puzzle")),
        NextStep::Placement => "I already play: find my level".into(),
        NextStep::Train => "Train: a round of ten".into(),
    }
}

pub(super) fn described(step: &NextStep) -> Text {
    match step {
        NextStep::Lesson(lesson) => text!("the lesson \"{}\"", lesson.title),
        NextStep::Drill(lesson) => text!("five puzzles on \"{}\"", lesson.title),
        NextStep::Test(chapter) => text!("the test on the chapter \"{}\"", chapter.name()),
        NextStep::Game(level) => text!("a game against {}", level_name(*level)),
        NextStep::Resume => "the rest of your game".into(),
        NextStep::Repeats(due) => text!("another look at {}", counted(*due, "missed puzzle")),
        NextStep::Placement => "a short placement, to find where you should start".into(),
        NextStep::Train => "a round of puzzles at your level".into(),
    }
}

fn name(mode: &Mode) -> Text {
    match mode {
        Mode::Training { selection, .. } => match &selection.theme {
            _ if **selection == Selection::EASY_ENDINGS => "Easy endings".into(),
            Some(theme) => text!("Training: {}", theme_name(theme)),
            None if selection.goal == Some(Goal::Strong) => "The midgame".into(),
            None => "Training".into(),
        },
        Mode::Squeeze => "Run them out of moves".into(),
        Mode::Daily | Mode::Streak => "Training".into(),
        Mode::Repeats(_) => "Repeats".into(),
        Mode::Drill(lesson) => text!("Practice: {}", lesson.title),
        Mode::Test(chapter) => text!("Test: {}", chapter.name()),
        Mode::Placement => "Placement".into(),
    }
}

fn introduction(mode: &Mode, face: Face) -> Text {
    let mark = mode.pass_mark().unwrap_or(0);
    match mode {
        Mode::Drill(lesson) => {
            let remember = lesson.remember.as_deref().map(Text::authored).unwrap_or_default();
            text!(
                "These five are not rated. One that takes a hint or a second try will come back another day. Remember: {remember}",
                remember
            )
        }
        Mode::Test(_) => text!(
            "The ideas are mixed, so you have to spot each one. Solve {mark} at the first try to pass.",
            mark
        ),
        Mode::Squeeze => "Keep control, turn after turn: leave as little choice as you can, until only bad moves are left.".into(),
        Mode::Placement => {
            let how = match face {
                Face::Dialogue => "type next",
                Face::Browser => "choose Next",
                Face::Screen | Face::Embedded => "press n",
            };
            text!("The puzzles get harder as you solve them. If you cannot see one, {how}.", how)
        }
        _ => Text::EMPTY,
    }
}

fn score(mode: &Mode, round: &Round) -> Text {
    let solved = round.solved();
    let clean = round.clean();
    let all = round.results.len();
    let text = match clean {
        _ if all == 0 => "You did not finish a puzzle".into(),
        _ if solved == 0 => text!("You solved 0 of {all}", all),
        _ if clean == solved => text!("You solved {solved} of {all} at the first try", solved, all),
        0 => text!("You solved {solved} of {all}, with help", solved, all),
        _ => text!(
            "You solved {solved} of {all}, and {clean} of those at the first try",
            solved,
            all,
            clean
        ),
    };
    let verdict = match (mode, mode.pass_mark()) {
        (Mode::Test(_), _) if mode.is_passed_in(round) => " The test is passed.".into(),
        (_, Some(_)) if mode.is_passed_in(round) => Text::EMPTY,
        (Mode::Test(_), Some(mark)) => text!(" It takes {mark} at the first try to pass.", mark),
        (_, Some(mark)) => {
            text!(" It takes {mark}, with any help, for this step to be done.", mark)
        }
        (_, None) => Text::EMPTY,
    };
    text!("{text}.{verdict}", text, verdict)
}

fn result(entry: &SavedAttempt, number: usize, face: Face) -> Text {
    let listing = entry.puzzle.as_deref().and_then(Listing::find);
    let name = listing.map(|listing| listing.title).or(entry.puzzle.as_deref()).unwrap_or_default();
    // The idea of a skipped puzzle would spoil it.
    let idea = entry.themes.first().and_then(|theme| theme.idea()).filter(|_| !entry.is_skipped());
    let outcome = match entry {
        _ if entry.is_skipped() => "skipped",
        _ if entry.is_clean() => "solved",
        SavedAttempt { solved: true, .. } => "solved with help",
        _ => "missed",
    };
    let idea = idea.map(idea_name).unwrap_or_default();
    match face {
        Face::Browser => format!("{number}.\t{idea}\t{outcome}").into(),
        _ => format!("{number:2}. {name:14} {idea:17} {outcome}").into(),
    }
}

fn placed(chapters: &[Chapter]) -> Text {
    if chapters.is_empty() {
        return "The course is the best place to start, from its beginning.".into();
    }
    let titles = and(chapters.iter().map(|chapter| text!("\"{}\"", chapter.name())));
    text!("Your path starts after {titles}. Those lessons stay open to you.", titles)
}

/// "wedge (2 of 3)"
fn with_tally((idea, tally): &(Theme, Tally)) -> Text {
    text!("{} ({} of {})", idea_name(*idea), tally.clean, tally.tried)
}

fn come_back(returning: &BTreeMap<usize, usize>) -> Text {
    let group = |(&days, &count): (&usize, &usize)| match days {
        0 => text!("{} today", counted(count, "puzzle")),
        1 => text!("{} at this time tomorrow", counted(count, "puzzle")),
        _ => text!("{} in {days} days", counted(count, "puzzle"), days),
    };
    if returning.is_empty() {
        Text::EMPTY
    } else {
        text!("Coming back, so that the idea sticks: {}.", and(returning.iter().map(group)))
    }
}
