//! JSON: outflank's own, Othello Quest's and Egaroucid's, and any with moves or a board by name.

use std::ops::Range;

use serde::Deserialize;
use serde_json::{Deserializer, Map, Value};

use super::{
    Fault, Points, Record, Tags, Variations,
    cursor::{Block, Content, Cursor},
    field::Field,
    glyphs::position_of,
    named_values::NamedValues,
    printable, side_named,
    tags::anti_othello,
    text::span_of,
    transcript,
};
use crate::board::{Game, Position, Side, Squares};

type Object = Map<String, Value>;

pub(super) fn opens_object(text: &str) -> bool {
    let inside = text.strip_prefix('{').and_then(|inside| inside.trim_start().strip_prefix('"'));
    let after_key = inside.and_then(|inside| inside.split_once('"')).map(|(_, after)| after);
    after_key.is_some_and(|after| after.trim_start().starts_with(':'))
}

/// Takes one object, and the marks of a list that stand before it. So a list can be of any length.
pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let rest = cursor.rest().trim_start_matches([' ', '\t', '[', ',']);
    if !opens_object(rest) {
        return None;
    }
    let start = span_of(rest, cursor.text).start;
    let mut objects = Deserializer::from_str(rest).into_iter::<Object>();
    let mut object = match objects.next()? {
        Ok(object) => object,
        Err(error) => return Some(broken(rest, start, &error)),
    };
    // What is read must not depend on the order in which a program wrote its keys.
    object.sort_keys();
    object.values_mut().for_each(Value::sort_all_objects);
    let span = start..start + objects.byte_offset();
    let mut records = Vec::new();
    gather(&object, &span, &mut records);
    if records.is_empty() {
        let help = "outflank looks for `moves` or `board`";
        records.push(Err(Fault::new(span.clone(), "this JSON has no board or game", help)));
    }
    Some(Block { end: span.end, content: Content::Records(records) })
}

/// The block for JSON that cannot be parsed. It ends where a line opens another object.
fn broken(rest: &str, start: usize, error: &serde_json::Error) -> Block {
    let length = rest.find("\n{").unwrap_or(rest.len());
    let lines_before = rest.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let at = start + at.min(length.saturating_sub(1));
    let message = error.to_string();
    let cause = format!("not valid JSON: {}", message.split(" at line").next().unwrap_or_default());
    let fault =
        Fault::new(at..at + 1, cause, "mend it here; the file may also have been cut short");
    Block { end: start + length, content: Content::Records(vec![Err(fault)]) }
}

/// An object is a record, or else may hold some.
fn gather(object: &Object, span: &Range<usize>, records: &mut Vec<Result<Record, Fault>>) {
    let fields = fields_of(object, span);
    let positions = Vec::from_iter((4..=64).filter_map(|discs| object.get(&discs.to_string())));
    if positions.iter().any(|position| position.get("board_player").is_some()) {
        let fault = || Fault::new(span.clone(), "these positions are not one legal game", "");
        let tags = Tags::of(|field| fields.text(field));
        let record = |game| Record { game, tags, offset: span.start, ..Record::default() };
        records.push(game_of(&positions).map(record).ok_or_else(fault));
    } else if fields.has_position() {
        records.push(fields.record().and_then(|record| completed(record, object, span)));
        let is_unread =
            |name: &str| name != "source" && Field::named(name).is_none_or(Field::may_hide_a_game);
        let unread = object.iter().filter(|(name, _)| is_unread(name)).map(|(_, value)| value);
        if let Some(warning) =
            unread.flat_map(texts_in).find_map(|text| fields.more_moves(text, span.clone()))
        {
            records.push(Err(warning));
        }
    } else {
        for object in object.values().flat_map(items_of).filter_map(Value::as_object) {
            gather(object, span, records);
        }
    }
}

/// Othello Quest's given moves, which come before the others.
fn given_moves(object: &Object) -> &str {
    let given = object.get("position").and_then(|position| position.get("startPos"));
    given.and_then(Value::as_str).unwrap_or_default()
}

