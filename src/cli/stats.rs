//! `outflank stats`

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{json, prelude::*};
use crate::{
    activity::{Activity, ProgressPage, World},
    lesson::LessonName,
    message::{DialogueMessage, ProgressMessage},
    notation::{Origin, ReadError, unreadable},
    plain::page_lines,
    practice::{Export, ImportError, Imported, NextStep, Standing, StoreFailure, Summary, Tally},
    puzzle::ThemeName,
    words::Words,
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

/// Some seven million attempts.
const LARGEST_EXPORT: u64 = 2 << 30;

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    if env.is_full_screen() && !args.json && !args.export && args.import.is_none() {
        return Ok(env.run(|world| Some(ProgressPage::new(world)))?);
    }
    let mut world = env.world();
    match world.ledger.take_failure() {
        Some(failure @ StoreFailure::Unusable(_)) => return Err(refusal(failure).into()),
        Some(failure) => warn(words(ProgressMessage::StoreFails(failure))),
        None => {}
    }
    if let Some(path) = &args.import {
        say(words(ProgressMessage::Imported(import(path, &mut world)?)))?;
    } else if args.export {
        json::print(&Export::of(world.progress()))?;
    } else if args.json {
        let summary = world.progress().attempts().summary(world.now());
        json::print(&Stats::of(&summary, &world.standing(), &world))?;
    } else {
        say_all(page_lines(&Words::in_dialogue().view(ProgressPage::new(&world).view())))?;
        say(words(DialogueMessage::StartsThere))?;
    }
    Ok(Status::Done)
}

fn refusal(failure: StoreFailure) -> io::Error {
    io::Error::other(match failure {
        StoreFailure::Unusable(why) => why,
        other => words(ProgressMessage::StoreFails(other)).to_string(),
    })
}

fn import(path: &Path, world: &mut World) -> Result<Imported, Failure> {
    let is_piped = path.as_os_str() == "-";
    let origin = if is_piped { Origin::named("standard input") } else { Origin::of(path) };
    let bytes = if is_piped { bytes_of(io::stdin()) } else { open(path).and_then(bytes_of) };
    let bytes = bytes.map_err(|error| unreadable(origin.clone(), &error))?;
    let not_imported = |error: ImportError| {
        let cause = words(ProgressMessage::NotImported(error)).to_string();
        ReadError::new(origin.clone(), cause, "`outflank stats --export` writes one")
    };
    // A Windows shell saves what a command prints as UTF-16, with a mark that says so.
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let now = world.now();
    Ok(world.ledger.import(&text, now).map_err(not_imported)?.map_err(refusal)?)
}

fn too_large() -> io::Error {
    io::Error::other(format!("it is larger than {} GB", LARGEST_EXPORT >> 30))
}

fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > LARGEST_EXPORT { Err(too_large()) } else { Ok(file) }
}

fn bytes_of(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let size = reader.take(LARGEST_EXPORT + 1).read_to_end(&mut bytes)?;
    if size as u64 > LARGEST_EXPORT { Err(too_large()) } else { Ok(bytes) }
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
        let course = world.course();
        let days = world.progress().days(world.now());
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
            best_streak: world.progress().best_streak(),
            days: days.in_all,
            days_in_a_row: days.in_a_row,
            lessons: standing.lessons_done(course),
            games: standing.games.played,
            wins: standing.games.won,
            levels_beaten: standing.games.beaten.iter().map(|level| level.number()).collect(),
            lesson: standing.lesson_to_take(course).map(|lesson| &lesson.id),
            next: standing.next_step(course).into(),
        }
    }
}
