//! How to meet an opponent.

use super::{openings::games_of, prelude::*, repertoire::last_move};
use crate::{
    game::{ScoutedLine, Scouting},
    notation::transcript::write,
    opening::names,
};

pub(super) fn scouting(
    Scouting { side, results, usual_lines, weak_moves, weak_lines }: &Scouting,
) -> Text {
    let part = |heading: &str, none: &str, lines: &[ScoutedLine], row: fn(&ScoutedLine) -> Text| {
        let rows = lines.iter().map(|own| text!("\n    {}: {}", moves_of(own), row(own)));
        if lines.is_empty() {
            text!("  {none}", none)
        } else {
            text!("  {heading}{}", Text::joined(rows, ""), heading)
        }
    };
    let scored = |own: &ScoutedLine| text!("{}.", games_of(own.results));
    let parts = [
        text!("When they have {side} ({}):", games_of(*results), side),
        part("Their usual lines:", "No opening comes twice.", usual_lines, scored),
        part(
            "Where they leave good play:",
            "They repeat no move that the book calls weak.",
            weak_moves,
            weak_move,
        ),
        part(
            "Where they score badly, which may be chance:",
            "No line scores clearly worse than the rest.",
            weak_lines,
            scored,
        ),
    ];
    Text::joined(parts, "\n")
}

fn moves_of(ScoutedLine { line, .. }: &ScoutedLine) -> Text {
    let name = names::last_named(line).map_or(Text::EMPTY, |name| text!(" ({name})", name));
    text!("{}{name}", write(line), name)
}

fn weak_move(own: &ScoutedLine) -> Text {
    let Some((better, discs)) = own.better_move() else { return Text::EMPTY };
    text!(
        "they played {} in {} of {}, which seems {} worse than {better}.{}",
        last_move(&own.line),
        own.results.games,
        counted(own.chances, "game"),
        counted(discs.round() as usize, "disc"),
        own.answer.map_or(Text::EMPTY, |answer| text!(" Answer {answer}.", answer)),
        better
    )
}

/// As a row of a list.
pub(super) fn row(own: &ScoutedLine, face: Face) -> Text {
    let share = own.results.percentage().map_or(Text::EMPTY, |share| text!(", {share}%", share));
    let mark = if own.better_move().is_some() { "?" } else { "" };
    let name = names::last_named(&own.line).unwrap_or_default();
    match face {
        Face::Dialogue => text!("As {}, {}: {}", own.side, moves_of(own), games_of(own.results)),
        _ => text!(
            "{}: {}{mark} {name} ({}{share})",
            own.side,
            last_move(&own.line),
            own.results.games,
            mark,
            name,
            share
        ),
    }
}
