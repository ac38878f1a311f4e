//! `outflank list`

use serde_json::json;

use super::{
    Env, json,
    output::{Failure, Status, say},
};
use crate::{notation::transcript, puzzle::Library};

/// List the puzzles: the shipped ones, then your own
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank list --json")]
pub(super) struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let Library { puzzles, errors } = Library::load(&env.home);
    let width = puzzles
        .iter()
        .filter_map(|puzzle| puzzle.id.as_ref())
        .map(String::len)
        .max()
        .unwrap_or(0)
        .min(40);
    for puzzle in &puzzles {
        let goal = puzzle.goal.map(|goal| goal.to_string());
        if args.json {
            let moves = puzzle.proof_game().map(transcript::write);
            let fields = json!({
                "title": puzzle.name(), "goal": goal, "themes": puzzle.themes, "rating": puzzle.rating, "moves": moves,
                "solution": json::moves(&puzzle.solution), "solutions": puzzle.solutions,
            });
            json::print(puzzle, fields)?;
        } else {
            let (id, side) =
                (puzzle.id.as_deref().unwrap_or_default(), puzzle.position().to_move());
            say(format_args!(
                "{id:width$}  {side}  {:13} {}",
                goal.unwrap_or_default(),
                puzzle.name()
            ))?;
        }
    }
    Ok(errors.into_iter().map(|error| Failure::Read(error).report()).max().unwrap_or(Status::Done))
}
