//! A game's proved mistakes as puzzles, kept among the player's own.

use std::path::PathBuf;

use crate::{
    activity::{Solving, prelude::*},
    game::{GameRecord, Mistake},
    message::ReviewMessage,
    notation::ReadError,
    puzzle::{Puzzle, with_added},
};

/// Returns what to say about the saving, and the run of puzzles if there are any.
pub(in crate::activity) fn save_and_open<'a>(
    mistakes: impl Iterator<Item = (&'a GameRecord, &'a Mistake)>,
    world: &mut World,
) -> (Message, Option<Solving>) {
    let puzzles =
        Vec::from_iter(mistakes.filter_map(|(record, mistake)| puzzle_of(record, mistake, world)));
    if puzzles.is_empty() {
        return (ReviewMessage::NoneProved.into(), None);
    }
    let notice = match save(&puzzles, world) {
        Ok(path) => ReviewMessage::Saved(path).into(),
        Err(error) => Message::Verbatim(error.in_brief()),
    };
    (notice, Solving::all_of(puzzles, world))
}

fn puzzle_of(record: &GameRecord, mistake: &Mistake, world: &World) -> Option<Puzzle> {
    let after = record.line.after_moves(mistake.ply)?;
    let title = ReviewMessage::MistakeTitle { ply: mistake.ply, game: record.title.clone() };
    Some(Puzzle {
        title: Some(world.written(title)),
        goal: Some(mistake.goal),
        solutions: mistake.keys,
        notes: Some(world.written(ReviewMessage::MistakeNotes(mistake.played))),
        source: record
            .source
            .clone()
            .or_else(|| (!record.origin.is_typed()).then(|| record.origin.to_string())),
        ..Puzzle::bare(after.prefix(after.moves().len() - 1), record.origin.clone())
    })
}

/// Adds those that are not there yet to the pack of mistakes, and returns its path.
fn save(puzzles: &[Puzzle], world: &mut World) -> Result<PathBuf, ReadError> {
    let path = world.files.puzzle_path("mistakes");
    world.files.rewrite(&path, &mut |before| with_added(&path, before, puzzles).map(Some))?;
    Ok(path)
}
