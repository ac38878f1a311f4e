//! Whether a review flags the right moves: `cargo bench --bench review -- GAMES [COUNT [SECONDS]]`.
//!
//! It reviews games that are evenly spread through a file, and checks moves 35 to 40 by exact
//! solves. Then it reviews a game of the engine's own best moves, to see how steady the score is.

pub mod support;

use std::{ops::RangeInclusive, time::Instant};

use outflank::{Game, Position, Solver};
use serde_json::Value;
use support::{A_TENTH, Result, THIS_BUILD, arguments, estimate, mean, objects, output, spread};

const CHECKED_MOVES: RangeInclusive<u64> = 35..=40;
/// In discs: a flag is real from the first loss, and the second should always be flagged.
const REAL: i32 = 4;
const PLAIN: i32 = 6;

struct Checked {
    is_flagged: bool,
    was_exact: bool,
    loss: i32,
}

fn review(game: &str, seconds: &str) -> Result<Vec<Value>> {
    objects(THIS_BUILD, &["review", game, "--time", seconds, "--json"], "")
}

/// A loss that the review has proved is not solved again.
fn checked(reviewed: &Value, solver: &mut Solver) -> Result<Checked> {
    let text = |field: &str| reviewed[field].as_str().unwrap_or_default();
    let side = if text("to_move") == "black" { "X" } else { "O" };
    let position: Position = format!("{} {side}", text("board")).parse()?;
    let was_exact = reviewed["exact"] == true;
    let loss = if was_exact {
        serde_json::from_value(reviewed["loss"].clone())?
    } else {
        solver.score(position.play(text("move").parse()?)?)?.discs()
            + solver.score(position)?.discs()
    };
    Ok(Checked { is_flagged: reviewed["mistake"] == true, was_exact, loss })
}

fn flags(games: &[&str], seconds: &str) -> Result<()> {
    let mut solver = Solver::default().with_threads(std::thread::available_parallelism()?.into());
    let mut moves = Vec::new();
    let mut times = Vec::new();
    for game in games {
        let started = Instant::now();
        let reviewed = review(game, seconds)?;
        times.push(started.elapsed().as_secs_f64());
        let is_checked =
            |it: &&Value| it["ply"].as_u64().is_some_and(|ply| CHECKED_MOVES.contains(&ply));
        for reviewed in reviewed.iter().rev().filter(is_checked) {
            moves.push(checked(reviewed, &mut solver)?);
        }
    }
    let count = |is_so: fn(&Checked) -> bool| moves.iter().filter(|it| is_so(it)).count();
    println!("{} reviews of {:.1} s each", games.len(), mean(&times));
    println!("{} of {} moves were solved exactly", count(|it| it.was_exact), moves.len());
    println!(
        "{} of {} flags lose {REAL} or more",
        count(|it| it.is_flagged && it.loss >= REAL),
        count(|it| it.is_flagged)
    );
    println!(
        "{} of {} losses of {PLAIN} or more are flagged",
        count(|it| it.is_flagged && it.loss >= PLAIN),
        count(|it| it.loss >= PLAIN)
    );
    Ok(())
}

fn steadiness(openings: &[&str], seconds: &str) -> Result<()> {
    let mut steps = Vec::new();
    for opening in openings {
        let mut game: Game = opening.parse()?;
        let mut transcript = (*opening).to_owned();
        while !game.position().is_over() {
            if game.position().must_pass() {
                game.pass()?;
            }
            let position = game.position();
            let square = estimate(THIS_BUILD, &position.to_string(), A_TENTH)?.0;
            game.play(square.parse()?)?;
            transcript += &square;
        }
        let for_black = |it: &Value| {
            Some(it["score"].as_f64()? * if it["to_move"] == "black" { 1.0 } else { -1.0 })
        };
        let reviewed = review(&transcript, seconds)?;
        let estimated = reviewed.iter().filter(|it| it["exact"] == false).count();
        let scores = Vec::from_iter(
            reviewed.iter().take(estimated + 1).skip(opening.len() / 2 - 1).filter_map(for_black),
        );
        steps.extend(scores.windows(2).map(|pair| pair[1] - pair[0]));
    }
    let size = mean(&Vec::from_iter(steps.iter().map(|step| step.abs())));
    println!(
        "along {} estimated best moves the score steps {size:.2} discs; lean {:+.2}",
        steps.len(),
        mean(&steps)
    );
    Ok(())
}

fn main() -> Result<()> {
    let arguments = arguments();
    let Some(path) = arguments.first() else {
        println!("usage: cargo bench --bench review -- GAMES [COUNT [SECONDS]]");
        return Ok(());
    };
    let count = arguments.get(1).map_or(Ok(30), |count| count.parse())?;
    let seconds = arguments.get(2).map_or("10", String::as_str);
    let all = output(THIS_BUILD, &["convert", path, "--to", "transcript"], "")?;
    flags(&spread(all.lines().collect(), count), seconds)?;
    steadiness(&["f5d6", "f5f6", "f5f4"], seconds)
}
