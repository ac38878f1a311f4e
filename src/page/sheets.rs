//! The page on paper: six puzzles to a sheet, each lesson from its own sheet on, and the answers.
//! `assets/page.html` lays out the values that are made here.

use std::iter::successors;

use serde_json::{Value, json};

use super::recording::{AnswerForm, AnswerOutcome, Frame, RecordedPart, Scene};
use crate::{
    activity::{Board, Figure, Overlay, Paragraph, Tone},
    board::{Position, Side, Square, Squares},
    browser::{say, signs_on},
    lesson::{Content, Step},
    message::{BoardMessage, Caption, PuzzleMessage},
    puzzle::Puzzle,
    solver::{Solver, Stopped},
    teaching::{Material, keys_of},
    words::Text,
};

const PUZZLES_ON_A_SHEET: usize = 6;

/// Each lesson alone, and the puzzles between them together.
fn runs<'a, 'b>(parts: &'a [RecordedPart<'b>]) -> impl Iterator<Item = &'a [RecordedPart<'b>]> {
    let is_puzzle = |part: &RecordedPart| matches!(part.material, Material::Puzzle(_));
    parts.chunk_by(move |one, next| is_puzzle(one) && is_puzzle(next))
}

pub(super) fn of(parts: &[RecordedPart], title: &str) -> Vec<Value> {
    let mut sheets = Vec::new();
    for run in runs(parts) {
        if let [RecordedPart { material: Material::Lesson(lesson), scenes }] = run {
            let items = Value::from_iter(scenes.iter().map(step_item));
            sheets.push(json!({"heading": lesson.title, "is_lesson": true, "items": items}));
            continue;
        }
        for some in run.chunks(PUZZLES_ON_A_SHEET) {
            let items = Value::from_iter(some.iter().map(puzzle_item));
            sheets.push(json!({"heading": title, "is_lesson": false, "items": items}));
        }
    }
    sheets
}

pub(super) fn answers_of(parts: &[RecordedPart]) -> Vec<Value> {
    let of_run = |run: &[RecordedPart]| {
        let heading = match run[0].material {
            Material::Lesson(lesson) => Some(&lesson.title),
            Material::Puzzle(_) => None,
        };
        let scenes = run.iter().flat_map(|part| &part.scenes);
        let answered = scenes.filter(|scene| !scene.answer.is_empty());
        let items = Vec::from_iter(answered.map(|scene| (scene.number, strings(&scene.answer))));
        (!items.is_empty()).then(|| json!({"heading": heading, "items": items}))
    };
    runs(parts).filter_map(of_run).collect()
}

fn strings(texts: &[Text]) -> Vec<String> {
    texts.iter().map(Text::to_string).collect()
}

fn puzzle_item(part: &RecordedPart) -> Value {
    let Material::Puzzle(puzzle) = part.material else { return step_item(&part.scenes[0]) };
    let scene = &part.scenes[0];
    let task = scene.goal.map(|goal| {
        say(PuzzleMessage::Task { player: puzzle.position().to_move(), goal, turns: None })
    });
    json!({
        "number": scene.number,
        "title": puzzle.title,
        "diagrams": [diagram(puzzle.position(), Squares::NONE, Overlay::Nothing, Vec::new())],
        "text": strings(task.as_slice()),
        "is_exercise": true,
    })
}

/// A line that is stepped through on the screen is printed as its moves, and the board that it ends on.
fn step_item(scene: &Scene) -> Value {
    let Scene { opening, codes, number, .. } = scene;
    let mut diagrams = diagrams_of(&opening.figure);
    let mut text = Vec::from_iter(opening.text.iter().map(|paragraph| paragraph.text.to_string()));
    if let Some(AnswerForm::Options(options)) =
        opening.question.as_ref().map(|question| &question.form)
    {
        text.extend(options.iter().zip(1..).map(|(option, number)| format!("{number}. {option}")));
    }
    let turns = Vec::from_iter(successors(opening.next.as_deref(), |frame| frame.next.as_deref()));
    text.extend(turns.iter().map(|turn| news_in(turn).to_string()));
    diagrams.extend(turns.last().into_iter().flat_map(|last| diagrams_of(&last.figure)));
    // The end of a lesson has no board, and no number.
    let number = (!diagrams.is_empty()).then_some(*number);
    json!({"number": number, "diagrams": diagrams, "text": text, "is_exercise": codes.is_some()})
}

fn news_in(frame: &Frame) -> Text {
    let is_news = |paragraph: &&Paragraph<Text>| paragraph.is_news && paragraph.tone != Tone::Quiet;
    Text::joined(frame.text.iter().filter(is_news).map(|paragraph| &paragraph.text), " ")
}

fn diagrams_of(figure: &Figure<Text>) -> Vec<Value> {
    let of_board = |board: &Board, captions| {
        diagram(board.line.position(), board.lit, board.overlay, captions)
    };
    match figure {
        Figure::Nothing => Vec::new(),
        Figure::Board(board) => {
            let position = board.line.position();
            let caption = if position.is_over() {
                say(BoardMessage::Result(position))
            } else {
                say(Caption::ToMove(position.to_move()))
            };
            vec![of_board(board, vec![caption])]
        }
        Figure::Comparison(both) => Vec::from_iter(both.0.iter().map(|compared| {
            let counts = Text::joined(&compared.counts, ". ");
            of_board(&compared.board(), vec![compared.heading.clone(), counts])
        })),
    }
}

/// Its sets of squares are SVG paths. Legal moves are not marked, since on paper finding them is
/// part of the exercise.
fn diagram(position: Position, lit: Squares, overlay: Overlay, mut captions: Vec<Text>) -> Value {
    let path = |squares: Squares, shape: &str| {
        String::from_iter(squares.iter().map(|at| format!("M{} {}{shape}", at.column(), at.row())))
    };
    let overlay = if overlay == Overlay::Dots { Overlay::Nothing } else { overlay };
    let (signs, legend) = signs_on(position, overlay, None);
    captions.extend(legend.map(say));
    let mark = |(square, sign): (Square, char)| {
        (square.column(), square.row(), sign, position.at(square) == Some(Side::Black))
    };
    json!({
        "discs": path(!position.empty(), "h0"),
        "white": path(position.discs(Side::White), "h0"),
        "lit": path(lit, "m-.5-.5h1v1h-1z"),
        "marks": Vec::from_iter(signs.into_iter().map(mark)),
        "captions": strings(&captions),
    })
}

pub(super) fn answer_to_puzzle(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<Text>, Stopped> {
    Ok(keys_of(puzzle, solver)?.into_iter().map(say).collect())
}

/// The keys of a step that is played, and otherwise what the learner is told for each right answer.
pub(super) fn answer_to_step(
    step: &Step,
    opening: &Frame,
    solver: &mut Solver,
) -> Result<Vec<Text>, Stopped> {
    if let Ok(Content::Play { puzzle, .. }) = step.open(solver).map(|page| page.content) {
        return answer_to_puzzle(&puzzle, solver);
    }
    let answers = opening.question.iter().flat_map(|question| question.answers.values());
    let mut right = answers.filter(|frame| frame.outcome == AnswerOutcome::Solved);
    let in_full = right.next().into_iter().flat_map(|frame| &frame.text).filter(|own| own.is_news);
    let headlines = right.filter_map(|frame| frame.text.first());
    Ok(in_full.chain(headlines).map(|paragraph| paragraph.text.clone()).collect())
}
