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

        Lesson { number, lesson, place, is_placed } => {
            let state = match place {
                Some(place) if place.is_done => " (done)",
                Some(_) => " (begun)",
                None if *is_placed => " (placed past)",
                None => "",
            };
            format!("{number:4}. {}{state}", lesson.title).into()
        }
        ChoosePuzzle => "Type the number of the puzzle to edit.".into(),
        ChooseEntry => "Type a number, or nothing for the first, which is your next step.".into(),
        ChooseGame => "Type the number of the game to review, or nothing for the latest.".into(),
        ChooseLesson(next) => {
            text!("Type a lesson's number, or map, or nothing for \"{}\".", next.title)
        }
    }
}
