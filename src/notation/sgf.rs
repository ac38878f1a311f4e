//! SGF, as Quarry and Edax write it. Only the main line of a game is read.

use super::{Fault, Record, Tags, properties::Properties, side_named, transcript};
use crate::board::{Move, Position, Side, Square, Squares};

pub(super) fn record(game: &Properties) -> Result<Record, Fault> {
    if let Some(number) = game.value("GM").filter(|number| number.trim() != "2") {
        return Err(game
            .fault(number, "this is not a game of Othello, which is GM[2]", "")
            .skipping());
    }
    if let Some(size) = game.value("SZ").filter(|size| !matches!(size.trim(), "8" | "8:8")) {
        return Err(game
            .fault(size, format!("this game is on a board of size {size}"), "")
            .skipping());
    }
    let written = game.moves(|name| {
        if matches!(name, "" | "tt") { Some(Move::Pass) } else { square(name).map(Move::Place) }
    })?;
    let has_setup = game.value("AB").or(game.value("AW")).is_some();
    let mut start = if has_setup { Position::EMPTY } else { Position::START };
    for &(key, value) in game.pairs.iter().take_while(|pair| !matches!(pair.0, "B" | "W")) {
        let disc = match key {
            "AB" => Some(Side::Black),
            "AW" => Some(Side::White),
            "AE" => None,
            _ => continue,
        };
        let squares = area(value).ok_or_else(|| {
            game.fault(
                value,
                format!("\"{value}\" is not a square"),
                "a square is written cd or c4",
            )
        })?;
        start = squares.iter().fold(start, |position, square| position.with_disc(square, disc));
    }
    let first = written.first().and_then(|first| first.side).filter(|_| has_setup);
    let side = game.value("PL").and_then(side_named).or(first).unwrap_or(Side::Black);
    let record = transcript::record(start.with_turn(side), written)?;
    Ok(Record {
        offset: game.span.start,
        tags: Tags::new(["PB", "PW", "EV", "DT"].map(|key| game.words(key))),
        ..record
    })
}

/// `cd` in the standard, and `c4` from Edax.
fn square(name: &str) -> Option<Square> {
    match *name.to_lowercase().as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::new(column - b'a', row - b'a'),
        _ => name.parse().ok(),
    }
}

/// One square, or the rectangle `aa:cc`.
fn area(value: &str) -> Option<Squares> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let from = square(from)?;
    let to = square(to)?;
    Some(Squares::ALL.filter(|at| {
        (from.column()..=to.column()).contains(&at.column())
            && (from.row()..=to.row()).contains(&at.row())
    }))
}
