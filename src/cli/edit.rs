//! `outflank edit`

use std::path::PathBuf;

use super::prelude::*;
use crate::activity::{Editing, PuzzleList};

/// Compose a puzzle on the board, with a verdict as you go
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank edit rulebook-2")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: Option<String>,
    #[command(flatten)]
    ply: PlyOption,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let is_new_file =
        |path: &PathBuf| !path.exists() && path.extension().is_some_and(|ending| ending == "toml");
    let new_file = args.input.as_ref().map(PathBuf::from).filter(is_new_file);
    let Some(input) = args.input.as_ref().filter(|_| new_file.is_none()) else {
        return Ok(env.run(|world| Some(Editing::blank(new_file, world)))?);
    };
    let (puzzles, status) = args.ply.read_all(input, env);
    env.run(|world| (!puzzles.is_empty()).then(|| PuzzleList::to_edit(puzzles, world)))?;
    Ok(status)
}
