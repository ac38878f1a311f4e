//! The path, its rounds of puzzles, and the counting drill.

use std::collections::BTreeMap;

use super::{games::level_name, prelude::*, puzzles::titled};
use crate::{
    board::{Game, Played},
    coach::Theme,
    lesson::Chapter,
    message::{CountingMessage, PathMessage},
    practice::{Mode, NextStep, Round, SavedAttempt, Tally},
    puzzle::{Listing, Selection},
};

pub(super) fn say(message: &PathMessage, face: Face) -> Text {
    use PathMessage::*;
    match message {
        GoOnTo(step) => match face {
            Face::Embedded => text!("Next: {}.", described(step)),
            Face::Screen | Face::Dialogue => text!("Press Enter for {}.", described(step)),
        },
        Next(step) => text!("Next: {}.", described(step)),
        InRound { mode, number, of, goal } => {
            titled(text!("{}, {number} of {of}", name(mode), number, of), *goal)
        }
        Introduction(mode) => introduction(mode, face),
        RoundGoesOn => "Your round goes on from where you left it.".into(),
        NewIdea(lesson) => {
            let how = how_to_open_the_lesson(face);
            text!("Is this idea new to you? {how} to start with its lesson: {}.", lesson.title, how)
        }
        RoundOver(mode) => text!("{}: how it went", name(mode)),
        Score { mode, round } => score(mode, round),
        Placed(chapters) => placed(chapters),
        Results(entries) => Text::joined(entries.iter().zip(1..).map(result), "\n"),
        WentWell(ideas) if ideas.is_empty() => Text::EMPTY,
        WentWell(ideas) => text!("What went well: {}.", and(ideas.iter().map(with_tally))),
        WorkOn { idea, tally, lesson } => {
            let how = how_to_open_the_lesson(face);
            text!(
                "To work on: {}. {how} for \"{}\".",
                with_tally(&(*idea, *tally)),
                lesson.title,
                how
            )
        }
        ComeBack(returning) => come_back(returning),
        MoreOfTheSame => "Press Enter for another round.".into(),
    }
}

fn how_to_open_the_lesson(face: Face) -> &'static str {
    if face == Face::Dialogue { "Type lesson" } else { "Press l" }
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
        Mode::Training { selection, .. } if *selection == Selection::EASY_ENDINGS => {
            "Easy endings".into()
        }
        Mode::Training { selection: Selection { theme: Some(theme), .. }, .. } => {
            text!("Training: {}", theme.as_str())
        }
        Mode::Training { .. } | Mode::Daily | Mode::Streak => "Training".into(),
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
        Mode::Placement => {
            let how = if face == Face::Dialogue { "type next" } else { "press n" };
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

fn result((entry, number): (&SavedAttempt, usize)) -> Text {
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
    format!("{number:2}. {name:14} {:17} {outcome}", idea.map(idea_name).unwrap_or_default()).into()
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

pub(super) fn say_counting(message: &CountingMessage) -> Text {
    use CountingMessage::*;
    match message {
        Title { number, of } => text!("Counting, {number} of {of}", number, of),
        Task(position) => {
            let side = position.to_move();
            let discs = counted(position.discs(side).len(), "disc");
            text!("You are {side}, with {discs}. Give the final score of this line.", side, discs)
        }
        Method => "Follow just your own total. Answer with your discs at the end, or with the margin, such as +4 or -2.".into(),
        Verdict { line, answer, is_right } => {
            let side = line.start().to_move();
            let end = line.position();
            let lead = if *is_right { "Right".into() } else { text!("Not {answer}", answer) };
            let [own, other] = [side, side.other()].map(|side| end.discs(side).len());
            text!("{lead}: it ends {own} to {other}, and {side} {}.", outcome(end.score(side)), lead, own, other, side)
        }
        NoSuchScore => "A board has only 64 squares.".into(),
        RunningCount(line) => running_count(line),
        Summary { right, of, longest: None } => text!("You counted {right} of {of} right.", right, of),
        Summary { right, of, longest: Some(moves) } => {
            text!("You counted {right} of {of} right. The longest had {}.", counted(*moves, "move"), right, of)
        }
    }
}

fn running_count(line: &Game) -> Text {
    let side = line.start().to_move();
    let row = |played: Played| {
        let flips = played.flips().len();
        let change = if played.side() == side {
            text!("1 new, {flips} flipped", flips)
        } else {
            text!("{flips} lost", flips)
        };
        text!("{}: {change}, so {}", played.square, played.after.discs(side).len(), change)
    };
    text!(
        "You start with {}.\n{}",
        line.start().discs(side).len(),
        Text::joined(line.placed().map(row), "\n")
    )
}
