//! Checks many records on all cores, prints them in order, and sums up.

use std::{collections::BTreeMap, io, time::Duration};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    Args, Subject, lesson,
    verdict::{self, Checked},
};
use crate::{
    cli::prelude::*,
    message::{ReportMessage, Ruling},
    plain::Spinner,
    puzzle::{Puzzle, Soundness},
    solver::{Limits, Solver, cores},
};

/// Verdicts are printed after each batch of this many, which also bounds the memory.
const BATCH: usize = 256;
/// So many verdicts of two lines each, the tally and a prompt fit a small terminal.
const RECAPPED: usize = 8;
/// With no `--timeout`, all the searches for proof games share this time.
const PROOF_GAME_TIME: Duration = Duration::from_secs(1);

struct Run<'a> {
    args: &'a Args,
    is_alone: bool,
    /// For each search for a proof game.
    game_time: Duration,
    bar: ProgressBar,
    worst: Status,
    /// The verdicts that a watcher needs to have in view at the end.
    recap: Vec<String>,
    /// How many got each ruling, in the order of the rulings' names.
    tally: BTreeMap<&'static str, (Ruling, usize)>,
}

pub(super) fn check_all(subjects: &[Subject], args: &Args) -> Result<Status, Failure> {
    if subjects.is_empty() {
        return Ok(Status::Done);
    }
    let is_alone = subjects.len() == 1;
    let puzzles = subjects.iter().filter_map(Subject::puzzle);
    let gameless: Vec<&Puzzle> = puzzles.filter(|puzzle| puzzle.proof_game().is_none()).collect();
    let mut run = Run {
        args,
        is_alone,
        game_time: args.timeout.timeout.unwrap_or(PROOF_GAME_TIME / gameless.len().max(1) as u32),
        bar: if is_alone { ProgressBar::hidden() } else { ProgressBar::new(subjects.len() as u64) },
        worst: Status::Done,
        recap: Vec::new(),
        tally: BTreeMap::new(),
    };
    for batch in subjects.chunks(BATCH) {
        let results = run.judge(batch);
        let bar = run.bar.clone();
        bar.suspend(|| {
            batch
                .iter()
                .zip(results)
                .try_for_each(|(subject, checked)| run.report(subject, checked))
        })?;
    }
    run.bar.finish_and_clear();
    // These come after every verdict, which must not wait for them.
    if !args.json {
        for puzzle in gameless {
            verdict::print_reachability(puzzle, is_alone, &run.game_limits())?;
        }
    }
    if args.watch && !args.json && !run.recap.is_empty() {
        say(format_args!("\n{}", run.recap.join("\n")))?;
    }
    let summary = words(ReportMessage::Tally(run.tally.into_values().collect()));
    match (is_alone, args.json) {
        (true, _) => {}
        (false, true) => warn(summary),
        (false, false) => say(summary)?,
    }
    Ok(run.worst)
}

impl Run<'_> {
    fn game_limits(&self) -> Limits {
        Limits::default().time(self.game_time)
    }

    /// One record gets all the cores; many get one each, and share the memory.
    fn solver(&self) -> Solver {
        if self.is_alone {
            Solver::default().on_all_cores()
        } else {
            Solver::default().with_table_mb(Solver::DEFAULT_TABLE_MB / cores())
        }
    }

    /// A result for each subject that is a puzzle.
    fn judge(&self, batch: &[Subject]) -> Vec<Option<Checked>> {
        let spinner = self.is_alone.then(Spinner::start);
        let check = |solver: &mut Solver, subject: &Subject| {
            let checked = subject
                .puzzle()
                .map(|puzzle| Checked::of(puzzle, self.args, solver, spinner.as_ref()));
            self.bar.inc(1);
            checked
        };
        batch.par_iter().map_init(|| self.solver(), check).collect()
    }

    fn report(&mut self, subject: &Subject, checked: Option<Checked>) -> io::Result<()> {
        let ruling = match (subject, checked) {
            (Subject::Puzzle(puzzle), Some(checked)) => {
                if self.args.json {
                    checked.print_json(puzzle, &self.game_limits())?;
                } else {
                    checked.print(puzzle, self.is_alone)?;
                }
                let is_of_note =
                    self.is_alone || checked.ruling() != Ruling::Judged(Soundness::Sound);
                if is_of_note && self.recap.len() < RECAPPED {
                    self.recap.push(checked.in_one_line(puzzle));
                }
                checked.ruling()
            }
            (Subject::Puzzle(_), None) => return Ok(()),
            (Subject::Lesson(lesson), _) => lesson::check(lesson, self.args)?,
            (Subject::Unreadable(error), _) => {
                self.worst = self.worst.max(Failure::Read(error.clone()).report());
                Ruling::Unreadable
            }
        };
        self.worst = self.worst.max(match ruling {
            // A record that cannot be read has had its status, which depends on why.
            Ruling::Judged(Soundness::Sound) | Ruling::Unreadable => Status::Done,
            Ruling::Judged(_) | Ruling::Unsound => Status::Unmet,
            Ruling::Unproven => Status::OutOfTime,
        });
        self.tally.entry(ruling.keyword()).or_insert((ruling, 0)).1 += 1;
        Ok(())
    }
}
