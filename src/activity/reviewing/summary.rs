//! The paragraphs that sum a game up, on the review's first page and in its report.

use crate::{
    activity::prelude::*,
    game::{Digest, GameRecord},
    message::ReviewMessage,
    opening::Departure,
};

pub(super) fn summary(record: &GameRecord, digest: &Digest) -> Vec<Paragraph> {
    let side = record.player;
    let end = record.line.position();
    let mut page = Vec::new();
    if end.is_over() {
        page.push(Paragraph::news(Tone::Strong, ReviewMessage::Result(end)));
    }
    page.push(Paragraph::news(Tone::Quiet, ReviewMessage::Losses(digest.losses)));
    let departure = Departure::of(&record.line).filter(|departure| departure.ply > record.given);
    page.extend(departure.map(|it| Paragraph::news(Tone::Quiet, ReviewMessage::LeftTheBook(it))));
    page.push(Paragraph::news(
        Tone::Plain,
        ReviewMessage::Moments { side, moments: digest.moments.clone() },
    ));
    if side.is_some() && !digest.moments.is_empty() {
        page.push(Paragraph::news(Tone::Strong, ReviewMessage::Habit(digest.habit.clone())));
    }
    page
}
