//! SGF, as the standard has it, and as Quarry and Edax write it.

use super::{
    Fault, Record, Tags,
    annotating::{Annotated, MARKS, NestedTurn, Token},
    date::Date,
    properties::{Pair, Properties, key_of},
    result::Points,
    side_named,
    tags::{XOT_MOVES, given_in},
    text::{span_of, unescaped},
    transcript::{self, Written},
};
use crate::board::{Game, Move, Position, Side, Square, Squares};

/// Our own property, for the moves that the players were given.
const GIVEN: &str = "GIVEN";

const SET_UP_AGAIN: &str =
    "the board is set up again after some moves, so only the main line from there is read";

pub(super) fn record(game: &Properties) -> Result<Record, Fault> {
    if let Some(number) = game.value("GM").filter(|number| number.trim() != "2") {
        let cause = "this is not a game of Othello, which is GM[2]";
        return Err(game.fault(number, cause, "").skipping());
    }
    if let Some(size) = game.value("SZ").filter(|size| !matches!(size.trim(), "8" | "8:8")) {
        let cause = format!("this game is on a board of size {size}");
        return Err(game.fault(size, cause, "").skipping());
    }
    let by_the_rules = game.value("RU").map(|rules| given_in(rules, span_of(rules, game.text)));
    let given =
        game.value(GIVEN).and_then(|count| count.parse().ok()).or(by_the_rules.transpose()?);
    let words = |key| game.value(key).map(|value| unescaped(value, |_| true));
    let result = game
        .value("RE")
        .map(|text| if text == "0" { "draw" } else { text })
        .and_then(Points::of_sgf);
    let record = main_line(game)?;
    let given = given.unwrap_or(0).min(record.game.squares().count());
    let tags = Tags { result, given, ..Tags::new(["PB", "PW", "EV", "DT", "RO"].map(words)) };
    let record = Record { offset: game.start, tags, ..record };
    if record.assumed == Some(SET_UP_AGAIN) {
        Ok(record)
    } else {
        record.annotated(tokens_in(game))
    }
}

fn turns_in(game: &Properties, pairs: &[Pair]) -> Result<Vec<Written>, Fault> {
    game.moves(pairs, |name| {
        if matches!(name, "" | "tt") { Some(Move::Pass) } else { square(name).map(Move::Place) }
    })
}

/// A node's properties come in any order, and its comment is about its move.
fn tokens_in<'a>(game: &Properties<'a>) -> Vec<Token<'a>> {
    let token = |pair: &Pair<'a>| {
        if pair.mover().is_some() {
            let written = turns_in(game, &[*pair]).ok().and_then(|mut only| only.pop());
            Some(Token::Turn(pair.value, written))
        } else if ["C", "GC", "N"].iter().any(|key| pair.is(key)) {
            Some(Token::Comment(unescaped(pair.value, |_| true)))
        } else if ["TR", "SQ", "CR", "MA", "SL", "LB"].iter().any(|key| pair.is(key)) {
            Some(Token::Comment(markup(pair)))
        } else if pair.is("(") {
            Some(Token::Continuation)
        } else if pair.is(")") {
            Some(Token::End)
        } else {
            let mark = MARKS.iter().find(|(_, key, value)| pair.is(key) && pair.value == *value);
            mark.map(|own| Token::Mark(own.0))
        }
    };
    let mut tokens = Vec::new();
    for node in game.tree.split(|pair| pair.is(";")) {
        let (moves, others): (Vec<_>, Vec<_>) =
            node.iter().partition(|pair| pair.mover().is_some());
        tokens.extend(moves.into_iter().chain(others).filter_map(token));
    }
    tokens
}

/// A label or a shape on the board, in words.
fn markup(pair: &Pair) -> String {
    let label = pair.value.split_once(':').filter(|_| pair.is("LB"));
    let place = label.map_or(pair.value, |(place, _)| place);
    let place = area(place).map_or(place.into(), |squares| squares.to_string());
    match label {
        Some((_, text)) => format!("{place}: {}", unescaped(text, |_| true)),
        None => format!("Marked: {place}"),
    }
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
        let written = turns_in(game, moves)?;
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

pub(crate) fn write(annotated: &Annotated) -> String {
    let Annotated { game, tags, .. } = annotated;
    let start = game.start();
    let mut root = vec![
        ("PB", tags.black.clone()),
        ("PW", tags.white.clone()),
        ("EV", tags.event.clone()),
        ("DT", tags.date.as_deref().map(date_of)),
        ("RO", tags.round.clone()),
        ("RE", tags.result_at(game.position()).map(|points| result_of(points, game.position()))),
        ("RU", (tags.given == XOT_MOVES).then(|| "XOT".into())),
        (GIVEN, (![0, XOT_MOVES].contains(&tags.given)).then(|| tags.given.to_string())),
        ("C", annotated.first_note().map(String::from)),
    ];
    let mut set_up = String::new();
    if start != Position::START {
        let lists = [("AB", start.discs(Side::Black)), ("AW", start.discs(Side::White))];
        // A reader may begin with the four usual discs.
        let emptied = ("AE", start.empty() - Position::START.empty());
        for (key, squares) in lists.into_iter().chain([emptied]).filter(|own| !own.1.is_empty()) {
            set_up += key;
            set_up.extend(squares.iter().map(|square| format!("[{}]", point_of(square))));
        }
        root.push(("PL", Some(key_of(start.to_move()).into())));
    }
    let root = String::from_iter(
        root.iter().filter_map(|(key, value)| Some(pair_of(key, value.as_ref()?))),
    );
    format!("(;GM[2]FF[4]CA[UTF-8]SZ[8]{set_up}{root}\n{})\n", nodes_of(&annotated.turns()))
}

fn nodes_of(turns: &[NestedTurn]) -> String {
    let Some((NestedTurn { ply, note, variations, .. }, rest)) = turns.split_first() else {
        return String::new();
    };
    let point = ply.played.square().map(point_of).unwrap_or_default();
    let comment = note.map(|note| pair_of("C", note) + "\n").unwrap_or_default();
    let line = format!(";{}[{point}]{comment}{}", key_of(ply.side()), nodes_of(rest));
    if variations.is_empty() {
        return line;
    }
    let others = variations.iter().map(|turns| format!("\n({})", nodes_of(turns)));
    format!("({line}){}", String::from_iter(others))
}

fn pair_of(key: &str, value: &str) -> String {
    format!("{key}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
}

fn point_of(square: Square) -> String {
    [square.column(), square.row()].map(|line| char::from(b'a' + line)).iter().collect()
}

/// As much of `2026-03-14` as is known.
fn date_of(text: &str) -> String {
    let known = Date::read(text).to_string().trim_end_matches(['.', '?']).replace('.', "-");
    if known.is_empty() { text.into() } else { known }
}

fn result_of(points: Points, end: Position) -> String {
    match points.winner().map(|winner| (key_of(winner), points.lead_of(winner))) {
        None => "0".into(),
        Some((winner, 1 | 64)) if !end.is_over() => format!("{winner}+R"),
        Some((winner, lead)) => format!("{winner}+{lead}"),
    }
}
