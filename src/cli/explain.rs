//! `outflank explain`

use std::{io, sync::Arc, time::Duration};

use serde_json::{Value, json};

use super::{
    json::{self, merged},
    prelude::*,
};
use crate::{
    activity::summary_of,
    board::{Move, Played, Position, Side, Square},
    coach::{self, Account, Judgement, Secrecy, Voice},
    message::{BoardMessage, ReportMessage},
    notation::{ReadError, diagram},
    plain::paragraph_lines,
    popularity::Popularity,
    puzzle::Puzzle,
    solver::{Goal, Limits, Solver},
    words::{Text, Words},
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
    /// Compare the move with this one [default: the best, or for a good move the most tempting]
    #[arg(long, value_name = "MOVE", requires = "square")]
    versus: Option<Square>,
    #[command(flatten)]
    ply: PlyOption,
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
            Some(square) => {
                let puzzle = &past_a_pass(puzzle);
                if let Some(other) = args.versus {
                    check_versus(puzzle, square, other)?;
                }
                about_move(puzzle, legal(puzzle, square)?, args, &mut solver)?;
            }
            None => about_position(puzzle, args)?,
        }
        Ok(Status::Done)
    })
}

fn about_position(puzzle: &Puzzle, args: &Args) -> io::Result<()> {
    let popularity = Popularity::of(puzzle.position());
    let mut text =
        Vec::from_iter(BoardMessage::describing(puzzle.position()).into_iter().map(words));
    if popularity.0.len() > 1 {
        text.push(words(ReportMessage::Popular(popularity.clone())));
    }
    if args.json {
        let rounded =
            |(square, share): (Square, f64)| (square.to_string(), (share * 1e4).round() / 1e4);
        let popular = Value::from_iter(popularity.0.into_iter().map(rounded));
        return json::print(&merged([description(puzzle, text), json!({"popular": popular})]));
    }
    say(diagram::write(puzzle.position()))?;
    say_all(text)?;
    say("")
}

fn about_move(puzzle: &Puzzle, played: Played, args: &Args, solver: &mut Solver) -> io::Result<()> {
    let goal = args.goal.or(puzzle.goal);
    // With a goal the reader is the player, and is called "you". Without one the sides are named.
    let voice = if goal.is_some() { Voice::You } else { Voice::Named };
    let explanation = coach::explain_versus(solver, played, goal, args.versus).ok();
    let account = explanation.map(|explanation| Account::of(explanation, voice, Secrecy::Nothing));
    let text = match &account {
        Some(account) => Words::in_dialogue().sentences(account, 0),
        None => unjudged(played),
    };
    let meets_goal = goal.and(account.as_ref()).map(|account| account.explanation.is_good);
    if args.json {
        let after = merged([json!(played.after), measures(played.after)]);
        let judgement = account.as_ref().and_then(|account| account.explanation.judgement.as_ref());
        // The last three are null under a goal that is not about the score.
        let judged = json!({
            "move": {"square": played.square, "flips": played.flips(), "after": after},
            "meets_goal": meets_goal,
            "best": judgement.map(|judgement| judgement.best),
            "loss": judgement.map(Judgement::loss),
            "exact": judgement.map(|judgement| judgement.value.is_proved()),
        });
        let reasons = account.as_deref().map_or(json!({"ideas": []}), json::reasons);
        return json::print(&merged([description(puzzle, text), judged, reasons]));
    }
    let heading = match goal.zip(meets_goal) {
        Some((goal, is_met)) => ReportMessage::AfterJudged { square: played.square, goal, is_met },
        None => ReportMessage::After(Move::Place(played.square)),
    };
    let boards = [(ReportMessage::ToMove(played.side()), played.before), (heading, played.after)];
    say(diagram::side_by_side(
        &boards.map(|(heading, board)| (words(heading).to_string(), board)),
    ))?;
    match account.filter(|_| args.more) {
        Some(account) => say_all(in_full(&account))?,
        None => say(Text::joined(text, " "))?,
    }
    say("")
}

fn in_full(account: &Arc<Account>) -> Vec<String> {
    let paragraphs = summary_of(account).into_iter().map(|paragraph| paragraph.map(&words));
    paragraph_lines(&Vec::from_iter(paragraphs))
}

fn unjudged(played: Played) -> Vec<Text> {
    let description = BoardMessage::describing_move(played).into_iter().map(words);
    [words(ReportMessage::NoTimeToJudge)].into_iter().chain(description).collect()
}

/// If the side to move must pass, the move is the other side's, and the puzzle's goal does not apply.
fn past_a_pass(puzzle: &Puzzle) -> Puzzle {
    let position = puzzle.position();
    if !position.must_pass() {
        return puzzle.clone();
    }
    let pass = words(BoardMessage::Plays(position.to_move(), Move::Pass));
    warn(format_args!("note: {}: {pass}", puzzle.origin));
    Puzzle { game: puzzle.game.clone().past_a_pass(), goal: None, ..puzzle.clone() }
}

fn check_versus(puzzle: &Puzzle, square: Square, other: Square) -> Result<(), ReadError> {
    if other == square {
        let cause = format!("--versus {other} names the move itself");
        return Err(ReadError::new(puzzle.origin.clone(), cause, "give another legal move"));
    }
    legal(puzzle, other)?;
    Ok(())
}

fn legal(puzzle: &Puzzle, square: Square) -> Result<Played, ReadError> {
    let position = puzzle.position();
    let Err(illegal) = position.play(square) else { return Ok(Played::of(position, square)) };
    let help = match position.legal_moves() {
        moves if moves.is_empty() => "choose an earlier position with --ply".into(),
        moves => format!("{} can play {moves}", position.to_move()),
    };
    let why = words(BoardMessage::WhyIllegal(position, illegal));
    Err(ReadError::new(puzzle.origin.clone(), why, help))
}

fn description(puzzle: &Puzzle, text: Vec<Text>) -> Value {
    let position = puzzle.position();
    let rest = json!({"regions": position.regions(), "text": json::strings(text)});
    merged([json::about(puzzle), measures(position), rest])
}

fn measures(position: Position) -> Value {
    let of_side = |side| {
        json!({
            "discs": position.discs(side).len(),
            "moves": position.moves(side),
            "safe_moves": position.safe_moves(side),
            "frontier": position.frontier(side),
            "stable": position.stable(side),
        })
    };
    json!({"black": of_side(Side::Black), "white": of_side(Side::White)})
}
