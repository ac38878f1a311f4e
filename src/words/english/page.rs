//! The exported page, its worksheet, and a class's results.

use super::{account::passage, prelude::*};
use crate::message::{ClassMessage, Mark, MissedIdea, PageMessage};

const LINE: usize = 79;
const TOTALS: &str = "  Solved  At once";
const IDEAS_LISTED: usize = 5;

pub(super) fn say(message: &PageMessage) -> Text {
    use PageMessage::*;
    match message {
        Title { lessons: 0, .. } => "Othello puzzles".into(),
        Title { puzzles: 0, .. } => "Othello lessons".into(),
        Title { .. } => "Othello lessons and puzzles".into(),
        Untitled(number) => text!("Puzzle {number}", number),
        WhereAnswersAre => "note: to see or print the answers, add #answers to the page's address. Print gives the worksheet alone.".into(),
        EndsEarly => "It stops here: the rest has too many branches for this page.".into(),
        NoOtherDefences => "The other defences have too many branches for this page.".into(),
        Defence(square) => text!("What if {square}?", square),
        Key { line, account } => {
            let idea = account.explanation.idea().map(|idea| text!(" Idea: {}.", idea_name(idea)));
            // The words start with the key.
            let moves = (line.len() > 1).then(|| text!("{}. ", transcript(line)));
            text!("{}{}{}", moves.unwrap_or_default(), passage(account, 0), idea.unwrap_or_default())
        }
        OnlyAPass => "The only move is to pass.".into(),
        OtherKeys { origin, keys } => text!(
            "warning: {}: the keys are {}, which is not what its file says; see `outflank check`. The page accepts every correct move.",
            origin.to_string(),
            all_of(*keys)
        ),
        Shortened { early, undefended } => {
            let parts = [(*early, "ends early"), (*undefended, "leaves out the other defences")];
            let said = parts.into_iter().filter(|part| part.0 > 0);
            let said =
                said.map(|(count, what)| text!("{what} in {}", counted(count, "exercise"), what));
            text!("note: to stay small, the page {}, and says so there.", and(said))
        }
    }
}

pub(super) fn say_class(message: &ClassMessage) -> Text {
    use ClassMessage::*;
    match message {
        Table { numbers, pupils } => table(numbers, pupils).into(),
        Exercise { number, name, marks } if marks.is_empty() => {
            text!("{}. {name}: nobody tried it.", format!("{number:>3}"), name)
        }
        Exercise { number, name, marks } => text!(
            "{}. {name}: {} of {} solved it, {} at the first try.",
            format!("{number:>3}"),
            marks.iter().filter(|mark| mark.solved).count(),
            marks.len(),
            marks.iter().filter(|mark| mark.is_clean()).count(),
            name
        ),
        HowToGoOn => "Add --next for a new set on what was missed.".into(),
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
        Ambiguous { pupil, numbers } => text!(
            "warning: {pupil} has a mark whose old code fits {}, so it counts for none of them.",
            and(numbers),
            pupil
        ),
        Repeated(pupil) => {
            text!("note: {pupil} has handed in again, and the later result counts.", pupil)
        }
        Namesake { name, origin } => text!(
            "note: {}: this seems to be another pupil with the same name, and is listed as {name}.",
            origin.to_string(),
            name
        ),
    }
}

/// In as many blocks as it takes to fit the line.
fn table(numbers: &[String], pupils: &[(String, Vec<Option<Mark>>)]) -> String {
    let width = pupils.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let cells = pupils.iter().flat_map(|(_, marks)| marks).map(|&mark| cell(mark).len());
    let cell_width = 1 + cells.chain(numbers.iter().map(String::len)).fold(2, usize::max);
    let columns = (LINE.saturating_sub(width + TOTALS.len()) / cell_width).max(1);
    let row = |name: &str, cells: Vec<String>, totals: String| {
        let cells = String::from_iter(cells.iter().map(|cell| format!("{cell:>cell_width$}")));
        format!("{name:width$}{cells}{totals}")
    };
    let mut lines = Vec::new();
    for from in (0..numbers.len()).step_by(columns) {
        let to = (from + columns).min(numbers.len());
        let at_the_end = |totals: String| if to == numbers.len() { totals } else { String::new() };
        lines.push(row("", numbers[from..to].into(), at_the_end(TOTALS.into())));
        for (name, marks) in pupils {
            let solved = marks.iter().flatten().filter(|mark| mark.solved).count();
            let clean = marks.iter().flatten().filter(|mark| mark.is_clean()).count();
            let cells = marks[from..to].iter().map(|&mark| cell(mark)).collect();
            lines.push(row(name, cells, at_the_end(format!("{solved:8}{clean:9}"))));
        }
        lines.push(String::new());
    }
    lines.push(
        "+ at once   2m after 2 misses   1h after 1 hint   x not solved   . not tried".into(),
    );
    lines.join("\n")
}

fn cell(mark: Option<Mark>) -> String {
    let part = |count: u32, letter| {
        if count > 0 { format!("{}{letter}", count.min(99)) } else { String::new() }
    };
    match mark {
        None => ".".into(),
        Some(mark) if mark.is_clean() => "+".into(),
        Some(mark) if mark.solved => part(mark.misses, 'm') + &part(mark.hints, 'h'),
        Some(_) => "x".into(),
    }
}
