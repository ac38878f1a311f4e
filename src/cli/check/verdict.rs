//! The verdict on one puzzle, in words and boards or as JSON.

use std::{io, time::Duration};

use serde_json::{Value, json};

use super::Args;
use crate::{
    board::{Move, Ply, Position},
    cli::{
        json,
        output::{Status, say, say_all, warn},
        spinner::Spinner,
    },
    notation::{diagram, transcript},
    puzzle::{Judgement, Puzzle, Refuted, Repairs, Soundness, judge, repairs},
    solver::{Limits, Reachability, Solver, Stopped, find_proof_game},
    words::phrase::counted,
};

/// Thousands of exact searches could take hours, so repairs have a limit even when none is given.
const REPAIR_TIME: Duration = Duration::from_secs(10);
const REPAIRS_SHOWN: usize = 8;

pub(super) struct Checked {
    judgement: Result<Judgement, Stopped>,
    repairs: Option<Repairs>,
}

impl Checked {
    pub fn of(
        puzzle: &Puzzle,
        args: &Args,
        solver: &mut Solver,
        spinner: Option<&Spinner>,
    ) -> Checked {
        solver.set_limits(
            spinner
                .map_or(args.timeout.limits(), |spinner| spinner.counting(args.timeout.limits())),
        );
        let judgement = judge(puzzle, solver);
        solver.set_limits(Limits::default().time(args.timeout.timeout.unwrap_or(REPAIR_TIME)));
        let repairs = args.repair.then(|| {
            judgement
                .as_ref()
                .map(|judgement| repairs(puzzle, judgement, solver))
                .unwrap_or_default()
        });
        Checked { judgement, repairs }
    }

    fn outcome(&self) -> (String, Status) {
        match self.judgement.as_ref().map(|judgement| judgement.soundness) {
            Ok(soundness) => (
                soundness.to_string(),
                if soundness == Soundness::Sound { Status::Done } else { Status::Unmet },
            ),
            Err(_) => ("unproven".into(), Status::OutOfTime),
        }
    }

