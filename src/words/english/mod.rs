//! The English for every message.

mod account;
mod analysis;
mod archive;
mod board;
mod browser;
mod captions;
mod check;
mod claims;
mod controls;
mod editor;
#[cfg(feature = "program")]
mod faces;
mod facts;
mod files;
mod games;
mod ideas;
mod lessons;
mod menus;
mod openings;
mod outcome;
#[cfg(feature = "program")]
mod page;
mod path;
mod phrase;
mod progress;
mod puzzles;
mod quiz;
mod reasons;
mod repertoire;
#[cfg(feature = "program")]
mod reports;
mod review;
mod scouting;
mod survey;

#[cfg(feature = "program")]
pub(super) use account::sentences;

use super::{Face, Text};
use crate::message::Message;

pub(super) fn say(message: &Message, face: Face) -> Text {
    match message {
        Message::Nothing => Text::EMPTY,
        Message::Authored(words) => Text::authored(words),
        Message::Verbatim(words) => words.as_str().into(),
        Message::Written(paragraph) => lessons::paragraph(paragraph),
        Message::Label(control) => controls::label_and_help(*control).0.into(),
        Message::Help(control) => controls::label_and_help(*control).1.into(),
        Message::Prompt(prompt) => controls::prompt(*prompt, face),
        Message::Board(message) => board::say(message, face),
        Message::Caption(caption) => captions::say(caption, face),
        Message::Browser(message) => browser::say(message),
        Message::Coach(message) => account::say(message),
        Message::Puzzle(message) => puzzles::say(message, face),
        Message::Lesson(message) => lessons::say(message, face),
        Message::Progress(message) => progress::say(message, face),
        Message::Path(message) => path::say(message, face),
        Message::Quiz(message) => quiz::say(message, face),
        Message::Game(message) => games::say(message, face),
        Message::Review(message) => review::say(message, face),
        Message::Analysis(message) => analysis::say(message, face),
        Message::Opening(message) => openings::say(message, face),
        Message::Archive(message) => archive::say(message, face),
        Message::Repertoire(message) => repertoire::say(message, face),
        Message::File(message) => files::say(message, face),
        Message::Survey(message) => survey::say(message, face),
        Message::Check(message) => check::say(message),
        Message::Editor(message) => editor::say(message, face),
        #[cfg(feature = "program")]
        Message::Screen(message) => faces::say(message),
        Message::Menu(message) => menus::say(message, face),
        #[cfg(feature = "program")]
        Message::Dialogue(message) => faces::say_in_dialogue(message),
        #[cfg(feature = "program")]
        Message::Page(message) => page::say(message),
        #[cfg(feature = "program")]
        Message::Class(message) => page::say_class(message),
        #[cfg(feature = "program")]
        Message::Report(message) => reports::say(message),
    }
}

/// What every file of sentences imports.
mod prelude {
    pub(super) use super::phrase::*;
    pub(super) use crate::words::{Face, Text, text::text};
}
