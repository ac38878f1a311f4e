//! `outflank stats`

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{json, prelude::*};
use crate::{
    activity::{Store, World},
    lesson::LessonName,
    message::ProgressMessage,
    notation::{Origin, ReadError, Source},
    plain::{tell_notice, tell_progress},
    practice::{NextStep, Standing, Summary, Tally},
    puzzle::ThemeName,
    store::{Disk, Export, Imported},
    tui::Start,
};

/// Show your progress, or export or import it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank stats --export > progress.json")]
pub(super) struct Args {
    /// Print all your progress as JSON
    #[arg(long, group = "job")]
    export: bool,
    /// Merge an export into your progress; - is standard input
    #[arg(long, value_name = "FILE", group = "job")]
    import: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long, group = "job")]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    if let Some(path) = &args.import {
        let Imported { attempts, games, lines, analyses } =
            env.world().store.import(read_export(path)?)?;
        say(words(ProgressMessage::Imported { attempts, games, lines, analyses }))?;
    } else if args.export {
        let store = env.world().store;
        json::print(&store.export()?)?;
        tell_notice(&store);
    } else if env.is_full_screen() && !args.json {
        env.open_screen(Start::Stats)?;
    } else {
        print(&env.world(), args.json)?;
    }
    Ok(Status::Done)
}

fn read_export(path: &Path) -> Result<Export, ReadError> {
    let source = if path.as_os_str() == "-" {
        Source::read(Origin::named("standard input"), io::stdin())?
    } else {
        Source::open(path)?
    };
    Export::parse(source.text()).map_err(|why| {
        ReadError::new(source.origin().clone(), why, "`outflank stats --export` writes one")
    })
}

fn print(world: &World<Disk>, as_json: bool) -> io::Result<()> {
    let summary = world.store.summary((world.clock)());
    let standing = World::standing(world);
    if let Some(failure) = world.store.take_notice() {
        return Err(io::Error::other(words(failure).to_string()));
    }
    if as_json {
        json::print(&Stats::of(&summary, &standing, world))
    } else {
        tell_progress(&summary, &standing, world)
    }
}

#[derive(Serialize)]
struct Stats<'a> {
    attempts: u32,
    solved: u32,
    puzzles: u32,
    first_try: u32,
    rating: i64,
    deviation: i64,
    settled: bool,
    themes: BTreeMap<&'a ThemeName, ThemeStats>,
    due: usize,
    best_streak: u32,
    days: usize,
    days_in_a_row: usize,
    lessons: usize,
    games: usize,
    wins: usize,
    levels_beaten: Vec<u8>,
    lesson: Option<&'a LessonName>,
    next: Step,
}

#[derive(Serialize)]
struct ThemeStats {
    rating: i64,
    attempts: u32,
    solved: u32,
}

#[derive(Serialize)]
#[serde(tag = "step", rename_all = "snake_case")]
enum Step {
    Lesson { lesson: LessonName },
    Puzzles { lesson: LessonName },
    Test { chapter: String },
    Game { level: u8 },
    Resume,
    Repeats,
    Placement,
    Train,
}

impl From<NextStep> for Step {
    fn from(step: NextStep) -> Step {
        match step {
            NextStep::Lesson(lesson) => Step::Lesson { lesson: lesson.id.clone() },
            NextStep::Drill(lesson) => Step::Puzzles { lesson: lesson.id.clone() },
            NextStep::Test(chapter) => Step::Test { chapter: chapter.name().into() },
            NextStep::Game(level) => Step::Game { level: level.number() },
            NextStep::Resume => Step::Resume,
            NextStep::Repeats(_) => Step::Repeats,
            NextStep::Placement => Step::Placement,
            NextStep::Train => Step::Train,
        }
    }
}

impl<'a> Stats<'a> {
    fn of(summary: &'a Summary, standing: &Standing, world: &'a World) -> Stats<'a> {
        let overall = summary.skills.overall;
        let of_theme = |(name, tally): (&'a ThemeName, &Tally)| {
            let rating = summary.skills.themes.get(name).unwrap_or(&overall).rating.round() as i64;
            (name, ThemeStats { rating, attempts: tally.tried, solved: tally.clean })
        };
        let course = world.store.course();
        Stats {
            attempts: summary.attempts,
            solved: summary.solved,
            puzzles: summary.puzzles.tried,
            first_try: summary.puzzles.clean,
            rating: overall.rating.round() as i64,
            deviation: overall.deviation.round() as i64,
            settled: overall.is_settled(),
            themes: summary.themes.iter().map(of_theme).collect(),
            due: summary.due,
            best_streak: summary.best_streak,
            days: summary.days.in_all,
            days_in_a_row: summary.days.in_a_row,
            lessons: standing.lessons_done(course),
            games: standing.games.played,
            wins: standing.games.won,
            levels_beaten: standing.games.beaten.iter().map(|level| level.number()).collect(),
            lesson: standing.lesson_to_take(course).map(|lesson| &lesson.id),
            next: standing.next_step(course).into(),
        }
    }
}
