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
    plain::tell_notice,
    practice::{Skill, Summary},
    puzzle::ThemeName,
    store::{Disk, Export},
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
        let new = env.world().store.import(read_export(path)?)?;
        say(words(ProgressMessage::Imported { attempts: new.attempts, games: new.games }))?;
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
    let World { store, clock, hides_rating, .. } = world;
    let summary = store.summary(clock());
    let lesson = store.places().lesson_to_take(store.course(), &summary.skills);
    if let Some(failure) = store.take_notice() {
        return Err(io::Error::other(words(failure).to_string()));
    }
    if as_json {
        return json::print(&Stats::of(&summary, lesson.map(|lesson| &lesson.id)));
    }
    let themes = ProgressMessage::themes(&summary, *hides_rating);
    say(words(ProgressMessage::Summary {
        summary: Box::new(summary),
        hides_rating: *hides_rating,
    }))?;
    say_all(themes.into_iter().chain(lesson.cloned().map(ProgressMessage::LessonToTake)).map(words))
}

#[derive(Serialize)]
struct Stats<'a> {
    attempts: u32,
    solved: u32,
    rating: i64,
    deviation: i64,
    themes: BTreeMap<&'a ThemeName, ThemeStats>,
    due: usize,
    best_streak: u32,
    lesson: Option<&'a LessonName>,
}

#[derive(Serialize)]
struct ThemeStats {
    rating: i64,
    attempts: u32,
    solved: u32,
}

impl<'a> Stats<'a> {
    fn of(summary: &'a Summary, lesson: Option<&'a LessonName>) -> Stats<'a> {
        let of_theme = |skill: &Skill| ThemeStats {
            rating: skill.rating.round() as i64,
            attempts: skill.attempts,
            solved: skill.solved,
        };
        Stats {
            attempts: summary.attempts,
            solved: summary.solved,
            rating: summary.skills.overall.rating.round() as i64,
            deviation: summary.skills.overall.deviation.round() as i64,
            themes: summary
                .skills
                .themes
                .iter()
                .map(|(name, skill)| (name, of_theme(skill)))
                .collect(),
            due: summary.due,
            best_streak: summary.best_streak,
            lesson,
        }
    }
}
