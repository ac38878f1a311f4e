//! The verdict on a lesson.

use std::{io, sync::Arc};

use serde_json::json;

use crate::{
    cli::{json, options::Timeout, prelude::*},
    lesson::{Lesson, Unproved},
    message::{ReportMessage, Ruling},
    puzzle::Soundness,
    solver::Solver,
};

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
            let cause = why.to_string();
            failures.push(json!({"step": number, "line": step.origin.line, "cause": cause}));
        }
    }
    if as_json {
        json::print(&json!({
            "id": lesson.id,
            "title": lesson.title,
            "verdict": ruling.keyword(),
            "steps": lesson.steps.len(),
            "exercises": lesson.exercises(),
            "claims": lesson.claims(),
            "claims_proved": claims_proved,
            "failures": failures,
        }))?;
    } else {
        let verdict =
            words(ReportMessage::LessonRuling { lesson: lesson.clone(), ruling, claims_proved });
        say(format_args!("{}: {}: {verdict}", lesson.origin, lesson.id.as_str()))?;
    }
    Ok(ruling)
}
