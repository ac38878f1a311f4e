//! `outflank class`

mod handed_in;

use std::{cmp::Reverse, collections::BTreeMap, io, time::Duration};

use serde::Serialize;

use super::{json, material, prelude::*};
use crate::{
    board::Played,
    coach::{self, Theme},
    message::{ClassMessage, Mark, MissedIdea},
    notation::{Origin, ReadError},
    page::{Exercise, Material},
    solver::{Limits, Solver},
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
    for row in args.results.iter().flat_map(|input| handed_in::rows_in(input, &exercises)) {
        match row {
            Ok(row) => enrol(row, &mut class),
            Err(error) => status = status.max(Failure::Read(error).report()),
        }
    }
    let rows = Vec::from_iter(class.into_values());
    if args.json {
        print_json(&rows, &exercises)?;
    } else if !rows.is_empty() {
        let (rows, exercises) = without_untried_steps(rows, exercises);
        print(&rows, &exercises)?;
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

/// A course has too many exercises to list those that nobody has reached.
fn without_untried_steps(
    mut rows: Vec<Row>,
    mut exercises: Vec<Exercise>,
) -> (Vec<Row>, Vec<Exercise>) {
    for at in (0..exercises.len()).rev() {
        if exercises[at].puzzle.is_none() && rows.iter().all(|(_, marks)| marks[at].is_none()) {
            exercises.remove(at);
            for (_, marks) in &mut rows {
                marks.remove(at);
            }
        }
    }
    (rows, exercises)
}

fn print(rows: &[Row], exercises: &[Exercise]) -> io::Result<()> {
    let marks_at = |at: usize| Vec::from_iter(rows.iter().filter_map(|(_, marks)| marks[at]));
    let marks = Vec::from_iter((0..exercises.len()).map(marks_at));
    say(format_args!("{}\n", words(ClassMessage::Table(rows.to_vec()))))?;
    for ((exercise, marks), number) in exercises.iter().zip(marks.clone()).zip(1..) {
        say(words(ClassMessage::Exercise { number, name: exercise.name.clone(), marks }))?;
    }
    say(format_args!("\n{}", words(ClassMessage::Ideas(missed_ideas(exercises, &marks)))))
}

/// The most missed first. `marks` has those of each exercise.
fn missed_ideas(exercises: &[Exercise], marks: &[Vec<Mark>]) -> Vec<MissedIdea> {
    let mut by_name = BTreeMap::new();
    for (exercise, marks) in exercises.iter().zip(marks).filter(|(_, marks)| !marks.is_empty()) {
        let Some(idea) = idea_of(exercise) else { continue };
        let tally = by_name.entry(idea.name).or_insert(MissedIdea { idea, missed: 0, tries: 0 });
        tally.missed += marks.iter().filter(|mark| !mark.is_clean()).count();
        tally.tries += marks.len();
    }
    let mut ideas = Vec::from_iter(by_name.into_values().filter(|tally| tally.missed > 0));
    ideas.sort_by_key(|tally| (Reverse(tally.missed), tally.tries));
    ideas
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
