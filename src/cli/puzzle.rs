//! `outflank puzzle`, and `outflank` with no command.

use super::prelude::*;
use crate::{
    activity::{HomeMenu, PuzzleList, Solving},
    lesson::Course,
    puzzle::Library,
    solver::Goal,
};

/// Solve puzzles, with every move judged and explained
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank puzzle rulebook-1 --plain")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: Option<String>,
    /// Play for this goal, such as "corner in 2", and not the puzzle's own
    #[arg(long, value_name = "G", requires = "input")]
    goal: Option<Goal>,
    #[command(flatten)]
    ply: PlyOption,
}

pub(super) fn home(env: &Env) -> Result<Status, Failure> {
    // The lessons are read while the player's progress is.
    std::thread::spawn(Course::shipped);
    Ok(env.run(|world| Some(HomeMenu::new(world)))?)
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let Some(input) = &args.input else { return library(env) };
    let (puzzles, status) = args.ply.read_all(input, env);
    let puzzles = Vec::from_iter(puzzles.into_iter().map(|puzzle| puzzle.for_goal(args.goal)));
    let solved = if env.is_full_screen() && !puzzles.is_empty() {
        env.run(|world| Some(PuzzleList::to_solve(puzzles, world)))?
    } else {
        env.run(|world| Solving::all_of(puzzles, world))?
    };
    Ok(status.max(solved))
}

fn library(env: &Env) -> Result<Status, Failure> {
    if env.is_full_screen() {
        return Ok(env.run(|world| Some(PuzzleList::library(world)))?);
    }
    let Library { puzzles, errors } = env.home.library();
    for error in errors {
        Failure::Read(error).report();
    }
    Ok(env.run(|world| Solving::all_of(puzzles, world))?)
}
