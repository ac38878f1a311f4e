//! GGF, the format of the GGS server, NBoard and Edax.

use chrono::DateTime;

use super::{
    Fault, Points, Record, Tags, date::Date, one_line, properties::Properties, tags::anti_othello,
    text::span_of, transcript,
};
#[cfg(feature = "program")]
use crate::board::{Game, Ply};
use crate::board::{Move, Position, Side};

const MIDNIGHT: &str = "_00:00:00.UTC";

pub(super) fn record(game: &Properties) -> Result<Record, Fault> {
    let is_othello = |name: &str| ["othello", "reversi"].contains(&name.to_lowercase().as_str());
    if let Some(name) = game.value("GM").filter(|name| !is_othello(name)) {
        return Err(game.fault(name, format!("this is a game of {name}"), "").skipping());
    }
    if let Some(kind) = game.value("TY").filter(|kind| kind.contains(['a', 'A'])) {
        return Err(anti_othello(span_of(kind, game.text)));
    }
    let start = game.value("BO").map_or(Ok(Position::START), |board| start_of(board, game))?;
    let written = game.moves(&game.pairs, |name| name.parse().ok().map(Move::Place))?;
    let [black, white, event] = ["PB", "PW", "PC"].map(|key| game.value(key).map(String::from));
    let tags = Tags::new([black, white, event, game.value("DT").map(date_of), None]);
    let tags = Tags { result: game.value("RE").and_then(Points::of_ggf), ..tags };
    Ok(Record { offset: game.start, tags, ..transcript::record(start, written)? })
}

/// `DT` is a date and a time, or seconds since 1970.
fn date_of(value: &str) -> String {
    let seconds = value.parse().ok().filter(|_| value.len() > 8);
    match seconds.and_then(|seconds| DateTime::from_timestamp(seconds, 0)) {
        Some(time) => Date::read(&time.date_naive().to_string()).to_string(),
        None => value.trim_end_matches(MIDNIGHT).into(),
    }
}

/// A date as `DT` must have it. Nothing, if it is not a whole one.
#[cfg(feature = "program")]
fn stamp_of(date: &str) -> Option<String> {
    let day = Some(Date::read(date)).filter(|day| day.parts.iter().all(Option::is_some))?;
    let is_a_time = |text: &&str| matches!(text.as_bytes(), [b'_', _, _, b':', _, _, b':', ..]);
    let time = date.get(10..).filter(is_a_time).unwrap_or(MIDNIGHT);
    Some(format!("{day}{time}"))
}

fn start_of(board: &str, game: &Properties) -> Result<Position, Fault> {
    let (size, squares) = board.trim().split_once(char::is_whitespace).unwrap_or((board, ""));
    if size != "8" {
        let cause = format!("this game is on a board of size {size}");
        return Err(game.fault(size, cause, "").skipping());
    }
    let (position, side) = one_line::read_board(squares)
        .map_err(|fault| game.fault(board, fault.cause, &fault.help))?;
    Ok(position.with_turn(side.unwrap_or(Side::Black)))
}

/// One game on one line, with its passes.
#[cfg(feature = "program")]
pub(crate) fn write(game: &Game, tags: &Tags) -> String {
    // GGF has no escapes, so what would end a value or a game is replaced.
    let pair = |(key, value): (&str, &Option<String>)| {
        let value = value.as_ref()?.replace(['[', ']'], "_");
        Some(format!("{key}[{}]", value.replace("(;", "( ;").replace(";)", "; )")))
    };
    // Other programs read a partial date in `DT` as seconds, so it is written with the event.
    let stamp = tags.date.as_deref().and_then(stamp_of);
    let place = if stamp.is_some() { tags.event.clone() } else { tags.occasion() };
    let names = [("PC", &place), ("DT", &stamp), ("PB", &tags.black), ("PW", &tags.white)];
    let names: String = names.into_iter().filter_map(pair).collect();
    // NBoard takes a plain 8 for the usual start, whatever the board says.
    let discs = 64 - game.start().empty().len();
    let kind = if game.start() == Position::START { "8".into() } else { format!("8r{discs}") };
    let end = game.position();
    let result = match tags.result_at(end).map(|points| points.lead_of(Side::Black)) {
        Some(lead) if end.is_over() => format!("{lead:+}.000"),
        // It was agreed, or else one side gave up.
        Some(0) => "+0.000:s".into(),
        Some(lead) => format!("{lead:+}.000:r"),
        None => "?".into(),
    };
    let start = game.start().to_string().replace('X', "*");
    let rows: String = (0..8).map(|row| format!("{} ", &start[8 * row..8 * row + 8])).collect();
    let turn = |ply: Ply| {
        let name =
            ply.played.square().map_or("PA".into(), |square| square.to_string().to_uppercase());
        format!("{}[{name}]", if ply.side() == Side::Black { 'B' } else { 'W' })
    };
    let turns = String::from_iter(game.plies().map(turn));
    format!("(;GM[Othello]{names}TY[{kind}]RE[{result}]BO[8 {rows}{}]{turns};)", &start[65..])
}
