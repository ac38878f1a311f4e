//! The tables of how far each effort's results stray.

use std::fmt::Write;

use super::probes::{self, GameKind, Probe};
use crate::solver::{
    Effort, Stopped,
    estimate::{
        effort::{EFFORTS, MEASURED_PLIES, SPREADS, STAGES, stage_of},
        value::is_lopsided,
    },
};

/// The text of `estimate/measured.rs`.
pub(crate) fn measured(seed: u64, games: u64) -> Result<String, Stopped> {
    let probes = probes::of_games(GameKind::CLOSE, seed, games)?;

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
    let probes = probes::of_games(GameKind::LOPSIDED, seed, games)?;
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
