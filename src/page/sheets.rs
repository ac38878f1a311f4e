//! The page on paper: six puzzles to a sheet, each lesson from its own sheet on, and the answers.

use std::iter::successors;

use serde::Serialize;

use super::{
    recording::{AnswerForm, AnswerOutcome, Frame, RecordedPart, Scene, signs_on},
    words,
};
use crate::{
    activity::{Board, Figure, Overlay, Paragraph, Tone},
    board::{Position, Side, Square, Squares},
    lesson::{Content, Step},
    message::{BoardMessage, PuzzleMessage, ScreenMessage},
    puzzle::Puzzle,
    solver::{Solver, Stopped},
    teaching::{Material, keys_of},
    words::Text,
};

const PUZZLES_ON_A_SHEET: usize = 6;

#[derive(Serialize)]
pub(super) struct PrintedSheet {
    heading: String,
    is_lesson: bool,
    items: Vec<PrintedItem>,
}

/// A puzzle, or a step of a lesson.
#[derive(Serialize)]
struct PrintedItem {
    /// The end of a lesson has none.
    number: Option<usize>,
    title: Option<String>,
    diagrams: Vec<PrintedDiagram>,
    text: Vec<String>,
    is_exercise: bool,
}

/// Its sets of squares are SVG paths, with a dot for each disc.
#[derive(Serialize)]
struct PrintedDiagram {
    discs: String,
    white: String,
    lit: String,
    /// The column, the row, the mark, and whether it stands on a black disc.
    marks: Vec<(u8, u8, char, bool)>,
    captions: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct AnswerList {
    /// Puzzles have none.
    heading: Option<String>,
    /// Each with its number.
    items: Vec<(usize, Vec<String>)>,
}

/// Each lesson alone, and the puzzles between them together.
fn runs<'a, 'b>(parts: &'a [RecordedPart<'b>]) -> impl Iterator<Item = &'a [RecordedPart<'b>]> {
    let is_puzzle = |part: &RecordedPart| matches!(part.material, Material::Puzzle(_));
    parts.chunk_by(move |one, next| is_puzzle(one) && is_puzzle(next))
}

pub(super) fn of(parts: &[RecordedPart], title: &str) -> Vec<PrintedSheet> {
    let mut sheets = Vec::new();
    for run in runs(parts) {
        if let [RecordedPart { material: Material::Lesson(lesson), scenes }] = run {
            let items = scenes.iter().map(step_item).collect();
            sheets.push(PrintedSheet { heading: lesson.title.clone(), is_lesson: true, items });
            continue;
        }
        for some in run.chunks(PUZZLES_ON_A_SHEET) {
            let items = some.iter().map(puzzle_item).collect();
            sheets.push(PrintedSheet { heading: title.into(), is_lesson: false, items });
        }
    }
    sheets
}

pub(super) fn answers_of(parts: &[RecordedPart]) -> Vec<AnswerList> {
    let of_run = |run: &[RecordedPart]| {
        let heading = match run[0].material {
            Material::Lesson(lesson) => Some(lesson.title.clone()),
            Material::Puzzle(_) => None,
        };
        let scenes = run.iter().flat_map(|part| &part.scenes);
        let answered = scenes.filter(|scene| !scene.answer.is_empty());
        let items = answered
            .map(|scene| (scene.number, scene.answer.iter().map(Text::to_string).collect()));
        AnswerList { heading, items: items.collect() }
    };
    runs(parts).map(of_run).filter(|answers| !answers.items.is_empty()).collect()
}

fn puzzle_item(part: &RecordedPart) -> PrintedItem {
    let Material::Puzzle(puzzle) = part.material else { return step_item(&part.scenes[0]) };
    let scene = &part.scenes[0];
    let task = scene.goal.map(|goal| {
        words(PuzzleMessage::Task { player: puzzle.position().to_move(), goal, turns: None })
    });
    PrintedItem {
        number: Some(scene.number),
        title: puzzle.title.clone(),
        diagrams: vec![diagram(puzzle.position(), Squares::NONE, Overlay::Nothing, Vec::new())],
        text: task.iter().map(Text::to_string).collect(),
        is_exercise: true,
    }
}

/// A line that is stepped through on the screen is printed as its moves, and the board that it ends on.
fn step_item(scene: &Scene) -> PrintedItem {
    let Scene { opening, codes, number, .. } = scene;
    let mut diagrams = diagrams_of(&opening.figure);
    let mut text = Vec::from_iter(opening.text.iter().map(|paragraph| paragraph.text.to_string()));
    if let Some(AnswerForm::Options(options)) =
        opening.question.as_ref().map(|question| &question.form)
    {
        text.extend(options.iter().map(Text::to_string));
    }
    let turns = Vec::from_iter(successors(opening.next.as_deref(), |frame| frame.next.as_deref()));
    text.extend(turns.iter().map(|turn| news_in(turn).to_string()));
    diagrams.extend(turns.last().into_iter().flat_map(|last| diagrams_of(&last.figure)));
    let number = (!diagrams.is_empty()).then_some(*number);
    PrintedItem { number, title: None, diagrams, text, is_exercise: codes.is_some() }
}

fn news_in(frame: &Frame) -> Text {
    let is_news = |paragraph: &&Paragraph<Text>| paragraph.is_news && paragraph.tone != Tone::Quiet;
    Text::joined(frame.text.iter().filter(is_news).map(|paragraph| &paragraph.text), " ")
}

fn diagrams_of(figure: &Figure<Text>) -> Vec<PrintedDiagram> {
    let of_board = |board: &Board, captions| {
        diagram(board.line.position(), board.lit, board.overlay, captions)
    };
    match figure {
        Figure::Nothing => Vec::new(),
        Figure::Board(board) => {
            let position = board.line.position();
            let caption = if position.is_over() {
                words(BoardMessage::Result(position))
            } else {
                words(ScreenMessage::ToMove(position.to_move()))
            };
            vec![of_board(board, vec![caption])]
        }
        Figure::Comparison(both) => Vec::from_iter(both.0.iter().map(|compared| {
            let counts = Text::joined(&compared.counts, ". ");
            of_board(&compared.board(), vec![compared.heading.clone(), counts])
        })),
    }
}

/// It has no dots, since on paper finding the legal moves is part of the exercise.
fn diagram(
    position: Position,
    lit: Squares,
    overlay: Overlay,
    mut captions: Vec<Text>,
) -> PrintedDiagram {
    let path = |squares: Squares, shape: &str| {
        String::from_iter(squares.iter().map(|at| format!("M{} {}{shape}", at.column(), at.row())))
    };
    let overlay = if overlay == Overlay::Dots { Overlay::Nothing } else { overlay };
    let (signs, legend) = signs_on(position, overlay);
    captions.extend(legend.map(words));
    let mark = |(square, sign): (Square, char)| {
        (square.column(), square.row(), sign, position.at(square) == Some(Side::Black))
    };
    PrintedDiagram {
        discs: path(!position.empty(), "h0"),
        white: path(position.discs(Side::White), "h0"),
        lit: path(lit, "m-.5-.5h1v1h-1z"),
        marks: signs.into_iter().map(mark).collect(),
        captions: captions.iter().map(Text::to_string).collect(),
    }
}

pub(super) fn answer_to_puzzle(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<Text>, Stopped> {
    Ok(keys_of(puzzle, solver)?.into_iter().map(words).collect())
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
