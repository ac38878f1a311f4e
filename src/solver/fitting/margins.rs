//! Measures how far each effort's results stray, on games that the search plays against itself.
//!
//! Up to `SOLVED_EMPTIES` the truth is the exact score. Above, it is the exact score that the game
//! reaches there, so it includes the players' own mistakes and overstates the error.

use std::fmt::Write;

use fastrand::Rng;
use rayon::prelude::*;

use crate::{
    board::{Position, Side, Square, kernel::with_best_kernel},
    solver::{
        Effort, Goal, Inquiry, Solver, Stopped,
        estimate::{
            DISC, Patterns, SHIPPED,
            effort::{EFFORTS, MEASURED_PLIES, SPREADS, STAGES, stage_of},
        },
        limits::Meter,
        selective::Selective,
    },
};

const SOLVED_EMPTIES: usize = 24;
const TABLE_NODES: u64 = 1 << 21;

/// One position's values for the mover, in eighths of a disc.
struct Probe {
    empties: usize,
    side: Side,
    /// By the column of the effort.
    values: [Option<i32>; EFFORTS],
    truth: i32,
}

/// Searches to the end are slow, so they are made once in a stage, and as far as is affordable.
fn most_confidence(empties: usize) -> Option<u8> {
    match empties {
        _ if empties % 4 != 3 => None,
        ..=23 => Some(4),
        27 => Some(2),
        31 => Some(0),
        _ => None,
    }
}

/// Notes the value of each effort, and gives the best move of the greatest.
fn search(
    glance: &Inquiry,
    empties: usize,
    values: &mut [Option<i32>],
    selective: &mut Selective,
) -> Result<Square, Stopped> {
    let meter = &mut Meter::default();
    let mut inquiry = glance.clone();
    selective.start_afresh(TABLE_NODES);
    for effort in (2..=MEASURED_PLIES.min(empties) as u8).map(Effort::Plies) {
        selective.search(&mut inquiry, effort, meter)?;
        values[effort.column()] = Some(inquiry.estimate().eighths());
    }
    let Some(confidence) = most_confidence(empties) else { return Ok(inquiry.best()) };
    // In play a search to the end follows only a short one, so it must not gain by the table above.
    let mut inquiry = glance.clone();
    selective.start_afresh(TABLE_NODES);
    while inquiry.effort() < Effort::ToTheEnd(confidence) {
        selective.deepen(&mut inquiry, meter)?;
        if (Effort::ToTheEnd(0)..Effort::FULL).contains(&inquiry.effort()) {
            values[inquiry.effort().column()] = Some(inquiry.estimate().eighths());
        }
    }
    Ok(inquiry.best())
}

fn game(seed: u64) -> Result<Vec<Probe>, Stopped> {
    let mut random = Rng::with_seed(seed);
    let random_until = random.usize(44..=56);
    let mut selective = Selective::default();
    let mut solver = Solver::default();
    let mut position = Position::START;
    let mut probes: Vec<Probe> = Vec::new();
    let mut unsolved = 0;
    while position.empty().len() > 4 && !position.is_over() {
        let legal = position.legal_moves();
        let empties = position.empty().len();
        let Some(inquiry) = Inquiry::new(position, legal) else {
            position = position.pass();
            continue;
        };
        if empties > random_until {
            position = position
                .after(legal.iter().nth(random.usize(..legal.len())).unwrap_or(inquiry.best()));
            continue;
        }
        let discs = position.pair();
        let mut values = [None; EFFORTS];
        values[0] =
            Some(with_best_kernel!(|kernel| SHIPPED.evaluate(kernel, discs, &Patterns::of(discs))));
        values[1] = Some(inquiry.estimate().eighths());
        let mut best = search(&inquiry, empties, &mut values, &mut selective)?;
        let side = position.to_move();
        probes.push(Probe { empties, side, values, truth: 0 });
        if empties <= SOLVED_EMPTIES {
            let score = solver.score(position)?.discs() * DISC;
            for probe in &mut probes[unsolved..] {
                probe.truth = if probe.side == side { score } else { -score };
            }
            unsolved = probes.len();
            best = solver.first_key(position, Goal::Best)?.unwrap_or(best);
        }
        position = position.after(best);
    }
    probes.truncate(unsolved);
    Ok(probes)
}

/// The text of `estimate/measured.rs`.
pub(crate) fn measured(seed: u64, games: u64) -> Result<String, Stopped> {
    let mut random = Rng::with_seed(seed);
    let seeds = Vec::from_iter((0..games).map(|_| random.u64(..)));
    let games: Vec<Vec<Probe>> =
        seeds.into_par_iter().with_max_len(1).map(game).collect::<Result<_, _>>()?;
    let probes = Vec::from_iter(games.into_iter().flatten());

    // A spread's last column is for a search to the end.
    let effort_of =
        |column| if column > MEASURED_PLIES { Effort::FULL } else { Effort::Plies(column as u8) };
    let aim = |probe: &Probe, column| {
        if column > MEASURED_PLIES { Some(probe.truth) } else { probe.values[column] }
    };
    let glance =
        table(&probes, SPREADS, 2, |probe, column| Some(aim(probe, column)? - probe.values[0]?));
    let short = table(&probes, SPREADS, 2, |probe, column| {
        let short = Effort::Plies(effort_of(column).probe(probe.empties));
        Some(aim(probe, column)? - probe.values[short.column()]?)
    });
    let errors =
        table(&probes, EFFORTS, 1, |probe, column| Some(probe.truth - probe.values[column]?));
    Ok(format!(
        "//! Written by `cargo xtask fit-search`, in eighths of a disc. Each row is a stage, and the
//! columns are for searches of 0 to {MEASURED_PLIES} plies and then to the end.

use super::effort::{{EFFORTS, SPREADS, STAGES}};

/// The root mean square of the gap between a search and the evaluation.
#[rustfmt::skip]
pub(super) static GLANCE_SPREADS: [[u8; SPREADS]; STAGES] = [\n{glance}];

/// The same between a search and its probe.
#[rustfmt::skip]
pub(super) static PROBE_SPREADS: [[u8; SPREADS]; STAGES] = [\n{short}];

/// The mean error of a search, with a column for each confidence.
#[rustfmt::skip]
pub(super) static ERRORS: [[u8; EFFORTS]; STAGES] = [\n{errors}];
"
    ))
}

/// Each cell is a power mean of gaps. One that was not measured repeats the cell on its left.
fn table(
    probes: &[Probe],
    columns: usize,
    power: i32,
    gap: impl Fn(&Probe, usize) -> Option<i32>,
) -> String {
    let mut text = String::new();
    for stage in 0..STAGES {
        let mut cell = 0.0;
        let mut cells = Vec::new();
        for column in 0..columns {
            let in_stage = probes.iter().filter(|probe| stage_of(probe.empties) == stage);
            let gaps = Vec::from_iter(in_stage.filter_map(|probe| gap(probe, column)));
            if !gaps.is_empty() {
                let total: f64 = gaps.iter().map(|gap| f64::from(gap.abs()).powi(power)).sum();
                cell = (total / gaps.len() as f64).powf(1.0 / f64::from(power));
            }
            cells.push(format!("{:2}", cell.round() as u8));
        }
        let _infallible = writeln!(text, "    [{}], // {}", cells.join(", "), 4 * stage + 5);
    }
    text
}
