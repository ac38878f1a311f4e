//! Files that are written out, and scoresheets that can be mended.

use super::prelude::*;
use crate::{
    game::{Correction, Mending},
    message::FileMessage,
    notation::transcript::write,
};

pub(super) fn say(message: &FileMessage, face: Face) -> Text {
    use FileMessage::*;
    match (message, face) {
        (Title, _) => "Write it out".into(),
        (AskName, _) => "The name of the file:".into(),
        (AboutGames, _) => "It is PGN, or SGF if the name ends in .sgf.".into(),
        (AboutASet(count), _) => {
            text!("It is a set of {} from this list, spread from the easiest to the hardest.", counted(*count, "puzzle"))
        }
        (BadName, Face::Browser) => "Give a name, with no folder.".into(),
        (BadName, _) => "Give a name, or a path without ~.".into(),
        (AskToReplace(path), _) => text!("{} exists. Replace it? y does, and n goes back.", shown(path)),
        (Written(path), Face::Browser) => text!("{} is among your downloads.", shown(path)),
        (Written(path), _) => text!("Written to {}.", shown(path)),
        (ReviewName, _) => "review".into(),
        (SetName, _) => "puzzles".into(),
        (Mendings(all), _) => {
            let row = |(mending, number): (&Mending, usize)| {
                text!("  {number}. {}:\n     {}", corrections(mending), write(&mending.game), number)
            };
            let rows = Text::joined(all.iter().zip(1..).map(row), "\n");
            text!("A slip may be all that is wrong. {}\n{rows}", choice_of(all.len()), rows)
        }
        (IllegalGame, _) => "This game cannot be played as it is written".into(),
        (ChooseAMending, _) => "A slip may be all that is wrong. Each row makes the whole game legal, and the likeliest is first.".into(),
        (MendingRow(mending), Face::Dialogue) => text!("{}: {}", corrections(mending), write(&mending.game)),
        (MendingRow(mending), _) => corrections(mending),
    }
}

fn choice_of(count: usize) -> &'static str {
    match count {
        1 => "This makes the whole game legal:",
        _ => "Each of these makes the whole game legal, the likeliest first:",
    }
}

fn corrections(mending: &Mending) -> Text {
    let one = |correction: &Correction| match *correction {
        Correction::Missing(number, square) => {
            text!("move {number}, {square}, is missing", number, square)
        }
        Correction::Extra(number, square) => {
            text!("{square} before move {number} was not played", square, number)
        }
        Correction::Miswritten { number, written, meant } => {
            text!("move {number} is {meant}, not {written}", number, meant, written)
        }
        Correction::Swapped { number, first, second } => {
            text!("{first} and {second} are swapped at move {number}", first, second, number)
        }
    };
    Text::joined(mending.corrections.iter().map(one), "; ").capitalised()
}
