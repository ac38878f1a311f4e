//! What only the full screen says around a view, and what only the line dialogue says.

use super::{captions::measure_name, controls, prelude::*};
use crate::{
    board::{Position, Side},
    message::{DialogueMessage, Rule, ScreenMessage},
    notation::one_line_of,
};

pub(super) fn say(message: &ScreenMessage) -> Text {
    use ScreenMessage::*;
    match message {
        TooSmall { needed, size } => text!(
            "Please make this window larger: outflank needs {}x{}, and it is {}x{}. Or press q, and run outflank --plain.",
            needed.0,
            needed.1,
            size.0,
            size.1
        ),
        GoOnAllTheSame => "You can go on all the same. Press any key.".into(),
        MoreBelow => "more: j or PgDn".into(),
        MoreAbove => "back: k or PgUp".into(),
        Help => "Help".into(),
        Keys => "Keys".into(),
        HowToMove => Text::authored(
            "To play a move, click its square, or go there with the arrows and press Enter, or type its name, such as h5, and press Enter. Any key skips an animation. j and k scroll a long text.",
        ),
        GameInBrief => "The game in brief".into(),

        DiscCounts { position, with_letters } => disc_counts(*position, *with_letters),
        TypeTheRow => "now the row, 1 to 8".into(),
        PressEnter => "now press Enter".into(),
        Chosen(squares) => text!("Chosen: {squares}", squares),

        Grades => "? mistake  ?? turning point".into(),
        OtherBoard => "Press Tab for the other move's board.".into(),
        CountHeadings => format!("{:16}Black  White", "").into(),
        CountRow(measure, position) => {
            let [black, white] = Side::BOTH.map(|side| measure.of(*position, side).len());
            Text::from(format!("{:16}{black:5}  {white:5}", measure_name(*measure))).capitalised()
        }
        MarksLegend([done, placed, begun, next]) => {
            text!(
                "{done} done  {placed} placed past  {begun} begun  {next} next",
                done,
                placed,
                begun,
                next
            )
        }
        MovesSoFar(moves) => text!("Moves so far: {}", transcript(moves)),
    }
}

fn disc_counts(position: Position, with_letters: bool) -> Text {
    let count = |side: Side| {
        let letter = if with_letters { text!(" {}", side.letter()) } else { Text::EMPTY };
        text!("{side}{letter} {}", position.discs(side).len(), side, letter)
    };
    Text::joined(Side::BOTH.map(count), "  ")
}

pub(super) fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Outflanking => {
            "Black and White take turns to place a disc. A move must outflank: trap a straight, unbroken run of enemy discs between the new disc and one of your own. Every trapped disc flips to your colour."
        }
        Rule::Passing => {
            "If you have a move you must play one. If you have none you pass. When neither side can move, whoever has more discs wins."
        }
        Rule::Corners => {
            "A disc on a corner can never be flipped, and you can only play on a corner by outflanking a disc next to it."
        }
        Rule::SafeMoves => {
            "A move is safe if it opens no corner for the other side. Take their safe moves away, and they must give you one."
        }
    }
}

pub(super) fn say_in_dialogue(message: &DialogueMessage) -> Text {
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
            let what = measure_name(*measure);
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
        HelpOnChoice => "A number: go to that one. After a command, it says which one the command is for".into(),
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
            "A number: change that row to its next value\nA value, alone or after its row's number: take it".into()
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
