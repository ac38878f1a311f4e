//! GGF, the format of the GGS server, NBoard and Edax.

use super::{Fault, Record, Tags, one_line, properties::Properties, transcript};
use crate::board::{Game, Move, Ply, Position, Side};

pub(super) fn record(game: &Properties) -> Result<Record, Fault> {
    if let Some(name) = game
        .value("GM")
        .filter(|name| !["othello", "reversi"].contains(&name.to_lowercase().as_str()))
    {
        return Err(game.fault(name, format!("this is a game of {name}"), "").skipping());
    }
    if let Some(kind) = game.value("TY").filter(|kind| kind.contains('a')) {
        return Err(game.fault(kind, "this is anti-Othello, where fewer discs win", "").skipping());
    }
    let start = game.value("BO").map_or(Ok(Position::START), |board| start_of(board, game))?;
    let record = transcript::record(start, game.moves(|name| name.parse().ok().map(Move::Place))?)?;
    Ok(Record {
        offset: game.span.start,
        tags: Tags::new(["PB", "PW", "PC", "DT"].map(|key| game.words(key))),
        ..record
    })
}

fn start_of(board: &str, game: &Properties) -> Result<Position, Fault> {
    let (size, squares) = board.trim().split_once(char::is_whitespace).unwrap_or((board, ""));
    if size != "8" {
        return Err(game
            .fault(size, format!("this game is on a board of size {size}"), "")
            .skipping());
    }
    let (position, side) = one_line::read_board(squares)
        .map_err(|fault| game.fault(board, fault.cause, &fault.help))?;
    Ok(position.with_turn(side.unwrap_or(Side::Black)))
}

/// One game on one line, with its passes.
pub(crate) fn write(game: &Game, tags: &Tags) -> String {
    // GGF has no agreed escapes, so the characters that would end a value or a game are replaced.
    let pair = |(key, value): (&str, &Option<String>)| {
        value
            .as_ref()
            .map(|value| format!("{key}[{}]", value.replace(['[', ']', '\\', ';', '(', ')'], "_")))
    };
    let names: String =
        [("PC", &tags.event), ("DT", &tags.date), ("PB", &tags.black), ("PW", &tags.white)]
            .into_iter()
            .filter_map(pair)
            .collect();
    let end = game.position();
    let result = if end.is_over() {
        format!("{:+}.000", end.score(Side::Black).discs())
    } else {
        "?".into()
    };
    let start = game.start().to_string().replace('X', "*");
    let rows: String = (0..8).map(|row| format!("{} ", &start[8 * row..8 * row + 8])).collect();
    let turn = |ply: Ply| {
        let name =
            ply.played.square().map_or("PA".into(), |square| square.to_string().to_uppercase());
        format!("{}[{name}]", if ply.side() == Side::Black { 'B' } else { 'W' })
    };
    format!(
        "(;GM[Othello]{names}TY[8]RE[{result}]BO[8 {rows}{}]{};)",
        &start[65..],
        game.plies().map(turn).collect::<String>()
    )
}
