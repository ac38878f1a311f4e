//! The menus that lead to the activities.

use super::{board, browser, games, path, prelude::*};
use crate::{
    board::Square,
    game::GameRecord,
    message::{
        Band, BoardMessage, EndingsOption, GameOption, Group, HomeEntry, MenuMessage, PuzzleFilter,
        Setting, Tried,
    },
    practice::{NextStep, Place},
    puzzle::GoalKind,
};

pub(super) fn say(message: &MenuMessage, face: Face) -> Text {
    use MenuMessage::*;
    match message {
        Home => "Othello puzzles and strategy".into(),
        Motto => "Learn to win corners by taking away your opponent's moves. Every answer is proved, and explained.".into(),
        YourNextStep => "Your next step".into(),
        Group(group) => group_name(*group).into(),
        Entry(HomeEntry::Group(group)) if face == Face::Browser => group_name(*group).into(),
        Entry(which) => entry(which),
        About(which) => about(which, face),
        NoGamesYet if face == Face::Browser => {
            "You have not finished a game here yet. For other games, open a file from the menu, and search for your name.".into()
        }
        NoGamesYet => "You have not finished a game yet. Each one is kept here for review.".into(),
        NoPuzzlesYet => "You have no puzzles of your own yet. Those that you save are listed here.".into(),
        UnreadableFile(origin) => {
            let name = origin.name.rsplit(['/', '\\']).next().unwrap_or_default();
            text!("{name} cannot be read", name)
        }

        Rulebook => "The rulebook's five puzzles".into(),
        RulebookScore { solved, of } if solved == of => "You have solved all five of the rulebook's puzzles.".into(),
        RulebookScore { solved, .. } => {
            text!("You have solved {solved} of the rulebook's five puzzles. Home has the rest for later.", solved)
        }
        RulebookLesson => "Each has a first move after which no reply can keep you from a corner. That is the real lesson of the rulebook: take away your opponent's moves, until only bad ones are left.".into(),

        Lessons { done, of } => text!("Lessons: {done} of {of} done", done, of),
        LessonState { lesson, place, is_placed_past, drill_is_done, test_is_passed } => {
            let size = text!("{}, {}.", counted(lesson.steps.len(), "step"), counted(lesson.exercises(), "exercise"));
            let passed = is_placed_past.then(|| "The placement has passed this one.".into());
            let drill = drill_is_done.map(|is_done| if is_done { "Its puzzles are done." } else { "It leads into five puzzles." });
            let test = test_is_passed.map(|is_passed| if is_passed { "The chapter's test is passed." } else { "The chapter ends in a test." });
            let parts = [Some(size), place.as_ref().map(lesson_place).or(passed), drill.map(Text::from), test.map(Text::from)];
            Text::joined(parts.into_iter().flatten(), " ")
        }

        Puzzles(filter, count) => {
            let names = [Text::from("Puzzles")].into_iter().chain(filter_names(*filter));
            text!("{}: {count}", Text::joined(names, ", "), count)
        }
        Filter(filter) => Text::joined(filter_names(*filter), ", ").capitalised(),
        NoFilter(action) => browser::button(*action),
        Puzzle { name, goal, rating } => {
            let goal = goal.map(goal_name).unwrap_or_default();
            let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
            match face {
                Face::Browser => text!("{name}\t{goal}\t{rating}", name, goal, rating),
                _ => format!("{goal:12} {rating:>4} {name}").into(),
            }
        }
        AboutPuzzle { .. } if face == Face::Dialogue => Text::EMPTY,
        AboutPuzzle { to_move, goal, id } => {
            let task = board::say(&BoardMessage::ToMove(*to_move, *goal), face);
            Text::joined([task].into_iter().chain(id.clone().map(Text::from)), "\n")
        }
        NoPuzzleFits => "No puzzle fits these filters.".into(),

        Games { shown, of } => text!("Games: {shown} of {of}", shown, of),
        ReportOn(player) => format!("A report on the games of {player}").into(),
        Game(record, next) => game_row(record, *next, face),

        NewGame => "A new game".into(),
        OptionName(option) => game_option(*option).0.into(),
        Option(option) => game_option(*option).1,
        AboutLevel(level, is_beaten) => games::about_level(*level, *is_beaten),
        AboutCoach => "A few times a game, the coach praises a good idea, questions a mistake or names a threat.".into(),

        Endings => "A round of endings".into(),
        EndingsOptionName(option) => endings_option(*option).0.into(),
        EndingsOption(option) => endings_option(*option).1,
        AboutEndings => "In each of ten endings, just one move wins. The clock is for the whole round, and stops between puzzles.".into(),

        Settings => "Settings".into(),
        SettingName(which) => setting(*which).0.into(),
        Setting(which) => setting(*which).1.into(),
    }
}

