//! `outflank solve`

use std::{
    collections::BTreeMap,
    io,
    time::{Duration, Instant},
};

use rayon::{ThreadPool, prelude::*};
use serde_json::{Value, json};

use super::{
    json::{self, merged},
    options::{Timeout, thread_pool},
    prelude::*,
};
use crate::{
    board::{Move, Position, Score},
    message::{BoardMessage, ReportMessage},
    notation::diagram,
    plain::Spinner,
    puzzle::Puzzle,
    solver::{Budget, Effort, Estimate, Goal, Keys, Solution, Solver, Stopped, cores},
};

/// An exact search with more empties than this is better shared between threads than given to one.
const SMALL_EMPTIES: usize = 20;
const BATCH_SIZE: usize = 256;
const TIME_FOR_AN_ESTIMATE: Duration = Duration::from_secs(1);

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
    /// Do not prove anything: estimate each move's score, for --timeout or one second
    #[arg(long, conflicts_with_all = ["goal", "first", "all"])]
    estimate: bool,
    /// With --estimate: search so many positions on one thread, for a result that is always the same
    #[arg(long, value_name = "N", requires = "estimate", conflicts_with_all = ["timeout", "threads"])]
    nodes: Option<u64>,
    /// The most memory for the table of exact scores; small problems take less
    #[arg(long, value_name = "MB", default_value_t = Solver::DEFAULT_TABLE_MB as u16, value_parser = clap::value_parser!(u16).range(1..=32768))]
    table: u16,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    ply: PlyOption,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// With `--all`, it has the score of every move.
struct ScoredSolution {
    solution: Solution,
    scores: Option<Vec<(Move, Score)>>,
}

struct TimedSearch {
    answer: Result<ScoredSolution, Stopped>,
    nodes: u64,
    seconds: f64,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let threads = args.threads.map_or_else(cores, usize::from);
    if args.estimate {
        let budget = match args.nodes {
            Some(nodes) => Budget::Nodes(nodes),
            None => Budget::Time(args.timeout.timeout.unwrap_or(TIME_FOR_AN_ESTIMATE)),
        };
        let mut solver = Solver::default().with_threads(threads);
        return args.ply.for_each(&args.input, env, |puzzle| {
            print_estimates(puzzle, &mut solver, budget, args.json)?;
            Ok(Status::Done)
        });
    }
    let mut queue = SolvingQueue::new(args, threads)?;
    let status = args.ply.for_each(&args.input, env, |puzzle| Ok(queue.add(puzzle)?))?;
    let of_the_rest = queue.solve()?;
    Ok(status.max(of_the_rest))
}

/// The positions that wait to be solved side by side, and printed in order.
struct SolvingQueue<'a> {
    args: &'a Args,
    threads: usize,
    pool: ThreadPool,
    /// It has all the threads and all the memory, for a position that is solved alone.
    shared: Solver,
    puzzles: Vec<Puzzle>,
}

impl SolvingQueue<'_> {
    fn new(args: &Args, threads: usize) -> io::Result<SolvingQueue<'_>> {
        let pool = thread_pool(threads)?;
        let shared = Solver::default().with_threads(threads).with_table_mb(args.table.into());
        Ok(SolvingQueue { args, threads, pool, shared, puzzles: Vec::new() })
    }

    /// A large position is solved at once and alone, after those that were waiting.
    fn add(&mut self, puzzle: &Puzzle) -> io::Result<Status> {
        let is_exact = self.args.all || goal_of(puzzle, self.args).is_about_score();
        let is_large = is_exact && puzzle.position().empty().len() > SMALL_EMPTIES;
        let goes_alone = is_large || self.threads == 1;
        let mut worst = Status::Done;
        if goes_alone {
            worst = self.solve()?;
        }
        self.puzzles.push(puzzle.clone());
        if goes_alone || self.puzzles.len() == BATCH_SIZE {
            let status = self.solve()?;
            worst = worst.max(status);
        }
        Ok(worst)
    }

    /// Solves and prints all that wait.
    fn solve(&mut self) -> io::Result<Status> {
        let args = self.args;
        let puzzles = std::mem::take(&mut self.puzzles);
        let spinner = Spinner::start();
        let searches: Vec<TimedSearch> = if let [alone] = &puzzles[..] {
            vec![timed(&mut self.shared, alone, args, &spinner)]
        } else {
            let table = usize::from(args.table) / self.threads;
            let new_solver = || Solver::default().with_table_mb(table);
            let run = |solver: &mut Solver, puzzle: &Puzzle| timed(solver, puzzle, args, &spinner);
            self.pool.install(|| puzzles.par_iter().map_init(new_solver, run).collect())
        };
        drop(spinner);
        let mut worst = Status::Done;
        for (puzzle, search) in puzzles.iter().zip(&searches) {
            let status = report(puzzle, search, args)?;
            worst = worst.max(status);
        }
        Ok(worst)
    }
}

fn goal_of(puzzle: &Puzzle, args: &Args) -> Goal {
    args.goal.or(puzzle.goal).unwrap_or(Goal::Best)
}

