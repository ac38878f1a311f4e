//! `outflank solve --estimate`

use std::{collections::BTreeMap, io, time::Duration};

use serde::Serialize;

use super::{
    json::{self, About},
    prelude::*,
};
use crate::{
    board::Square,
    message::ReportMessage,
    puzzle::Puzzle,
    solver::{Budget, Estimate, Forecast, Solver},
};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct Estimated<'a> {
    #[serde(flatten)]
    about: About<'a>,
    proved: bool,
    estimates: BTreeMap<Square, f64>,
    errors: BTreeMap<Square, f64>,
    best: Option<Square>,
    depth: usize,
    nodes: u64,
}

pub(super) fn budget(time: Option<Duration>, nodes: Option<u64>) -> Budget {
    nodes.map_or(Budget::Time(time.unwrap_or(USUAL_TIME)), Budget::Nodes)
}

pub(super) fn print(
    puzzle: &Puzzle,
    solver: &mut Solver,
    budget: Budget,
    as_json: bool,
) -> io::Result<()> {
    let position = puzzle.position();
    let nodes_before = solver.nodes();
    let Forecast { moves, effort } = solver.forecast(position, budget).map_err(io::Error::other)?;
    if as_json {
        let each = |measure: fn(Estimate) -> f64| {
            moves.iter().map(|&(square, estimate)| (square, measure(estimate))).collect()
        };
        return json::print(&Estimated {
            about: About::of(puzzle),
            proved: false,
            estimates: each(Estimate::discs),
            errors: each(Estimate::error),
            best: moves.first().map(|&(square, _)| square),
            depth: effort.plies(position.empty().len()),
            nodes: solver.nodes() - nodes_before,
        });
    }
    say(puzzle.name())?;
    say(words(ReportMessage::Estimates { side: position.to_move(), effort }))?;
    let line =
        |(square, estimate)| format!("  {}", words(ReportMessage::Estimate(square, estimate)));
    say_all(moves.into_iter().map(line))
}
