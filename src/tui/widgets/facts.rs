//! The counts of a position and the moves that led to it, for a screen with room to spare.

use super::Panel;
use crate::{
    activity::Tone,
    board::Game,
    message::{Measure, ScreenMessage},
    tui::Look,
    words::Text,
};

const MEASURES: [Measure; 5] =
    [Measure::Discs, Measure::Moves, Measure::SafeMoves, Measure::Frontier, Measure::Stable];

pub(in crate::tui) fn facts_of(line: &Game, look: Look) -> Panel {
    let mut panel = Panel::new(look);
    if !line.moves().is_empty() {
        panel.add(Tone::Quiet, ScreenMessage::MovesSoFar(line.moves().to_vec()));
    }
    let rows = MEASURES.map(|measure| look.say(ScreenMessage::CountRow(measure, line.position())));
    panel
        .add(Tone::Heading, ScreenMessage::CountHeadings)
        .push(Tone::Quiet, Text::joined(rows, "\n"));
    panel
}
