//! `outflank explain`

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    Env,
    args::{INPUT_HELP, Ply},
    json,
    output::{Failure, Status, say, say_all},
};
use crate::{
    board::{Position, Side, Square},
    coach::{self, Effect},
    notation::{ReadError, diagram},
    puzzle::Puzzle,
    solver::{Goal, Limits, Solver, Stopped},
};

/// A description should come at once, so a goal that takes longer to judge is left unjudged.
const JUDGING_TIME: Duration = Duration::from_secs(5);

/// Describe a position, or a move in it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank explain rulebook-diagram-4 e8")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: String,
    /// The move to explain, such as e8
    #[arg(value_name = "MOVE")]
    square: Option<Square>,
    /// Judge the move by this goal [default: the puzzle's, or a corner that can be forced]
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    #[command(flatten)]
    ply: Ply,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut solver = Solver::default();
    args.ply.for_each(&args.input, env, |puzzle| {
        let position = puzzle.position();
        let played = args.square.map(|square| legal(puzzle, square)).transpose()?;
        solver.set_limits(Limits::default().time(JUDGING_TIME));
        let text = match played {
            Some(played) => about_move(&mut solver, played, args.goal.or(puzzle.goal)),
            None => coach::describe_position(position),
        };
        if args.json {
            let regions: Value = position.regions().into_iter().map(json::squares).collect();
            let mut fields = json!({ "regions": regions, "text": text });
            json::merge(&mut fields, sides(position));
            if let Some(played) = played {
                let after = json::about(played.after, sides(played.after));
                fields["move"] = json!({ "square": played.square.to_string(), "flips": json::squares(played.flips()), "after": after });
            }
            json::print(puzzle, fields)?;
        } else {
            say(played.map_or_else(|| diagram::write(position), before_and_after))?;
            say_all(text.iter().map(String::as_str).chain([""]))?;
        }
        Ok(Status::Done)
    })
}

fn legal(puzzle: &Puzzle, square: Square) -> Result<Effect, ReadError> {
    let position = puzzle.position();
    let help = match position.legal_moves() {
        _ if position.must_pass() => {
            format!("{} has no move here and must pass", position.to_move())
        }
        moves if moves.is_empty() => "choose an earlier position with --ply".into(),
        moves => format!("{} can play {moves}", position.to_move()),
    };
    match position.play(square) {
        Ok(_) => Ok(Effect::of(position, square)),
        Err(illegal) => {
            Err(ReadError::new(puzzle.origin.clone(), coach::why_illegal(position, illegal), help))
        }
    }
}

fn about_move(solver: &mut Solver, played: Effect, goal: Option<Goal>) -> Vec<String> {
    let (mut text, facts) = match coach::judge_move(solver, played, goal) {
        Ok(judgement) => (judgement, coach::describe_move(played)),
        Err(Stopped::OutOfTime | Stopped::Cancelled) => (
            vec![
                "Whether it meets the goal is not proved: `outflank solve` can search for longer."
                    .into(),
            ],
            coach::describe_move(played),
        ),
    };
    for fact in facts {
        if !text.contains(&fact) {
            text.push(fact);
        }
    }
    text
}

fn before_and_after(played: Effect) -> String {
    diagram::side_by_side(&[
        (format!("{} to move", played.side()), played.before),
        (format!("After {}", played.square), played.after),
    ])
}

fn sides(position: Position) -> Value {
    let side = |side: Side| {
        let measures = json!({
            "discs": position.discs(side).len(),
            "moves": json::squares(position.moves(side)),
            "safe_moves": json::squares(position.safe_moves(side)),
            "frontier": json::squares(position.frontier(side)),
            "stable": json::squares(position.stable(side)),
        });
        (side.keyword(), measures)
    };
    Side::BOTH.into_iter().map(side).collect()
}
