//! What only the line dialogue says.

use super::{controls, prelude::*};
use crate::{
    board::Side,
    message::{DialogueMessage, Measure},
    notation::one_line_of,
};

pub(super) fn say(message: &DialogueMessage) -> Text {
    use DialogueMessage::*;
    match message {
        Cue(prompt) => controls::cue(*prompt).into(),
        Suggestion(answer) => text!("Enter for \"{}\"", one_line_of(answer)),
        NotUnderstood(line) => {
            text!("\"{line}\" is not an answer or a command here. Type help to see them.", line)
        }
        PassIsAutomatic => "A pass is played for you, and only when you have no move.".into(),
        AnswerOrSkip => "Answer this exercise, or type hint or skip.".into(),
        HasMore => "Type more for the lines behind this.".into(),
        After(first, moves) => text!("After {}:", turns(*first, moves)),
        TryAgainFromHere => "Try again, from here:".into(),
        Marked(squares) => text!("Marked: {}.", all_of(*squares)),

        DiscCounts(position) => {
            let [black, white] = Side::BOTH.map(|side| position.discs(side).len());
            text!("Black (X) {black}, White (O) {white}.", black, white)
        }
        LegalMoves(position) => text!("{} to move: {}", position.to_move(), position.legal_moves()),
        GameIsOver => "The game is over.".into(),
        Listed(measure, position, side) => {
            let what = match measure {
                Measure::Discs => "discs",
                Measure::Moves => "moves",
                Measure::SafeMoves => "safe moves",
                Measure::Frontier => "frontier",
                Measure::Stable => "stable discs",
            };
            text!("{side}'s {what}: {}.", all_of(measure.of(*position, *side)), side, what)
        }
        Region(region) => text!("{} empty: {region}", region.len(), region),
        WouldFlip(square, flips) => text!("{square} flips {}.", all_of(*flips), square),
        NameASquare => "Name a square, as in: flips h5".into(),

        HelpOnSquare => "A square such as h5: play it".into(),
        HelpOnMoves => {
            "A square such as f5, or several: play them\nload, and a board or a game: go to that"
                .into()
        }
        HelpOnSquares => "Squares such as c4 d3: hand them in".into(),
        HelpOnNumber => "A number: give it as the answer".into(),
        HelpOnDiscs => "black c3 d4, white c3, remove c3: change the discs\n\
            A square such as h5: play it\n\
            load, and a board or a game: start from that"
            .into(),
        HelpOnChoice => "A number: go to that one".into(),
        HelpOnAnswer => "Type the answer, or nothing to take the suggestion, or back.".into(),
        HelpOnYesOrNo => "y or n: answer the question".into(),
        HelpOnLines => "line, or line 2: step through one of those lines".into(),
        HelpOnLooking => {
            "board, discs, moves, frontier, stable, regions, flips h5: look at the position\n\
            rules: the rules in brief\n\
            quit: leave"
                .into()
        }

        HelpOnOptions => {
            "An option such as white, or a row's number and an option: take that one".into()
        }
        HelpOnSearch => "A player's name: list only their games".into(),

        PartOfList { from, to, of } => {
            text!(
                "These are {from} to {to} of {of}. Type more for the next, or from and a number.",
                from,
                to,
                of
            )
        }
        Done => "done".into(),
        Missed => "missed".into(),
        Begun => "begun".into(),
        Next => "next".into(),
        PlacedPast => "placed past".into(),
        StartsThere => "`outflank` starts with that next step.".into(),
    }
}
