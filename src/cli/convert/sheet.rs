//! Numbered diagrams as one picture.

use std::io;

use super::{Args, MOST_FIGURES, for_each_puzzle};
use crate::{cli::prelude::*, message::BoardMessage, notation::svg, puzzle::Puzzle};

pub(super) fn print(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut figures = Vec::new();
    let status = for_each_puzzle(args, env, |puzzle| {
        if figures.len() == MOST_FIGURES {
            let cause =
                format!("a sheet holds at most {MOST_FIGURES} diagrams; convert fewer records");
            return Err(io::Error::other(cause).into());
        }
        figures.push(figure_of(puzzle));
        Ok(())
    })?;
    if !figures.is_empty() {
        say(svg::write(&figures).map_err(io::Error::other)?)?;
    }
    Ok(status)
}

fn figure_of(puzzle: &Puzzle) -> svg::Figure {
    let position = puzzle.position();
    let caption = if position.is_over() {
        BoardMessage::Result(position)
    } else {
        BoardMessage::ToMove(position.to_move(), puzzle.goal)
    };
    let title = puzzle.title.clone().unwrap_or_default();
    svg::Figure { position, title, caption: words(caption).to_string() }
}
