//! A recording as the JSON that the page's script reads. `assets/recording.js` gives its types.
//!
//! A page is mailed, so it has to be small. Whatever comes twice is kept once in a table, and a
//! `usize` here is a place in one.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::{Value, json};

use super::recording::{AnswerForm, AnswerOutcome, Frame, RecordedPart, RecordedQuestion};
use crate::{
    activity::{Board, Figure, Overlay, Paragraph, Tone},
    board::{Position, Square, Squares},
    browser::{arrows_on, captions_of, say, signs_on},
    message::{Caption, PageMessage, WebLabel},
    teaching::{Material, RESULT_CLOSING, RESULT_OPENING},
    words::{Span, Text},
};

#[derive(Default, Serialize)]
struct Tables {
    phrases: Distinct,
    texts: Distinct,
    positions: Distinct,
    turns: Distinct,
    boards: Distinct,
    frames: Distinct,
    questions: Distinct,
    /// For each square, the texts that say why it cannot be played.
    refusals: BTreeMap<Square, Distinct>,
}

/// A table in which no two rows are the same.
#[derive(Default, Serialize)]
#[serde(transparent)]
struct Distinct {
    rows: Vec<Value>,
    #[serde(skip)]
    places_by_json: HashMap<String, usize>,
}

impl Distinct {
    fn place_of(&mut self, row: Value) -> usize {
        let place = *self.places_by_json.entry(row.to_string()).or_insert(self.rows.len());
        if place == self.rows.len() {
            self.rows.push(row);
        }
        place
    }
}

/// It is safe inside a `script` element.
pub(super) fn json_of(parts: &[RecordedPart], words: &BTreeMap<WebLabel, String>) -> String {
    let mut tables = Tables::default();
    let parts = parts.iter().map(|part| tables.part(part)).collect();
    let mut recording = json!(tables);
    recording["parts"] = parts;
    recording["words"] = json!(words);
    recording["result_opening"] = json!(RESULT_OPENING);
    recording["result_closing"] = json!(RESULT_CLOSING);
    recording.sort_all_objects();
    recording.to_string().replace('<', "\\u003c")
}

/// Leaves out each field that has the value which the script assumes for it.
fn without_defaults(mut row: Value, defaults: Value) -> Value {
    if let Some(fields) = row.as_object_mut() {
        fields.retain(|name, value| defaults.get(name) != Some(value));
    }
    row
}

/// As in a transcript: `a1b2`.
fn names_of(squares: Squares) -> String {
    squares.iter().flat_map(Square::name).collect()
}

impl Tables {
    fn part(&mut self, RecordedPart { material, scenes }: &RecordedPart) -> Value {
        let (name, chapter) = match material {
            Material::Puzzle(_) => (format!("{}. {}", scenes[0].number, scenes[0].title), None),
            Material::Lesson(lesson) => (lesson.title.clone(), Some(&lesson.chapter)),
        };
        let scenes = scenes.iter().map(|scene| {
            let frame = self.frame(&scene.opening, None);
            json!({"title": scene.title.to_string(), "frame": frame, "codes": scene.codes})
        });
        json!({"name": name, "chapter": chapter, "scenes": Value::from_iter(scenes)})
    }

    /// `asked_in` is the question's position, if this frame is a miss.
    fn frame(&mut self, frame: &Frame, asked_in: Option<usize>) -> usize {
        let board = match &frame.figure {
            Figure::Board(board) => Some(board),
            _ => None,
        };
        let defences = frame.defences.iter().map(|(square, frame)| {
            let label = self.text(Tone::Plain, &say(PageMessage::Defence(*square)));
            json!({"label": label, "frame": self.frame(frame, None)})
        });
        let row = json!({
            "defences": Value::from_iter(defences),
            "outcome": frame.outcome,
            "boards": self.figure(&frame.figure, asked_in),
            "lit": board.map(|board| names_of(board.lit)).unwrap_or_default(),
            "arrows": board.map(arrows_on).unwrap_or_default(),
            "text": self.paragraphs(&frame.text),
            "more": self.paragraphs(&frame.more),
            "question": frame.question.as_ref().map(|question| self.question(question, board)),
            "next": frame.next.as_ref().map(|next| self.frame(next, None)),
        });
        let defaults = json!({
            "defences": [], "outcome": "wrong", "lit": "", "arrows": [], "more": [],
            "question": null, "next": null,
        });
        self.frames.place_of(without_defaults(row, defaults))
    }

