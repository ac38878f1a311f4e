//! The commands that print an answer and end.

use super::{check, prelude::*, review::give_or_take};
use crate::{
    message::{ReportMessage, Ruling},
    notation::transcript::write,
    solver::{Effort, Impossible, Reachability},
};

const POPULAR_NAMED: usize = 4;

pub(super) fn say(message: &ReportMessage) -> Text {
    use ReportMessage::*;
    match message {
        Searching { nodes, seconds } => {
            text!("Searching: {nodes} positions in {seconds} s. Ctrl-C stops.", nodes, seconds)
        }

        Heading(name) => heading(name.as_deref()),
        Problem(side, goal) => text!("{side} to move: {}", goal_name(*goal), side),
        Keys(keys) if keys.len() == 1 => text!("Key: {}", and(keys)),
        Keys(keys) => text!("Keys: {}", and(keys)),
        Line(moves) => text!("Line: {}", transcript(moves)),
        NoKey => "No key: every move is refuted.".into(),
        Score(score) => format!("Score: {score}").into(),
        Work { nodes, seconds } => format!("{nodes} nodes in {seconds:.3} s").into(),
        Estimates { side, effort: Effort::Plies(plies) } => {
            text!("Estimates for {side}, not proved, from a search to depth {plies}:", side, plies)
        }
        Estimates { side, effort: Effort::ToTheEnd(_) } => {
            text!("Estimates for {side}, not proved, from the likely lines to the end:", side)
        }
        Estimate(played, estimate) => {
            let about = signed(estimate.discs().round() as i32);
            if estimate.error() > 0.0 {
                text!("{played} about {about}, {}", give_or_take(estimate.error()), played, about)
            } else {
                text!("{played} about {about}", played, about)
            }
        }

        ToMove(side) => text!("{side} to move", side),
        ThePosition => "The position".into(),
        Before(played) => text!("Before {played}", played),
        After(played) => text!("After {played}", played),
        AfterJudged { square, goal, is_met } => {
            let verb = if *is_met { "meets" } else { "misses" };
            text!("After {square}, which {verb} \"{}\"", goal_name(*goal), square, verb)
        }
        RepairNumber(number) => text!("Repair {number}", number),
        Popular(popularity) => {
            let usual =
                popularity.0.iter().take(POPULAR_NAMED).filter(|(_, share)| *share >= 0.005);
            let named =
                usual.map(|&(square, share)| text!("{square} ({})", percent(share), square));
            text!("By estimate, tournament players would choose {}.", Text::joined(named, ", "))
        }
        NoTimeToJudge => {
            "There was no time to judge this move: `outflank solve` can search for longer.".into()
        }

        NoTimeToRecord(origin, why) => {
            format!("error: {origin}: it is left out: {why}; --timeout gives it longer").into()
        }
        Idea(side, goal) => text!("{side} to move, {}", goal_name(*goal), side),
        Unproven(stopped) => text!("unproven: {}.", stopped.to_string()),
        LessonRuling { lesson, ruling: which, claims_proved } => {
            let claims = counted(lesson.claims(), "claim");
            let claims = match *claims_proved {
                all if all == lesson.claims() => claims,
                some => text!("{some} of {claims}", some, claims),
            };
            text!(
                "{} ({}, {}, {claims} proved)",
                ruling(*which),
                counted(lesson.steps.len(), "step"),
                counted(lesson.exercises(), "exercise"),
                claims
            )
        }
        Tally(counts) => {
            let records = counts.iter().map(|(_, count)| count).sum();
            let parts =
                counts.iter().map(|(which, count)| text!("{count} {}", ruling(*which), count));
            text!("{}: {}.", counted(records, "record"), Text::joined(parts, ", "))
        }
        Repairs => "Repairs, each checked:".into(),
        MoreRepairsInJson(count) => text!("--json lists {}.", counted(*count, "change")),
        HowToWriteARepair => "Add --write N to print the puzzle with one of them made.".into(),
        RepairsUnfinished => {
            "Time ran out before every change was tried; --timeout gives more.".into()
        }
        ReachableByItsGame(game) => text!("Reachable: yes, by its own game, {}", write(game)),
        Reachable(answer) => text!("Reachable: {}", reachable(answer)),
        RecordReachable(answer) => text!("reachable: {}", reachable(answer)),
        Impossible(why) => impossible(*why),
        Watching => "Watching for changes. Ctrl-C stops.".into(),

        Mined { games, puzzles } => text!("{games} games, {puzzles} puzzles", games, puzzles),
        MiningTimedOut { puzzles } => {
            text!("Out of time, with {} found.", counted(*puzzles as usize, "puzzle"))
        }
        NothingMined => "No puzzle worth keeping was found.".into(),
    }
}

fn ruling(ruling: Ruling) -> &'static str {
    match ruling {
        Ruling::Judged(soundness) => check::soundness(soundness),
        Ruling::Unsound => "unsound",
        Ruling::Unproven => "unproven",
        Ruling::Unreadable => "unreadable",
    }
}

fn reachable(answer: &Reachability) -> Text {
    match answer {
        Reachability::Yes(game) => text!("yes, by {}", write(game)),
        Reachability::No(why) => text!("no, because {}.", impossible(*why)),
        Reachability::Unknown => {
            "unknown. No game was found in time; --timeout gives the search longer.".into()
        }
    }
}

fn impossible(why: Impossible) -> Text {
    match why {
        Impossible::EmptyCentre(square) => text!("the centre square {square} is empty", square),
        Impossible::CutOff(square) => {
            text!("the disc on {square} is cut off from every line of play", square)
        }
        Impossible::NoLastMove => "no move could have been the last one".into(),
        Impossible::Exhausted => "every way of taking moves back ends short of the start".into(),
    }
}
