//! Playing and exploring a game.

use super::{archive::names_of, prelude::*};
use crate::{
    board::{Position, Side},
    game::Level,
    message::GameMessage,
};

/// Each level's name, and how it plays.
const LEVELS: [(&str, &str); Level::STRONGEST.number() as usize] = [
    ("Grabber", "flips all it can, and thinks nothing of corners"),
    ("Novice", "takes a corner that it sees, but walks into X-squares"),
    ("Careful", "avoids giving corners, but still likes discs"),
    ("Improver", "plays natural moves, and makes the usual mistakes"),
    ("Club", "plays, and errs, much as tournament players do"),
    ("Master", "searches deeply, and plays the last 20 moves perfectly"),
];

/// "level 2 (Novice)"
pub(super) fn level_name(level: Level) -> Text {
    text!("level {} ({})", level.number(), LEVELS[usize::from(level.number()) - 1].0)
}

pub(super) fn about_level(level: Level, is_beaten: bool) -> Text {
    let beaten = if is_beaten { " You have beaten it." } else { "" };
    text!("This level {}.{beaten}", LEVELS[usize::from(level.number()) - 1].1, beaten)
}

pub(super) fn say(message: &GameMessage, face: Face) -> Text {
    use GameMessage::*;
    match message {
        Title(level) => text!("A game against {}", level_name(*level)),
        Sparring(players, level) => {
            text!("The openings of {}, then {}", names_of(players), level_name(*level))
        }
        Precedent(own) => {
            text!("They have played that in {} of {} here.", own.games, counted(own.of, "game"))
        }
        OutOfTheirGames(level) => {
            text!("Their openings end here, and {} goes on.", level_name(*level))
        }
        Resumed if face == Face::Dialogue => "Your unfinished game goes on.".into(),
        Resumed => Text::EMPTY,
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
        GoodMove(square) => text!("Well seen: {square}.", square),
        Threat(them) => text!("{them} threatens to win a corner.", them),
        IfTheyMovedAgain(them) => text!("If {them} could move again now:", them),
        TryNextLevel(level) => match face {
            Face::Embedded | Face::Browser => text!("You are ready for {}.", level_name(*level)),
            Face::Screen => text!("Press n to try {}.", level_name(*level)),
            Face::Dialogue => text!("Type new to try {}.", level_name(*level)),
        },
        Try(square) => text!("Try {square}.", square),
        TakenBack(played) => text!("{played} is taken back.", played),
        NothingToTakeBack => "There is no move of yours to take back.".into(),
        Ended(score) => match score.discs() {
            1.. => "You win.".into(),
            0 => "It is a draw.".into(),
            _ => "You lose this one.".into(),
        },

        TimeIsUp => {
            "Your time is up, so this game is lost. You can still play it to the end.".into()
        }
        LostOnTime => "You lose this one on time.".into(),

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
