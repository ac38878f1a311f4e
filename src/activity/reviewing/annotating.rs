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

pub(super) fn digest_of(
    record: &GameRecord,
    moves: &[Assessment],
    critiques: &[Option<Critique>],
    world: &World,
) -> Digest {
    Digest::of(moves, record.player, world.learner(), |mistake| {
        critiques[mistake.ply - 1].as_ref()?.idea()
    })
}

/// The coach's words stand between these, so that a later review can take their place.
const OPENING: &str = "[outflank: ";
const CLOSING: &str = "]";

fn signed(words: &str) -> String {
    format!("{OPENING}{}{CLOSING}", words.trim_end().replace(CLOSING, ")"))
}

/// A mark that is left with no words was the coach's too.
fn unsigned(note: &str) -> Option<String> {
    let (before, rest) = note.split_once(OPENING)?;
    let own = format!("{before}{}", rest.split_once(CLOSING)?.1);
    Some(if own.trim_matches(['?', ' ']).is_empty() { String::new() } else { own })
}

/// The game's own variations and comments stay.
pub(crate) fn annotated(
    record: &GameRecord,
    moves: &[Assessment],
    critiques: &[Option<Critique>],
    world: &World,
) -> Annotated {
    let mut annotated = record.annotated();
    let digest = digest_of(record, moves, critiques, world);
    let tree = &mut annotated.variations;
    let earlier = tree.noted_lines().filter_map(|(line, note)| Some((line, unsigned(note)?)));
    for (line, own) in Vec::from_iter(earlier) {
        tree.set_note(&line, &own);
    }
    let summary = summary(record, &digest).into_iter().map(|paragraph| paragraph.text);
    let words =
        summary.chain([ReviewMessage::KeyToAnnotations.into()]).map(|own| world.written(own));
    tree.add_note(&record.line.prefix(0), &signed(&Vec::from_iter(words).join("\n")));
    for (assessment, critique) in moves.iter().zip(critiques) {
        if let Some(critique) = critique
            && let Some(before) = record.line.through(assessment.played.square).before_last_move()
        {
            add_mistake(&before, assessment, critique, tree, world);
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
    tree.add_note(&line, &signed(&format!("{verdict} {}", world.written(critique))));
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
