//! A run of puzzles as a dialogue.

use super::{
    LOOK_HELP, ask, attempt, explore::explore, look, play_out, show_board, tell_notice, why,
};
use crate::{
    cli::{
        output::{Failure, Status, say, say_all},
        spinner::Spinner,
    },
    notation::ReadError,
    progress::{Progress, Trainer},
    puzzle::{Attempt, Puzzle},
    solver::{Limits, Solver},
};

const HELP: &str = "play: play the game out against the computer\nrestart: begin this puzzle again\nnext: go on to the next puzzle";

/// The status is `Done` if the last puzzle opened was solved.
pub(in crate::cli) fn solve_puzzles(
    puzzles: &[Puzzle],
    progress: &mut Progress,
) -> Result<Status, Failure> {
    let mut status = Status::Done;
    for (at, puzzle) in puzzles.iter().enumerate() {
        let goes_on;
        (status, goes_on) = match solve(puzzle, progress, |_, _| (None, at + 1 < puzzles.len())) {
            Err(failure @ Failure::Read(_)) => (failure.report(), true),
            ended => ended?,
        };
        if !goes_on {
            break;
        }
    }
    Ok(status)
}

/// Serves puzzles until the player leaves or the trainer has no more.
pub(in crate::cli) fn train(mut trainer: Trainer, progress: &mut Progress) -> Result<(), Failure> {
    while let Some(puzzle) = trainer.next(progress) {
        say(trainer.title())?;
        let (_, goes_on) = solve(&puzzle, progress, |is_clean, progress| {
            (trainer.finish(is_clean, progress), trainer.has_next())
        })?;
        if !goes_on {
            break;
        }
    }
    Ok(())
}

fn begin(puzzle: &Puzzle, solver: &mut Solver) -> Result<Attempt, Failure> {
    let spinner = Spinner::start();
    solver.set_limits(spinner.counting(Limits::default()));
    let begun = Attempt::begin(puzzle, solver);
    drop(spinner);
    let (attempt, opening) = begun.map_err(|why| ReadError::new(puzzle.origin.clone(), why, ""))?;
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

/// Returns how it ended, and whether the player asked for the next puzzle. `finish` hears whether
/// the attempt was clean, and answers with a remark and whether there is a next puzzle.
fn solve(
    puzzle: &Puzzle,
    progress: &mut Progress,
    mut finish: impl FnMut(bool, &mut Progress) -> (Option<String>, bool),
) -> Result<(Status, bool), Failure> {
    let solver = &mut Solver::default().on_all_cores();
    let mut attempt = begin(puzzle, solver)?;
    say_all(progress.has_tried(puzzle).then_some("You have tried this one before."))?;
    let (mut is_solved, mut has_slipped) = (attempt.was_solved(), false);
    let mut account = None;
    let goes_on = loop {
        tell_notice(progress);
        let Some(line) = ask("")? else { break false };
        match line.as_str() {
            "next" | "n" => break true,
            "" if attempt.is_finished() => break true,
            "" => {}
            "restart" | "r" => {
                progress.give_up(puzzle, &attempt);
                has_slipped |= !attempt.tally().is_clean();
                attempt = begin(puzzle, solver)?;
            }
            "explore" | "x" if explore(attempt.line().clone())? => show_board(attempt.position())?,
            "play" if play_out(attempt.line(), puzzle.position().to_move())? => {
                show_board(attempt.position())?
            }
            "explore" | "x" | "play" => break false,
            "help" | "?" => say_all([attempt::HELP, why::HELP, HELP, LOOK_HELP])?,
            _ if why::respond(&line, account.as_ref())? => {}
            _ if look(&line, attempt.position())? => {}
            _ => {
                let was_solved = attempt.was_solved();
                let Some(response) = attempt::respond(&line, &mut attempt, solver)? else {
                    say(format_args!(
                        "\"{line}\" is not a square or a command. Type help to see them."
                    ))?;
                    continue;
                };
                let is_news = attempt.was_solved() && !was_solved;
                let rating = if is_news { progress.save_attempt(puzzle, &attempt) } else { None };
                attempt::print(&response, &attempt)?;
                account = response.account.or(account);
                if is_news {
                    is_solved = true;
                    let (remark, has_next) =
                        finish(attempt.tally().is_clean() && !has_slipped, progress);
                    say_all(
                        [
                            puzzle.notes.clone(),
                            puzzle.labels(),
                            rating,
                            remark,
                            lesson_advice(&attempt),
                        ]
                        .into_iter()
                        .flatten(),
                    )?;
                    say(if has_next {
                        "Type next, or explore."
                    } else {
                        "Type explore, or quit."
                    })?;
                }
            }
        }
    };
    if !attempt.was_solved() {
        say_all(lesson_advice(&attempt))?;
    }
    progress.give_up(puzzle, &attempt);
    tell_notice(progress);
    Ok((if is_solved { Status::Done } else { Status::Unmet }, goes_on))
}

fn lesson_advice(attempt: &Attempt) -> Option<String> {
    attempt.lesson().map(|id| format!("The lesson for this idea: outflank lesson {id}"))
}
