//! `outflank class`

mod handed_in;
mod roll;

use std::{cmp::Reverse, collections::BTreeMap, io, time::Duration};

use serde::Serialize;

use roll::{Pupil, roll_of};

use super::{json, material, prelude::*};
use crate::{
    board::Played,
    coach::{self, Theme},
    message::{ClassMessage, Mark, MissedIdea},
    notation::{Origin, ReadError},
    page::{Exercise, exercises_of},
    solver::{Limits, Solver},
};

/// To find the idea of a puzzle that declares none.
const TIME_FOR_AN_IDEA: Duration = Duration::from_secs(2);

/// Tabulate your pupils' results: who solved what, and the ideas that the class missed most
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank class week3.toml results/")]
pub(super) struct Args {
    /// What the page was made from: a pack, a folder, an id, a lesson, or `course`. More of these may follow
    pack: String,
    /// Results from the page and exports of progress: files, folders, - for standard input, or a result itself
    #[arg(required = true)]
    results: Vec<String>,
    #[command(flatten)]
    ply: Ply,
    /// Print one JSON object for each pupil and puzzle
    #[arg(long)]
    json: bool,
}

impl Args {
    /// What the page was made from, and what the pupils handed in.
    fn inputs(&self, env: &Env) -> (Vec<String>, &[String]) {
        let is_material = |input: &&String| {
            !handed_in::is_handed_in(input)
                && material::read_all(std::slice::from_ref(input), Ply::default(), env)
                    .iter()
                    .any(Result::is_ok)
        };
        let more = self.results[..self.results.len() - 1].iter().take_while(is_material).count();
        let (set, results) = self.results.split_at(more);
        ([std::slice::from_ref(&self.pack), set].concat(), results)
    }
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (set, results) = args.inputs(env);
    let (materials, mut status) = material::readable(&set, args.ply, env);
    let exercises = exercises_of(&materials);
    if exercises.is_empty() {
        let refusal = ReadError::new(Origin::named(&args.pack), "this has no exercises", "");
        return if status == Status::Done { Err(refusal.into()) } else { Ok(status) };
    }
    let mut handed_in = Vec::new();
    for pupil in results.iter().flat_map(|input| handed_in::pupils_in(input, &exercises)) {
        match pupil {
            Ok(pupil) => handed_in.push(pupil),
            Err(error) => status = status.max(Failure::Read(error).report()),
        }
    }
    let rows = roll_of(handed_in);
    if args.json {
        print_json(&rows, &exercises)?;
    } else if !rows.is_empty() {
        let (rows, exercises) = without_untried_steps(rows, exercises);
        print(&rows, &exercises)?;
    }
    Ok(status)
}

#[derive(Serialize)]
struct Cell<'a> {
    pupil: &'a str,
    id: &'a str,
    tried: bool,
    #[serde(flatten)]
    mark: Mark,
}

fn print_json(rows: &[Pupil], exercises: &[Exercise]) -> io::Result<()> {
    for Pupil { name: pupil, marks, .. } in rows {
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
    mut rows: Vec<Pupil>,
    mut exercises: Vec<Exercise>,
) -> (Vec<Pupil>, Vec<Exercise>) {
    for at in (0..exercises.len()).rev() {
        if exercises[at].puzzle.is_none() && rows.iter().all(|pupil| pupil.marks[at].is_none()) {
            exercises.remove(at);
            for Pupil { marks, .. } in &mut rows {
                marks.remove(at);
            }
        }
    }
    (rows, exercises)
}

fn print(rows: &[Pupil], exercises: &[Exercise]) -> io::Result<()> {
    let marks_at = |at: usize| Vec::from_iter(rows.iter().filter_map(|pupil| pupil.marks[at]));
    let marks = Vec::from_iter((0..exercises.len()).map(marks_at));
    let numbers = exercises.iter().map(|exercise| exercise.number.clone()).collect();
    let pupils = rows.iter().map(|pupil| (pupil.name.clone(), pupil.marks.clone())).collect();
    say(format_args!("{}\n", words(ClassMessage::Table { numbers, pupils })))?;
    for (Exercise { number, name, .. }, marks) in exercises.iter().zip(marks.clone()) {
        say(words(ClassMessage::Exercise { number: number.clone(), name: name.clone(), marks }))?;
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
