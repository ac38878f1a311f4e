//! A recording as the page's script reads it. `assets/recording.js` has the same types.
//!
//! A page is mailed, so it has to be small. Whatever comes twice is kept once in a table, and a
//! `usize` here is a place in one. Fields that are empty, or have their default, are left out.

use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
};

use serde::Serialize;
use serde_json::json;

use super::{
    answers::NUMBERS,
    recording::{AnswerOutcome, Form, Frame, Question, RecordedPart, signs_on},
    words,
};
use crate::{
    activity::{Board, Figure, Overlay, Paragraph, Tone},
    board::{Position, Square, Squares},
    message::{PageLabel, PageMessage, ScreenMessage},
    teaching::{Codes, Material, RESULT_CLOSING, RESULT_OPENING},
    words::{Span, Text},
};

#[derive(Serialize)]
struct PackedRecording<'a> {
    parts: Vec<PackedPart>,
    #[serde(flatten)]
    tables: Tables,
    words: &'a BTreeMap<PageLabel, String>,
    squares: Vec<Square>,
    numbers: RangeInclusive<i32>,
    result_opening: &'static str,
    result_closing: &'static str,
}

#[derive(Default, Serialize)]
struct Tables {
    phrases: Distinct<String>,
    texts: Distinct<PackedText>,
    positions: Distinct<String>,
    turns: Distinct<PackedTurn>,
    boards: Distinct<PackedBoard>,
    frames: Distinct<PackedFrame>,
    questions: Distinct<PackedQuestion>,
    /// For each square, the texts that say why it cannot be played.
    refusals: BTreeMap<Square, Distinct<usize>>,
}

#[derive(Serialize)]
struct PackedPart {
    name: String,
    scenes: Vec<PackedScene>,
}

#[derive(Serialize)]
struct PackedScene {
    title: String,
    frame: usize,
    codes: Option<Codes>,
}

#[derive(Serialize)]
struct PackedFrame {
    #[serde(skip_serializing_if = "is_default")]
    outcome: AnswerOutcome,
    boards: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    lit: String,
    text: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    more: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    question: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    next: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    defences: Vec<PackedDefence>,
}

#[derive(Serialize)]
struct PackedDefence {
    label: usize,
    frame: usize,
}

#[derive(Serialize)]
struct PackedQuestion {
    #[serde(flatten)]
    form: PackedForm,
    /// The one that it is asked in.
    position: Option<usize>,
    answers: BTreeMap<String, usize>,
    hints: Vec<usize>,
}

#[derive(Serialize)]
#[serde(tag = "form", rename_all = "snake_case")]
enum PackedForm {
    /// For each square, a place among its own refusals. That of a legal move is never read.
    Square {
        refusals: Vec<usize>,
    },
    Squares {
        right: Squares,
    },
    Number,
    Options {
        options: Vec<usize>,
    },
}

#[derive(Serialize)]
struct PackedBoard {
    /// Before the turns. A miss leaves it out if it is the question's, so that the same miss in
    /// several positions is kept once.
    #[serde(skip_serializing_if = "is_default")]
    position: Option<usize>,
    turns: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    manner: BoardManner,
    /// The squares that have each sign.
    #[serde(skip_serializing_if = "is_default")]
    marks: BTreeMap<char, String>,
    #[serde(skip_serializing_if = "is_default")]
    captions: Vec<usize>,
}

#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum BoardManner {
    /// The turns are a wrong move and its punishment.
    #[default]
    Aside,
    /// The turns are news, and are played one at a time.
    Fresh,
    Still,
}

#[derive(Serialize)]
struct PackedTurn {
    side: char,
    /// Nothing, for a pass.
    square: Option<Square>,
    flips: String,
}

