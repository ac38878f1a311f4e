mod accounts;
mod answers;

use super::*;
use crate::board::{Square, Squares, testing::*};

fn say(message: impl Into<Message>) -> Text {
    Words::on_screen().say(message)
}

#[test]
fn a_persons_words_are_kept_and_their_squares_found() {
    let text = say(Message::Authored("After c4, not H8 or a15.".into()));
    assert_eq!(text.to_string(), "After c4, not H8 or a15.");
    assert_eq!(text.squares(), squares("c4"));
    assert_eq!(say(Message::verbatim("pack-a1.toml")).squares(), Squares::NONE);
}
