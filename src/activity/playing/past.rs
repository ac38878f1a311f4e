//! The games that were played here, as records to review and to report on.

use chrono::NaiveDate;

use crate::{
    activity::World,
    board::Side,
    game::{GameRecord, Match, Subject},
    message::GameMessage,
    notation::{Origin, Tags},
};

/// The finished games with their dates, the latest first.
fn finished_games(world: &World) -> impl Iterator<Item = (Match, GameRecord)> {
    world.progress().finished_games().filter_map(|saved| {
        let game = saved.game()?;
        let date = saved.day.and_then(NaiveDate::from_epoch_days).map(|date| date.to_string());
        let record = record_of(&game, date, world);
        Some((game, record))
    })
}

/// The finished games as records to review, the latest first.
pub(crate) fn past_games(world: &World) -> Vec<GameRecord> {
    finished_games(world).map(|(_, record)| record).collect()
}

/// The same for a report: the oldest first, and without the positions that were only played out.
pub(crate) fn own_subjects(world: &World) -> Vec<Subject> {
    let whole = finished_games(world).filter(|(game, _)| game.is_whole());
    let mut subjects =
        Vec::from_iter(whole.map(|(game, record)| Subject { record, side: game.player }));
    subjects.reverse();
    subjects
}

/// A match as a game to review.
pub(super) fn record_of(game: &Match, date: Option<String>, world: &World) -> GameRecord {
    let name = |side| {
        let opponent = GameMessage::OpponentName(game.level);
        Some(world.written(if side == game.player { GameMessage::YourName } else { opponent }))
    };
    let event = Some(world.written(GameMessage::Event));
    let tags =
        Tags { black: name(Side::Black), white: name(Side::White), event, date, ..Tags::default() };
    let origin = Origin::named(&world.written(GameMessage::YourGame));
    GameRecord {
        player: Some(game.player),
        own_side: Some(game.player),
        given: game.given,
        ..GameRecord::new(game.line.clone(), tags, origin)
    }
}
