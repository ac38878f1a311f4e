//! The verdict on a puzzle as JSON.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::{
    cli::{json::merged, prelude::*},
    message::{CheckMessage, ReportMessage},
    notation::transcript,
    puzzle::{Dual, KeyTree, Puzzle, Refuted, Repair, Repairs, Suggestion, Verdict},
    solver::{Leaders, Reachability},
};

pub(super) fn of_reachability(reachable: &Reachability) -> Value {
    match reachable {
        Reachability::Yes(game) => {
            json!({"reachable": "yes", "proof_game": transcript::write(game)})
        }
        Reachability::No(why) => {
            let why = words(ReportMessage::Impossible(*why)).to_string();
            json!({"reachable": "no", "proof_game": null, "unreachable_because": why})
        }
        Reachability::Unknown => json!({"reachable": "unknown", "proof_game": null}),
    }
}

pub(super) fn of_evidence(verdict: &Arc<Verdict>) -> Value {
    let refutation = |wrong: &Refuted| json!({"move": wrong.square, "refutation": wrong.reply});
    let dual = |dual: &Dual| json!({"after": dual.after, "moves": dual.moves});
    json!({
        "goals": verdict.goals_found,
        "keys": Vec::from_iter(verdict.keys.iter().map(|tree| tree.key)),
        "cooks": verdict.cooks,
        "line": verdict.line,
        "tree": Value::from_iter(verdict.keys.iter().map(of_key)),
        "duals": Value::from_iter(verdict.duals.iter().map(dual)),
        "tries": Value::from_iter(verdict.tries().map(refutation)),
        "refutations": Value::from_iter(verdict.wrong_moves.iter().map(refutation)),
        "themes": verdict.themes,
        "unconfirmed_themes": verdict.unconfirmed_themes,
        "margin": verdict.leaders.as_ref().and_then(Leaders::margin),
        "rating": verdict.rating,
        "text": words(CheckMessage::Verdict(verdict.clone())).to_string(),
    })
}

fn of_key(KeyTree { key, threats, defences }: &KeyTree) -> Value {
    let defences =
        defences.iter().map(|(reply, answers)| json!({"move": reply, "answers": answers}));
    json!({"key": key, "threats": threats, "defences": Value::from_iter(defences)})
}

pub(super) fn of_repairs(repairs: &Repairs) -> Value {
    let suggestions = repairs.others.iter().chain(&repairs.admission);
    json!({
        "repairs": Value::from_iter(repairs.discs.iter().map(of_repair)),
        "suggestions": Value::from_iter(suggestions.map(of_suggestion)),
        "repairs_complete": !repairs.is_partial,
    })
}

fn of_repair(repair: &Repair) -> Value {
    let change = words(CheckMessage::Changes(repair.changes.clone())).to_string();
    let own = json!({"change": change, "keys": repair.keys, "keeps_key": repair.keeps_key});
    merged([json!(repair.position), own, of_reachability(&repair.reachable)])
}

fn of_suggestion((suggestion, mended): &(Suggestion, Puzzle)) -> Value {
    let change = words(CheckMessage::Suggestion(suggestion.clone())).to_string();
    merged([json!(mended.position()), json!({"change": change, "goal": mended.goal})])
}
