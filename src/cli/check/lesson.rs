//! The verdict on a lesson.

use std::io;

use serde_json::json;

use super::Args;
use crate::{
    cli::output::{Status, say, warn},
    lesson::{Lesson, Unproved},
    solver::Solver,
    words::phrase::counted,
};

pub(super) fn check(lesson: &Lesson, args: &Args) -> io::Result<(String, Status)> {
    let mut solver = Solver::new(args.timeout.limits());
    let steps = lesson.steps.iter().zip(1..);
    let failures: Vec<_> = steps
        .filter_map(|(step, number)| Some((step, number, step.prove(&mut solver).err()?)))
        .collect();
    for (step, number, why) in &failures {
        warn(format_args!("{}: step {number}: {why}", step.origin));
    }
    let (verdict, status) = match &failures[..] {
        [] => ("sound", Status::Done),
        all if all.iter().all(|(.., why)| matches!(why, Unproved::Stopped(_))) => {
            ("unproven", Status::OutOfTime)
        }
        _ => ("unsound", Status::Unmet),
    };
    let (steps, exercises) = (lesson.steps.len(), lesson.exercises());
    if args.json {
        let failures: Vec<_> = failures.iter().map(|(step, number, why)| json!({ "step": number, "line": step.origin.line, "cause": why.to_string() })).collect();
        say(
            json!({ "id": lesson.id, "title": lesson.title, "verdict": verdict, "steps": steps, "exercises": exercises, "failures": failures }),
        )?;
    } else {
        say(format_args!(
            "{}: {}: {verdict} ({}, {})",
            lesson.origin,
            lesson.id,
            counted(steps, "step"),
            counted(exercises, "exercise")
        ))?;
    }
    Ok((verdict.into(), status))
}
