//! `outflank lesson`

use super::{
    Env,
    output::{Failure, Status},
    plain,
};
use crate::{
    lesson::{Course, open_lesson},
    tui,
};

/// Step through the course, or one lesson
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank lesson first-move")]
pub(super) struct Args {
    /// A lesson's id or file [default: the course map]
    #[arg(value_name = "ID|FILE")]
    lesson: Option<String>,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let course = Course::load(&env.home);
    let lesson = args.lesson.as_ref().map(|name| open_lesson(name, &course)).transpose()?;
    if !env.is_full_screen() {
        return Ok(plain::take_lessons(&course, lesson, &mut env.progress())?);
    }
    tui::run(env.context(), lesson.map_or(tui::Start::Course, tui::Start::Lesson))?;
    Ok(Status::Done)
}
