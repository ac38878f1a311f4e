//! The verdict on a puzzle as JSON.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    board::{Move, Position, Square, Squares},
    cli::{json::About, prelude::*},
    coach::Theme,
    message::{CheckMessage, ReportMessage, Ruling},
    notation::transcript,
    puzzle::{Judgement, KeyTree, Puzzle, Refuted, Repair, Repairs, Suggestion},
    solver::{Goal, Reachability},
};

#[derive(Serialize)]
pub(super) struct Verdict<'a> {
    #[serde(flatten)]
    about: About<'a>,
    verdict: &'static str,
    goal: Option<Goal>,
    #[serde(flatten)]
    reachable: Reachable,
    #[serde(flatten)]
    evidence: Option<Evidence<'a>>,
    #[serde(flatten)]
    repairs: Option<Mending>,
}

#[derive(Serialize)]
struct Reachable {
    reachable: &'static str,
    proof_game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unreachable_because: Option<String>,
}

#[derive(Serialize)]
struct Evidence<'a> {
    goals: Option<&'a [Goal]>,
    keys: Vec<Move>,
    cooks: Squares,
    line: &'a [Move],
    tree: Vec<Branch>,
    duals: Vec<Dual<'a>>,
    tries: Vec<Refutation>,
    refutations: Vec<Refutation>,
    themes: &'a [Theme],
    unconfirmed_themes: &'a [Theme],
    rating: Option<u32>,
    text: String,
}

#[derive(Serialize)]
struct Branch {
    key: Move,
    threats: Option<Squares>,
    defences: Vec<Defence>,
}

#[derive(Serialize)]
struct Defence {
    r#move: Move,
    answers: Squares,
}

#[derive(Serialize)]
struct Dual<'a> {
    after: &'a [Move],
    moves: Squares,
}

#[derive(Serialize)]
struct Refutation {
    r#move: Square,
    refutation: Option<Move>,
}

#[derive(Serialize)]
struct Mending {
    repairs: Vec<DiscRepair>,
    suggestions: Vec<OtherRepair>,
    repairs_complete: bool,
}

#[derive(Serialize)]
struct DiscRepair {
    #[serde(flatten)]
    position: Position,
    change: String,
    keys: Squares,
    keeps_key: bool,
    #[serde(flatten)]
    reachable: Reachable,
}

#[derive(Serialize)]
struct OtherRepair {
    #[serde(flatten)]
    position: Position,
    change: String,
    goal: Option<Goal>,
}

impl<'a> Verdict<'a> {
    pub fn of(
        puzzle: &'a Puzzle,
        ruling: Ruling,
        reachable: &Reachability,
        judgement: Option<&'a Arc<Judgement>>,
        repairs: Option<&Repairs>,
    ) -> Verdict<'a> {
        Verdict {
            about: About::of(puzzle),
            verdict: ruling.keyword(),
            goal: judgement.map(|judgement| judgement.goal).or(puzzle.goal),
            reachable: Reachable::of(reachable),
            evidence: judgement.map(Evidence::of),
            repairs: repairs.map(Mending::of),
        }
    }
}

impl Reachable {
    fn of(reachable: &Reachability) -> Reachable {
        let unknown =
            Reachable { reachable: "unknown", proof_game: None, unreachable_because: None };
        match reachable {
            Reachability::Yes(game) => {
                Reachable { reachable: "yes", proof_game: Some(transcript::write(game)), ..unknown }
            }
            Reachability::No(why) => {
                let why = words(ReportMessage::Impossible(*why)).to_string();
                Reachable { reachable: "no", unreachable_because: Some(why), ..unknown }
            }
            Reachability::Unknown => unknown,
        }
    }
}

impl Evidence<'_> {
    fn of(judgement: &Arc<Judgement>) -> Evidence<'_> {
        let refutation =
            |wrong: &Refuted| Refutation { r#move: wrong.square, refutation: wrong.reply };
        let defence = |&(r#move, answers): &(Move, Squares)| Defence { r#move, answers };
        let branch = |tree: &KeyTree| Branch {
            key: tree.key,
            threats: tree.threats,
            defences: tree.defences.iter().map(defence).collect(),
        };
        Evidence {
            goals: judgement.goals_found.as_deref(),
            keys: judgement.keys.iter().map(|tree| tree.key).collect(),
            cooks: judgement.cooks,
            line: &judgement.line,
            tree: judgement.keys.iter().map(branch).collect(),
            duals: judgement
                .duals
                .iter()
                .map(|dual| Dual { after: &dual.after, moves: dual.moves })
                .collect(),
            tries: judgement.tries().map(refutation).collect(),
            refutations: judgement.wrong_moves.iter().map(refutation).collect(),
            themes: &judgement.themes,
            unconfirmed_themes: &judgement.unconfirmed_themes,
            rating: judgement.rating,
            text: words(CheckMessage::Verdict(judgement.clone())).to_string(),
        }
    }
}

impl Mending {
    fn of(repairs: &Repairs) -> Mending {
        let of_discs = |repair: &Repair| DiscRepair {
            position: repair.position,
            change: words(CheckMessage::Changes(repair.changes.clone())).to_string(),
            keys: repair.keys,
            keeps_key: repair.keeps_key,
            reachable: Reachable::of(&repair.reachable),
        };
        let other = |(suggestion, mended): &(Suggestion, Puzzle)| OtherRepair {
            position: mended.position(),
            change: words(CheckMessage::Suggestion(suggestion.clone())).to_string(),
            goal: mended.goal,
        };
        Mending {
            repairs: repairs.discs.iter().map(of_discs).collect(),
            suggestions: repairs.others.iter().chain(&repairs.admission).map(other).collect(),
            repairs_complete: !repairs.is_partial,
        }
    }
}
