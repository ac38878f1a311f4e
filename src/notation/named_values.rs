//! A record made of values under names: a spreadsheet's row, a link, or an object of JSON.

use std::ops::Range;

use super::{
    Fault, Points, Problem, Record, Tags, diagram, field::Field, move_lines::has_game, one_line_of,
    read_side, sentence::goal_given, tags::given_in, transcript,
};
use crate::board::{Position, Side};

/// A shorter value under "Position" or "Board" is a rank or a table's number.
const SHORTEST_BOARD: usize = 32;

const RESULT_UNREAD: &str = "the game stops early and its result is not clear, so it counts as unfinished; write one such as \"Black wins\"";

/// The values of one record, each with its place in the text.
pub(super) struct NamedValues {
    span: Range<usize>,
    values: Vec<(Field, String, Range<usize>)>,
    /// Black or White, whichever is listed first, even with no name.
    first_player: Option<Field>,
}

impl NamedValues {
    pub fn new(span: Range<usize>) -> NamedValues {
        NamedValues { span, values: Vec::new(), first_player: None }
    }

    /// Only the first value of a field counts. `span` may be nothing if it is not known.
    pub fn add(&mut self, field: Field, value: &str, span: Option<Range<usize>>) {
        if matches!(field, Field::Black | Field::White) {
            self.first_player.get_or_insert(field);
        }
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
        let given = self.read(Field::Variant, |variant| given_in(variant, 0..variant.len()))?;
        let mut tags = Tags { given: given.unwrap_or(0), ..Tags::of(|field| self.text(field)) };
        // Where White's column comes first, so may White's points.
        let written = self.text(Field::Result).filter(|text| text.contains(char::is_alphanumeric));
        if self.first_player == Some(Field::White) {
            tags.result = written.and_then(Points::read_in_any_order);
        }
        let is_unread = written.is_some() && tags.result_at(record.game.position()).is_none();
        let assumed = record.assumed.or(is_unread.then_some(RESULT_UNREAD));
        Ok(Record { offset: self.span.start, tags, assumed, problem: self.problem()?, ..record })
    }

    /// Moves beside a board either lead to it or go on from it.
    fn with_board(
        &self,
        board: Position,
        side: Option<Side>,
        from_the_start: Option<Record>,
    ) -> Result<Record, Fault> {
        if let Some(record) = from_the_start
            && record.game.position().board_text() == board.board_text()
            && let side = side.unwrap_or(record.game.position().to_move())
            && let Some(game) = transcript::on_turn_of(&record.game, side)
        {
            return Ok(Record { game, ..record });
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
            ..Problem::default()
        })
    }
}

fn read_number<T: std::str::FromStr>(text: &str) -> Result<T, Fault> {
    let fault = || Fault::new(0..text.len(), format!("\"{text}\" is not a whole number"), "");
    text.trim().parse().map_err(|_| fault())
}
