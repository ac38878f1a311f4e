//! `outflank lesson`

use super::prelude::*;
use crate::{activity::Learning, plain::take_course, store::open_lesson, tui::Start};

/// Step through the course, or one lesson
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank lesson first-move")]
pub(super) struct Args {
    /// A lesson's id or file [default: the course map]
    #[arg(value_name = "ID|FILE")]
    lesson: Option<String>,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    Ok(match &args.lesson {
        Some(name) => {
            let lesson = open_lesson(name, &env.home)?;
            env.run(|world| Some(Learning::new(lesson, world)))?
        }
        None if env.is_full_screen() => env.open_screen(Start::Course)?,
        None => take_course(&mut env.world())?.into(),
    })
}