/// With what only JSON says: eOthello's kind of game, given moves, and all that outflank prints of
/// a puzzle or a repertoire.
fn completed(mut record: Record, object: &Object, span: &Range<usize>) -> Result<Record, Fault> {
    if object.get("type").is_some_and(|kind| kind == 1)
        || object.get("anti").is_some_and(|anti| anti == true)
    {
        return Err(anti_othello(span.clone()));
    }
    record.tags.given = record.tags.given.max(transcript::count_squares(given_moves(object)));
    let winner = object.get("winner").and_then(Value::as_str).map(|name| format!("{name} wins"));
    record.tags.result = record.tags.result.or(winner.and_then(|text| Points::read(&text)));
    // Only a puzzle as outflank prints it has both. Other programs mean other things by these keys.
    if object.contains_key("board") && object.contains_key("solution") {
        let text = |key| object.get(key)?.as_str().map(printable);
        let problem = &mut record.problem;
        [problem.hint, problem.notes, problem.author, problem.source] =
            ["hint", "notes", "author", "source"].map(text);
        let lines = object.get("variations").into_iter().flat_map(items_of).filter_map(text_of);
        let read = lines.map(|line| transcript::read_moves(&line)).collect::<Result<_, _>>();
        problem.variations = read.map_err(|fault| Fault { span: span.clone(), ..fault })?;
    }
    let side = object.get("side").and_then(Value::as_str).and_then(side_named);
    if let Some(side) = side.filter(|_| object.contains_key("due_in")) {
        record.tags = Tags::of_repertoire(side);
        record.variations = Some(with_notes(&record.game, object).into());
    }
    Ok(record)
}

/// A line as `openings --repertoire` prints it.
fn with_notes(line: &Game, object: &Object) -> Variations {
    let mut tree = Variations::new(line.clone());
    for note in object.get("notes").into_iter().flat_map(items_of) {
        let place = note["ply"].as_u64().and_then(|ply| line.after_moves(ply.try_into().ok()?));
        tree.add_note(place.as_ref().unwrap_or(line), note["text"].as_str().unwrap_or_default());
    }
    tree
}

fn items_of(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// A value if it is text, and the moves of the objects in it.
fn texts_in(value: &Value) -> impl Iterator<Item = &str> {
    let inner = items_of(value).iter().filter_map(|item| item.get("moves"));
    [value].into_iter().chain(inner).filter_map(Value::as_str)
}

fn fields_of(object: &Object, span: &Range<usize>) -> NamedValues {
    let mut fields = NamedValues::new(span.clone());
    // Othello Quest has the moves one level down, and a list of the players.
    let position = object.get("position").and_then(Value::as_object).into_iter().flatten();
    for (name, value) in object.iter().chain(position) {
        if let Some(field) = Field::named(name)
            && let Some(text) = text_of(value)
        {
            let lead = if field == Field::Moves { given_moves(object) } else { "" };
            fields.add(field, &format!("{lead}{text}"), None);
        }
    }
    let players = object.get("players").and_then(Value::as_array).into_iter().flatten();
    for (by_order, player) in [Field::Black, Field::White].into_iter().zip(players) {
        let colour = ["color", "colour", "side"]
            .iter()
            .find_map(|key| side_named(player.get(key)?.as_str()?));
        let field = colour.and_then(|side| Field::named(side.keyword())).unwrap_or(by_order);
        let name = player.get("name").or(player.get("id")).unwrap_or(player);
        fields.add(field, name.as_str().unwrap_or_default(), None);
    }
    fields
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(list) => {
            let items = list.iter().filter_map(|item| text_of(item.get("m").unwrap_or(item)));
            Some(Vec::from_iter(items).join("\n"))
        }
        _ => None,
    }
}

/// Its bitboards have a1 as bit 63.
#[derive(Deserialize)]
struct EgaroucidPosition {
    board_player: u64,
    board_opponent: u64,
    player: i8,
}

impl EgaroucidPosition {
    fn position(&self) -> Position {
        let side = if self.player == 1 { Side::White } else { Side::Black };
        let disc = |bit: u32| match (self.board_player >> bit & 1, self.board_opponent >> bit & 1) {
            (1, _) => Some(side),
            (_, 1) => Some(side.other()),
            _ => None,
        };
        position_of((0..64).rev().map(disc)).with_turn(side)
    }
}

/// Each move is the square that has been filled since the position before.
fn game_of(values: &[&Value]) -> Option<Game> {
    let mut positions =
        values.iter().map(|&value| Some(EgaroucidPosition::deserialize(value).ok()?.position()));
    let mut game = Game::new(positions.next()??);
    for next in positions {
        let next = next?;
        let before = game.position();
        let filled = Squares::ALL.filter(|at| before.at(at).is_none() && next.at(at).is_some());
        game.play(filled.only()?).ok()?;
        if game.position().board_text() != next.board_text() {
            return None;
        }
    }
    Some(game)
}
