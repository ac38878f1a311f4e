//! A recording as JSON, in which whatever comes twice is written once. `assets/recording.js` has
//! the same types for the script.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Part,
    answers::NUMBERS,
    recording::{Form, Frame, Question},
    words,
};
use crate::{
    activity::{Board, Figure, Overlay, Paragraph, Tone},
    board::{Ply, Square, Squares},
    message::{PageLabel, PageMessage, ScreenMessage},
    teaching::{Material, RESULT_CLOSING, RESULT_OPENING},
    words::{Span, Text},
};

/// A letter for each square from a1 to h8, and for each small number.
const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The mark of a legal move, which the style sheet draws.
pub(super) const DOT: char = '.';

/// Values that are referred to by their places.
#[derive(Default, Serialize)]
#[serde(transparent)]
struct Table {
    rows: Vec<Value>,
    #[serde(skip)]
    places: HashMap<String, usize>,
}

impl Table {
    fn place_of(&mut self, row: Value) -> usize {
        *self.places.entry(row.to_string()).or_insert_with(|| {
            self.rows.push(row);
            self.rows.len() - 1
        })
    }
}

#[derive(Default, Serialize)]
struct Tables {
    texts: Table,
    positions: Table,
    boards: Table,
    frames: Table,
    questions: Table,
    /// By a square's name, the texts that refuse it. A question has a letter for each square.
    refusals: BTreeMap<Square, Table>,
}

/// It is safe inside a `script` element.
pub(super) fn json_of(parts: &[Part], labels: &BTreeMap<PageLabel, String>) -> String {
    let mut tables = Tables::default();
    let parts = Vec::from_iter(parts.iter().map(|part| tables.part(part)));
    let mut whole = json!(tables);
    let set = json!([&parts, &whole["positions"]]).to_string();
    whole["key"] = json!(BuildHasherDefault::<DefaultHasher>::new().hash_one(set).to_string());
    whole["parts"] = json!(parts);
    whole["words"] = json!(labels);
    whole["squares"] = json!(Vec::from_iter(Squares::ALL));
    whole["letters"] = json!(String::from_utf8_lossy(LETTERS));
    whole["numbers"] = json!([NUMBERS.start(), NUMBERS.end()]);
    whole["resultMarks"] = json!([RESULT_OPENING, RESULT_CLOSING]);
    whole.to_string().replace('<', "\\u003c")
}

fn letters(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| char::from(LETTERS[square.index()])).collect()
}

/// The side, and then the square and its flips.
fn turn(ply: Ply) -> String {
    let changed =
        ply.played.square().into_iter().flat_map(|at| [at].into_iter().chain(ply.before.flips(at)));
    format!("{}{}", ply.side().letter(), letters(changed))
}

impl Tables {
    fn part(&mut self, Part { material, scenes }: &Part) -> Value {
        let name = match material {
            Material::Puzzle(_) => format!("{}. {}", scenes[0].number, scenes[0].title),
            Material::Lesson(lesson) => lesson.title.clone(),
        };
        let scenes = scenes.iter().map(|scene| {
            json!({ "title": scene.title.to_string(), "frame": self.frame(&scene.opening), "codes": scene.codes })
        });
        json!({ "name": name, "scenes": Vec::from_iter(scenes) })
    }

    /// The tone, and then words and squares in turn.
    fn text(&mut self, tone: Tone, text: &Text) -> usize {
        let mut pieces = vec![json!(tone)];
        for span in text.spans() {
            let is_words_turn = pieces.len() % 2 == 1;
            match span {
                Span::Words(words) => pieces.push(json!(words)),
                Span::Square(square) if is_words_turn => pieces.extend([json!(""), json!(square)]),
                Span::Square(square) => pieces.push(json!(square)),
            }
        }
        self.texts.place_of(pieces.into())
    }

    fn paragraphs(&mut self, all: &[Paragraph<Text>]) -> Vec<usize> {
        all.iter().map(|paragraph| self.text(paragraph.tone, &paragraph.text)).collect()
    }

