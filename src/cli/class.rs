//! `outflank class`

use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::Path,
    time::Duration,
};

use serde::Serialize;

use super::{json, material, prelude::*};
use crate::{
    board::Played,
    coach::{self, Theme},
    message::{ClassMessage, Mark},
    notation::{Origin, ReadError, Source, one_line_of},
    page::{Exercise, Material, PupilResult, read_results},
    solver::{Limits, Solver},
    store::{Export, inputs_in},
};

/// To find the idea of a puzzle that declares none.
const TIME_FOR_AN_IDEA: Duration = Duration::from_secs(2);

/// Tabulate your pupils' results: who solved what, and the ideas that the class missed most
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank class week3.toml results/")]
pub(super) struct Args {
    /// What the page was made from: a pack, a folder, a lesson, or `course`
    pack: String,
    /// Results from the page and exports of progress: files, folders, - for standard input, or a result itself
    #[arg(required = true)]
    results: Vec<String>,
    /// Print one JSON object for each pupil and puzzle
    #[arg(long)]
    json: bool,
}

/// A pupil's name, and their mark for each exercise that they tried.
type Row = (String, Vec<Option<Mark>>);

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (materials, mut status) =
        material::readable(std::slice::from_ref(&args.pack), Ply::default(), env);
    let exercises = Vec::from_iter(materials.iter().flat_map(Material::exercises));
    if exercises.is_empty() {
        let refusal = ReadError::new(Origin::named(&args.pack), "this has no exercises", "");
        return if status == Status::Done { Err(refusal.into()) } else { Ok(status) };
    }
    let mut class = BTreeMap::<String, Row>::new();
    for row in args.results.iter().flat_map(|input| rows_in(input, &exercises)) {
        match row {
            Ok(row) => enrol(row, &mut class),
            Err(error) => status = status.max(Failure::Read(error).report()),
        }
    }
    let rows = Vec::from_iter(class.into_values());
    if args.json {
        print_json(&rows, &exercises)?;
    } else if !rows.is_empty() {
        print(rows, &exercises)?;
    }
    Ok(status)
}

/// A pupil may hand in again, after more work.
fn enrol((pupil, marks): Row, class: &mut BTreeMap<String, Row>) {
    let Some((_, earlier)) = class.get_mut(&pupil.to_lowercase()) else {
        class.insert(pupil.to_lowercase(), (pupil, marks));
        return;
    };
    warn(words(ClassMessage::Repeated(pupil)));
    for (earlier, later) in earlier.iter_mut().zip(marks) {
        *earlier = later.max(*earlier);
    }
}

fn rows_in(input: &str, exercises: &[Exercise]) -> Vec<Result<Row, ReadError>> {
    let path = Path::new(input);
    let source = match input {
        "-" => Source::read(Origin::named("standard input"), io::stdin()),
        _ if path.is_dir() => {
            return match inputs_in(path) {
                Ok(files) => files.iter().flat_map(|file| rows_in(file, exercises)).collect(),
                Err(error) => vec![Err(error)],
            };
        }
        _ if !path.exists() && !read_results(input).is_empty() => {
            Ok(Source::new(Origin::argument(), input))
        }
        _ => Source::open(path),
    };
    match source {
        Ok(source) if source.text().trim_start().starts_with('{') => {
            vec![row_of_export(&source, exercises)]
        }
        Ok(source) => rows_of_results(&source, exercises),
        Err(error) => vec![Err(error)],
    }
}

fn rows_of_results(source: &Source, exercises: &[Exercise]) -> Vec<Result<Row, ReadError>> {
    let results = read_results(source.text());
    if results.is_empty() {
        let help = "a result starts with \"outflank result\", and an export comes from `outflank stats --export`";
        return vec![Err(ReadError::new(
            source.origin().clone(),
            "there is no result in this",
            help,
        ))];
    }
    let row = |(start, read): (usize, Result<PupilResult, _>)| {
        let PupilResult { pupil, marks } = read.map_err(|fault| source.error(fault))?;
        let is_known = |code: &&_| exercises.iter().any(|exercise| exercise.code == **code);
        let count = marks.len() - marks.keys().filter(is_known).count();
        if count == marks.len() && count > 0 {
            let cause = format!("the result of {pupil} is for another set");
            return Err(ReadError::new(
                source.origin_at(start),
                cause,
                "give the pack that their page was made from",
            ));
        } else if count > 0 {
            warn(words(ClassMessage::Unmatched { pupil: pupil.clone(), count }));
        }
        Ok((pupil, exercises.iter().map(|exercise| marks.get(&exercise.code).copied()).collect()))
    };
    results.into_iter().map(row).collect()
}

