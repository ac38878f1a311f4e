mod boards;
mod free_text;
mod streams;
mod structured;
mod variations;
mod whole;

use super::*;
use crate::board::{Game, Position, Side, testing::*};

const GAME: &str = "e6f4c3c6c4d6f6b4b3g6a5a2";

fn found(text: &str) -> Stream<Found> {
    records(Source::new(Origin::named("in"), text))
}

fn read(text: &str) -> Vec<Result<Record, String>> {
    found(text).map(|read| read.map(|own| own.record).map_err(|error| error.to_string())).collect()
}

#[track_caller]
fn only(text: &str) -> Record {
    match &read(text)[..] {
        [Ok(record)] => record.clone(),
        other => panic!("{text}\ngave {other:?}"),
    }
}

/// The line and the cause of the one fault in a text.
#[track_caller]
fn fault(text: &str) -> String {
    let mut faults = Vec::from_iter(read(text).into_iter().filter_map(Result::err));
    assert_eq!(faults.len(), 1, "{text}\ngave {faults:?}");
    faults.remove(0)
}

/// A game, a board and side, or both.
fn line_of(game: &Game) -> String {
    match (game.start(), transcript::write(game)) {
        (start, moves) if moves.is_empty() => start.to_string(),
        (Position::START, moves) => moves,
        (start, moves) => format!("{start};{moves}"),
    }
}

fn lines(text: &str) -> Vec<String> {
    let line = |read: Result<Found, ReadError>| match read {
        Ok(own) => line_of(&own.record.game),
        Err(error) if error.is_skip() => "skipped".into(),
        Err(_) => "error".into(),
    };
    found(text).map(line).collect()
}

fn players(text: &str) -> Vec<String> {
    read(text)
        .into_iter()
        .map(|record| record.unwrap().tags.players().unwrap_or_default())
        .collect()
}
