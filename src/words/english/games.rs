//! Playing, exploring and reviewing a game.

use super::prelude::*;
use crate::{
    board::{Position, Side},
    coach::LEAST_ESTIMATED_GAP,
    game::{Assessment, Level},
    message::{GameMessage, ReviewMessage},
    solver::Value,
};

/// Each level's name, and how it plays.
const LEVELS: [(&str, &str); Level::STRONGEST.number() as usize] = [
    ("Grabber", "flips all it can, and thinks nothing of corners"),
    ("Novice", "takes a corner that it sees, but walks into X-squares"),
    ("Careful", "avoids giving corners, but still likes discs"),
    ("Improver", "judges positions, but does not look ahead"),
    ("Club", "looks three plies ahead"),
    ("Master", "searches deeply, and plays the last 20 moves perfectly"),
];

/// "level 2 (Novice)"
pub(super) fn level_name(level: Level) -> Text {
    text!("level {} ({})", level.number(), LEVELS[usize::from(level.number()) - 1].0)
}

pub(super) fn about_level(level: Level) -> Text {
    text!("This level {}.", LEVELS[usize::from(level.number()) - 1].1)
}

pub(super) fn say(message: &GameMessage, face: Face) -> Text {
    use GameMessage::*;
    match message {
        Title(level) => text!("A game against {}", level_name(*level)),
        Resumed => match face {
            Face::Screen | Face::Embedded => Text::EMPTY,
            Face::Dialogue => "Your unfinished game goes on.".into(),
        },
        Introduction(player, level) => {
            text!("You are {player}, against {}.", level_name(*level), player)
        }
        Mobility(position, player) => mobility(*position, *player),
        Coach { is_on } => text!("The coach is {}.", on_or_off(*is_on)),
        AreYouSure => "Are you sure?".into(),
        ThrowsAwayTheWin => "You have a proved win, and this move throws it away.".into(),
        PlayAgainToInsist(square) => {
            text!("Choose another move, or play {square} again if you mean it.", square)
        }
        Try(square) => text!("Try {square}.", square),
        TakenBack(played) => text!("{played} is taken back.", played),
        NothingToTakeBack => "There is no move of yours to take back.".into(),
        Ended(score) => match score.discs() {
            1.. => "You win.".into(),
            0 => "It is a draw.".into(),
            _ => "You lose this one.".into(),
        },

        YourName => "You".into(),
        OpponentName(level) => level_name(*level),
        Event => "Played in outflank".into(),
        YourGame => "your game".into(),

        Exploring => "Exploring".into(),
        NothingToUndo => "This is the start of the line.".into(),
        NothingToRedo => "There is nothing to redo.".into(),
    }
}

fn mobility(position: Position, player: Side) -> Text {
    let choice = |side| {
        let moves = counted(position.moves(side).len(), "move");
        text!("{moves} ({} safe)", position.safe_moves(side).len(), moves)
    };
    let them = player.other();
    text!("You have {}. {them} has {}.", choice(player), choice(them), them)
}

pub(super) fn say_of_review(message: &ReviewMessage, face: Face) -> Text {
    use ReviewMessage::*;
    match (message, face) {
        (Title { name, opening: None }, Face::Screen | Face::Embedded) => {
            text!("Review: {name}", name)
        }
        (Title { name, opening: Some(opening) }, Face::Screen | Face::Embedded) => {
            text!("Review: {name} ({opening})", name, opening)
        }
        (Title { name, opening: None }, Face::Dialogue) => name.as_str().into(),
        (Title { name, opening: Some(opening) }, Face::Dialogue) => {
            text!("{name}\nOpening: {opening}.", name, opening)
        }
        (Working { ply: None }, _) => "Searching: estimates may change.".into(),
        (Working { ply: Some(ply) }, _) => text!("Looking deeper at move {ply}...", ply),
        (NoMoves, _) => "No move has been played.".into(),
        // The screen has the number in its list of moves.
        (Verdict(assessment), Face::Screen) => verdict(assessment),
        (Verdict(assessment) | NumberedVerdict(assessment), _) => text!(
            "{}. {}: {}{}",
            format!("{:2}", assessment.ply),
            assessment.played.side(),
            verdict(assessment),
            if assessment.is_turning_point() { " A turning point." } else { "" }
        ),
        (Lesson(lesson), Face::Embedded) => text!("The lesson: {}.", lesson.title),
        (Lesson(lesson), Face::Screen) => text!("Press l for the lesson: {}.", lesson.title),
        (Lesson(lesson), Face::Dialogue) => text!("Lesson: outflank lesson {}", lesson.id.as_str()),
        (NoneFound, _) => "None has been found.".into(),

        (Gathering, _) => "Gathering the mistakes...".into(),
        (NoneProved, _) => "No mistake here is proved.".into(),
        (Proved { mistakes: 0 }, _) => "No mistake here is proved.\n".into(),
        (Proved { mistakes }, _) => text!(
            "Proved: {}. `outflank review --retry` saves and replays them as puzzles.\n",
            counted(*mistakes, "mistake")
        ),
        (Saved(_), Face::Embedded) => Text::EMPTY,
        (Saved(_), Face::Screen) => "The puzzles are saved among your own.".into(),
        (Saved(path), Face::Dialogue) => {
            text!("Saved in {}.", shown(path))
        }
        (MistakeTitle { ply, game }, _) => {
            text!("Move {ply} of {}", game.as_deref().unwrap_or("a reviewed game"), ply)
        }
        (MistakeNotes(played), _) => {
            text!("In the game, {} played {}.", played.side(), played.square)
        }
    }
}

fn verdict(assessment: &Assessment) -> Text {
    let square = assessment.played.square;
    let best = any_of(assessment.best);
    let loss = assessment.loss();
    let cost = counted(loss.unsigned_abs() as usize, "disc");
    let about = format!("{:+}", assessment.value.discs());
    let doubt = format!("an estimate, {}", give_or_take(assessment.value.error()));
    match (assessment.value, assessment.best_value) {
        (Value::Proved(score), _) if loss == 0 => {
            text!("{square} is a best move: it {}.", outcome(score), square)
        }
        (Value::Proved(score), Value::Proved(best_score)) => text!(
            "{square} costs {cost}: it {}, where {best} {}.",
            outcome(score),
            outcome(best_score),
            square,
            cost,
            best
        ),
        _ if loss == 0 => {
            text!("{square} looks best, at about {about} ({doubt}).", square, about, doubt)
        }
        _ if loss.abs() < LEAST_ESTIMATED_GAP => text!(
            "{square} looks about as good as {best}, at {about} ({doubt}).",
            square,
            best,
            about,
            doubt
        ),
        _ => text!(
            "{square} seems to cost about {cost} against {best} ({doubt}).",
            square,
            cost,
            best,
            doubt
        ),
    }
}

/// An error that rounds to nothing is still an error.
pub(super) fn give_or_take(error: f64) -> String {
    format!("give or take {}", error.round().max(1.0))
}
