//! Taking a lesson.

use super::{account, prelude::*, reasons};
use crate::{
    board::Side,
    lesson::{Form, LookAhead, Method, Paragraph, Piece, Value},
    message::LessonMessage,
};

pub(super) fn say(message: &LessonMessage, face: Face) -> Text {
    use LessonMessage::*;
    match message {
        Title { lesson, step } if *step < lesson.steps.len() => {
            let stop = if face == Face::Dialogue { ',' } else { ':' };
            text!("{}{stop} step {} of {}", lesson.title, step + 1, lesson.steps.len(), stop)
        }
        Title { lesson, .. } => lesson.title.as_str().into(),
        Proving => "Proving this step...".into(),
        LeftOut if face == Face::Dialogue => Text::EMPTY,
        LeftOut => "This step is left out, because it is not proved.".into(),
        Unproved(place, why) if face == Face::Dialogue => {
            format!("{place}: this step is left out, because {why}").into()
        }
        Unproved(place, why) => format!("{place}: {why}").into(),
        Slow { seconds, .. } if face == Face::Browser => {
            text!("This step needs a long search. Wait gives it {seconds} seconds more.", seconds)
        }
        Slow { place, seconds } => text!(
            "{}: this step needs a long search, which may never end. Enter skips it, and \"wait\" gives it {seconds} seconds more.",
            place.to_string(),
            seconds
        ),
        End(lesson) => text!("That is the end of \"{}\".", lesson.title),
        Remember(sentence) => text!("Remember: {sentence}", sentence),
        Skipped(count) => {
            text!(
                "You skipped {}, so this lesson is not done yet. {} back for {}.",
                counted(*count, "exercise"),
                if face == Face::Browser { "Next you go" } else { "Press Enter to go" },
                if *count == 1 { "it" } else { "them" }
            )
        }
        Glossary => "Glossary".into(),
        Term { term, meaning } => text!("{term}: {}", Text::authored(meaning), term),

        Instruction(Form::Move, side) => text!("You are {side}. Play any legal move.", side),
        Instruction(Form::OneSquare, _) => "Choose one square.".into(),
        Instruction(Form::AllSquares, _) => "Choose all the squares that fit.".into(),
        Instruction(Form::Number, _) => "Answer with a number.".into(),
        NothingChosen => "Nothing is chosen yet.".into(),
        NotThese(extra) => text!("Not {}.", any_of(*extra)),
        SomeFound { found, of } => {
            text!("That is {found} of the {of}. Here is another:", found, of)
        }
        IsLegal(square) => text!("{square} is legal.", square),
        RightSquares(squares) => text!("Right: {}.", all_of(*squares)),
        RightNumber(number) => text!("Right: {number}.", number),
        WrongNumber(number) => text!("Not {number}. Count again.", number),
        Reason { reason, after, covered } => {
            let mut text = reasons::say(reason);
            if !after.is_empty() {
                text = text!("After {}: {text}", and(after), text);
            }
            let is_covered = covered.is_some_and(|covered| (text.squares() - covered).is_empty());
            if is_covered { Text::EMPTY } else { text }
        }
        LookAhead(way) => look_ahead(way),
        Method(which) => method(*which).into(),
        SeveralToFind { count, area, are_all_there } => {
            let rest = if *are_all_there { "" } else { " Not all of them are there." };
            text!("There are {count} to find. {}{rest}", account::area_hint(*area), count, rest)
        }
        NumberedOption(_, option) if face == Face::Browser => run_together(option),
        NumberedOption(number, option) => text!("{number}. {}", run_together(option), number),
        ChooseAnOption if face == Face::Browser => Text::EMPTY,
        ChooseAnOption => "Answer with the number of your choice.".into(),
        NoSuchOption { count } => text!("Choose from 1 to {count}.", count),
        WrongOption(option) => text!("Not this: {}", run_together(option)),
        RightOption(option) => text!("Right: {}", run_together(option)),
        AnswerIs(number) => text!("The answer is {number}.", number),
        AnswerFollows => "The answer:".into(),
        Answer(squares) => text!("{}.", all_of(*squares)),
    }
}

pub(super) fn paragraph(paragraph: &Paragraph) -> Text {
    let piece = |piece: &Piece| match piece {
        Piece::Words(words) => Text::authored(words),
        Piece::Value(fact) => value(fact),
    };
    Text::joined(paragraph.pieces().iter().map(piece), "")
}

fn run_together(paragraphs: &[Paragraph]) -> Text {
    Text::joined(paragraphs.iter().map(paragraph), " ")
}

fn value(value: &Value) -> Text {
    match value {
        Value::Squares(squares) => all_of(*squares),
        Value::Number(number) => text!("{number}", number),
        Value::Side(side) => text!("{side}", side),
        Value::Opening(name) => (*name).into(),
        Value::Result { black } => match black.discs() {
            0 => "the game is drawn".into(),
            lead @ 1.. => text!("{} wins by {lead}", Side::Black, lead),
            lead => text!("{} wins by {}", Side::White, -lead),
        },
    }
}

fn look_ahead(way: &LookAhead) -> Text {
    match way {
        LookAhead::Picture(moves) => {
            text!("First play {} in your head, with every flip.", and(moves))
        }
        LookAhead::RunningTotal(side) => text!(
            "Start from the discs that {side} has now. When {side} moves, add the flips and the new disc. When {} moves, take away the flips.",
            side.other(),
            side
        ),
    }
}

fn method(method: Method) -> &'static str {
    match method {
        Method::Moves => {
            "Start from each empty square beside an enemy disc, and look for a disc of the mover's at the far end."
        }
        Method::OpenCorners => "Look from each empty corner along its two edges and its diagonal.",
        Method::Safety => {
            "For each move, follow every flip. Does a disc land or turn on a line to an empty corner?"
        }
        Method::Frontier => {
            "Go round the empty squares, and see which discs they touch, diagonals included."
        }
        Method::Stable => {
            "Start from the corners and work along the edges. Then look for lines that are full."
        }
        Method::Discs => "Go through the board row by row, and look at the colours alone.",
        Method::Flips => {
            "Look from the new disc in all eight directions. A run flips only if a disc of the mover's ends it."
        }
        Method::Replies => {
            "Find the discs that the move flips, and then the empty squares in line with them."
        }
        Method::Greediest => {
            "Count each move's flips in every direction, and start with the long lines."
        }
        Method::Tightest => "Look for a move that flips only discs that are hemmed in.",
        Method::BesideCorners => "Only a corner that is still empty has dangerous neighbours.",
        Method::Regions => {
            "Empty squares that touch, even at a corner, are one region. Count each region by itself."
        }
        Method::PlayItOut => {
            "Follow the best moves to the end. Each adds its own disc and its flips, and empty squares go to the winner."
        }
        Method::Book => "Go back a step to see the opening's line again. The board may be turned.",
    }
}
