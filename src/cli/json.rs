//! The shapes that every command's JSON shares.

use std::io;

use serde_json::{Value, json};

use super::output::say;
use crate::{
    board::{Move, Position, Squares},
    coach::{Explanation, Finding},
    puzzle::Puzzle,
    words::{Account, Passage},
};

pub(super) fn squares(squares: Squares) -> Value {
    squares.by_name().iter().map(ToString::to_string).collect()
}

pub(super) fn moves(moves: &[Move]) -> Value {
    moves.iter().map(ToString::to_string).collect()
}

/// `ideas`, `line` and `more`.
pub(super) fn explanation(explanation: &Explanation, account: &Account) -> Value {
    let idea = |finding: &Finding| {
        json!({
            "name": finding.idea.name,
            "for": if finding.role.is_for_the_move() { "move" } else { "against" },
            "squares": squares(finding.squares),
            "line": moves(finding.line.moves()),
            "versus": finding.versus.map(|square| square.to_string()),
            "proved": finding.is_proved,
        })
    };
    let passage = |passage: &Passage| json!({ "text": passage.sentences, "line": moves(passage.line.moves()) });
    json!({
        "ideas": explanation.findings.iter().map(idea).collect::<Value>(),
        "line": moves(&explanation.line.moves()[1..]),
        "more": account.more.iter().map(passage).collect::<Value>(),
    })
}

/// `board` and `to_move`, with other fields beside them.
pub(super) fn about(position: Position, fields: Value) -> Value {
    let mut object =
        json!({ "board": position.board_text(), "to_move": position.to_move().keyword() });
    merge(&mut object, fields);
    object
}

pub(super) fn merge(object: &mut Value, fields: Value) {
    if let (Value::Object(object), Value::Object(fields)) = (object, fields) {
        object.extend(fields);
    }
}

/// Prints the object for one record, with its id if it has one.
pub(super) fn print(puzzle: &Puzzle, fields: Value) -> io::Result<()> {
    let mut object = about(puzzle.position(), fields);
    if let Some(id) = &puzzle.id {
        object["id"] = json!(id);
    }
    say(object)
}
