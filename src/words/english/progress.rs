//! The player's progress.

use super::prelude::*;
use crate::{message::ProgressMessage, practice::Summary};

pub(super) fn say(message: &ProgressMessage, face: Face) -> Text {
    use ProgressMessage::*;
    match message {
        Rating { before, after } => {
            format!("Your rating: {after:.0} ({:+.0}).", after - before).into()
        }
        Streak(length) => text!("Your streak is {length}.", length),
        StreakEnds(length) => text!("The streak ends at {length}.", length),
        NotSaved(why) => text!("Progress is not being saved: {why}", why),

        DamagedGames { games, path } => text!(
            "Passing over {} that cannot be read, in {}. The others are whole.",
            counted(*games, "saved game"),
            shown(path)
        ),

        Title => "Your progress".into(),
        Summary { summary, hides_rating } => summed_up(summary, *hides_rating),
        ThemeHeadings => "Theme          rating  solved".into(),
        Theme { name, skill, hides_rating } => {
            let rating = if *hides_rating { String::new() } else { format!("{:.0}", skill.rating) };
            format!("{:16.16} {rating:>4}  {} of {}", name.as_str(), skill.solved, skill.attempts)
                .into()
        }
        LessonToTake(lesson) => match face {
            Face::Screen | Face::Embedded => text!("The lesson to take next: {}.", lesson.title),
            Face::Dialogue => text!(
                "The lesson to take next: {} (outflank lesson {})",
                lesson.title,
                lesson.id.as_str()
            ),
        },
        Chart { puzzles, lowest, highest } => format!(
            "Over your last {puzzles} rated puzzles, from {lowest:.0} at the foot to {highest:.0}:"
        )
        .into(),
        Imported { attempts, games: 0 } => text!("Imported {}.", counted(*attempts, "new attempt")),
        Imported { attempts, games } => {
            text!("Imported {} and {}.", counted(*attempts, "new attempt"), counted(*games, "game"))
        }
    }
}

fn summed_up(summary: &Summary, hides_rating: bool) -> Text {
    let skill = summary.skills.overall;
    let rating = if hides_rating {
        "Your rating is hidden.".into()
    } else if skill.attempts == 0 {
        "You have no rating yet: training gives you one.".into()
    } else {
        format!("Your rating is {:.0}, give or take {:.0}.", skill.rating, skill.deviation)
    };
    text!(
        "{rating} You have made {} and solved {}, with {} due again. Best streak: {}.",
        counted(summary.attempts as usize, "attempt"),
        summary.solved,
        counted(summary.due, "missed puzzle"),
        summary.best_streak,
        rating
    )
}
