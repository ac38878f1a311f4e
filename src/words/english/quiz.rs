//! The drills that ask for a number: counting, and who is ahead.

use super::{prelude::*, review::give_or_take};
use crate::{
    board::{Game, Measure, Played, Position, Side},
    coach::Advantage,
    message::QuizMessage,
    practice::QuizKind,
};

pub(super) fn name(kind: QuizKind) -> &'static str {
    match kind {
        QuizKind::Counting => "Counting",
        QuizKind::Judging => "Who is ahead",
    }
}

pub(super) fn say(message: &QuizMessage, face: Face) -> Text {
    use QuizMessage::*;
    match message {
        Title { kind, number, of } => text!("{}, {number} of {of}", name(*kind), number, of),
        Summary { right, of, longest: None } => text!("You got {right} of {of} right.", right, of),
        Summary { right, of, longest: Some(moves) } => {
            text!("You counted {right} of {of} right. The longest had {}.", counted(*moves, "move"), right, of)
        }

        CountThis(position) => {
            let side = position.to_move();
            let discs = counted(position.discs(side).len(), "disc");
            text!("You are {side}, with {discs}. Give the final score of this line.", side, discs)
        }
        HowToCount => "Follow just your own total. Answer with your discs at the end, or with the margin, such as +4 or -2.".into(),
        Counted { line, answer, is_right } => {
            let side = line.start().to_move();
            let end = line.position();
            let lead = if *is_right { "Right".into() } else { text!("Not {answer}", answer) };
            let [own, other] = [side, side.other()].map(|side| end.discs(side).len());
            text!("{lead}: it ends {own} to {other}, and {side} {}.", outcome(end.score(side)), lead, own, other, side)
        }
        NoSuchScore => "A board has only 64 squares.".into(),
        RunningCount(line) => running_count(line),

        WhoIsAhead(side) => text!("It is {side}'s move. Who is ahead, and why?", side),
        ChooseASide if face == Face::Browser => Text::EMPTY,
        ChooseASide => "Answer 1 for Black, or 2 for White.".into(),
        Judged { advantage: Advantage { side, lead }, is_right } => {
            let verdict = if *is_right { "Right" } else { "No" };
            let discs = counted(lead.discs().round() as usize, "disc");
            let doubt = give_or_take(lead.error());
            text!("{verdict}: {side} is ahead, by about {discs} (an estimate, {doubt}).", verdict, side, discs, doubt)
        }
        Resources(position, side) => resources(*position, *side),
        WhyAhead(position, side) => why_ahead(*position, *side),
        Terms => "A frontier disc touches an empty square. A spare move gives the other side no new move.".into(),
    }
}

fn resources(position: Position, side: Side) -> Text {
    let count = |measure: Measure, what| counted(measure.of(position, side).len(), what);
    let spare = match Measure::Spare.of(position, side) {
        spare if spare.is_empty() => "no spare move".into(),
        spare => text!("{} ({spare})", count(Measure::Spare, "spare move"), spare),
    };
    let [moves, frontier] =
        [count(Measure::Moves, "move"), count(Measure::Frontier, "frontier disc")];
    text!("{side} has {moves}, {frontier} and {spare}.", side, moves, frontier, spare)
}

fn why_ahead(position: Position, side: Side) -> Text {
    let them = side.other();
    let [own, other] = [side, them].map(|side| position.discs(side).len());
    let mut text = text!(
        "{them} has more discs on the outside, and those give {side} the wider choice.",
        them,
        side
    );
    if other > own {
        text.push(&text!(
            " {them} has more discs, {other} to {own}, but they count only at the end.",
            them,
            other,
            own
        ));
    }
    text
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
