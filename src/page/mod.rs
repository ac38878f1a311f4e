//! The exported page: one HTML file that plays in a browser, and prints as a worksheet.
//!
//! Every answer that a pupil can give is put to the activities here, and their views are kept.
//! The page's script only looks them up.

mod packing;
mod recorder;
mod recording;
mod scenes;
mod sheets;
#[cfg(test)]
mod tests;

use std::time::Duration;

use minijinja::{Value, value::Serde};
use rayon::prelude::*;
use serde_json::json;

pub(crate) use recorder::Unrecorded;

use crate::{
    board::Squares,
    browser::say,
    message::{PageMessage, WebLabel},
    notation::Origin,
    teaching::{Material, numbered},
    web,
};
use recording::{AnswerOutcome, Extent, RecordedPart};

const TEMPLATE: &str = include_str!("assets/page.html");
const STYLE: &str = include_str!("assets/paper.css");
const SCRIPT: &str = concat!(
    include_str!("assets/recording.js"),
    include_str!("assets/progress.js"),
    include_str!("assets/tutor.js"),
    include_str!("assets/main.js"),
);

pub(crate) struct PageRequest {
    pub title: Option<String>,
    pub with_answers: bool,
    /// The time to prove an exercise's first move. One that takes longer is left out.
    pub patience: Duration,
}

pub(crate) struct WrittenPage {
    /// Nothing, if all was left out.
    pub html: Option<String>,
    pub left_out: Vec<(Origin, Unrecorded)>,
    /// For the teacher.
    pub notes: Vec<PageMessage>,
}

pub(crate) fn write(
    materials: &[Material],
    request: &PageRequest,
) -> Result<WrittenPage, minijinja::Error> {
    let recorded: Vec<_> = numbered(materials)
        .into_par_iter()
        .map(|(number, own)| scenes::of(own, number, request))
        .collect();
    let mut parts = Vec::new();
    let mut left_out = Vec::new();
    for (material, results) in materials.iter().zip(recorded) {
        let mut scenes = Vec::new();
        for result in results {
            match result {
                Ok(scene) => scenes.push(scene),
                Err(refusal) => left_out.push(refusal),
            }
        }
        if !scenes.is_empty() {
            parts.push(RecordedPart { material, scenes });
        }
    }
    if parts.is_empty() {
        return Ok(WrittenPage { html: None, left_out, notes: Vec::new() });
    }
    let scenes = parts.iter().flat_map(|part| &part.scenes);
    let early = scenes.clone().filter(|scene| matches!(scene.extent, Extent::Turns(_))).count();
    let undefended = scenes.filter(|scene| scene.extent == Extent::OneDefence).count();
    let mut notes = Vec::from_iter(parts.iter().filter_map(doubt_about));
    if early + undefended > 0 {
        notes.push(PageMessage::Shortened { early, undefended });
    }
    if request.with_answers {
        notes.push(PageMessage::WhereAnswersAre);
    }
    Ok(WrittenPage { html: Some(html_of(&parts, request)?), left_out, notes })
}

/// A warning, if it is a puzzle whose keys are not those that its author meant.
fn doubt_about(RecordedPart { material, scenes }: &RecordedPart) -> Option<PageMessage> {
    let Material::Puzzle(puzzle) = material else { return None };
    if puzzle.goal.is_none() || puzzle.position().must_pass() {
        return None;
    }
    let answers = scenes[0].opening.question.as_ref()?.answers.iter();
    let right = answers.filter(|(_, frame)| frame.outcome != AnswerOutcome::Wrong);
    let keys: Squares = right.filter_map(|(name, _)| name.parse().ok()).collect();
    let is_as_meant = keys.len() <= puzzle.solutions && (puzzle.solution.keys() - keys).is_empty();
    (!is_as_meant).then(|| PageMessage::OtherKeys { origin: puzzle.origin.clone(), keys })
}

fn html_of(parts: &[RecordedPart], request: &PageRequest) -> Result<String, minijinja::Error> {
    let title = request.title.clone().unwrap_or_else(|| title_of(parts));
    let mut words = web::labels();
    // Only a live tutor has a use for these.
    words.retain(|label, _| !(WebLabel::EarlierRows..=WebLabel::Update).contains(label));
    let recording = packing::json_of(parts, &words);
    let coordinates = (0..8).map(|at| (at, char::from(b'a' + at), char::from(b'1' + at)));
    let values = json!({
        "title": title,
        "words": words,
        "sheets": sheets::of(parts, &title),
        "answers": if request.with_answers { sheets::answers_of(parts) } else { Vec::new() },
        "lines": [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5],
        "coordinates": Vec::from_iter(coordinates),
    });
    let style = without_comments([web::STAGE_STYLE, STYLE]);
    let script = without_comments([web::STAGE_SCRIPT, SCRIPT]);
    let mut environment = web::templates()?;
    for (name, code) in [("style", style), ("script", script), ("recording", recording)] {
        environment.add_global(name, Value::from_safe_string(code));
    }
    environment.render_named_str("page.html", TEMPLATE, Serde(values))
}

/// A page is mailed, so its code goes without indents and without lines of comment.
fn without_comments(code: [&str; 2]) -> String {
    let mut lines = Vec::new();
    let mut is_in_a_comment = false;
    for line in code.iter().flat_map(|own| own.lines()).map(str::trim) {
        is_in_a_comment |= line.starts_with("/*");
        if !is_in_a_comment && !line.starts_with("//") && !line.is_empty() {
            lines.push(line);
        }
        is_in_a_comment &= !line.ends_with("*/");
    }
    lines.join("\n")
}

fn title_of(parts: &[RecordedPart]) -> String {
    if let [RecordedPart { material: Material::Lesson(lesson), .. }] = parts {
        return lesson.title.clone();
    }
    let puzzles = parts.iter().filter(|part| matches!(part.material, Material::Puzzle(_))).count();
    say(PageMessage::Title { puzzles, lessons: parts.len() - puzzles }).to_string()
}
