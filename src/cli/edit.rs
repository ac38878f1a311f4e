//! `outflank edit`

use std::{io, path::PathBuf};

use super::{
    Env,
    args::{INPUT_HELP, Ply},
    output::{Failure, Status},
};
use crate::{puzzle::Puzzle, tui};

/// Compose a puzzle on the board, with a verdict as you go
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank edit rulebook-2")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: Option<String>,
    #[command(flatten)]
    ply: Ply,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (mut puzzles, mut status) = (Vec::<Puzzle>::new(), Status::Done);
    let new_file =
        args.input.as_ref().map(PathBuf::from).filter(|path| {
            !path.exists() && path.extension().is_some_and(|ending| ending == "toml")
        });
    if let Some(input) = args.input.as_ref().filter(|_| new_file.is_none()) {
        (puzzles, status) = args.ply.read_all(input, env)?;
        if puzzles.is_empty() {
            return Ok(status);
        }
    }
    if !env.is_full_screen() {
        let help = "the editor needs the full screen; instead, edit the file and run `outflank check --watch FILE`";
        return Err(io::Error::other(help).into());
    }
    tui::run(
        env.context(),
        if puzzles.is_empty() {
            tui::Start::NewPuzzle(new_file)
        } else {
            tui::Start::Edit(puzzles)
        },
    )?;
    Ok(status)
}