    /// Among many, a puzzle gets one line; `is_alone` adds the evidence.
    pub fn print(&self, puzzle: &Puzzle, is_alone: bool) -> io::Result<(String, Status)> {
        let place = [Some(puzzle.origin.to_string()), puzzle.id.clone()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(": ");
        match &self.judgement {
            Err(stopped) => say(format_args!("{place}: unproven: {stopped}."))?,
            Ok(judgement) if is_alone => {
                say(format_args!(
                    "{place}: {} to move, {}\n{}\n",
                    judgement.position.to_move(),
                    judgement.goal,
                    judgement.headline()
                ))?;
                say(diagram::side_by_side(&boards(judgement)))?;
                say_all(judgement.evidence().iter().map(|paragraph| format!("\n{paragraph}")))?;
                say_all(puzzle.proof_game().map(|game| {
                    format!("\nReachable: yes, by its own game, {}", transcript::write(game))
                }))?;
            }
            Ok(judgement) => {
                say(format_args!("{place}: {}: {}", judgement.goal, judgement.headline()))?
            }
        }
        if let Some(repairs) = self.repairs.as_ref().filter(|_| self.outcome().1 == Status::Unmet) {
            print_repairs(repairs, is_alone)?;
        }
        Ok(self.outcome())
    }

    pub fn print_json(
        &self,
        puzzle: &Puzzle,
        game_limits: &Limits,
    ) -> io::Result<(String, Status)> {
        let reachable = puzzle
            .proof_game()
            .cloned()
            .map_or_else(|| find_proof_game(puzzle.position(), game_limits), Reachability::Yes);
        let mut fields = json!({ "verdict": self.outcome().0, "goal": puzzle.goal.map(|goal| goal.to_string()) });
        json::merge(&mut fields, reachability_fields(&reachable));
        match &self.judgement {
            Ok(judgement) => json::merge(&mut fields, judgement_fields(judgement)),
            Err(stopped) => warn(format_args!("{}: {stopped}", puzzle.origin)),
        }
        if let Some(repairs) = &self.repairs {
            json::merge(&mut fields, repair_fields(repairs));
        }
        json::print(puzzle, fields)?;
        Ok(self.outcome())
    }
}

/// The position, and then the place where the author's line fails, or the key and its defence.
fn boards(judgement: &Judgement) -> Vec<(String, Position)> {
    let mut boards = vec![("The position".to_owned(), judgement.position)];
    match &judgement.line_fault {
        Some(fault) if !fault.before.moves().is_empty() => {
            boards.push((format!("Before {}", fault.played), fault.before.position()))
        }
        _ => {
            for &played in judgement.line.iter().take(2) {
                let after = Ply::new(boards[boards.len() - 1].1, played).after;
                boards.push((format!("After {played}"), after));
            }
        }
    }
    boards
}

fn print_repairs(
    Repairs { discs, others, is_partial }: &Repairs,
    with_boards: bool,
) -> io::Result<()> {
    let gap = if with_boards { "\n" } else { "" };
    say(format_args!(
        "{gap}{}",
        if discs.is_empty() && others.is_empty() {
            "No repair was found."
        } else {
            "Repairs, each proved:"
        }
    ))?;
    say_all(others.iter().map(|(words, _)| format!("  - {words}")))?;
    say_all(
        discs
            .iter()
            .zip(1..)
            .take(REPAIRS_SHOWN)
            .map(|(repair, number)| format!("  {number}. {}", repair.in_words())),
    )?;
    say_all(
        (discs.len() > REPAIRS_SHOWN)
            .then(|| format!("  --json lists {}.", counted(discs.len(), "change"))),
    )?;
    say_all(
        is_partial.then_some("  Time ran out before every change was tried; --timeout gives more."),
    )?;
    let boards: Vec<_> = discs
        .iter()
        .zip(1..)
        .take(3)
        .map(|(repair, number)| (format!("Repair {number}"), repair.position))
        .collect();
    say_all(
        (with_boards && !boards.is_empty())
            .then(|| format!("\n{}", diagram::side_by_side(&boards))),
    )
}

pub(super) fn print_reachability(
    puzzle: &Puzzle,
    is_alone: bool,
    limits: &Limits,
) -> io::Result<()> {
    let answer = match find_proof_game(puzzle.position(), limits) {
        Reachability::Yes(game) => format!("yes, by {}", transcript::write(&game)),
        Reachability::No(why) => format!("no, because {why}."),
        Reachability::Unknown if is_alone => {
            "unknown. No game was found in time; --timeout gives the search longer.".into()
        }
        Reachability::Unknown => return Ok(()),
    };
    if is_alone {
        say(format_args!("\nReachable: {answer}"))
    } else {
        say(format_args!("{}: reachable: {answer}", puzzle.origin))
    }
}

fn reachability_fields(reachable: &Reachability) -> Value {
    match reachable {
        Reachability::Yes(game) => {
            json!({ "reachable": "yes", "proof_game": transcript::write(game) })
        }
        Reachability::No(why) => {
            json!({ "reachable": "no", "proof_game": null, "unreachable_because": why.to_string() })
        }
        Reachability::Unknown => json!({ "reachable": "unknown", "proof_game": null }),
    }
}

fn judgement_fields(judgement: &Judgement) -> Value {
    let name = |played: Option<Move>| played.map(|played| played.to_string());
    let refuted = |wrong: &Refuted| json!({ "move": wrong.square.to_string(), "refutation": name(wrong.reply) });
    let tree = judgement.keys.iter().map(|tree| {
        let defences = tree.defences.iter().map(|&(defence, answers)| json!({ "move": defence.to_string(), "answers": json::squares(answers) }));
        json!({ "key": tree.key.to_string(), "threats": tree.threats.map(json::squares), "defences": defences.collect::<Value>() })
    });
    json!({
        "goal": judgement.goal.to_string(),
        "goals": judgement.goals_found.as_ref().map(|goals| goals.iter().map(ToString::to_string).collect::<Value>()),
        "keys": judgement.keys.iter().map(|tree| tree.key.to_string()).collect::<Value>(),
        "line": json::moves(&judgement.line),
        "tree": tree.collect::<Value>(),
        "duals": judgement.duals.iter().map(|dual| json!({ "after": json::moves(&dual.after), "moves": json::squares(dual.moves) })).collect::<Value>(),
        "tries": judgement.tries().map(refuted).collect::<Value>(),
        "refutations": judgement.wrong_moves.iter().map(refuted).collect::<Value>(),
        "themes": judgement.themes.iter().map(|theme| theme.name).collect::<Value>(),
        "rating": judgement.rating,
        "text": judgement.headline(),
    })
}

fn repair_fields(repairs: &Repairs) -> Value {
    let discs = repairs.discs.iter().map(|repair| {
        let mut fields = json!({ "change": repair.change, "keys": json::squares(repair.keys), "keeps_key": repair.keeps_key });
        json::merge(&mut fields, reachability_fields(&repair.reachable));
        json::about(repair.position, fields)
    });
    let others = repairs.others.iter().map(|(change, puzzle)| {
        json::about(
            puzzle.position(),
            json!({ "change": change, "goal": puzzle.goal.map(|goal| goal.to_string()) }),
        )
    });
    json!({ "repairs": discs.collect::<Value>(), "suggestions": others.collect::<Value>(), "repairs_complete": !repairs.is_partial })
}
