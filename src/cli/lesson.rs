//! `outflank lesson`

use super::prelude::*;
use crate::{
    activity::{CourseMap, Learning},
    store::open_lesson,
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
    Ok(match &args.lesson {
        Some(name) => {
            let lesson = open_lesson(name, &env.home)?;
            env.run(|world| Some(Learning::new(lesson, world)))?
        }
        None => env.run(|world| {
            // The full screen lists them among the lessons.
            for error in world.course().errors.iter().filter(|_| !env.is_full_screen()) {
                warn(error.report());
            }
            Some(CourseMap::new(world))
        })?,
    })
}
