//! The screens that lead to the activities.

use super::{games, path, prelude::*};
use crate::{
    board::Side,
    game::GameRecord,
    message::{Band, HomeEntry, MenuMessage, Setting, Tried},
    puzzle::GoalKind,
};

pub(super) fn say(message: &MenuMessage) -> Text {
    use MenuMessage::*;
    match message {
        Home => "Othello puzzles and strategy".into(),
        Motto => "Learn to win corners by taking away your opponent's moves. Every answer is proved, and explained.".into(),
        Entry(which) => entry(which),
        YourNextStep => "Your next step:".into(),
        NoGamesYet => "You have not finished a game yet. Each one is kept here for review.".into(),
        Game(record) => game_row(record),
        UnreadableFile => "A file that could not be read".into(),

        Lessons => "Lessons".into(),
        LessonSize(lesson) => {
            text!("{}, {}.", counted(lesson.steps.len(), "step"), counted(lesson.exercises(), "exercise"))
        }
        LessonPlace(place) if place.is_done => "You have done this one.".into(),
        LessonPlace(place) if !place.skipped.is_empty() => {
            text!("Not done yet: you skipped {}.", counted(place.skipped.len(), "exercise"))
        }
        LessonPlace(place) => text!("You are at step {}.", place.step + 1),
        LessonIsNext => "This one is next.".into(),
        LessonIsPlaced => "The placement has passed this one.".into(),
        DrillState(true) => "Its puzzles are done.".into(),
        DrillState(false) => "It leads into five puzzles (t).".into(),
        TestState(true) => "The chapter's test is passed.".into(),
        TestState(false) => "The chapter ends in a test (s).".into(),
        CourseLegend([done, placed, begun, next]) => {
            text!("{done} done  {placed} placed past\n{begun} begun  {next} next", done, placed, begun, next)
        }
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
        Start { is_balanced: false } => "Start      the usual one".into(),
        Start { is_balanced: true } => "Start      eight random moves".into(),
        Coach { is_on } => text!("Coach      {}", on_or_off(*is_on)),
        AboutLevel(level, is_beaten) => games::about_level(*level, *is_beaten),
        AboutCoach => "A few times a game, the coach praises a good idea, questions a mistake or names a threat.".into(),

        Settings => "Settings".into(),
        Setting(which) => setting(*which),
    }
}

fn game_row(GameRecord { line, name, source, .. }: &GameRecord) -> Text {
    let [black, white] = Side::BOTH.map(|side| line.position().discs(side).len());
    let name = name.as_deref().unwrap_or("A game");
    format!("{name:38.38} {black:2}-{white:<2}  {}", source.as_deref().unwrap_or_default()).into()
}

fn entry(entry: &HomeEntry) -> Text {
    let label = match entry {
        HomeEntry::Step(step) => return path::entry(step),
        HomeEntry::EasyEndings => "Which move wins? Easy endings",
        HomeEntry::Counting => "Count to the end",
        HomeEntry::Puzzles => "All puzzles",
        HomeEntry::Lessons => "All lessons",
        HomeEntry::NewGame => "Play a new game",
        HomeEntry::Daily => "The daily puzzle",
        HomeEntry::Streak => "A streak",
        HomeEntry::Games => "Your past games",
        HomeEntry::Report => "A report on your games",
        HomeEntry::Analysis => "The analysis board",
        HomeEntry::Openings { due: 0 } => "Openings",
        HomeEntry::Openings { due } => return text!("Openings ({} due)", counted(*due, "line")),
        HomeEntry::Progress => "Your progress",
        HomeEntry::Editor => "Compose a puzzle",
        HomeEntry::Settings => "Settings",
        HomeEntry::Quit => "Quit",
    };
    label.into()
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
