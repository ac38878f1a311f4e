//! A review as an annotated game: the coach's words as comments, and its lines as variations.

use super::report::summary;
use crate::{
    activity::prelude::*,
    board::{Game, Side},
    coach::Passage,
    game::{Assessment, Critique, Digest, GameRecord, Learner},
    message::ReviewMessage,
    notation::{Annotated, Variations},
    solver::{Solver, Stopped},
};

/// One for each move. Only the mistakes of a side, or with none of both, have a critique.
pub(crate) fn critiques_of(
    moves: &[Assessment],
    side: Option<Side>,
    learner: Learner,
    solver: &mut Solver,
) -> Result<Vec<Option<Critique>>, Stopped> {
    let critique = |each: &Assessment| {
        each.is_mistake_by(side).then(|| each.critique(solver, learner)).transpose()
    };
    moves.iter().map(critique).collect()
}

/// The game's own variations and comments stay.
pub(crate) fn annotated(
    record: &GameRecord,
    moves: &[Assessment],
    critiques: &[Option<Critique>],
    world: &World,
) -> Annotated {
    let mut annotated = record.annotated();
    let digest = Digest::of(moves, record.player, world.learner(), |mistake| {
        critiques[mistake.ply - 1].as_ref()?.idea()
    });
    for paragraph in summary(record, &digest) {
        annotated.variations.add_note(&record.line.prefix(0), &world.written(paragraph.text));
    }
    for (assessment, critique) in moves.iter().zip(critiques) {
        if let Some((before, critique)) =
            record.line.through(assessment.played.square).before_last_move().zip(critique.as_ref())
        {
            add_mistake(&before, assessment, critique, &mut annotated.variations, world);
        }
    }
    annotated
}

fn add_mistake(
    before: &Game,
    assessment: &Assessment,
    critique: &Critique,
    tree: &mut Variations,
    world: &World,
) {
    let line = before.clone().then(assessment.played.square);
    let verdict = world.written(ReviewMessage::Annotation(assessment.clone().into()));
    tree.add_note(&line, format!("{verdict} {}", world.written(critique)).trim_end());
    if let Some(note) = tree.note(&line).filter(|note| !note.starts_with(['!', '?'])) {
        let mark = if assessment.is_turning_point() { "??" } else { "?" };
        tree.set_note(&line, &format!("{mark} {note}"));
    }
    // Every move that the words name can be played through.
    let account = &critique.account;
    let is_told = |passage: &&Passage| {
        std::ptr::eq(*passage, account.brief()) || passage.line.turn(0) != Some(assessment.played)
    };
    for passage in account.passages.iter().filter(is_told) {
        tree.add(before.clone().followed_by(passage.line.moves().iter().copied()));
    }
    if let Some(best) = assessment.best.first() {
        tree.add(before.clone().then(best));
    }
}