/// An export has no name in it, so the pupil is called after the file.
fn row_of_export(source: &Source, exercises: &[Exercise]) -> Result<Row, ReadError> {
    let refusal = |cause: String, help| ReadError::new(source.origin().clone(), cause, help);
    let export = Export::parse(source.text())
        .map_err(|why| refusal(why, "it may have been cut off; ask for it again"))?;
    let mut by_identity = HashMap::<&str, Mark>::new();
    for entry in export.attempts() {
        let mark = by_identity.entry(&entry.identity).or_default();
        if !mark.solved {
            let misses = mark.misses.saturating_add(entry.misses);
            *mark = Mark {
                solved: entry.solved,
                misses,
                hints: mark.hints.saturating_add(entry.hints),
            };
        }
    }
    let mark_of =
        |exercise: &Exercise| by_identity.get(exercise.puzzle?.identity().as_str()).copied();
    let marks = Vec::from_iter(exercises.iter().map(mark_of));
    if marks.iter().all(Option::is_none) {
        let cause = "this export has no attempt at any puzzle of the set";
        return Err(refusal(cause.into(), "the pupil solves them with `outflank puzzle PACK`"));
    }
    let stem = Path::new(source.name()).file_stem().unwrap_or_default();
    Ok((one_line_of(&stem.to_string_lossy()), marks))
}

#[derive(Serialize)]
struct Cell<'a> {
    pupil: &'a str,
    id: &'a str,
    tried: bool,
    #[serde(flatten)]
    mark: Mark,
}

fn print_json(rows: &[Row], exercises: &[Exercise]) -> io::Result<()> {
    for (pupil, marks) in rows {
        for (exercise, mark) in exercises.iter().zip(marks) {
            json::print(&Cell {
                pupil,
                id: &exercise.id,
                tried: mark.is_some(),
                mark: mark.unwrap_or_default(),
            })?;
        }
    }
    Ok(())
}

fn print(rows: Vec<Row>, exercises: &[Exercise]) -> io::Result<()> {
    let mut lines = Vec::new();
    let mut ideas = Vec::<(Theme, usize, usize)>::new();
    for (at, exercise) in exercises.iter().enumerate() {
        let marks = Vec::from_iter(rows.iter().filter_map(|(_, marks)| marks[at]));
        let missed = marks.iter().filter(|mark| !mark.is_clean()).count();
        if let Some(idea) = idea_of(exercise).filter(|_| !marks.is_empty()) {
            match ideas.iter_mut().find(|(own, ..)| *own == idea) {
                Some(tally) => *tally = (idea, tally.1 + missed, tally.2 + marks.len()),
                None => ideas.push((idea, missed, marks.len())),
            }
        }
        lines.push(
            words(ClassMessage::Exercise { number: at + 1, name: exercise.name.clone(), marks })
                .to_string(),
        );
    }
    ideas.retain(|&(_, missed, _)| missed > 0);
    ideas.sort_by_key(|&(_, missed, tries)| (std::cmp::Reverse(missed), tries));
    let table = words(ClassMessage::Table(rows));
    say(format_args!("{table}\n\n{}\n\n{}", lines.join("\n"), words(ClassMessage::Ideas(ideas))))
}

fn idea_of(exercise: &Exercise) -> Option<Theme> {
    exercise.idea.or_else(|| {
        let puzzle = exercise.puzzle?;
        let solver = &mut Solver::new(Limits::default().time(TIME_FOR_AN_IDEA));
        let goal = puzzle.playable_goal(solver).ok()?;
        let key = solver.clearest_key(puzzle.position(), goal).ok()??;
        coach::explain(solver, Played::of(puzzle.position(), key), Some(goal)).ok()?.idea()
    })
}
