//! The verdict on a lesson.

use std::{io, sync::Arc};

use serde::Serialize;

use super::Args;
use crate::{
    cli::{json, prelude::*},
    lesson::{Lesson, LessonName, Unproved},
    message::{ReportMessage, Ruling},
    puzzle::Soundness,
    solver::Solver,
};

#[derive(Serialize)]
struct Verdict<'a> {
    id: &'a LessonName,
    title: &'a str,
    verdict: &'static str,
    steps: usize,
    exercises: usize,
    failures: Vec<FalseStep>,
}

#[derive(Serialize)]
struct FalseStep {
    step: usize,
    line: Option<usize>,
    cause: String,
}

pub(super) fn check(lesson: &Arc<Lesson>, args: &Args) -> io::Result<Ruling> {
    let mut solver = Solver::default();
    let mut failures = Vec::new();
    let mut ruling = Ruling::Judged(Soundness::Sound);
    for (step, number) in lesson.steps.iter().zip(1..) {
        // Each step has the whole time, so that a hopeless one does not hide the others.
        solver.set_limits(args.timeout.limits());
        let Err(why) = step.prove(&mut solver) else { continue };
        warn(format_args!("{}: step {number}: {why}", step.origin));
        let is_false = ruling == Ruling::Unsound || matches!(why, Unproved::False(_));
        ruling = if is_false { Ruling::Unsound } else { Ruling::Unproven };
        failures.push(FalseStep { step: number, line: step.origin.line, cause: why.to_string() });
    }
    if args.json {
        json::print(&Verdict {
            id: &lesson.id,
            title: &lesson.title,
            verdict: ruling.keyword(),
            steps: lesson.steps.len(),
            exercises: lesson.exercises(),
            failures,
        })?;
    } else {
        let verdict = words(ReportMessage::LessonRuling(lesson.clone(), ruling));
        say(format_args!("{}: {}: {verdict}", lesson.origin, lesson.id.as_str()))?;
    }
    Ok(ruling)
}
