//! The verdict on a lesson.

use std::{io, sync::Arc};

use serde::Serialize;

use crate::{
    cli::{json, options::Timeout, prelude::*},
    lesson::{Lesson, LessonName, Unproved},
    message::{ReportMessage, Ruling},
    puzzle::Soundness,
    solver::Solver,
};

#[derive(Serialize)]
struct LessonFields<'a> {
    id: &'a LessonName,
    title: &'a str,
    verdict: &'static str,
    steps: usize,
    exercises: usize,
    claims: usize,
    claims_proved: usize,
    failures: Vec<FalseStep>,
}

#[derive(Serialize)]
struct FalseStep {
    step: usize,
    line: Option<usize>,
    cause: String,
}

pub(super) fn check(lesson: &Arc<Lesson>, timeout: Timeout, as_json: bool) -> io::Result<Ruling> {
    let mut solver = Solver::default();
    let mut claims_proved = lesson.claims();
    let mut failures = Vec::new();
    let mut ruling = Ruling::Judged(Soundness::Sound);
    for (step, number) in lesson.steps.iter().zip(1..) {
        // Each step has the whole time, so that a hopeless one does not hide the others.
        solver.set_limits(timeout.limits());
        let mut faults = step.unproved_claims(&mut solver);
        claims_proved -= faults.len();
        faults.extend(step.page(&mut solver).err());
        // Once the time is up, each further claim gives the same fault.
        faults.dedup();
        for why in faults {
            warn(format_args!("{}: step {number}: {why}", step.origin));
            let is_false = ruling == Ruling::Unsound || matches!(why, Unproved::False(_));
            ruling = if is_false { Ruling::Unsound } else { Ruling::Unproven };
            failures.push(FalseStep {
                step: number,
                line: step.origin.line,
                cause: why.to_string(),
            });
        }
    }
    if as_json {
        json::print(&LessonFields {
            id: &lesson.id,
            title: &lesson.title,
            verdict: ruling.keyword(),
            steps: lesson.steps.len(),
            exercises: lesson.exercises(),
            claims: lesson.claims(),
            claims_proved,
            failures,
        })?;
    } else {
        let verdict =
            words(ReportMessage::LessonRuling { lesson: lesson.clone(), ruling, claims_proved });
        say(format_args!("{}: {}: {verdict}", lesson.origin, lesson.id.as_str()))?;
    }
    Ok(ruling)
}
