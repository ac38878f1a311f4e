//! The terms of the course.

use super::{prelude::*, reading::ReadingScreen};

pub(super) const WORDS: Binding = Binding::letter('w', "words", "open the glossary");

pub(super) fn glossary(terms: Vec<(String, String)>) -> ReadingScreen {
    let mut text = Text::default();
    for (term, meaning) in terms {
        text.add_entry(&term, &meaning);
    }
    ReadingScreen::new(
        "Glossary",
        Binding { label: "close", help: "close the glossary", ..WORDS },
        text,
    )
}
