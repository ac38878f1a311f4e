//! `outflank solve --estimate`

use std::{collections::BTreeMap, io, time::Duration};

use serde::Serialize;

use super::{
    json::{self, About},
    prelude::*,
};
use crate::{
    board::{Move, Position},
    message::{BoardMessage, ReportMessage},
    puzzle::Puzzle,
    solver::{Budget, Effort, Estimate, Solver, Stopped},
};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct Estimated<'a> {
    #[serde(flatten)]
    about: About<'a>,
    proved: bool,
    estimates: BTreeMap<Move, f64>,
    errors: BTreeMap<Move, f64>,
    best: Option<Move>,
    depth: usize,
    nodes: u64,
}

pub(super) fn budget(time: Option<Duration>, nodes: Option<u64>) -> Budget {
    nodes.map_or(Budget::Time(time.unwrap_or(USUAL_TIME)), Budget::Nodes)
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

pub(super) fn print(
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
            moves.iter().map(|&(played, estimate)| (played, measure(estimate))).collect()
        };
        return json::print(&Estimated {
            about: About::of(puzzle),
            proved: false,
            estimates: each(Estimate::discs),
            errors: each(Estimate::error),
            best: moves.first().map(|&(played, _)| played),
            depth: effort.plies(position.empty().len()),
            nodes: solver.nodes() - nodes_before,
        });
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
