//! Diagrams, transcripts and puzzle files.

use super::{Args, for_each_puzzle};
use crate::{
    board::Position,
    cli::prelude::*,
    notation::{ReadError, diagram, ggf, transcript},
    puzzle::{Puzzle, format_line, to_toml},
};

/// It reads back as the same position and goal.
pub(super) fn diagram_of(puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    let title = puzzle.title.iter().map(|title| format!("Title: {title}\n"));
    let goal = puzzle.goal.iter().map(|goal| format!("Goal: {goal}\n"));
    let board = format!("{}\n{} to move\n", diagram::write(position), position.to_move());
    title.chain([board]).chain(goal).collect()
}

pub(super) fn ggf_of(Puzzle { game, tags, origin, .. }: &Puzzle) -> String {
    if tags.given > 0 {
        warn(format_args!(
            "note: {origin}: GGF cannot mark its {} given moves; PGN can",
            tags.given
        ));
    }
    ggf::write(game, tags)
}

/// A game from another start, or the start alone, is written as Edax does, with its board first.
pub(super) fn transcript_of(Puzzle { game, origin, .. }: &Puzzle) -> Result<String, ReadError> {
    let start = game.start();
    let moves = transcript::write(game);
    if start == Position::START && !moves.is_empty() {
        Ok(moves)
    } else if start != Position::START && moves.is_empty() {
        let help = "`outflank check` looks for a game that leads to it";
        Err(ReadError::new(origin.clone(), "this is a board with no game", help))
    } else {
        Ok(format!("{start};{moves}"))
    }
}

/// The first puzzle is held back until it is known whether others make this a pack.
pub(super) fn print_toml(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut first = None;
    let mut is_pack = false;
    let in_pack = |text: String| say(format_args!("\n[[puzzle]]\n{}", text.trim_end()));
    let status = for_each_puzzle(args, env, |puzzle| {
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
