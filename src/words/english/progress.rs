//! The player's progress.

use super::{games::level_name, prelude::*, quiz};
use crate::{
    message::ProgressMessage,
    practice::{
        Days, GameTally, ImportError, Imported, SETTLING_ATTEMPTS, Skill, StoreFailure, Summary,
    },
};

pub(super) fn say(message: &ProgressMessage, face: Face) -> Text {
    use ProgressMessage::*;
    match message {
        Rating { before, after } if after < before => format!(
            "Only the first try counts, so your rating is now {after:.0} ({:+.0}).",
            after - before
        )
        .into(),
        Rating { before, after } => {
            format!("Your rating: {after:.0} ({:+.0}).", after - before).into()
        }
        Streak(length) => text!("Your streak is {length}.", length),
        StreakEnds(length) => text!("The streak ends at {length}.", length),
        #[cfg(feature = "program")]
        StoreFails(StoreFailure::Unusable(why)) => text!("Progress is not being saved: {why}", why),
        #[cfg(feature = "program")]
        SaveFailed(StoreFailure::Unusable(why)) => text!("This could not be saved: {why}", why),
        StoreFails(StoreFailure::PartlyDamaged(changes))
        | SaveFailed(StoreFailure::PartlyDamaged(changes)) => text!(
            "Passing over {} that cannot be read. The rest of your progress is whole.",
            counted(*changes, "saved change")
        ),
        Lines(lines) => Text::joined(
            lines.iter().map(|line| say(line, face)).filter(|line| !line.is_empty()),
            "\n",
        ),
        Title => "Your progress".into(),
        Strength(skill) => strength(*skill),
        RatingIsHidden => "Your rating is hidden.".into(),
        Puzzles { summary, best_streak } => puzzles(summary, *best_streak),
        Quiz(_, tally) if tally.tried == 0 => Text::EMPTY,
        Quiz(kind, tally) => {
            text!("{}: {} of {} right.", quiz::name(*kind), tally.clean, tally.tried)
        }
        Lessons { done, placed: 0, of } => text!("Lessons: {done} of {of} done.", done, of),
        Lessons { done, placed, of } => text!(
            "Lessons: {done} of {of} done, and {placed} passed by placement.",
            done,
            of,
            placed
        ),
        Games(tally) => games(tally),
        Days(count) => days(*count),
        ThemeHeadings if face == Face::Browser => "Solved at the first try, by theme".into(),
        Theme(name, tally) if face == Face::Browser => {
            text!("{}\t{} of {}", theme_name(name), tally.clean, tally.tried)
        }
        ThemeHeadings => "Theme            first try".into(),
        Theme(name, tally) => {
            let name = theme_name(name);
            format!("{name:16.16} {:>3} of {}", tally.clean, tally.tried).into()
        }
        Chart => "Your rating, by rated puzzle".into(),
        NotImported(error) => import_error(error),
        Imported(counts) => imported(*counts),
    }
}

fn imported(counts: Imported) -> Text {
    let news = counts_above_zero(&[
        (counts.attempts, "new attempt"),
        (counts.games, "game"),
        (counts.lines, "repertoire line"),
        (counts.analyses, "analysis"),
        (counts.notes, "note"),
    ]);
    let gone = counts_above_zero(&[
        (counts.removed_lines, "repertoire line"),
        (counts.removed_analyses, "analysis"),
    ]);
    let mut text = if news.is_empty() {
        "Imported no new attempts, games, lines or analyses.".into()
    } else {
        text!("Imported {}.", and(news))
    };
    if !gone.is_empty() {
        text.push(&text!(" Removed {}, as on the other machine.", and(gone)));
    }
    text
}

fn import_error(error: &ImportError) -> Text {
    let (kind, number) = match error {
        ImportError::Newer => {
            return "this is from a newer outflank, so upgrade to import it".into();
        }
        ImportError::CutOff => return "this export is cut off before its end".into(),
        ImportError::NotJson(why) => return text!("this is not JSON: {why}", why),
        ImportError::NotAnExport(why) => {
            return text!("this is not an export of progress: {why}", why);
        }
        ImportError::IllegalGame(number) => ("game", number),
        ImportError::IllegalLine(number) => ("repertoire line", number),
        ImportError::IllegalAnalysis(number) => ("analysis", number),
        ImportError::IllegalNote(number) => ("note", number),
    };
    text!("{kind} {number} of the export is not legal, so nothing was imported", kind, number)
}

fn strength(skill: Skill) -> Text {
    match SETTLING_ATTEMPTS.saturating_sub(skill.attempts) {
        _ if skill.is_settled() => {
            format!("Your rating is {:.0}, give or take {:.0}.", skill.rating, skill.deviation)
                .into()
        }
        0 => "Your rating shows when it has settled, in a few more puzzles.".into(),
        SETTLING_ATTEMPTS => "You have no rating yet. Tests and training give you one.".into(),
        more => text!(
            "Your rating shows when it has settled, in about {}.",
            counted(more as usize, "more puzzle")
        ),
    }
}

fn puzzles(Summary { puzzles, puzzles_solved, due, .. }: &Summary, best_streak: u32) -> Text {
    if puzzles.tried == 0 {
        return "Puzzles: none yet.".into();
    }
    let mut text = text!(
        "Puzzles: {} tried, {puzzles_solved} solved, {} at the first try.",
        puzzles.tried,
        puzzles.clean,
        puzzles_solved
    );
    if *due > 0 {
        text.push(&text!(" Due again: {due}.", due));
    }
    if best_streak > 0 {
        text.push(&text!(" Best streak: {best_streak}.", best_streak));
    }
    text
}

fn games(GameTally { played, won, beaten }: &GameTally) -> Text {
    match (played, beaten.is_empty()) {
        (0, _) => "Games: none yet.".into(),
        (_, true) => text!("Games: {won} of {played} won.", won, played),
        (_, false) => {
            let levels = and(beaten.iter().map(|&level| level_name(level)));
            text!("Games: {won} of {played} won. You have beaten {levels}.", won, played, levels)
        }
    }
}

fn days(Days { in_a_row, in_all }: Days) -> Text {
    match in_a_row {
        _ if in_all == 0 => Text::EMPTY,
        0 => text!("Days of practice: {in_all}.", in_all),
        _ => text!("Days of practice: {in_a_row} in a row, {in_all} in all.", in_a_row, in_all),
    }
}
