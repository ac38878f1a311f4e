//! Asking for a note, on the analysis board and in the repertoire.

use super::prelude::*;
use crate::{board::Game, message::AnalysisMessage, notation::one_line_of};

pub(super) fn ask(line: &Game, earlier: Option<&str>, view: &mut View) {
    let question = AnalysisMessage::AskNote(line.squares().last());
    view.ask(question, AnalysisMessage::AboutNotes, &one_line_of(earlier.unwrap_or_default()));
}

/// The note that an answer leaves. One that is not changed keeps its paragraphs.
pub(super) fn answered<'a>(typed: &'a str, earlier: Option<&'a str>) -> &'a str {
    match earlier {
        _ if typed.trim() == "-" => "",
        Some(earlier) if one_line_of(earlier) == one_line_of(typed) => earlier,
        _ => typed,
    }
}
