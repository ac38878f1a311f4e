//! `outflank list`

use std::io;

use serde_json::json;

use super::{
    Env, json,
    output::{Failure, Status, say},
};
use crate::{
    lesson::Course,
    notation::{ReadError, transcript},
    puzzle::{CATALOGUE, Library, Puzzle},
    solver::Goal,
};

/// List the puzzles: the rulebook's, your own, and the library
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank list --json")]
pub(super) struct Args {
    /// List the lessons instead
    #[arg(long)]
    lessons: bool,
    /// Only the puzzles with this goal
    #[arg(long, value_name = "G", conflicts_with = "lessons")]
    goal: Option<Goal>,
    /// Only the puzzles with this theme
    #[arg(long, value_name = "T", conflicts_with = "lessons")]
    theme: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    fn admits(&self, puzzle: &Puzzle) -> bool {
        self.goal.is_none_or(|goal| puzzle.goal == Some(goal))
            && self.theme.as_ref().is_none_or(|theme| puzzle.themes.contains(theme))
    }
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let errors = if args.lessons { lessons(args, env) } else { puzzles(args, env) }?;
    Ok(errors.into_iter().map(|error| Failure::Read(error).report()).max().unwrap_or(Status::Done))
}

/// Returns the errors of the files that could not be listed.
fn lessons(args: &Args, env: &Env) -> io::Result<Vec<ReadError>> {
    let Course { lessons, errors } = Course::load(&env.home);
    for lesson in &lessons {
        let (id, title, chapter) = (&lesson.id, &lesson.title, &lesson.chapter);
        if args.json {
            say(
                json!({ "id": id, "title": title, "chapter": chapter, "steps": lesson.steps.len(), "exercises": lesson.exercises() }),
            )?;
        } else {
            say(format_args!("{id:24} {chapter:13} {title}"))?;
        }
    }
    Ok(errors)
}

fn puzzles(args: &Args, env: &Env) -> io::Result<Vec<ReadError>> {
    let Library { puzzles, errors } = Library::load(&env.home);
    let width = puzzles
        .iter()
        .filter_map(|puzzle| puzzle.id.as_ref())
        .map(String::len)
        .max()
        .unwrap_or(0)
        .min(40);
    let mined = CATALOGUE.iter().filter_map(|listing| listing.puzzle().ok());
    for puzzle in puzzles.into_iter().chain(mined).filter(|puzzle| args.admits(puzzle)) {
        let puzzle = &puzzle;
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
    Ok(errors)
}
