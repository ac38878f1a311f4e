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
pub(super) struct PuzzleFields<'a> {
    #[serde(flatten)]
    about: About<'a>,
    verdict: &'static str,
    goal: Option<Goal>,
    #[serde(flatten)]
    reachable: ReachabilityFields,
    #[serde(flatten)]
    evidence: Option<EvidenceFields<'a>>,
    #[serde(flatten)]
    repairs: Option<RepairFields>,
}

#[derive(Serialize)]
struct ReachabilityFields {
    reachable: &'static str,
    proof_game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unreachable_because: Option<String>,
}

#[derive(Serialize)]
struct EvidenceFields<'a> {
    goals: Option<&'a [Goal]>,
    keys: Vec<Move>,
    cooks: Squares,
    line: &'a [Move],
    tree: Vec<KeyFields>,
    duals: Vec<DualFields<'a>>,
    tries: Vec<RefutationFields>,
    refutations: Vec<RefutationFields>,
    themes: &'a [Theme],
    unconfirmed_themes: &'a [Theme],
    rating: Option<u32>,
    text: String,
}

#[derive(Serialize)]
struct KeyFields {
    key: Move,
    threats: Option<Squares>,
    defences: Vec<DefenceFields>,
}

#[derive(Serialize)]
struct DefenceFields {
    r#move: Move,
    answers: Squares,
}

#[derive(Serialize)]
struct DualFields<'a> {
    after: &'a [Move],
    moves: Squares,
}

#[derive(Serialize)]
struct RefutationFields {
    r#move: Square,
    refutation: Option<Move>,
}

#[derive(Serialize)]
struct RepairFields {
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
    reachable: ReachabilityFields,
}

#[derive(Serialize)]
struct OtherRepair {
    #[serde(flatten)]
    position: Position,
    change: String,
    goal: Option<Goal>,
}

impl<'a> PuzzleFields<'a> {
    pub fn of(
        puzzle: &'a Puzzle,
        ruling: Ruling,
        reachable: &Reachability,
        judgement: Option<&'a Arc<Judgement>>,
        repairs: Option<&Repairs>,
    ) -> PuzzleFields<'a> {
        PuzzleFields {
            about: About::of(puzzle),
            verdict: ruling.keyword(),
            goal: judgement.map(|judgement| judgement.goal).or(puzzle.goal),
            reachable: ReachabilityFields::of(reachable),
            evidence: judgement.map(EvidenceFields::of),
            repairs: repairs.map(RepairFields::of),
        }
    }
}

impl ReachabilityFields {
    fn of(reachable: &Reachability) -> ReachabilityFields {
        let unknown = ReachabilityFields {
            reachable: "unknown",
            proof_game: None,
            unreachable_because: None,
        };
        match reachable {
            Reachability::Yes(game) => ReachabilityFields {
                reachable: "yes",
                proof_game: Some(transcript::write(game)),
                ..unknown
            },
            Reachability::No(why) => {
                let why = words(ReportMessage::Impossible(*why)).to_string();
                ReachabilityFields { reachable: "no", unreachable_because: Some(why), ..unknown }
            }
            Reachability::Unknown => unknown,
        }
    }
}

impl EvidenceFields<'_> {
    fn of(judgement: &Arc<Judgement>) -> EvidenceFields<'_> {
        let refutation =
            |wrong: &Refuted| RefutationFields { r#move: wrong.square, refutation: wrong.reply };
        let defence = |&(r#move, answers): &(Move, Squares)| DefenceFields { r#move, answers };
        let branch = |tree: &KeyTree| KeyFields {
            key: tree.key,
            threats: tree.threats,
            defences: tree.defences.iter().map(defence).collect(),
        };
        EvidenceFields {
            goals: judgement.goals_found.as_deref(),
            keys: judgement.keys.iter().map(|tree| tree.key).collect(),
            cooks: judgement.cooks,
            line: &judgement.line,
            tree: judgement.keys.iter().map(branch).collect(),
            duals: judgement
                .duals
                .iter()
                .map(|dual| DualFields { after: &dual.after, moves: dual.moves })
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

impl RepairFields {
    fn of(repairs: &Repairs) -> RepairFields {
        let of_discs = |repair: &Repair| DiscRepair {
            position: repair.position,
            change: words(CheckMessage::Changes(repair.changes.clone())).to_string(),
            keys: repair.keys,
            keeps_key: repair.keeps_key,
            reachable: ReachabilityFields::of(&repair.reachable),
        };
        let other = |(suggestion, mended): &(Suggestion, Puzzle)| OtherRepair {
            position: mended.position(),
            change: words(CheckMessage::Suggestion(suggestion.clone())).to_string(),
            goal: mended.goal,
        };
        RepairFields {
            repairs: repairs.discs.iter().map(of_discs).collect(),
            suggestions: repairs.others.iter().chain(&repairs.admission).map(other).collect(),
            repairs_complete: !repairs.is_partial,
        }
    }
}
