//! Line dialogues, for screen readers and pipes. They drive the same state as the full screen.

mod attempt;
mod explore;
mod game;
mod lessons;
mod puzzles;
mod review;
mod why;

use std::io::{self, BufRead, Read, Write};

pub(super) use game::play_game;
pub(super) use lessons::take_lessons;
pub(super) use puzzles::{solve_puzzles, train};
pub(super) use review::review_game;
pub(super) use why::print_all as print_account;

use super::output::say;
use crate::{
    board::{Game, Position, Side},
    notation::{diagram, one_line_of},
    play::Match,
    progress::Progress,
    puzzle::Home,
};

/// No command is longer, and an endless line must not fill the memory.
const LONGEST_LINE: u64 = 4096;

/// The next line in lower case, or `None` when the player has left.
fn ask(prompt: &str) -> io::Result<Option<String>> {
    let mut stdout = io::stdout().lock();
    write!(stdout, "{prompt}> ")?;
    stdout.flush()?;
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    let line = one_line_of(&String::from_utf8_lossy(&line).replace('\u{feff}', "")).to_lowercase();
    if length == 0 || !io::IsTerminal::is_terminal(&io::stdin()) {
        writeln!(stdout, "{line}")?;
    }
    Ok((length > 0 && !matches!(line.as_str(), "q" | "quit" | "exit")).then_some(line))
}

fn tell_notice(progress: &mut Progress) {
    progress.take_notice().into_iter().for_each(super::output::warn);
}

/// Plays on from a board against the computer. Returns whether the player came back.
fn play_out(line: &Game, player: Side) -> io::Result<bool> {
    play_game(None, Match::playing_out(line.clone(), player), &mut Progress::new(&Home::locate()))
}

fn show_board(position: Position) -> io::Result<()> {
    let [black, white] = Side::BOTH.map(|side| position.discs(side).len());
    say(format_args!("{}\nBlack (X) {black}, White (O) {white}.", diagram::write(position)))?;
    match position.legal_moves() {
        moves if moves.is_empty() => Ok(()),
        moves => say(format_args!("{} to move: {moves}", position.to_move())),
    }
}

/// Answers the commands that only look at the board. Returns whether the line was one.
fn look(line: &str, position: Position) -> io::Result<bool> {
    let for_both = |what: &str, measure: fn(Position, Side) -> crate::board::Squares| {
        let list = |side| crate::words::phrase::all_of(measure(position, side));
        Side::BOTH
            .into_iter()
            .try_for_each(|side| say(format_args!("{side}'s {what}: {}.", list(side))))
    };
    match line.split_once(' ').unwrap_or((line, "")) {
        ("board", "") => show_board(position)?,
        ("discs", "") => for_both("discs", Position::discs)?,
        ("moves", "") => for_both("moves", Position::moves)
            .and_then(|()| for_both("safe moves", Position::safe_moves))?,
        ("frontier", "") => for_both("frontier", Position::frontier)?,
        ("stable", "") => for_both("stable discs", Position::stable)?,
        ("regions", "") => position
            .regions()
            .iter()
            .try_for_each(|region| say(format_args!("{} empty: {region}", region.len())))?,
        ("rules", "") => super::output::say_all(crate::words::RULES)?,
        ("flips", square) => match square.parse() {
            Ok(square) => say(format_args!(
                "{square} flips {}.",
                crate::words::phrase::all_of(position.flips(square))
            ))?,
            Err(_) => say("Name a square, as in: flips h5")?,
        },
        _ => return Ok(false),
    }
    Ok(true)
}

const LOOK_HELP: &str = "board, discs, moves, frontier, stable, regions, flips h5: look at the position\n\
    rules: the rules in brief\nquit: leave";
