//! Checks many records on all cores, prints them in order, and sums up.

use std::{collections::BTreeMap, time::Duration};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    Args, Subject, lesson,
    verdict::{self, Checked},
};
use crate::{
    cli::{
        output::{Failure, Status, say, warn},
        spinner::Spinner,
    },
    solver::{Limits, Solver, cores},
    words::phrase::counted,
};

/// Verdicts are printed after each batch of this many, which also bounds the memory.
const BATCH: usize = 256;
/// With no `--timeout`, all the searches for proof games share this time.
const PROOF_GAME_TIME: Duration = Duration::from_secs(1);

pub(super) fn check_all(subjects: Vec<Subject>, args: &Args) -> Result<Status, Failure> {
    let is_alone = subjects.len() == 1;
    let gameless = subjects.iter().filter_map(|subject| match subject {
        Subject::Puzzle(puzzle) if puzzle.proof_game().is_none() => Some(puzzle),
        _ => None,
    });
    let share =
        args.timeout.timeout.unwrap_or(PROOF_GAME_TIME / gameless.clone().count().max(1) as u32);
    let game_limits = || Limits::default().time(share);
    let bar =
        if is_alone { ProgressBar::hidden() } else { ProgressBar::new(subjects.len() as u64) };
    // One record gets all the cores; many get one each, and share the memory.
    let new_solver = || {
        if is_alone {
            Solver::default().on_all_cores()
        } else {
            Solver::default().with_table_mb(Solver::DEFAULT_TABLE_MB / cores())
        }
    };
    let (mut worst, mut tally) = (Status::Done, BTreeMap::<String, usize>::new());
    for batch in subjects.chunks(BATCH) {
        let spinner = is_alone.then(Spinner::start);
        let check = |solver: &mut Solver, subject: &Subject| {
            let checked = if let Subject::Puzzle(puzzle) = subject {
                Some(Checked::of(puzzle, args, solver, spinner.as_ref()))
            } else {
                None
            };
            bar.inc(1);
            checked
        };
        let results: Vec<Option<Checked>> = batch.par_iter().map_init(new_solver, check).collect();
        drop(spinner);
        bar.suspend(|| {
            for (subject, checked) in batch.iter().zip(results) {
                let (name, status) = match (subject, checked) {
                    (Subject::Puzzle(puzzle), Some(checked)) if args.json => {
                        checked.print_json(puzzle, &game_limits())?
                    }
                    (Subject::Puzzle(puzzle), Some(checked)) => checked.print(puzzle, is_alone)?,
                    (Subject::Lesson(lesson), _) => lesson::check(lesson, args)?,
                    (Subject::Unreadable(error), _) => {
                        ("unreadable".into(), Failure::Read(error.clone()).report())
                    }
                    (Subject::Puzzle(_), None) => continue,
                };
                worst = worst.max(status);
                *tally.entry(name).or_default() += 1;
            }
            Ok::<_, Failure>(())
        })?;
    }
    bar.finish_and_clear();
    // These come after every verdict, which must not wait for them.
    for puzzle in gameless.filter(|_| !args.json) {
        verdict::print_reachability(puzzle, is_alone, &game_limits())?;
    }
    let counts: Vec<String> = tally.iter().map(|(name, count)| format!("{count} {name}")).collect();
    let summary = format!("{}: {}.", counted(subjects.len(), "record"), counts.join(", "));
    match (is_alone, args.json) {
        (true, _) => {}
        (false, true) => warn(summary),
        (false, false) => say(summary)?,
    }
    Ok(worst)
}
