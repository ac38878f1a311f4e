//! The JSON that the commands share. `docs/commands.md` describes the fields.

use std::io;

use serde::Serialize;

use crate::{
    board::{Move, Position, Square, Squares},
    coach::{Account, Finding},
    ideas::{Cause, Change},
    plain::say,
    puzzle::Puzzle,
    words::{Text, Words},
};

pub(super) fn print(object: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(object).map_err(io::Error::other)?)
}

/// The fields that name a record: `board`, `to_move`, and `id` if it has one.
#[derive(Serialize)]
pub(super) struct About<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(flatten)]
    position: Position,
}

impl About<'_> {
    pub fn of(puzzle: &Puzzle) -> About<'_> {
        About { id: puzzle.id.as_deref(), position: puzzle.position() }
    }
}

pub(super) fn strings(texts: Vec<Text>) -> Vec<String> {
    texts.iter().map(Text::to_string).collect()
}

/// Why a move is good or bad.
#[derive(Serialize)]
pub(super) struct Reasons<'a> {
    ideas: Vec<IdeaFields<'a>>,
    /// These two are left out if there was no time to judge the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'a [Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    more: Option<Vec<PassageFields<'a>>>,
}

#[derive(Serialize)]
struct IdeaFields<'a> {
    name: &'static str,
    r#for: &'static str,
    squares: Squares,
    line: &'a [Move],
    cause: CauseFields,
    versus: Option<Square>,
    proved: bool,
}

#[derive(Serialize)]
struct CauseFields {
    kind: &'static str,
    squares: Squares,
    discs: Option<i32>,
}

impl From<Cause> for CauseFields {
    fn from(Cause { change, discs, .. }: Cause) -> CauseFields {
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
        CauseFields { kind, squares: change.squares(), discs }
    }
}

#[derive(Serialize)]
struct PassageFields<'a> {
    text: Vec<String>,
    line: &'a [Move],
}

impl<'a> Reasons<'a> {
    pub const UNKNOWN: Reasons<'a> = Reasons { ideas: Vec::new(), line: None, more: None };

    pub fn of(account: &'a Account) -> Reasons<'a> {
        let idea = |finding: &'a Finding| IdeaFields {
            name: finding.idea().name(),
            r#for: if finding.is_for_the_move() { "move" } else { "against" },
            squares: finding.squares(),
            line: finding.line().unwrap_or(&account.explanation.line).moves(),
            cause: finding.story.cause.into(),
            versus: finding.versus,
            proved: finding.is_proved,
        };
        let passage = |at: usize| PassageFields {
            text: strings(Words::in_dialogue().sentences(account, at)),
            line: account.passages[at].line.moves(),
        };
        Reasons {
            ideas: account.explanation.findings.iter().map(idea).collect(),
            line: Some(&account.explanation.line.moves()[1..]),
            more: Some((1..account.passages.len()).map(passage).collect()),
        }
    }
}

/// A move of a game beside the best, with the position before it.
#[derive(Serialize)]
pub(super) struct JudgedMove {
    pub game: usize,
    pub ply: usize,
    #[serde(flatten)]
    pub position: Position,
    pub r#move: Square,
    pub best: Squares,
    pub loss: i32,
    pub exact: bool,
}
