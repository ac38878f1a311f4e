//! The screens that lead to the activities.

use super::{games, prelude::*};
use crate::{
    message::{Band, HomeEntry, MenuMessage, Setting, Tried},
    puzzle::GoalKind,
};

pub(super) fn say(message: &MenuMessage) -> Text {
    use MenuMessage::*;
    match message {
        Home => "Othello puzzles and strategy".into(),
        Motto => "Learn to win corners by taking away your opponent's moves. Every answer is proved, and explained.".into(),
        Entry(which) => entry(*which).into(),
        NextLesson(lesson) => text!("Next lesson: {}", lesson.title),
        UnreadableFile => "A file that could not be read".into(),

        Lessons => "Lessons".into(),
        LessonSize(lesson) => {
            text!("{}, {}.", counted(lesson.steps.len(), "step"), counted(lesson.exercises(), "exercise"))
        }
        LessonPlace(place) if place.is_done => "You have done this one.".into(),
        LessonPlace(place) => text!("You are at step {}.", place.step + 1),
        LessonIsNext => "This one is next.".into(),
        LessonsDone { done, of } => text!("{done} of {of} lessons done.", done, of),

        Puzzles { goal, theme, band, tried, count } => {
            let names = [
                Some("Puzzles".into()),
                goal.map(goal_kind),
                theme.map(|theme| theme.name.into()),
                band.map(|band| band_name(band).into()),
                tried.map(|tried| tried_name(tried).into()),
            ];
            text!("{}: {count}", Text::joined(names.into_iter().flatten(), ", "), count)
        }
        NoPuzzleFits => "No puzzle fits these filters.".into(),

        Games { shown, of } => text!("Games: {shown} of {of}", shown, of),
        TypeAName => "Type a player's name".into(),

        NewGame => "A new game".into(),
        Opponent(level) => text!("Opponent   {}", games::level_name(*level)),
        YouPlay(side) => text!("You play   {side}", side),
        Handicap(corners) => text!("Handicap   {} for Black", counted((*corners).into(), "corner")),
        Coach { is_on } => text!("Coach      {}", on_or_off(*is_on)),
        AboutLevel(level) => games::about_level(*level),
        AboutCoach => "The coach warns you before you give up a corner or a proved win, and counts both sides' moves.".into(),

        Settings => "Settings".into(),
        Setting(which) => setting(*which),
    }
}

fn entry(entry: HomeEntry) -> &'static str {
    match entry {
        HomeEntry::FirstLesson => "Start with the first lesson",
        HomeEntry::NextLesson => "Go on with the course",
        HomeEntry::Resume => "Go on with your game",
        HomeEntry::Train => "Train",
        HomeEntry::TrainDue => "Train: missed ones are due",
        HomeEntry::Puzzles => "All puzzles",
        HomeEntry::Lessons => "All lessons",
        HomeEntry::NewGame => "Play a new game",
        HomeEntry::Daily => "The daily puzzle",
        HomeEntry::Streak => "A streak",
        HomeEntry::Games => "Review your games",
        HomeEntry::Progress => "Your progress",
        HomeEntry::Editor => "Compose a puzzle",
        HomeEntry::Settings => "Settings",
        HomeEntry::Quit => "Quit",
    }
}

fn goal_kind(kind: GoalKind) -> Text {
    match kind {
        GoalKind::Exactly(goal) => goal_name(goal),
        GoalKind::Defend => "defend".into(),
        GoalKind::Leave => "leave".into(),
        GoalKind::Pass => "pass".into(),
        GoalKind::Wipeout => "wipeout".into(),
    }
}

fn band_name(band: Band) -> &'static str {
    match band {
        Band::Easy => "easy",
        Band::Medium => "medium",
        Band::Hard => "hard",
        Band::VeryHard => "very hard",
    }
}

fn tried_name(tried: Tried) -> &'static str {
    match tried {
        Tried::Never => "new",
        Tried::Solved => "solved",
        Tried::Missed => "missed",
    }
}

fn setting(setting: Setting) -> Text {
    let (name, value) = match setting {
        Setting::Palette(name) => ("Theme", name),
        Setting::Ascii(is_on) => ("ASCII only", on_or_off(is_on)),
        Setting::Animation(is_on) => ("Animation", on_or_off(is_on)),
        Setting::LegalMoves(is_on) => ("Show legal moves", on_or_off(is_on)),
        Setting::HideRating(is_on) => ("Hide my rating", on_or_off(is_on)),
    };
    format!("{name:20}{value}").into()
}
