//! The rest of an explanation as a dialogue.

use std::io;

use super::ask;
use crate::{
    cli::output::{say, say_all},
    notation::diagram,
    words::{Account, Passage, phrase},
};

pub(super) const HELP: &str = "more: the rest of the last explanation, with its lines\n\
    line, or line 2: step through one of those lines";

/// Answers `more` and `line`. Returns whether the line was one of them.
pub(super) fn respond(line: &str, account: Option<&Account>) -> io::Result<bool> {
    let number = match line.split_once(' ').unwrap_or((line, "")) {
        ("more" | "m" | "why", "") => None,
        ("line", "") => Some(1),
        ("line", number) => Some(number.trim().parse().unwrap_or(0)),
        _ => return Ok(false),
    };
    let Some(account) = account else {
        return say("Nothing has been explained yet.").map(|()| true);
    };
    match number.map(|number: usize| account.passages().nth(number.wrapping_sub(1))) {
        None => {
            print_all(account)?;
            say("Type line and a number to step through one.")?;
        }
        Some(Some(passage)) => step_through(passage)?,
        Some(None) => {
            say(format_args!("The lines are numbered 1 to {}.", account.passages().count()))?
        }
    }
    Ok(true)
}

/// Every passage, numbered, with its squares and its line.
pub(in crate::cli) fn print_all(account: &Account) -> io::Result<()> {
    for (passage, number) in account.passages().zip(1..) {
        say_all([format!("{number}. {}", passage.text())])?;
        let squares = (!passage.lit.is_empty()).then(|| format!("Squares: {}.", passage.lit));
        let line =
            (passage.line.moves().len() > 1).then(|| format!("Line: {}.", passage.line_in_words()));
        let details = [passage.meaning.map(String::from), passage.test.clone(), squares, line];
        say_all(details.into_iter().flatten().map(|detail| format!("   {detail}")))?;
    }
    Ok(())
}

fn step_through(passage: &Passage) -> io::Result<()> {
    let length = passage.line.moves().len();
    for (ply, turn) in passage.line.plies().zip(1..) {
        say(format_args!(
            "{}:\n{}",
            phrase::line(&[ply.played], ply.side()),
            diagram::write(ply.after)
        ))?;
        if turn < length
            && ask("Enter for the next turn, or stop")?.is_none_or(|line| !line.is_empty())
        {
            return say("Stopped. Your own board is as you left it.");
        }
    }
    say("That was the line. Your own board is as you left it.")
}
