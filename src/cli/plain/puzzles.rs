//! A run of puzzles as a dialogue.

use super::{LOOK_HELP, ask, attempt, explore::explore, look, show_board};
use crate::{
    cli::output::{Failure, Status, say, say_all},
    notation::ReadError,
    puzzle::{Attempt, Puzzle, Verdict},
    solver::Solver,
};

const HELP: &str = "restart: begin this puzzle again\nnext: go on to the next puzzle";

/// The status is `Done` if the last puzzle opened was solved.
pub(in crate::cli) fn solve_puzzles(puzzles: &[Puzzle]) -> Result<Status, Failure> {
    let mut status = Status::Done;
    for (at, puzzle) in puzzles.iter().enumerate() {
        let goes_on;
        (status, goes_on) = match solve(puzzle, at + 1 < puzzles.len()) {
            Err(failure @ Failure::Read(_)) => (failure.report(), true),
            ended => ended?,
        };
        if !goes_on {
            break;
        }
    }
    Ok(status)
}

fn begin(puzzle: &Puzzle, solver: &mut Solver) -> Result<Attempt, Failure> {
    let (attempt, opening) = Attempt::begin(puzzle, solver)
        .map_err(|why| ReadError::new(puzzle.origin.clone(), why, ""))?;
    say_all(
        [puzzle.name()]
            .into_iter()
            .chain(puzzle.source.as_ref().map(|source| format!("Source: {source}"))),
    )?;
    show_board(puzzle.position())?;
    say(format_args!("{} Type a square such as h5, or hint, or help.", attempt.task()))?;
    attempt::print(&opening, &attempt)?;
    Ok(attempt)
}

/// Returns how it ended, and whether the player asked for the next puzzle.
fn solve(puzzle: &Puzzle, has_next: bool) -> Result<(Status, bool), Failure> {
    let solver = &mut Solver::default();
    let mut attempt = begin(puzzle, solver)?;
    let mut is_solved = attempt.was_solved();
    let goes_on = loop {
        let Some(line) = ask("")? else { break false };
        match line.as_str() {
            "next" | "n" => break true,
            "" if attempt.is_finished() => break true,
            "" => {}
            "restart" | "r" => attempt = begin(puzzle, solver)?,
            "explore" | "x" if explore(attempt.line().clone())? => show_board(attempt.position())?,
            "explore" | "x" => break false,
            "help" | "?" => say_all([attempt::HELP, HELP, LOOK_HELP])?,
            _ if look(&line, attempt.position())? => {}
            _ => match attempt::respond(&line, &mut attempt, solver)? {
                Some(Verdict::Solved) if !is_solved => {
                    is_solved = true;
                    say_all(&puzzle.notes)?;
                    say(if has_next {
                        "Type next, or explore."
                    } else {
                        "Type explore, or quit."
                    })?;
                }
                Some(_) => {}
                None => say(format_args!(
                    "\"{line}\" is not a square or a command. Type help to see them."
                ))?,
            },
        }
    };
    Ok((if is_solved { Status::Done } else { Status::Unmet }, goes_on))
}
