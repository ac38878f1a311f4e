//! A class's results.

use super::prelude::*;
use crate::message::{ClassMessage, Mark, MissedIdea};

/// With a name and the totals, so many columns fit a line of 80.
const COLUMNS: usize = 15;
const WIDEST_NAME: usize = 18;
const IDEAS_LISTED: usize = 5;

pub(super) fn say(message: &ClassMessage) -> Text {
    use ClassMessage::*;
    match message {
        Table(pupils) => table(pupils).into(),
        Exercise { number, name, marks } if marks.is_empty() => {
            text!("{}. {name}: nobody tried it.", format!("{number:3}"), name)
        }
        Exercise { number, name, marks } => text!(
            "{}. {name}: {} of {} solved it, {} at the first try.",
            format!("{number:3}"),
            marks.iter().filter(|mark| mark.solved).count(),
            marks.len(),
            marks.iter().filter(|mark| mark.is_clean()).count(),
            name
        ),
        Ideas(ideas) if ideas.is_empty() => "No exercise with a known idea was missed.".into(),
        Ideas(ideas) => {
            let row = |&MissedIdea { idea, missed, tries }: &MissedIdea| {
                text!(
                    "  {}: missed in {missed} of {}. Lesson: {}",
                    idea_name(idea).capitalised(),
                    counted(tries, "try"),
                    idea.lesson.as_str(),
                    missed
                )
            };
            let rows = ideas.iter().take(IDEAS_LISTED).map(row);
            text!("The ideas that the class missed most:\n{}", Text::joined(rows, "\n"))
        }
        Unmatched { pupil, count } => text!(
            "warning: {pupil} has also answered {} that this set does not have.",
            counted(*count, "exercise"),
            pupil
        ),
        Repeated(pupil) => {
            text!(
                "note: there are several results for {pupil}, and the furthest of each exercise counts.",
                pupil
            )
        }
    }
}

fn table(pupils: &[(String, Vec<Option<Mark>>)]) -> String {
    let count = pupils.first().map_or(0, |(_, marks)| marks.len());
    let width = pupils.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let width = width.min(WIDEST_NAME);
    let cell_width = if count < 100 { 3 } else { count.to_string().len() + 1 };
    let mut lines = Vec::new();
    for from in (0..count).step_by(COLUMNS) {
        let to = (from + COLUMNS).min(count);
        let numbers =
            String::from_iter((from + 1..=to).map(|number| format!("{number:cell_width$}")));
        lines.push(format!(
            "{:width$}{numbers}{}",
            "",
            if to == count { "  Solved  At once" } else { "" }
        ));
        for (name, marks) in pupils {
            let cells = String::from_iter(
                marks[from..to].iter().map(|&mark| format!("{:>cell_width$}", cell(mark))),
            );
            let solved = marks.iter().flatten().filter(|mark| mark.solved).count();
            let clean = marks.iter().flatten().filter(|mark| mark.is_clean()).count();
            let totals = if to == count { format!("{solved:8}{clean:9}") } else { String::new() };
            lines.push(format!("{name:width$.width$}{cells}{totals}"));
        }
        lines.push(String::new());
    }
    lines.push(
        "+ at the first try   2 after two misses or hints   x not solved   . not tried".into(),
    );
    lines.join("\n")
}

fn cell(mark: Option<Mark>) -> String {
    match mark {
        None => ".".into(),
        Some(mark) if mark.is_clean() => "+".into(),
        Some(mark) if mark.solved => mark.slips().min(99).to_string(),
        Some(_) => "x".into(),
    }
}
