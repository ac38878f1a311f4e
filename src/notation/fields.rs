//! Values under names: a spreadsheet's columns, a link's parameters, the keys of JSON, and the
//! labels in a caption. One list of names serves them all.

use std::ops::Range;

use super::{
    Fault, Problem, Record, Tags, diagram, move_lines::has_game, one_line_of, sentence::goal_given,
    side_named, transcript,
};
use crate::board::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Moves,
    Board,
    Side,
    Black,
    White,
    Event,
    Date,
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
const NAMES: [(Field, &[&str]); 15] = [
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
        ],
    ),
    (Field::Board, &["board", "position", "startboard", "obf", "盤面"]),
    (
        Field::Side,
        &["side", "tomove", "sidetomove", "turn", "whoseturn", "toplay", "startcolor", "手番"],
    ),
    (
        Field::Black,
        &["black", "blackplayer", "playerblack", "blackname", "黒", "黒番", "schwarz", "noir"],
    ),
    (
        Field::White,
        &[
            "white",
            "whiteplayer",
            "playerwhite",
            "whitename",
            "白",
            "白番",
            "weiss",
            "weiß",
            "blanc",
        ],
    ),
    (Field::Event, &["event", "tournament", "大会", "turnier", "tournoi"]),
    (Field::Date, &["date", "year", "日付", "datum"]),
    (Field::Id, &["id"]),
    (Field::Title, &["title"]),
    (Field::Goal, &["goal", "task", "aim"]),
    (Field::Solution, &["solution", "answer", "key", "正解"]),
    (Field::Solutions, &["solutions"]),
    (Field::Themes, &["themes"]),
    (Field::Rating, &["rating"]),
    (Field::Note, &["note", "notes", "comment", "comments", "memo", "hint"]),
];

/// No name or label is longer.
const LONGEST_NAME: usize = 40;
/// A shorter value under "Position" or "Board" is a rank or a table's number.
const SHORTEST_BOARD: usize = 32;

impl Field {
    pub fn named(name: &str) -> Option<Field> {
        if name.len() > LONGEST_NAME {
            return None;
        }
        let letters = name.chars().filter(|glyph| glyph.is_alphanumeric());
        let name = String::from_iter(letters).to_lowercase();
        NAMES.iter().find(|(_, names)| names.contains(&name.as_str())).map(|&(field, _)| field)
    }

    /// Whether moves in it, if they are not the record's own, would be lost.
    pub fn may_hide_a_game(self) -> bool {
        !matches!(self, Field::Solution | Field::Note | Field::Id)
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
        let following = labels.next().filter(|_| field != Field::Note);
        let end = following.map_or(rest.len(), |(start, _)| start);
        values.push((field, rest[..end].trim_matches(is_break)));
        next = following.map(|(_, next)| next);
    }
    values
}

/// The values of one record, each with its place in the text.
pub(super) struct Fields {
    span: Range<usize>,
    values: Vec<(Field, String, Range<usize>)>,
}

impl Fields {
    pub fn new(span: Range<usize>) -> Fields {
        Fields { span, values: Vec::new() }
    }

    /// The first value of a field stands. `span` may be nothing if it is not known.
    pub fn add(&mut self, field: Field, value: &str, span: Option<Range<usize>>) {
        let is_no_board = field == Field::Board && value.chars().count() < SHORTEST_BOARD;
        if !value.trim().is_empty() && !is_no_board {
            self.values.push((field, value.into(), span.unwrap_or(self.span.clone())));
        }
    }

    pub fn has_position(&self) -> bool {
        self.text(Field::Moves).or(self.text(Field::Board)).is_some()
    }

    pub fn text(&self, wanted: Field) -> Option<&str> {
        self.values.iter().find(|(field, ..)| *field == wanted).map(|(_, text, _)| text.as_str())
    }

    /// The warning for a value that is not read, if it holds other moves than the record's own.
    pub fn more_moves(&self, value: &str, span: Range<usize>) -> Option<Fault> {
        let own = self.text(Field::Moves).unwrap_or_default();
        let is_more = has_game(value) && !own.to_lowercase().starts_with(&value.to_lowercase());
        is_more.then(|| {
            Fault::new(span, "this is a second set of moves for one record", "").skipping()
        })
    }

    /// Runs a reader on a value, and moves its fault to the right place in the text.
    fn read<T>(
        &self,
        wanted: Field,
        read: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let Some((_, text, span)) = self.values.iter().find(|(field, ..)| *field == wanted) else {
            return Ok(None);
        };
        read(text).map(Some).map_err(|fault| {
            if text.len() == span.len() {
                fault.shifted(span.start)
            } else {
                Fault { span: span.clone(), ..fault }
            }
        })
    }

    pub fn record(&self) -> Result<Record, Fault> {
        let from_the_start = self.read(Field::Moves, |moves| {
            transcript::record(Position::START, transcript::written_in(moves, moves)?)
        });
        let record = match self.read(Field::Board, diagram::read_one)? {
            Some((board, side)) => {
                let side = side.or(self.read(Field::Side, read_side)?);
                self.with_board(board, side, from_the_start.ok().flatten())?
            }
            None => from_the_start?.unwrap_or_default(),
        };
        let tags = Tags::of(|field| self.text(field));
        Ok(Record { offset: self.span.start, tags, problem: self.problem()?, ..record })
    }

    /// Moves beside a board either lead to it or go on from it.
    fn with_board(
        &self,
        board: Position,
        side: Option<Side>,
        from_the_start: Option<Record>,
    ) -> Result<Record, Fault> {
        if let Some(mut record) = from_the_start
            && record.game.position().board_text() == board.board_text()
            && side.is_none_or(|side| transcript::ends_on_turn_of(&mut record.game, side))
        {
            return Ok(record);
        }
        let played = self.read(Field::Moves, |moves| {
            transcript::from_board(board, side, transcript::written_in(moves, moves)?)
        })?;
        Ok(played.unwrap_or_else(|| Record::of_board(board, side)))
    }

    fn problem(&self) -> Result<Problem, Fault> {
        // In a list of games, the id, the title and the rating are a player's.
        if self.text(Field::Goal).or(self.text(Field::Board)).is_none() {
            return Ok(Problem::default());
        }
        let line = |field| self.text(field).map(one_line_of);
        let themes = self.text(Field::Themes).unwrap_or_default().split([',', '\n']);
        Ok(Problem {
            id: line(Field::Id),
            title: line(Field::Title).filter(|title| Some(title) != line(Field::Id).as_ref()),
            goal: line(Field::Goal).and_then(|value| goal_given(&value)),
            solution: self.read(Field::Solution, transcript::read_moves)?.unwrap_or_default(),
            solutions: self.read(Field::Solutions, read_number)?.filter(|&count| count > 0),
            themes: themes.map(one_line_of).filter(|theme| !theme.is_empty()).collect(),
            rating: self.read(Field::Rating, read_number)?,
        })
    }
}

fn read_side(text: &str) -> Result<Side, Fault> {
    side_named(text).ok_or_else(|| {
        Fault::new(0..text.len(), format!("\"{text}\" is not a side"), "write black or white")
    })
}

fn read_number<T: std::str::FromStr>(text: &str) -> Result<T, Fault> {
    let fault = || Fault::new(0..text.len(), format!("\"{text}\" is not a whole number"), "");
    text.trim().parse().map_err(|_| fault())
}