fn filter_names(PuzzleFilter { goal, theme, band, tried }: PuzzleFilter) -> Vec<Text> {
    let names = [
        goal.map(goal_kind),
        theme.map(idea_name),
        band.map(|band| band_name(band).into()),
        tried.map(|tried| tried_name(tried).into()),
    ];
    names.into_iter().flatten().collect()
}

fn lesson_place(place: &Place) -> Text {
    match place.skipped.len() {
        _ if place.is_done => "You have done this one.".into(),
        0 => text!("You are at step {}.", place.step + 1),
        skipped => text!("Not done yet: you skipped {}.", counted(skipped, "exercise")),
    }
}

/// The date comes before the event, since a narrow screen cuts the row.
fn game_row(record: &GameRecord, next: Option<Square>, face: Face) -> Text {
    let name = record.name.as_deref().unwrap_or("A game");
    let result = record.result().map_or("*".into(), |points| points.to_string());
    let occasion = [&record.tags.date, &record.tags.event].into_iter().flatten().cloned();
    let occasion = Some(Vec::from_iter(occasion).join(" ")).filter(|text| !text.is_empty());
    let source = occasion.or(record.source.clone()).unwrap_or_default();
    let next = next.map_or(Text::EMPTY, |square| text!("{square} ", square));
    match face {
        Face::Browser => text!("{next}{name}\t{source}\t{result}", next, name, source, result),
        _ => text!("{next}{}", format!("{name:38.38} {result:^5}  {source}"), next),
    }
}

fn group_name(group: Group) -> &'static str {
    match group {
        Group::Learn => "Learn",
        Group::Practise => "Practise",
        Group::Play => "Play",
        Group::Study => "Study",
        Group::Compose => "Compose",
    }
}

fn entry(entry: &HomeEntry) -> Text {
    use HomeEntry::*;
    let label = match entry {
        Step(step) => return path::entry(step),
        Rulebook { solved: 0 } => "The rulebook's five puzzles",
        Rulebook { solved } => return text!("The rulebook's five ({solved} solved)", solved),
        Group(group) => return text!("{}: {}", group_name(*group), contents(*group)),
        Lessons => "All lessons",
        Glossary => "The glossary",
        EasyEndings => "Which move wins? Easy endings",
        Endings => "Endings by size, or on the clock",
        Midgame => "The midgame: find the strong move",
        Judging => "Who is ahead, and why?",
        Squeeze => "Run them out of moves",
        Counting => "Count to the end",
        Daily => "The daily puzzle",
        Streak => "A streak",
        Puzzles => "All puzzles",
        Unfinished(saved) => {
            let game = saved.game().map(|game| (game.level.number(), game.line.squares().count()));
            let (level, moves) = game.unwrap_or_default();
            return text!("Go on against level {level}, after move {moves}", level, moves);
        }
        NewGame => "Play a new game",
        Games => "Review your past games",
        Report => "A report on your games",
        Analysis => "The analysis board",
        Openings => "Explore the openings",
        Repertoire { due: 0 } => "Drill your openings",
        Repertoire { due } => return text!("Drill your openings ({} due)", counted(*due, "line")),
        OwnLines => "Your repertoire",
        Editor => "Compose a new puzzle",
        OwnPuzzles => "Edit your own puzzles",
        Progress => "Your progress",
        Settings => "Settings",
        Quit => "Quit",
    };
    label.into()
}

fn contents(group: Group) -> &'static str {
    match group {
        Group::Learn => "lessons and words",
        Group::Practise => "puzzles and drills",
        Group::Play => "a game with a coach",
        Group::Study => "your games, openings",
        Group::Compose => "your own puzzles",
    }
}