fn timed(solver: &mut Solver, puzzle: &Puzzle, args: &Args, spinner: &Spinner) -> TimedSearch {
    let started = Instant::now();
    let nodes_before = solver.nodes();
    solver.set_limits(spinner.counting(args.timeout.limits()));
    let answer = answer(solver, puzzle.position(), goal_of(puzzle, args), args);
    let nodes = solver.nodes() - nodes_before;
    TimedSearch { answer, nodes, seconds: started.elapsed().as_secs_f64() }
}

fn report(
    puzzle: &Puzzle,
    TimedSearch { answer, nodes, seconds }: &TimedSearch,
    args: &Args,
) -> io::Result<Status> {
    let goal = goal_of(puzzle, args);
    if let Err(stopped) = answer {
        let origin = &puzzle.origin;
        warn(format_args!("{origin}: {stopped}; \"{goal}\" is neither proved nor refuted"));
    }
    if args.json {
        json::print(&merged([
            json::about(puzzle),
            json!({"goal": goal, "proved": answer.is_ok() && goal != Goal::Strong}),
            answer.as_ref().ok().map(fields_of).into(),
            json!({"nodes": nodes, "seconds": seconds}),
        ]))?;
    } else if let Ok(answer) = answer {
        print(puzzle, goal, answer)?;
        say(format_args!("{}\n", words(ReportMessage::Work { nodes: *nodes, seconds: *seconds })))?;
    }
    Ok(if answer.is_ok() { Status::Done } else { Status::OutOfTime })
}

fn answer(
    solver: &mut Solver,
    position: Position,
    goal: Goal,
    args: &Args,
) -> Result<ScoredSolution, Stopped> {
    let keys = if args.first { Keys::First } else { Keys::All };
    let solution = solver.solve(position, goal, keys)?;
    let scores = args.all.then(|| solver.move_scores(position)).transpose()?;
    Ok(ScoredSolution { solution, scores })
}

fn print(
    puzzle: &Puzzle,
    goal: Goal,
    ScoredSolution { solution, scores }: &ScoredSolution,
) -> io::Result<()> {
    let position = puzzle.position();
    say(words(ReportMessage::Heading(puzzle.heading())))?;
    say(diagram::write(position))?;
    say(words(ReportMessage::Problem(position.to_move(), goal)))?;
    if position.is_over() {
        say(words(BoardMessage::Result(position)))?;
    } else if solution.holds {
        say(words(ReportMessage::Keys(solution.keys.clone())))?;
        say(words(ReportMessage::Line(solution.line.clone())))?;
    } else {
        say(words(ReportMessage::NoKey))?;
    }
    say_all(solution.score.map(|score| words(ReportMessage::Score(score))))?;
    say_all(scores.iter().flatten().map(|(played, score)| format!("  {played} {score:>3}")))
}

fn fields_of(ScoredSolution { solution, scores }: &ScoredSolution) -> Value {
    let scores = scores.clone().map(BTreeMap::from_iter);
    merged([
        json!({"holds": solution.holds, "keys": solution.keys, "line": solution.line}),
        solution.score.map(|score| json!({"score": score})).into(),
        scores.map(|scores| json!({"scores": scores})).into(),
    ])
}

/// Best first. A pass is worth what the opponent's best move after it leaves.
fn estimates(
    position: Position,
    solver: &mut Solver,
    budget: Budget,
) -> Result<(Vec<(Move, Estimate)>, Effort), Stopped> {
    if position.must_pass() {
        let forecast = solver.forecast(position.pass(), budget)?;
        let pass = forecast.moves.first().map(|&(_, reply)| (Move::Pass, -reply));
        return Ok((Vec::from_iter(pass), forecast.effort));
    }
    let forecast = solver.forecast(position, budget)?;
    let moves = forecast.moves.iter().map(|&(square, estimate)| (Move::Place(square), estimate));
    Ok((moves.collect(), forecast.effort))
}

fn print_estimates(
    puzzle: &Puzzle,
    solver: &mut Solver,
    budget: Budget,
    as_json: bool,
) -> io::Result<()> {
    let position = puzzle.position();
    let nodes_before = solver.nodes();
    let (moves, effort) = estimates(position, solver, budget).map_err(io::Error::other)?;
    if as_json {
        let each = |measure: fn(Estimate) -> f64| {
            BTreeMap::from_iter(moves.iter().map(|&(played, estimate)| (played, measure(estimate))))
        };
        let own = json!({
            "proved": false,
            "estimates": each(Estimate::discs),
            "errors": each(Estimate::error),
            "best": moves.first().map(|&(played, _)| played),
            "depth": effort.plies(position.empty().len()),
            "nodes": solver.nodes() - nodes_before,
        });
        return json::print(&merged([json::about(puzzle), own]));
    }
    say(words(ReportMessage::Heading(puzzle.heading())))?;
    if position.is_over() {
        return say(words(BoardMessage::Result(position)));
    }
    say(words(ReportMessage::Estimates { side: position.to_move(), effort }))?;
    let line =
        |(played, estimate)| format!("  {}", words(ReportMessage::Estimate(played, estimate)));
    say_all(moves.into_iter().map(line))
}
