//! SGF, as Quarry and Edax write it. Only the main line of a game is read.

use super::{
    Fault, Record, Tags,
    properties::{Pair, Properties},
    result::Points,
    side_named,
    tags::given_in,
    text::{span_of, unescaped},
    transcript,
};
use crate::board::{Game, Move, Position, Side, Square, Squares};

const SET_UP_AGAIN: &str =
    "the board is set up again after some moves, so the game is read from there";

pub(super) fn record(game: &Properties) -> Result<Record, Fault> {
    if let Some(number) = game.value("GM").filter(|number| number.trim() != "2") {
        let cause = "this is not a game of Othello, which is GM[2]";
        return Err(game.fault(number, cause, "").skipping());
    }
    if let Some(size) = game.value("SZ").filter(|size| !matches!(size.trim(), "8" | "8:8")) {
        let cause = format!("this game is on a board of size {size}");
        return Err(game.fault(size, cause, "").skipping());
    }
    if let Some(rules) = game.value("RU") {
        given_in(rules, span_of(rules, game.text))?;
    }
    let words = |key| game.value(key).map(|value| unescaped(value, |_| true));
    let result = game
        .value("RE")
        .map(|text| if text == "0" { "draw" } else { text })
        .and_then(Points::of_sgf);
    let tags = Tags { result, ..Tags::new(["PB", "PW", "EV", "DT", "RO"].map(words)) };
    Ok(Record { offset: game.start, tags, ..main_line(game)? })
}

fn is_set_up(pair: &Pair) -> bool {
    ["AB", "AW", "AE", "PL"].iter().any(|key| pair.is(key))
}

/// The line goes in stages: a set-up, and then moves. A set-up acts on the board as it then is.
fn main_line(game: &Properties) -> Result<Record, Fault> {
    let acts = |pair: &Pair| is_set_up(pair) || pair.mover().is_some();
    let pairs = Vec::from_iter(game.pairs.iter().copied().filter(acts));
    let mut record = Record::default();
    for (at, stage) in pairs.chunk_by(|one, next| is_set_up(one) || !is_set_up(next)).enumerate() {
        let (set_up, moves) = stage.split_at(stage.partition_point(is_set_up));
        let written = game.moves(moves, |name| {
            if matches!(name, "" | "tt") { Some(Move::Pass) } else { square(name).map(Move::Place) }
        })?;
        let before = record.game.position();
        let mut board = placed(game, set_up, before, at == 0)?;
        let is_changed = board.board_text() != before.board_text();
        let named = set_up.iter().rfind(|pair| pair.is("PL")).and_then(|pair| player(pair.value));
        let first = written.first().and_then(|first| first.side).filter(|_| is_changed);
        board = board.with_turn(named.or(first).unwrap_or(before.to_move()));
        if at == 0 {
            record = transcript::record(board, written)?;
            continue;
        }
        match transcript::on_turn_of(&record.game, board.to_move()) {
            Some(game) if !is_changed => record.game = game,
            _ => record = Record { game: Game::new(board), assumed: Some(SET_UP_AGAIN), ..record },
        }
        transcript::play(&mut record.game, &written)?;
    }
    Ok(record)
}

/// A first set-up is the whole board, unless it leaves the centre alone, as a handicap does.
fn placed(
    game: &Properties,
    set_up: &[Pair],
    before: Position,
    is_first: bool,
) -> Result<Position, Fault> {
    let mut changes = Vec::new();
    for pair in set_up.iter().filter(|pair| !pair.is("PL") && !pair.value.is_empty()) {
        let disc =
            [("AB", Side::Black), ("AW", Side::White)].into_iter().find(|own| pair.is(own.0));
        let cause = || format!("\"{}\" is not a square", pair.value);
        let fault = || game.fault(pair.value, cause(), "a square is written cd or c4");
        changes.push((area(pair.value).ok_or_else(fault)?, disc.map(|own| own.1)));
    }
    let fills_the_centre = |&(squares, disc): &(Squares, Option<Side>)| {
        disc.is_some() && squares.iter().any(|square| Position::START.at(square).is_some())
    };
    let mut board =
        if is_first && changes.iter().any(fills_the_centre) { Position::EMPTY } else { before };
    for (squares, disc) in changes {
        board = squares.iter().fold(board, |board, square| board.with_disc(square, disc));
    }
    Ok(board)
}

/// Old files number the sides.
fn player(value: &str) -> Option<Side> {
    match value.trim() {
        "1" => Some(Side::Black),
        "2" => Some(Side::White),
        name => side_named(name),
    }
}

/// `cd` in the standard, and `c4` from Edax.
fn square(name: &str) -> Option<Square> {
    match *name.to_lowercase().as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::new(column - b'a', row - b'a'),
        _ => name.parse().ok(),
    }
}

/// One square, or the rectangle `aa:cc`, from any of its corners.
fn area(value: &str) -> Option<Squares> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let corners = [square(from)?, square(to)?];
    let is_between =
        |own: u8, [one, other]: [u8; 2]| (one.min(other)..=one.max(other)).contains(&own);
    Some(Squares::ALL.filter(|at| {
        is_between(at.column(), corners.map(Square::column))
            && is_between(at.row(), corners.map(Square::row))
    }))
}