/// What a row leads to. The dialogue has no row under a pointer to say it of.
fn about(entry: &HomeEntry, face: Face) -> Text {
    use HomeEntry::*;
    let text = match entry {
        _ if face == Face::Dialogue => "",
        Step(NextStep::Placement) => {
            "Six puzzles find your level, so that the course starts further on."
        }
        Step(NextStep::Train) => "Ten puzzles, chosen for your strength and your weak ideas.",
        Step(NextStep::Lesson(lesson)) if face == Face::Browser => {
            lesson.summary.as_deref().unwrap_or_default()
        }
        Step(step) => return text!("{}.", path::described(step).capitalised()),
        Rulebook { .. } => "In each of these, you can win a corner in two moves.",
        Group(self::Group::Learn) | Lessons => {
            "The course, from the first move to the last. Any lesson can be opened."
        }
        Group(self::Group::Practise) => {
            "Rounds at your level, the midgame, endings, and the whole library."
        }
        Group(self::Group::Play) | NewGame => {
            "Six opponents, and a coach who comments on your moves."
        }
        Group(self::Group::Study) => {
            "Reviews, reports, the analysis board and openings. Paste a game here to review it."
        }
        Group(self::Group::Compose) | Editor => {
            "Set up a board, and the solver checks your idea. Or paste a board here."
        }
        Unfinished(_) => "A game that you have not finished. The latest is listed first.",
        Glossary => "The words that the lessons use.",
        EasyEndings => "Endings with so few squares left that you can count them out.",
        Endings => "Choose how many squares are empty, and how much time you have.",
        Midgame => {
            "A natural move goes wrong, and one move is clearly best. These rest on the engine's estimate."
        }
        Judging => "Judge a position, and then see each side's moves and frontier.",
        Squeeze => {
            "The rulebook's own lesson: keep control for several turns, until only bad moves are left."
        }
        Counting => "Follow the last moves in your head, and give the final score.",
        Daily => "One puzzle a day, the same for everyone.",
        Streak => "Puzzles that get harder, until your first miss or hint.",
        Puzzles => "The whole library, by goal, idea and difficulty.",
        Games => "Go through a game, and see why each mistake was one.",
        Report => "Your habits over many games, with examples.",
        Analysis => "A score on every move, and a tree of variations.",
        Openings => "The book's moves and their names. Add the ones that you want to learn.",
        Repertoire { .. } => "Play the openings that you have chosen from memory.",
        OwnLines => "Your opening lines as a tree, with your notes and the gaps.",
        OwnPuzzles => "The puzzles that you have saved.",
        Progress => "Your rating, your lessons and your strongest ideas.",
        Settings => "Colours, animation and what the board shows.",
        Quit => "Your progress is saved as you go.",
    };
    text.into()
}

/// Its name and its value.
fn game_option(option: GameOption) -> (&'static str, Text) {
    match option {
        GameOption::Opponent(level) => ("Opponent", games::level_name(level)),
        GameOption::Colour(side) => ("You play", text!("{side}", side)),
        GameOption::Handicap(0) => ("Handicap", "none".into()),
        GameOption::Handicap(corners) => {
            ("Handicap", text!("{} for Black", counted(corners.into(), "corner")))
        }
        GameOption::Coach(is_on) => ("Coach", on_or_off(is_on).into()),
        GameOption::BalancedStart(false) => ("Start", "the usual one".into()),
        GameOption::BalancedStart(true) => ("Start", "eight random moves".into()),
        GameOption::Clock(seconds) => clock_option(seconds),
    }
}

fn endings_option(option: EndingsOption) -> (&'static str, Text) {
    match option {
        EndingsOption::Empties(fewest, most) => {
            ("Empty squares", text!("{fewest} to {most}", fewest, most))
        }
        EndingsOption::Clock(seconds) => clock_option(seconds),
    }
}

fn clock_option(seconds: Option<u32>) -> (&'static str, Text) {
    ("Clock", seconds.map_or("no limit".into(), |seconds| counted(seconds as usize / 60, "minute")))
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

/// Its name and its value.
fn setting(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Palette(name) => ("Theme", name),
        Setting::Ascii(is_on) => ("ASCII only", on_or_off(is_on)),
        Setting::Animation(is_on) => ("Animation", on_or_off(is_on)),
        Setting::LegalMoves(is_on) => ("Show legal moves", on_or_off(is_on)),
        Setting::HideRating(is_on) => ("Hide my rating", on_or_off(is_on)),
    }
}
