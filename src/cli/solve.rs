//! `outflank solve`

use std::time::Instant;

use serde_json::{Value, json};

use super::{
    Env,
    args::{INPUT_HELP, Ply, Timeout},
    json,
    output::{Failure, Status, say, warn},
};
use crate::{
    board::{Move, Position, Score},
    coach::{self, phrase},
    notation::{diagram, transcript},
    puzzle::Puzzle,
    solver::{Goal, Keys, Solution, Solver, Stopped},
};

/// Prove a goal, and print its keys and the line against the toughest defence
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank solve rulebook-1 --goal control")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: String,
    /// What to prove, such as "corner in 2" or "win" [default: the puzzle's goal, else best]
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    /// Stop at one key
    #[arg(long)]
    first: bool,
    /// Also give the exact score of every move
    #[arg(long)]
    all: bool,
    /// The most threads to use
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    ply: Ply,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

struct Answer {
    solution: Solution,
    scores: Option<Vec<(Move, Score)>>,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut solver = Solver::default();
    args.ply.for_each(&args.input, env, |puzzle| {
        let goal = args.goal.or(puzzle.goal).unwrap_or(Goal::Best);
        let (started, nodes_before) = (Instant::now(), solver.nodes());
        solver.set_limits(args.timeout.limits());
        let answer = answer(&mut solver, puzzle.position(), goal, args);
        let (nodes, seconds) = (solver.nodes() - nodes_before, started.elapsed().as_secs_f64());
        if let Err(stopped) = answer {
            warn(format_args!("{}: {stopped}; \"{goal}\" is neither proved nor refuted", puzzle.origin));
        }
        if args.json {
            let mut fields = json!({ "goal": goal.to_string(), "nodes": nodes, "seconds": seconds, "proved": answer.is_ok() });
            json::merge(&mut fields, answer.as_ref().map_or(Value::Null, fields_of));
            json::print(puzzle, fields)?;
        } else if let Ok(answer) = &answer {
            print(puzzle, goal, answer)?;
            say(format_args!("{nodes} nodes in {seconds:.3} s\n"))?;
        }
        Ok(if answer.is_ok() { Status::Done } else { Status::OutOfTime })
    })
}

fn answer(
    solver: &mut Solver,
    position: Position,
    goal: Goal,
    args: &Args,
) -> Result<Answer, Stopped> {
    let solution =
        solver.solve(position, goal, if args.first { Keys::First } else { Keys::All })?;
    Ok(Answer { solution, scores: args.all.then(|| solver.move_scores(position)).transpose()? })
}

fn fields_of(Answer { solution, scores }: &Answer) -> Value {
    let mut fields = json!({ "holds": solution.holds, "keys": json::moves(&solution.keys), "line": json::moves(&solution.line) });
    if let Some(score) = solution.score {
        fields["score"] = json!(score.discs());
    }
    if let Some(scores) = scores {
        fields["scores"] =
            scores.iter().map(|(played, score)| (played.to_string(), score.discs())).collect();
    }
    fields
}

fn print(puzzle: &Puzzle, goal: Goal, Answer { solution, scores }: &Answer) -> std::io::Result<()> {
    let position = puzzle.position();
    say(format_args!(
        "{}\n{}\n{} to move: {goal}",
        puzzle.name(),
        diagram::write(position),
        position.to_move()
    ))?;
    if position.is_over() {
        say(coach::result_in_words(position))?;
    } else if solution.holds {
        let label = if solution.keys.len() == 1 { "Key" } else { "Keys" };
        say(format_args!(
            "{label}: {}\nLine: {}",
            phrase::and(&solution.keys),
            transcript::write_line(&solution.line)
        ))?;
    } else {
        say("No key: every move is refuted.")?;
    }
    if let Some(score) = solution.score {
        say(format_args!("Score: {score}"))?;
    }
    scores
        .iter()
        .flatten()
        .try_for_each(|(played, score)| say(format_args!("  {played} {score:>3}")))
}
