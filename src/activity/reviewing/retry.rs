//! A game's mistakes as puzzles, kept among the player's own and brought back with the repeats.

use std::path::PathBuf;

use crate::{
    activity::{Solving, prelude::*},
    game::{GameRecord, Mistake},
    message::ReviewMessage,
    notation::ReadError,
    practice::{Change, SavedAttempt},
    puzzle::{Puzzle, with_added},
};

/// So many mistakes of a game come back without the player asking.
pub(super) const SCHEDULED_UNASKED: usize = 3;

/// Returns what to say about the saving, and the run of puzzles if there are any.
pub(in crate::activity) fn save_and_open<'a>(
    mistakes: impl Iterator<Item = (&'a GameRecord, &'a Mistake)>,
    world: &mut World,
) -> (Message, Option<Solving>) {
    let puzzles =
        Vec::from_iter(mistakes.filter_map(|(record, mistake)| puzzle_of(record, mistake, world)));
    if puzzles.is_empty() {
        return (ReviewMessage::NoFairPuzzle.into(), None);
    }
    let notice = match save(&puzzles, world) {
        Ok(path) => ReviewMessage::Saved(path).into(),
        Err(error) => error.into(),
    };
    schedule(&puzzles, world);
    (notice, Solving::mistakes(puzzles, world))
}

/// Brings back the weightiest mistakes of a game that the player played here, and says so.
pub(super) fn schedule_own(
    record: &GameRecord,
    mistakes: &[Mistake],
    world: &mut World,
) -> Option<Message> {
    let own = mistakes.iter().filter(|mistake| Some(mistake.played.side()) == record.own_side);
    let puzzles = own.take(SCHEDULED_UNASKED).filter_map(|own| puzzle_of(record, own, world));
    let count = schedule(&Vec::from_iter(puzzles), world);
    (count > 0).then(|| ReviewMessage::Scheduled(count).into())
}

/// Returns how many were not on the schedule yet.
fn schedule(puzzles: &[Puzzle], world: &mut World) -> usize {
    let mut changes = Vec::new();
    for puzzle in puzzles {
        if world.progress().attempts().due_at(&puzzle.identity()).is_none() {
            let clean = SavedAttempt::clean(puzzle, world.now(), world.stamp(), &mut world.random);
            changes.push(Change::Attempt(SavedAttempt { solved: false, in_game: true, ..clean }));
        }
    }
    let count = changes.len();
    world.ledger.record(changes);
    count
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
