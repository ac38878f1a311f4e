//! `outflank explain`

use std::{io, time::Duration};

use serde_json::{Value, json};

use super::{
    Env,
    args::{INPUT_HELP, Ply},
    json,
    output::{Failure, Status, say, say_all},
    plain,
};
use crate::{
    board::{Played, Position, Side, Square},
    coach::{self, Explanation},
    notation::{ReadError, diagram},
    puzzle::Puzzle,
    solver::{Goal, Limits, Solver, Stopped},
    words::{self, Account, Secrecy, Voice},
};

/// A description should come at once, so a goal that takes longer to judge is left unjudged.
const JUDGING_TIME: Duration = Duration::from_secs(10);

/// Describe a position, or a move in it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank explain rulebook-diagram-4 e8")]
pub(super) struct Args {
    #[arg(help = INPUT_HELP)]
    input: String,
    /// The move to explain, such as e8
    #[arg(value_name = "MOVE")]
    square: Option<Square>,
    /// Judge the move by this goal [default: the puzzle's, or else the score]
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    #[command(flatten)]
    ply: Ply,
    /// Also give the other findings, and the lines that show them
    #[arg(long, requires = "square")]
    more: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut solver = Solver::default();
    args.ply.for_each(&args.input, env, |puzzle| {
        solver.set_limits(Limits::default().time(JUDGING_TIME));
        match args.square {
            Some(square) => about_move(puzzle, legal(puzzle, square)?, args, &mut solver)?,
            None => about_position(puzzle, args)?,
        }
        Ok(Status::Done)
    })
}

fn about_position(puzzle: &Puzzle, args: &Args) -> io::Result<()> {
    let text = words::describe_position(puzzle.position());
    if args.json {
        return json::print(puzzle, fields(puzzle.position(), &text));
    }
    say(diagram::write(puzzle.position()))?;
    say_all(text.iter().map(String::as_str).chain([""]))
}

fn about_move(puzzle: &Puzzle, played: Played, args: &Args, solver: &mut Solver) -> io::Result<()> {
    let goal = args.goal.or(puzzle.goal);
    let explanation = explain(played, goal, solver).ok();
    // A goal is set to the reader, and a bare position to nobody.
    let voice = if goal.is_some() { Voice::You } else { Voice::Named };
    let account =
        explanation.as_ref().map(|explanation| Account::of(explanation, voice, Secrecy::Nothing));
    let text = account
        .as_ref()
        .map_or_else(|| unjudged(played), |account| account.brief.sentences.clone());
    let verdict = goal.zip(explanation.as_ref().map(|explanation| explanation.is_good));
    if args.json {
        let mut fields = fields(played.before, &text);
        let after = json::about(played.after, sides(played.after));
        fields["move"] = json!({ "square": played.square.to_string(), "flips": json::squares(played.flips()), "after": after });
        fields["ideas"] = json!([]);
        fields["meets_goal"] = json!(verdict.map(|(_, is_met)| is_met));
        if let Some((explanation, account)) = explanation.zip(account) {
            json::merge(&mut fields, json::explanation(&explanation, &account));
        }
        return json::print(puzzle, fields);
    }
    let mut heading = format!("After {}", played.square);
    if let Some((goal, is_met)) = verdict {
        heading += &format!(", which {} \"{goal}\"", if is_met { "meets" } else { "misses" });
    }
    say(diagram::side_by_side(&[
        (format!("{} to move", played.side()), played.before),
        (heading, played.after),
    ]))?;
    match account.filter(|_| args.more) {
        Some(account) => plain::print_account(&account)?,
        None => say_all([text.join(" ")])?,
    }
    say("")
}

fn explain(
    played: Played,
    goal: Option<Goal>,
    solver: &mut Solver,
) -> Result<Explanation, Stopped> {
    coach::explain(solver, played, goal)
}

fn unjudged(played: Played) -> Vec<String> {
    let why = "There was no time to judge this move: `outflank solve` can search for longer.";
    [vec![why.into()], words::describe_move(played)].concat()
}

fn fields(position: Position, text: &[String]) -> Value {
    let regions: Value = position.regions().into_iter().map(json::squares).collect();
    let mut fields = json!({ "regions": regions, "text": text });
    json::merge(&mut fields, sides(position));
    fields
}

fn legal(puzzle: &Puzzle, square: Square) -> Result<Played, ReadError> {
    let position = puzzle.position();
    let help = match position.legal_moves() {
        _ if position.must_pass() => {
            format!("{} has no move here and must pass", position.to_move())
        }
        moves if moves.is_empty() => "choose an earlier position with --ply".into(),
        moves => format!("{} can play {moves}", position.to_move()),
    };
    match position.play(square) {
        Ok(_) => Ok(Played::of(position, square)),
        Err(illegal) => {
            Err(ReadError::new(puzzle.origin.clone(), words::why_illegal(position, illegal), help))
        }
    }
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
