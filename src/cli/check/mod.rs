//! `outflank check`

mod fields;
mod lesson;
mod puzzle;
mod watch;

use std::{collections::BTreeMap, io, num::NonZeroUsize, time::Duration};

use indicatif::ProgressBar;
use puzzle::{CheckedPuzzle, print_reachability, write_repair};
use rayon::prelude::*;

use super::{
    material::{self, Materials},
    options::Timeout,
    prelude::*,
};
use crate::{
    message::{ReportMessage, Ruling},
    notation::{Origin, ReadError, Source, is_toml},
    plain::Spinner,
    puzzle::{Puzzle, Soundness, read_source},
    solver::{Goal, Limits, Solver, cores},
    teaching::Material,
};

/// Verdicts are printed after each batch of this many, which also bounds the memory.
const BATCH: usize = 256;
/// So many verdicts of two lines each fit a small terminal, with the tally and a prompt.
const RECAPPED: usize = 8;
/// With no `--timeout`, all the searches for proof games share this time.
const PROOF_GAME_TIME: Duration = Duration::from_secs(1);

/// Judge puzzle ideas, and prove lessons
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank check rulebook-1 --goal \"corner in 3\" --repair")]
pub(super) struct Args {
    /// Ids, files, folders, - for standard input, or boards and games themselves
    #[arg(required = true)]
    input: Vec<String>,
    /// Judge by this goal [default: the puzzle's, else the goals that suit the position]
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    /// Find the smallest changes that make an unsound idea sound
    #[arg(long)]
    repair: bool,
    /// With --repair: print the puzzle with repair N made, as a puzzle file
    #[arg(long, value_name = "N", requires = "repair", conflicts_with_all = ["watch", "json"])]
    write: Option<NonZeroUsize>,
    /// Check again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    ply: PlyOption,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let read_all = || to_check(material::read_all(&args.input, args.ply, env), args.goal);
    let check = || check_all(&read_all(), args);
    let Some(number) = args.write else {
        return if args.watch { watch::watch(&args.input, check) } else { check() };
    };
    // The repaired file keeps its comments, so its text is needed too, and standard input can be
    // read only once.
    let (records, typed) = match &args.input[..] {
        [input] if input == "-" => {
            let source = Source::read(Origin::standard_input(), io::stdin())?;
            let read = read_source(source.clone()).map(|puzzle| puzzle.map(Material::from));
            (to_check(material::cut(read.collect(), args.ply), args.goal), Some(source))
        }
        _ => (read_all(), None),
    };
    match &records[..] {
        [Err(_)] => check_all(&records, args),
        [Ok(Material::Puzzle(puzzle))] => {
            let file = typed.or_else(|| Source::open(puzzle.origin.path.as_deref()?).ok());
            write_repair(puzzle, file.filter(is_toml).as_ref(), number, args.timeout)
        }
        _ => {
            let help =
                "give it in a file of its own, or repair it in its pack with `outflank edit`";
            Err(ReadError::new(Origin::named("--write"), "this takes one puzzle", help).into())
        }
    }
}

/// Gives the puzzles the goal of `--goal`. A record that is skipped gets its warning, and no verdict.
fn to_check(all: Materials, goal: Option<Goal>) -> Materials {
    let mut records = Vec::new();
    for record in all {
        match record {
            Ok(Material::Puzzle(puzzle)) => records.push(Ok(puzzle.for_goal(goal).into())),
            Err(warning) if warning.is_skip() => warn(warning.report()),
            other => records.push(other),
        }
    }
    records
}

fn puzzle_in(record: &Result<Material, ReadError>) -> Option<&Puzzle> {
    if let Ok(Material::Puzzle(puzzle)) = record { Some(puzzle) } else { None }
}

/// Checks many records on all cores, prints them in order, and sums up.
struct Checker<'a> {
    args: &'a Args,
    is_alone: bool,
    /// For each search for a proof game.
    game_time: Duration,
    bar: ProgressBar,
    worst: Status,
    /// The verdicts that `--watch` repeats at the end, so that they stay in view.
    recap: Vec<String>,
    /// How many got each ruling, in the order of the rulings' names.
    tally: BTreeMap<&'static str, (Ruling, usize)>,
}

fn check_all(records: &[Result<Material, ReadError>], args: &Args) -> Result<Status, Failure> {
    if records.is_empty() {
        return Ok(Status::Done);
    }
    let is_alone = records.len() == 1;
    let puzzles = records.iter().filter_map(puzzle_in);
    let gameless: Vec<&Puzzle> = puzzles.filter(|puzzle| puzzle.proof_game().is_none()).collect();
    let mut checker = Checker {
        args,
        is_alone,
        game_time: args.timeout.timeout.unwrap_or(PROOF_GAME_TIME / gameless.len().max(1) as u32),
        bar: if is_alone { ProgressBar::hidden() } else { ProgressBar::new(records.len() as u64) },
        worst: Status::Done,
        recap: Vec::new(),
        tally: BTreeMap::new(),
    };
    for batch in records.chunks(BATCH) {
        let results = checker.judge(batch);
        let bar = checker.bar.clone();
        let mut judged = batch.iter().zip(results);
        bar.suspend(|| judged.try_for_each(|(record, checked)| checker.report(record, checked)))?;
    }
    checker.bar.finish_and_clear();
    // Proof games are slow to find, so they come after all the verdicts.
    if !args.json {
        for puzzle in gameless {
            print_reachability(puzzle, is_alone, &checker.game_limits())?;
        }
    }
    if args.watch && !args.json && !checker.recap.is_empty() {
        say(format_args!("\n{}", checker.recap.join("\n")))?;
    }
    let summary = words(ReportMessage::Tally(checker.tally.into_values().collect()));
    match (is_alone, args.json) {
        (true, _) => {}
        (false, true) => warn(summary),
        (false, false) => say(summary)?,
    }
    Ok(checker.worst)
}

impl Checker<'_> {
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

    /// A result for each record that is a puzzle.
    fn judge(&self, batch: &[Result<Material, ReadError>]) -> Vec<Option<CheckedPuzzle>> {
        let Args { timeout, repair, .. } = *self.args;
        let spinner = self.is_alone.then(Spinner::start);
        let check = |solver: &mut Solver, record: &Result<Material, ReadError>| {
            let checked = puzzle_in(record)
                .map(|puzzle| CheckedPuzzle::of(puzzle, timeout, repair, solver, spinner.as_ref()));
            self.bar.inc(1);
            checked
        };
        batch.par_iter().map_init(|| self.solver(), check).collect()
    }

    fn report(
        &mut self,
        record: &Result<Material, ReadError>,
        checked: Option<CheckedPuzzle>,
    ) -> io::Result<()> {
        let ruling = match (record, checked) {
            (Ok(Material::Puzzle(puzzle)), Some(checked)) => {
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
            (Ok(Material::Puzzle(_)), None) => return Ok(()),
            (Ok(Material::Lesson(lesson)), _) => {
                lesson::check(lesson, self.args.timeout, self.args.json)?
            }
            (Err(error), _) => {
                Failure::Read(error.clone()).report();
                Ruling::Unreadable
            }
        };
        self.worst = self.worst.max(match ruling {
            Ruling::Judged(Soundness::Sound) => Status::Done,
            Ruling::Unreadable => Status::BadInput,
            Ruling::Judged(_) | Ruling::Unsound => Status::Unmet,
            Ruling::Unproven => Status::OutOfTime,
        });
        self.tally.entry(ruling.keyword()).or_insert((ruling, 0)).1 += 1;
        Ok(())
    }
}
