//! An attempt as a dialogue.

use std::io;

use super::show_board;
use crate::{
    board::Side,
    cli::output::{say, say_all},
    coach::Contrast,
    notation::diagram,
    puzzle::{Attempt, Request, Response, Verdict},
    solver::Solver,
    words::{self, phrase},
};

pub(super) const HELP: &str = "A square such as h5: play it\n\
    hint: the idea, then the area, then the move\n\
    compare: your wrong move beside the best\n\
    defence, or defence b2: once solved, meet another defence\n\
    explore: play freely for both sides";

/// Passes a line to the attempt if the line is one of its commands.
pub(super) fn respond(
    line: &str,
    attempt: &mut Attempt,
    solver: &mut Solver,
) -> io::Result<Option<Response>> {
    let request = match line.split_once(' ').unwrap_or((line, "")) {
        ("hint" | "i", "") => Request::Hint,
        ("compare" | "v", "") => Request::Compare,
        ("defence" | "defense" | "o", square) => Request::Defence(square.parse().ok()),
        ("pass", "") => {
            return Ok(Some(Response::remark(
                "",
                "A pass is played for you, and only when you have no move.",
            )));
        }
        _ => match line.parse() {
            Ok(square) => Request::Play(square),
            Err(_) => return Ok(None),
        },
    };
    attempt.respond(request, solver).map(Some).map_err(io::Error::other)
}

pub(super) fn print(response: &Response, attempt: &Attempt) -> io::Result<()> {
    say_all(
        [&response.headline]
            .into_iter()
            .filter(|headline| !headline.is_empty())
            .chain(&response.text),
    )?;
    say_all(response.account.as_ref().map(|_| "Type more for the lines behind this."))?;
    if let Some(contrast) = &response.contrast {
        print_contrast(contrast, response.verdict == Verdict::Remark)?;
    }
    if let (Verdict::Wrong, [_, punishment @ .., last]) = (response.verdict, &response.plies[..]) {
        let moves: Vec<_> = punishment.iter().chain([last]).map(|ply| ply.played).collect();
        let them: Side = attempt.position().to_move().other();
        say(format_args!("After {}:\n{}", phrase::line(&moves, them), diagram::write(last.after)))?;
    }
    if response.verdict == Verdict::Wrong {
        say("Try again, from here:")?;
    }
    if !response.plies.is_empty() {
        show_board(attempt.position())?;
    }
    let others = attempt.other_defences().filter(|_| response.verdict == Verdict::Solved);
    say_all(others.map(|others| format!("Type defence to meet {others}.")))?;
    Ok(())
}

pub(super) fn print_contrast(contrast: &Contrast, with_boards: bool) -> io::Result<()> {
    for (which, shown) in contrast.moves.into_iter().enumerate() {
        let counts = words::contrast_counts(contrast, which).join(". ");
        say(format_args!("{}: {counts}.", words::contrast_heading(shown)))?;
        if with_boards {
            say(diagram::write(shown.1.after))?;
        }
    }
    Ok(())
}
