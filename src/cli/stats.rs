//! `outflank stats`

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{json, prelude::*};
use crate::{
    activity::{Activity, ProgressPage, World},
    message::{DialogueMessage, ProgressMessage},
    notation::{LARGEST_FILE, Origin, ReadError, bytes_of, unreadable},
    plain::page_lines,
    practice::{Export, ImportError, Imported, NextStep, StoreFailure, Tally},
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
        json::print(&fields_of(&world))?;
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
    let origin = if is_piped { Origin::standard_input() } else { Origin::of(path) };
    let bytes = if is_piped {
        bytes_of(&origin, io::stdin(), LARGEST_FILE)?
    } else {
        let file = File::open(path).map_err(|error| unreadable(origin.clone(), &error))?;
        bytes_of(&origin, file, LARGEST_FILE)?
    };
    let not_imported = |error: ImportError| {
        let cause = words(ProgressMessage::NotImported(error)).to_string();
        ReadError::new(origin.clone(), cause, "`outflank stats --export` writes one")
    };
    // A Windows shell saves what a command prints as UTF-16, with a mark that says so.
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let now = world.now();
    Ok(world.ledger.import(&text, now).map_err(not_imported)?.map_err(refusal)?)
}

fn fields_of(world: &World) -> Value {
    let summary = world.progress().attempts().summary(world.now());
    let standing = world.standing();
    let days = world.progress().days(world.now());
    let overall = summary.skills.overall;
    let of_theme = |(name, tally): (&ThemeName, &Tally)| {
        let rating = summary.skills.themes.get(name).unwrap_or(&overall).rating.round() as i64;
        let fields = json!({"rating": rating, "attempts": tally.tried, "solved": tally.clean});
        (name.as_str().to_owned(), fields)
    };
    json!({
        "attempts": summary.attempts,
        "solved": summary.solved,
        "puzzles": summary.puzzles.tried,
        "first_try": summary.puzzles.clean,
        "rating": overall.rating.round() as i64,
        "deviation": overall.deviation.round() as i64,
        "settled": overall.is_settled(),
        "themes": Value::from_iter(summary.themes.iter().map(of_theme)),
        "due": summary.due,
        "best_streak": world.progress().best_streak(),
        "days": days.in_all,
        "days_in_a_row": days.in_a_row,
        "lessons": standing.lessons_done(world.course()),
        "games": standing.games.played,
        "wins": standing.games.won,
        "levels_beaten": Vec::from_iter(standing.games.beaten.iter().map(|level| level.number())),
        "lesson": standing.lesson_to_take(world.course()).map(|lesson| &lesson.id),
        "next": fields_of_step(standing.next_step(world.course())),
    })
}

fn fields_of_step(step: NextStep) -> Value {
    match step {
        NextStep::Lesson(lesson) => json!({"step": "lesson", "lesson": lesson.id}),
        NextStep::Drill(lesson) => json!({"step": "puzzles", "lesson": lesson.id}),
        NextStep::Test(chapter) => json!({"step": "test", "chapter": chapter.name()}),
        NextStep::Game(level) => json!({"step": "game", "level": level.number()}),
        NextStep::Resume => json!({"step": "resume"}),
        NextStep::Repeats(_) => json!({"step": "repeats"}),
        NextStep::Placement => json!({"step": "placement"}),
        NextStep::Train => json!({"step": "train"}),
    }
}
