//! The tables of how far each effort's results stray, from games that the search plays against itself.
//!
//! In the ending the truth is the exact score. Before that, it is the exact score that the game
//! reaches there, or its result if it ends sooner, so it includes the players' own mistakes.

use std::fmt::Write;

use fastrand::Rng;
use rayon::prelude::*;

use super::self_play::random_position;
use crate::{
    board::{Position, Score, Side, Square, kernel::with_best_kernel},
    solver::{
        Effort, Goal, Inquiry, Solver, Stopped,
        estimate::{
            DISC, Patterns, SHIPPED,
            effort::{EFFORTS, MEASURED_PLIES, SPREADS, STAGES, stage_of},
            value::is_lopsided,
        },
        limits::Meter,
        selective::Selective,
    },
};

const TABLE_NODES: u64 = 1 << 21;

/// The text of `estimate/measured.rs`.
pub(crate) fn measured(seed: u64, games: u64) -> Result<String, Stopped> {
    let probes = probe_games(GameKind::CLOSE, seed, games)?;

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

/// The root mean square of the gap between a search and the evaluation.
#[rustfmt::skip]
pub(super) static GLANCE_SPREADS: [[u8; {SPREADS}]; {STAGES}] = [\n{glance}];

/// The same between a search and its probe.
#[rustfmt::skip]
pub(super) static PROBE_SPREADS: [[u8; {SPREADS}]; {STAGES}] = [\n{short}];

/// The mean error of a search, with a column for each confidence.
#[rustfmt::skip]
pub(super) static ERRORS: [[u8; {EFFORTS}]; {STAGES}] = [\n{errors}];
"
    ))
}

/// The text of `estimate/measured_lopsided.rs`.
pub(crate) fn measured_lopsided(seed: u64, games: u64) -> Result<String, Stopped> {
    let probes = probe_games(GameKind::LOPSIDED, seed, games)?;
    let errors = table(&probes, EFFORTS, 1, |probe, column| {
        let value = probe.values[column].filter(|&value| is_lopsided(value))?;
        Some(probe.truth - value)
    });
    Ok(format!(
        "//! Written by `cargo xtask fit-search --lopsided`, and laid out as `measured.rs` is.

/// The mean error of a search whose value is lopsided.
#[rustfmt::skip]
pub(super) static LOPSIDED_ERRORS: [[u8; {EFFORTS}]; {STAGES}] = [\n{errors}];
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

/// How games start, and how much is spent on them.
#[derive(Clone, Copy)]
struct GameKind {
    start: fn(&mut Rng) -> Position,
    plies: usize,
    solved_empties: usize,
    /// For a search to the end, at this many empties. They are slow, so there is one in a stage.
    confidences: &'static [(usize, u8)],
}

impl GameKind {
    pub const CLOSE: GameKind = GameKind {
        start: |random| random_position(random.usize(44..=56), random),
        plies: MEASURED_PLIES,
        solved_empties: 24,
        confidences: &[(7, 4), (11, 4), (15, 4), (19, 4), (23, 4), (27, 2), (31, 0)],
    };

    /// These are far slower to solve and differ more, so the time goes on games and not on depth.
    pub const LOPSIDED: GameKind = GameKind {
        start: lopsided_position,
        plies: 8,
        solved_empties: 19,
        confidences: &[(7, 4), (11, 4), (15, 4), (19, 3), (23, 0)],
    };
}

/// One position's values for the mover, in eighths of a disc.
struct Probe {
    pub empties: usize,
    side: Side,
    /// By the column of the effort.
    pub values: [Option<i32>; EFFORTS],
    pub truth: i32,
}

/// Notes the value of each effort, and gives the best move of the greatest.
fn search(
    glance: &Inquiry,
    empties: usize,
    kind: GameKind,
    values: &mut [Option<i32>],
    selective: &mut Selective,
) -> Result<Square, Stopped> {
    let meter = &mut Meter::default();
    let mut inquiry = glance.clone();
    selective.start_afresh(TABLE_NODES);
    for effort in (2..=kind.plies.min(empties) as u8).map(Effort::Plies) {
        selective.search(&mut inquiry, effort, meter)?;
        values[effort.column()] = Some(inquiry.estimate().eighths());
    }
    let Some(&(_, confidence)) = kind.confidences.iter().find(|&&(at, _)| at == empties) else {
        return Ok(inquiry.best());
    };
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

/// Early ones are rare, so a stage gets many tries before another is drawn.
fn lopsided_position(random: &mut Rng) -> Position {
    const TRIES: usize = 200;
    let looks_lopsided = |position: &Position| {
        let glance = Inquiry::new(*position, position.legal_moves()).map(|it| it.estimate());
        glance.is_some_and(|glance| is_lopsided(glance.eighths()) && !glance.is_proved_wipe_out())
    };
    loop {
        let empties = random.usize(25..=56);
        let mut tries = (0..TRIES).map(|_| random_position(empties, random));
        if let Some(position) = tries.find(looks_lopsided) {
            return position;
        }
    }
}

/// Gives the probes that wait for one their truth, from the score of one side.
fn settle(probes: &mut [Probe], side: Side, score: Score) {
    for probe in probes {
        probe.truth = if probe.side == side { score } else { -score }.discs() * DISC;
    }
}

fn game(kind: GameKind, seed: u64) -> Result<Vec<Probe>, Stopped> {
    let mut position = (kind.start)(&mut Rng::with_seed(seed));
    let mut selective = Selective::default();
    let mut solver = Solver::default();
    let mut probes: Vec<Probe> = Vec::new();
    let mut settled = 0;
    while position.empty().len() > 4 && !position.is_over() {
        let empties = position.empty().len();
        let Some(inquiry) = Inquiry::new(position, position.legal_moves()) else {
            position = position.pass();
            continue;
        };
        if inquiry.estimate().is_proved_wipe_out() {
            position = position.after(inquiry.best());
            continue;
        }
        let discs = position.pair();
        let mut values = [None; EFFORTS];
        values[0] =
            Some(with_best_kernel!(|kernel| SHIPPED.evaluate(kernel, discs, &Patterns::of(discs))));
        values[1] = Some(inquiry.estimate().eighths());
        let mut best = search(&inquiry, empties, kind, &mut values, &mut selective)?;
        let side = position.to_move();
        probes.push(Probe { empties, side, values, truth: 0 });
        if empties <= kind.solved_empties {
            settle(&mut probes[settled..], side, solver.score(position)?);
            settled = probes.len();
            best = solver.first_key(position, Goal::Best)?.unwrap_or(best);
        }
        position = position.after(best);
    }
    // A game that ended early is where the estimates were furthest out, so it has to count.
    settle(&mut probes[settled..], position.to_move(), solver.score(position)?);
    Ok(probes)
}

fn probe_games(kind: GameKind, seed: u64, games: u64) -> Result<Vec<Probe>, Stopped> {
    let mut random = Rng::with_seed(seed);
    let seeds = Vec::from_iter((0..games).map(|_| random.u64(..)));
    let played = seeds.into_par_iter().with_max_len(1).map(|seed| game(kind, seed));
    let games: Vec<Vec<Probe>> = played.collect::<Result<_, _>>()?;
    Ok(games.into_iter().flatten().collect())
}
