//! The commands that only look at the board, which stand for the screen's overlays.

use super::words;
use crate::{
    activity::Overlay,
    board::{Measure, Position, Side},
    message::{BoardMessage, DialogueMessage, Message, Rule},
    notation::diagram,
};

fn worded(messages: impl IntoIterator<Item = impl Into<Message>>) -> Vec<String> {
    messages.into_iter().map(|message| words(message).to_string()).collect()
}

fn for_both_sides(measure: Measure, position: Position) -> Vec<String> {
    worded(Side::BOTH.map(|side| DialogueMessage::Listed(measure, position, side)))
}

/// The board, the discs of each side, and the legal moves.
pub(super) fn full_board(position: Position) -> Vec<String> {
    let mut lines =
        vec![diagram::write(position), words(DialogueMessage::DiscCounts(position)).to_string()];
    if !position.legal_moves().is_empty() {
        lines.push(words(DialogueMessage::LegalMoves(position)).to_string());
    }
    lines
}

pub(super) fn overlay(overlay: Overlay, position: Position) -> Vec<String> {
    match overlay {
        Overlay::Nothing | Overlay::Dots | Overlay::Flips => Vec::new(),
        Overlay::Moves(side) => worded([BoardMessage::Choices(position, side)]),
        Overlay::Frontier => for_both_sides(Measure::Frontier, position),
        Overlay::Stable => for_both_sides(Measure::Stable, position),
        Overlay::Regions => worded(position.regions().into_iter().map(DialogueMessage::Region)),
    }
}

/// Nothing, if the line is not one of these commands.
pub(super) fn answer(line: &str, position: Position) -> Option<Vec<String>> {
    Some(match line.split_once(' ').unwrap_or((line, "")) {
        ("board", "") => full_board(position),
        ("discs", "") => for_both_sides(Measure::Discs, position),
        ("moves", "") => [Measure::Moves, Measure::Safe]
            .map(|measure| for_both_sides(measure, position))
            .concat(),
        ("frontier", "") => overlay(Overlay::Frontier, position),
        ("stable", "") => overlay(Overlay::Stable, position),
        ("regions", "") => overlay(Overlay::Regions, position),
        ("rules", "") => worded(Rule::ALL.map(BoardMessage::Rule)),
        ("flips", square) => worded([match square.parse() {
            Ok(square) => DialogueMessage::WouldFlip(square, position.flips(square)),
            Err(_) => DialogueMessage::NameASquare,
        }]),
        _ => return None,
    })
}
