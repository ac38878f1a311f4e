//! `outflank puzzle`, and `outflank` with no command.

use super::{
    Env,
    args::{INPUT_HELP, Ply},
    output::{Failure, Status},
    plain,
};
use crate::{puzzle::Library, solver::Goal, tui};

/// Solve puzzles, with every move judged and explained
#[derive(clap::Args, Default)]
#[command(after_help = "Example:\n  outflank puzzle rulebook-1 --plain")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: Option<String>,
    /// Play for this goal, such as "corner in 2", and not the puzzle's own
    #[arg(long, value_name = "G", requires = "input")]
    goal: Option<Goal>,
    #[command(flatten)]
    ply: Ply,
}

pub(super) fn home(env: &Env) -> Result<Status, Failure> {
    if !env.is_full_screen() {
        return run(&Args::default(), env)
            .map(|status| if status == Status::Unmet { Status::Done } else { status });
    }
    tui::run(env.context(), tui::Start::Home)?;
    Ok(Status::Done)
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (mut puzzles, mut status) = (Vec::new(), Status::Done);
    if let Some(input) = &args.input {
        (puzzles, status) = args.ply.read_all(input, env)?;
        puzzles = puzzles.into_iter().map(|puzzle| puzzle.for_goal(args.goal)).collect();
        if puzzles.is_empty() {
            return Ok(status);
        }
    }
    if env.is_full_screen() {
        tui::run(
            env.context(),
            if puzzles.is_empty() { tui::Start::Library } else { tui::Start::Puzzles(puzzles) },
        )?;
        return Ok(status);
    }
    if puzzles.is_empty() {
        let library = Library::load(&env.home);
        library.errors.into_iter().for_each(|error| _ = Failure::Read(error).report());
        puzzles = library.puzzles;
    }
    Ok(status.max(plain::solve_puzzles(&puzzles, &mut env.progress())?))
}
