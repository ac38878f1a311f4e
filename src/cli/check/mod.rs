//! `outflank check`

mod lesson;

use std::path::Path;

use super::{
    Env,
    args::Timeout,
    output::{Failure, Status},
};
use crate::{lesson::Course, notation::Source};

/// Judge puzzle ideas, and prove lessons
#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true)]
    input: Vec<String>,
    #[command(flatten)]
    timeout: Timeout,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, _: &Env) -> Result<Status, Failure> {
    let mut status = Status::Done;
    for input in &args.input {
        let path = Path::new(input);
        if input == "lessons" && !path.exists() {
            for shipped in Course::shipped().lessons {
                status = status.max(lesson::check(&shipped, args)?);
            }
            continue;
        }
        for file in if path.is_dir() { crate::puzzle::files_in(path)? } else { vec![path.into()] } {
            let source = Source::open(&file)?;
            if crate::lesson::is_lesson(&source) {
                status = status.max(match crate::lesson::read(&source) {
                    Ok(read) => lesson::check(&read, args)?,
                    Err(error) => Failure::Read(error).report(),
                });
            }
        }
    }
    Ok(status)
}