#[derive(Serialize)]
struct PackedText {
    #[serde(skip_serializing_if = "is_default")]
    tone: Option<Tone>,
    spans: Vec<PackedSpan>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PackedSpan {
    Phrase(usize),
    Square(Square),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A table in which no two rows are the same.
#[derive(Serialize)]
#[serde(transparent)]
struct Distinct<T> {
    rows: Vec<T>,
    #[serde(skip)]
    places_by_json: HashMap<String, usize>,
}

impl<T> Default for Distinct<T> {
    fn default() -> Self {
        Distinct { rows: Vec::new(), places_by_json: HashMap::new() }
    }
}

impl<T: Serialize> Distinct<T> {
    fn place_of(&mut self, row: T) -> usize {
        let place = *self.places_by_json.entry(json!(row).to_string()).or_insert(self.rows.len());
        if place == self.rows.len() {
            self.rows.push(row);
        }
        place
    }
}

/// It is safe inside a `script` element.
pub(super) fn json_of(parts: &[RecordedPart], words: &BTreeMap<PageLabel, String>) -> String {
    let mut tables = Tables::default();
    let parts = parts.iter().map(|part| tables.part(part)).collect();
    let recording = PackedRecording {
        parts,
        tables,
        words,
        squares: Squares::ALL.iter().collect(),
        numbers: NUMBERS,
        result_opening: RESULT_OPENING,
        result_closing: RESULT_CLOSING,
    };
    json!(recording).to_string().replace('<', "\\u003c")
}

/// As in a transcript: `a1b2`.
fn names_of(squares: Squares) -> String {
    squares.iter().flat_map(Square::name).collect()
}

impl Tables {
    fn part(&mut self, RecordedPart { material, scenes }: &RecordedPart) -> PackedPart {
        let name = match material {
            Material::Puzzle(_) => format!("{}. {}", scenes[0].number, scenes[0].title),
            Material::Lesson(lesson) => lesson.title.clone(),
        };
        let scenes = scenes.iter().map(|scene| PackedScene {
            title: scene.title.to_string(),
            frame: self.frame(&scene.opening, None),
            codes: scene.codes,
        });
        PackedPart { name, scenes: scenes.collect() }
    }

    /// `asked_in` is the question's position, if this frame is a miss.
    fn frame(&mut self, frame: &Frame, asked_in: Option<usize>) -> usize {
        let board = match &frame.figure {
            Figure::Board(board) => Some(board),
            _ => None,
        };
        let defences = frame.defences.iter().map(|(square, frame)| PackedDefence {
            label: self.text(Tone::Plain, &words(PageMessage::Defence(*square))),
            frame: self.frame(frame, None),
        });
        let packed = PackedFrame {
            defences: defences.collect(),
            outcome: frame.verdict,
            boards: self.figure(&frame.figure, asked_in),
            lit: board.map(|board| names_of(board.lit)).unwrap_or_default(),
            text: self.paragraphs(&frame.text),
            more: self.paragraphs(&frame.more),
            question: frame.question.as_ref().map(|question| self.question(question, board)),
            next: frame.next.as_ref().map(|next| self.frame(next, None)),
        };
        self.frames.place_of(packed)
    }

    fn question(&mut self, question: &Question, board: Option<&Board>) -> usize {
        let position = board.map(|board| self.position(board.line.position()));
        let form = match &question.form {
            Form::Square => PackedForm::Square { refusals: self.refusals(&question.refusals) },
            Form::Squares(right) => PackedForm::Squares { right: *right },
            Form::Number => PackedForm::Number,
            Form::Options(options) => PackedForm::Options {
                options: options.iter().map(|option| self.text(Tone::Plain, option)).collect(),
            },
        };
        let mut answers = BTreeMap::new();
        for (name, frame) in &question.answers {
            let asked_in = position.filter(|_| frame.verdict == AnswerOutcome::Wrong);
            answers.insert(name.clone(), self.frame(frame, asked_in));
        }
        let hints = question.hints.iter().map(|hint| self.frame(hint, None)).collect();
        self.questions.place_of(PackedQuestion { form, position, answers, hints })
    }

    fn refusals(&mut self, refusals: &[(Square, Text)]) -> Vec<usize> {
        let mut places = vec![0; Squares::ALL.len()];
        for (square, why) in refusals {
            let text = self.text(Tone::Strong, why);
            places[square.index()] = self.refusals.entry(*square).or_default().place_of(text);
        }
        places
    }

    fn figure(&mut self, figure: &Figure<Text>, asked_in: Option<usize>) -> Vec<usize> {
        match figure {
            Figure::Nothing => Vec::new(),
            Figure::Board(board) => {
                let captions = self.captions_under(board);
                vec![self.board(board, captions, asked_in)]
            }
            Figure::Comparison(both) => Vec::from_iter(both.0.iter().map(|compared| {
                let mut captions = vec![self.text(Tone::Strong, &compared.heading)];
                let legend = words(ScreenMessage::Replies);
                let notes = compared.counts.iter().chain([&legend]);
                captions.extend(notes.map(|note| self.text(Tone::Quiet, note)));
                self.board(&compared.board(), captions, None)
            })),
        }
    }

    /// Who is to move, and what the marks mean. The dots of legal moves need no legend.
    fn captions_under(&mut self, board: &Board) -> Vec<usize> {
        let position = board.line.position();
        let is_in_play = !board.is_aside && !position.is_over();
        let to_move = is_in_play.then_some(ScreenMessage::ToMove(position.to_move()));
        let (_, legend) = signs_on(position, board.overlay);
        let notes = to_move.into_iter().chain(legend.filter(|_| board.overlay != Overlay::Dots));
        notes.map(|note| self.text(Tone::Quiet, &words(note))).collect()
    }

    /// It keeps the turns that are news, and at least the last, whose square is marked.
    fn board(&mut self, board: &Board, captions: Vec<usize>, asked_in: Option<usize>) -> usize {
        let Board { line, fresh, overlay, is_aside, .. } = board;
        let from = line.moves().len().saturating_sub(*fresh.max(&1));
        let start = self.position(line.prefix(from).position());
        let position = Some(start).filter(|&start| Some(start) != asked_in);
        let turns = Vec::from_iter(line.plies().skip(from).map(|ply| {
            let square = ply.played.square();
            let flips = square.map_or(Squares::NONE, |square| ply.before.flips(square));
            let side = ply.side().letter();
            self.turns.place_of(PackedTurn { side, square, flips: names_of(flips) })
        }));
        let manner = match (is_aside, fresh) {
            (true, _) => BoardManner::Aside,
            (false, 0) => BoardManner::Still,
            (false, _) => BoardManner::Fresh,
        };
        let (signs, _) = signs_on(line.position(), *overlay);
        let mut marks = BTreeMap::<char, String>::new();
        for (square, sign) in signs {
            marks.entry(sign).or_default().extend(square.name());
        }
        self.boards.place_of(PackedBoard { position, turns, manner, marks, captions })
    }

    fn position(&mut self, position: Position) -> usize {
        self.positions.place_of(position.board_text())
    }

    fn paragraphs(&mut self, all: &[Paragraph<Text>]) -> Vec<usize> {
        all.iter().map(|paragraph| self.text(paragraph.tone, &paragraph.text)).collect()
    }

    fn text(&mut self, tone: Tone, text: &Text) -> usize {
        let spans = Vec::from_iter(text.spans().iter().map(|span| match span {
            Span::Words(words) => PackedSpan::Phrase(self.phrases.place_of(words.clone())),
            Span::Square(square) => PackedSpan::Square(*square),
        }));
        self.texts.place_of(PackedText { tone: (tone != Tone::Plain).then_some(tone), spans })
    }
}