    fn question(&mut self, question: &RecordedQuestion, board: Option<&Board>) -> usize {
        let position = board.map(|board| self.position(board.line.position()));
        let mut row = match &question.form {
            AnswerForm::Square => {
                json!({"form": "square", "refusals": self.refusals(&question.refusals)})
            }
            AnswerForm::Squares(right) => json!({"form": "squares", "right": right}),
            AnswerForm::Number => json!({"form": "number"}),
            AnswerForm::Options(options) => {
                let options = options.iter().map(|option| self.text(Tone::Plain, option));
                json!({"form": "options", "options": Value::from_iter(options)})
            }
        };
        let mut answers = BTreeMap::new();
        for (name, frame) in &question.answers {
            let asked_in = position.filter(|_| frame.outcome == AnswerOutcome::Wrong);
            answers.insert(name.clone(), self.frame(frame, asked_in));
        }
        row["position"] = json!(position);
        row["answers"] = json!(answers);
        row["hints"] = question.hints.iter().map(|hint| self.frame(hint, None)).collect();
        self.questions.place_of(row)
    }

    /// For each square, a place among its own refusals. That of a legal move is never read.
    fn refusals(&mut self, refusals: &[(Square, Text)]) -> Vec<usize> {
        let mut places = vec![0; Squares::ALL.len()];
        for (square, why) in refusals {
            let text = self.text(Tone::Strong, why);
            places[square.index()] =
                self.refusals.entry(*square).or_default().place_of(text.into());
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
                let passages = captions_of(&compared.heading, &compared.counts);
                let captions = passages.iter().map(|own| self.text(own.tone, &own.text)).collect();
                self.board(&compared.board(), captions, None)
            })),
        }
    }

    /// Who is to move, and what the marks mean. The dots of legal moves need no legend.
    fn captions_under(&mut self, board: &Board) -> Vec<usize> {
        let position = board.line.position();
        let status = if board.is_aside { Caption::OnlyIf } else { Caption::after(&board.line) };
        let (_, legend) = signs_on(position, board.overlay, None);
        let notes = [status].into_iter().chain(legend.filter(|_| board.overlay != Overlay::Dots));
        notes.map(|note| self.text(Tone::Quiet, &say(note))).collect()
    }

    /// It keeps the turns that are news, and at least the last, whose square is marked.
    fn board(&mut self, board: &Board, captions: Vec<usize>, asked_in: Option<usize>) -> usize {
        let Board { line, fresh, overlay, is_aside, .. } = board;
        let from = line.moves().len().saturating_sub(*fresh.max(&1));
        let start = self.position(line.prefix(from).position());
        // A miss leaves out the question's position, so that the same miss in several is kept once.
        let position = Some(start).filter(|&start| Some(start) != asked_in);
        let turns = Vec::from_iter(line.plies().skip(from).map(|ply| {
            let square = ply.played.square();
            let flips = names_of(ply.flips());
            self.turns
                .place_of(json!({"side": ply.side().letter(), "square": square, "flips": flips}))
        }));
        let manner = match (is_aside, fresh) {
            (true, _) => "aside",
            (false, 0) => "still",
            (false, _) => "fresh",
        };
        let (signs, _) = signs_on(line.position(), *overlay, None);
        let mut marks = BTreeMap::<char, String>::new();
        for (square, sign) in signs {
            marks.entry(sign).or_default().extend(square.name());
        }
        let row = json!({
            "position": position, "turns": turns, "manner": manner, "marks": marks, "captions": captions,
        });
        let defaults = json!({"position": null, "manner": "aside", "marks": {}, "captions": []});
        self.boards.place_of(without_defaults(row, defaults))
    }

    fn position(&mut self, position: Position) -> usize {
        self.positions.place_of(position.board_text().into())
    }

    fn paragraphs(&mut self, all: &[Paragraph<Text>]) -> Vec<usize> {
        all.iter().map(|paragraph| self.text(paragraph.tone, &paragraph.text)).collect()
    }

    fn text(&mut self, tone: Tone, text: &Text) -> usize {
        let spans = Value::from_iter(text.spans().iter().map(|span| match span {
            Span::Words(words) => json!(self.phrases.place_of(json!(words))),
            Span::Square(square) => json!(square),
        }));
        let row = json!({"tone": tone, "spans": spans});
        self.texts.place_of(without_defaults(row, json!({"tone": Tone::Plain})))
    }
}
