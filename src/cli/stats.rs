//! `outflank stats`

use std::{io, path::PathBuf};

use serde_json::{Value, json};

use super::{
    Env,
    output::{Failure, Status, say, say_all},
};
use crate::{
    lesson::Course,
    notation::{Origin, ReadError, Source},
    progress::{Export, Progress},
    tui,
    words::phrase::counted,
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
    let mut progress = env.progress();
    if let Some(path) = &args.import {
        let source = if path.as_os_str() == "-" {
            Source::read(Origin::named("standard input"), io::stdin())
        } else {
            Source::open(path)
        }?;
        let export = Export::parse(source.text()).map_err(|why| {
            ReadError::new(source.origin().clone(), why, "`outflank stats --export` writes one")
        })?;
        say(format_args!("Imported {}.", counted(progress.import(export)?, "new attempt")))?;
    } else if args.export {
        say(serde_json::to_string(&progress.export()?).map_err(io::Error::other)?)?;
    } else if env.is_full_screen() && !args.json {
        tui::run(env.context(), tui::Start::Stats)?;
    } else {
        print(&mut progress, args.json, env)?;
    }
    Ok(Status::Done)
}

fn print(progress: &mut Progress, as_json: bool, env: &Env) -> io::Result<()> {
    let (summary, course) = (progress.summary(), Course::load(&env.home));
    let lesson = progress.lesson_to_take(&course).map(|at| &course.lessons[at]);
    if let Some(notice) = progress.take_notice() {
        return Err(io::Error::other(notice));
    }
    if !as_json {
        let lesson = lesson.map(|lesson| {
            format!("The lesson to take next: {} (outflank lesson {})", lesson.title, lesson.id)
        });
        return say_all(
            [summary.in_words()].into_iter().chain(summary.theme_lines()).chain(lesson),
        );
    }
    let (overall, themes) = (summary.skills.overall, summary.skills.themes.iter());
    let themes: Value = themes.map(|(name, skill)| (name, json!({ "rating": skill.rating.round() as i64, "attempts": skill.attempts, "solved": skill.solved }))).collect();
    say(json!({
        "attempts": summary.attempts, "solved": summary.solved, "rating": overall.rating.round() as i64,
        "deviation": overall.deviation.round() as i64, "themes": themes, "due": summary.due,
        "best_streak": summary.best_streak, "lesson": lesson.map(|lesson| &lesson.id),
    }))
}