    /// The position before the turns that are news, or else before the last, and the way on from it.
    fn board(&mut self, board: &Board, captions: &[(Tone, &Text)]) -> usize {
        let Board { line, fresh, lit, overlay, is_aside, .. } = board;
        let from = line.moves().len().saturating_sub(*fresh.max(&1));
        let start = self.positions.place_of(line.prefix(from).position().board_text().into());
        let turns = Vec::from_iter(line.plies().skip(from).map(turn)).join(" ");
        let position = line.position();
        let (marks, legend) = overlay.marks(position, None, DOT);
        let marks = marks.into_iter().filter(|(squares, _)| !squares.is_empty());
        let marks =
            Vec::from_iter(marks.map(|(squares, mark)| format!("{mark}{}", letters(squares))))
                .join(" ");

        let mut notes = Vec::from_iter(captions.iter().map(|(tone, text)| self.text(*tone, text)));
        let to_move = ScreenMessage::ToMove(position.to_move());
        let status = (captions.is_empty() && !is_aside && !position.is_over()).then_some(to_move);
        let legend = match overlay {
            Overlay::Dots => None,
            // The captions of a comparison have the counts already.
            _ if !captions.is_empty() => Some(ScreenMessage::Replies),
            _ => legend,
        };
        notes.extend(
            status.into_iter().chain(legend).map(|note| self.text(Tone::Quiet, &words(note))),
        );
        let manner = if *is_aside {
            "aside"
        } else if *fresh > 0 {
            "fresh"
        } else {
            ""
        };
        let mut row = vec![
            json!(start),
            json!(turns),
            json!(manner),
            json!(letters(*lit)),
            json!(marks),
            json!(notes),
        ];
        // Most boards are those of misses, which have neither.
        if marks.is_empty() && notes.is_empty() {
            row.truncate(4);
        }
        self.boards.place_of(row.into())
    }

    fn figure(&mut self, figure: &Figure<Text>) -> Vec<usize> {
        match figure {
            Figure::Nothing => Vec::new(),
            Figure::Board(board) => vec![self.board(board, &[])],
            Figure::Comparison(both) => Vec::from_iter(both.0.iter().map(|compared| {
                let counts = compared.counts.iter().map(|count| (Tone::Quiet, count));
                let captions =
                    Vec::from_iter([(Tone::Strong, &compared.heading)].into_iter().chain(counts));
                self.board(&compared.board(), &captions)
            })),
        }
    }

    fn frame(&mut self, frame: &Frame) -> usize {
        let mut row = vec![
            json!(frame.verdict),
            json!(self.figure(&frame.figure)),
            json!(self.paragraphs(&frame.text)),
        ];
        let mut onward = serde_json::Map::new();
        if let Some(question) = &frame.question {
            onward.insert("question".into(), self.question(question).into());
        }
        if let Some(next) = &frame.next {
            onward.insert("next".into(), self.frame(next).into());
        }
        if !frame.more.is_empty() {
            onward.insert("more".into(), self.paragraphs(&frame.more).into());
        }
        if !frame.defences.is_empty() {
            let defences = frame.defences.iter().map(|(square, frame)| {
                [self.text(Tone::Plain, &words(PageMessage::Defence(*square))), self.frame(frame)]
            });
            onward.insert("defences".into(), json!(Vec::from_iter(defences)));
        }
        row.extend((!onward.is_empty()).then(|| onward.into()));
        self.frames.place_of(row.into())
    }

    fn question(&mut self, Question { form, answers, hints, refusals }: &Question) -> usize {
        let answers =
            BTreeMap::from_iter(answers.iter().map(|(name, frame)| (name, self.frame(frame))));
        let hints = Vec::from_iter(hints.iter().map(|hint| self.frame(hint)));
        let mut row = match form {
            Form::Square => json!({ "form": "square", "refusals": self.refusals(refusals) }),
            Form::Squares(right) => json!({ "form": "squares", "right": right }),
            Form::Number => json!({ "form": "number" }),
            Form::Options(options) => {
                let options =
                    Vec::from_iter(options.iter().map(|option| self.text(Tone::Plain, option)));
                json!({ "form": "options", "options": options })
            }
        };
        row["answers"] = json!(answers);
        row["hints"] = json!(hints);
        self.questions.place_of(row)
    }

    fn refusals(&mut self, refusals: &[(Square, Text)]) -> String {
        let mut places = [b' '; 64];
        for (square, why) in refusals {
            let text = self.text(Tone::Strong, why);
            let place = self.refusals.entry(*square).or_default().place_of(text.into());
            places[square.index()] = LETTERS.get(place).copied().unwrap_or(b' ');
        }
        String::from_utf8_lossy(&places).trim_end().into()
    }
}
