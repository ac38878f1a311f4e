//! The counting drill.

use super::prelude::*;
use crate::{
    board::{Game, Played},
    message::CountingMessage,
};

pub(super) fn say(message: &CountingMessage) -> Text {
    use CountingMessage::*;
    match message {
        Title { number, of } => text!("Counting, {number} of {of}", number, of),
        Task(position) => {
            let side = position.to_move();
            let discs = counted(position.discs(side).len(), "disc");
            text!("You are {side}, with {discs}. Give the final score of this line.", side, discs)
        }
        Method => "Follow just your own total. Answer with your discs at the end, or with the margin, such as +4 or -2.".into(),
        Verdict { line, answer, is_right } => {
            let side = line.start().to_move();
            let end = line.position();
            let lead = if *is_right { "Right".into() } else { text!("Not {answer}", answer) };
            let [own, other] = [side, side.other()].map(|side| end.discs(side).len());
            text!("{lead}: it ends {own} to {other}, and {side} {}.", outcome(end.score(side)), lead, own, other, side)
        }
        NoSuchScore => "A board has only 64 squares.".into(),
        RunningCount(line) => running_count(line),
        Summary { right, of, longest: None } => text!("You counted {right} of {of} right.", right, of),
        Summary { right, of, longest: Some(moves) } => {
            text!("You counted {right} of {of} right. The longest had {}.", counted(*moves, "move"), right, of)
        }
    }
}

fn running_count(line: &Game) -> Text {
    let side = line.start().to_move();
    let row = |played: Played| {
        let flips = played.flips().len();
        let change = if played.side() == side {
            text!("1 new, {flips} flipped", flips)
        } else {
            text!("{flips} lost", flips)
        };
        text!("{}: {change}, so {}", played.square, played.after.discs(side).len(), change)
    };
    text!(
        "You start with {}.\n{}",
        line.start().discs(side).len(),
        Text::joined(line.placed().map(row), "\n")
    )
}
