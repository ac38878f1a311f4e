//! The names of a spreadsheet's columns, a link's parameters, the keys of JSON, and the labels in a
//! caption. One list serves them all.

use super::{Points, Tags, side_named, transcript};
use crate::board::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Moves,
    Board,
    Side,
    Black,
    White,
    Event,
    Date,
    Round,
    Result,
    /// XOT or anti-Othello.
    Variant,
    Id,
    Title,
    Goal,
    Solution,
    Solutions,
    Themes,
    Rating,
    /// Free text, in which moves are only talked about.
    Note,
}

/// In lower case, and without spaces or marks.
const NAMES: [(Field, &[&str]); 18] = [
    (
        Field::Moves,
        &[
            "moves",
            "movelist",
            "movesequence",
            "transcript",
            "gamerecord",
            "proofgame",
            "kifu",
            "棋譜",
            "züge",
            "zugfolge",
            "coups",
            "lépések",
            "játszma",
        ],
    ),
    (Field::Board, &["board", "position", "startboard", "obf", "盤面"]),
    (
        Field::Side,
        &["side", "tomove", "sidetomove", "turn", "whoseturn", "toplay", "startcolor", "手番"],
    ),
    (Field::Black, &["黒", "黒番", "先手"]),
    (Field::White, &["白", "白番", "後手"]),
    (Field::Event, &["event", "tournament", "大会", "turnier", "tournoi", "verseny"]),
    (Field::Date, &["date", "year", "created", "日付", "datum", "dátum"]),
    (Field::Round, &["round", "runde", "ronde", "forduló"]),
    (Field::Result, &["result", "結果", "ergebnis", "résultat", "eredmény"]),
    (Field::Variant, &["variant", "variante", "változat", "type", "gtype"]),
    (Field::Id, &["id"]),
    (Field::Title, &["title"]),
    (Field::Goal, &["goal", "task", "aim"]),
    (Field::Solution, &["solution", "answer", "key", "正解"]),
    (Field::Solutions, &["solutions"]),
    (Field::Themes, &["themes"]),
    (Field::Rating, &["rating"]),
    (Field::Note, &["note", "notes", "comment", "comments", "memo", "hint"]),
];

/// What may stand beside a colour, as in "Name (White)".
const OF_A_PLAYER: [&str; 7] = ["player", "name", "joueur", "nom", "spieler", "játékos", "név"];

/// No name or label is longer.
const LONGEST_NAME: usize = 40;

impl Field {
    pub fn named(name: &str) -> Option<Field> {
        if name.len() > LONGEST_NAME {
            return None;
        }
        let letters = name.chars().filter(|glyph| glyph.is_alphanumeric());
        let name = String::from_iter(letters).to_lowercase();
        let colour = OF_A_PLAYER.iter().fold(name.clone(), |rest, word| rest.replace(word, ""));
        match side_named(&colour).filter(|_| colour.chars().count() > 1) {
            Some(Side::Black) => Some(Field::Black),
            Some(Side::White) => Some(Field::White),
            None => NAMES.iter().find(|(_, names)| names.contains(&name.as_str())).map(|own| own.0),
        }
    }

    /// Whether moves in it are probably a second game, which is worth a warning.
    pub fn may_hide_a_game(self) -> bool {
        !matches!(self, Field::Solution | Field::Note | Field::Id)
    }
}

impl Tags {
    pub(super) fn of<'a>(value: impl Fn(Field) -> Option<&'a str>) -> Tags {
        let fields = [Field::Black, Field::White, Field::Event, Field::Date, Field::Round];
        let result = value(Field::Result).and_then(Points::read);
        Tags { result, ..Tags::new(fields.map(|field| value(field).map(String::from))) }
    }
}

/// The two parts of `Label: value`.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.split_once([':', '：'])?;
    let is_label = label.len() <= LONGEST_NAME && transcript::count_squares(label) < 2;
    is_label.then(|| (label.trim(), value.trim()))
}

/// The values on a line such as `Black: Ann, White: Ben`. There are none if it starts otherwise.
pub(super) fn labelled(line: &str) -> Vec<(Field, &str)> {
    let is_break = |glyph: char| glyph.is_whitespace() || ",;/|、".contains(glyph);
    let mut values = Vec::new();
    let mut next = split_label(line).and_then(|(label, rest)| Some((Field::named(label)?, rest)));
    while let Some((field, rest)) = next {
        let mut labels = rest.match_indices([':', '：']).filter_map(|(at, colon)| {
            let word = rest[..at].rsplit(is_break).next()?;
            Some((at - word.len(), (Field::named(word)?, &rest[at + colon.len()..])))
        });
        let following = labels.next().filter(|_| !matches!(field, Field::Note | Field::Title));
        let end = following.map_or(rest.len(), |(start, _)| start);
        values.push((field, rest[..end].trim_matches(is_break)));
        next = following.map(|(_, next)| next);
    }
    values
}

/// What a heading says of the rows under it.
pub(super) struct Columns {
    pub separator: u8,
    pub fields: Vec<Option<Field>>,
}

impl Columns {
    pub fn field_at(&self, at: usize) -> Option<Field> {
        self.fields.get(at).copied().flatten()
    }
}
