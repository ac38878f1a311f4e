//! The JSON that the commands share. `docs/commands.md` describes the fields.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    board::{Played, Squares},
    coach::{Account, Finding},
    ideas::{Cause, Change},
    plain::say,
    puzzle::Puzzle,
    words::{Text, Words},
};

pub(super) fn print(object: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(object).map_err(io::Error::other)?)
}

/// One object with the fields of several, in their order. A null adds none.
pub(super) fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let mut all = serde_json::Map::new();
    for object in objects {
        if let Value::Object(fields) = object {
            all.extend(fields);
        }
    }
    all.into()
}

/// The fields that name a record: `id` if it has one, `board` and `to_move`.
pub(super) fn about(puzzle: &Puzzle) -> Value {
    let id = puzzle.id.as_ref().map(|id| json!({"id": id}));
    merged([id.into(), json!(puzzle.position())])
}

pub(super) fn strings(texts: Vec<Text>) -> Vec<String> {
    texts.iter().map(Text::to_string).collect()
}

/// Why a move is good or bad.
pub(super) fn reasons(account: &Account) -> Value {
    let explanation = &account.explanation;
    let idea = |finding: &Finding| {
        json!({
            "name": finding.idea().name(),
            "for": if finding.is_for_the_move() { "move" } else { "against" },
            "squares": finding.squares(),
            "line": finding.line().unwrap_or(&explanation.line).moves(),
            "cause": cause(finding.story.cause),
            "versus": finding.versus,
            "proved": finding.is_proved,
        })
    };
    let passage = |at: usize| {
        let text = strings(Words::in_dialogue().sentences(account, at));
        json!({"text": text, "line": account.passages[at].line.moves()})
    };
    json!({
        "ideas": Value::from_iter(explanation.findings.iter().map(idea)),
        "line": explanation.line.moves()[1..],
        "more": Value::from_iter((1..account.passages.len()).map(passage)),
    })
}

fn cause(Cause { change, discs, .. }: Cause) -> Value {
    let kind = match change {
        Change::Flip(_) => "flip",
        Change::Lift(_) => "lift",
        Change::Reply(_) => "reply",
        Change::FollowUp(_) => "follow-up",
        Change::Threat(_) => "threat",
        Change::Turn(_) => "turn",
        Change::Square(..) => "square",
        Change::Proof => "proof",
    };
    json!({"kind": kind, "squares": change.squares(), "discs": discs})
}

/// A move of a game beside the best, with the position before it.
pub(super) fn game_move(game: usize, ply: usize, played: Played, best: Squares) -> Value {
    let place = json!({"game": game, "ply": ply});
    merged([place, json!(played.before), json!({"move": played.square, "best": best})])
}
