//! `outflank convert`

use std::io;

use super::prelude::*;
use crate::{
    board::Position,
    message::BoardMessage,
    notation::{ReadError, ggf, svg, transcript},
    puzzle::{Puzzle, format_line, to_toml},
};

/// More diagrams than this make no sheet that anyone prints.
const MOST_FIGURES: usize = 600;

/// Rewrite puzzles, boards or games in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank convert rulebook-2 --to svg > diagram.svg")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: String,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    #[command(flatten)]
    ply: Ply,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The one-line board and a semicolon
    Obf,
    /// One game a line, without passes
    Transcript,
    /// A puzzle file, or a pack
    Toml,
    /// One game a line, with its passes and players
    Ggf,
    /// A diagram to print
    Svg,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    match args.to {
        Format::Obf => each(args, env, |puzzle| Ok(say(format_args!("{};", puzzle.position()))?)),
        Format::Transcript => each(args, env, |puzzle| Ok(say(transcript_of(puzzle)?)?)),
        Format::Ggf => each(args, env, |puzzle| Ok(say(ggf::write(&puzzle.game, &puzzle.tags))?)),
        Format::Toml => toml(args, env),
        Format::Svg => sheet(args, env),
    }
}

fn each(
    args: &Args,
    env: &Env,
    mut write: impl FnMut(&Puzzle) -> Result<(), Failure>,
) -> Result<Status, Failure> {
    args.ply.for_each(&args.input, env, |puzzle| write(puzzle).map(|()| Status::Done))
}

/// A game from another start, or one with no moves, is written as Edax does, with its board first.
fn transcript_of(Puzzle { game, origin, .. }: &Puzzle) -> Result<String, ReadError> {
    match (game.start(), transcript::write(game)) {
        (Position::START, moves) if !moves.is_empty() => Ok(moves),
        (start, moves) if moves.is_empty() && start != Position::START => Err(ReadError::new(
            origin.clone(),
            "this is a board with no game",
            "`outflank check` looks for a game that leads to it",
        )),
        (start, moves) => Ok(format!("{start};{moves}")),
    }
}

/// The first puzzle is held back until it is known whether others make this a pack.
fn toml(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut first = None;
    let mut is_pack = false;
    let in_pack = |text: String| say(format_args!("\n[[puzzle]]\n{}", text.trim_end()));
    let status = each(args, env, |puzzle| {
        if first.is_none() && !is_pack {
            first = Some(to_toml(puzzle));
            return Ok(());
        }
        if let Some(held) = first.take() {
            is_pack = true;
            say(format_line())?;
            in_pack(held)?;
        }
        Ok(in_pack(to_toml(puzzle))?)
    })?;
    if let Some(only) = first {
        say(format_args!("{}\n{}", format_line(), only.trim_end()))?;
    }
    Ok(status)
}

fn sheet(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut figures = Vec::new();
    let status = each(args, env, |puzzle| {
        if figures.len() == MOST_FIGURES {
            return Err(io::Error::other(format!(
                "a sheet holds at most {MOST_FIGURES} diagrams; convert fewer records"
            ))
            .into());
        }
        let position = puzzle.position();
        let caption = words(if position.is_over() {
            BoardMessage::Result(position)
        } else {
            BoardMessage::ToMove(position.to_move(), puzzle.goal)
        })
        .to_string();
        figures.push(svg::Figure {
            position,
            title: puzzle.title.clone().unwrap_or_default(),
            caption,
        });
        Ok(())
    })?;
    if !figures.is_empty() {
        say(svg::write(&figures).map_err(io::Error::other)?)?;
    }
    Ok(status)
}
