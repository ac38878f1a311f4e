//! An exercise on screen that is answered with squares or a number.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Prose, Stage, Text};
use crate::{
    board::{Game, Squares},
    lesson::{Page, Question, Wanted},
    puzzle::{Response, Verdict},
    tui::{Look, input::Input, look::Tone, screen::Binding},
};

const SUBMIT: Binding = Binding::letter('s', "submit", "hand in the squares that you have chosen");
const HINT: Binding =
    Binding::letter('i', "hint", "give a hint: the idea, then the area, then the answer");

#[derive(Clone, Copy)]
pub(in crate::tui) enum QuestionAction {
    Submit,
    Hint,
}

pub(in crate::tui) struct QuestionPane {
    question: Question,
    setup: Game,
    chosen: Squares,
    typed: String,
    hints: usize,
    response: Option<Response>,
    stage: Stage,
    prose: Prose,
}

impl QuestionPane {
    pub fn new(page: &Page, question: &Question) -> QuestionPane {
        QuestionPane {
            question: question.clone(),
            setup: page.setup.clone(),
            chosen: Squares::NONE,
            typed: String::new(),
            hints: 0,
            response: None,
            stage: Stage::bare(&page.setup, page.lit),
            prose: Prose::default(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.response.as_ref().is_some_and(|response| response.verdict == Verdict::Solved)
    }

    pub fn commands(&self) -> Vec<(Binding, QuestionAction)> {
        let submit = (self.question.wanted == Wanted::AllSquares)
            .then_some((SUBMIT, QuestionAction::Submit));
        submit
            .into_iter()
            .chain([(HINT, QuestionAction::Hint)])
            .filter(|_| !self.is_solved())
            .collect()
    }

    pub fn act(&mut self, action: QuestionAction) {
        match action {
            QuestionAction::Submit => self.present(self.question.judge_squares(self.chosen)),
            QuestionAction::Hint => {
                self.present(self.question.hint(self.hints));
                self.hints += 1;
            }
        }
    }

    pub fn input(&mut self, input: &Input) {
        if self.prose.input(input) {
            return;
        }
        match self.question.wanted {
            _ if self.is_solved() => self.stage.skip(),
            Wanted::Number => self.type_number(input),
            Wanted::AllSquares => {
                self.chosen =
                    self.stage.input(input).map_or(self.chosen, |square| self.chosen ^ square);
                self.stage.chosen = self.chosen;
            }
            Wanted::Move | Wanted::OneSquare => {
                if let Some(square) = self.stage.input(input) {
                    self.present(self.question.judge_squares(square.into()));
                }
            }
        }
    }

    fn type_number(&mut self, input: &Input) {
        self.stage.skip();
        match *input {
            Input::Key(KeyCode::Char(glyph @ ('0'..='9' | '-' | '+'))) if self.typed.len() < 3 => {
                self.typed.push(glyph)
            }
            Input::Key(KeyCode::Backspace) => drop(self.typed.pop()),
            Input::Key(KeyCode::Enter) => {
                if let Ok(number) = std::mem::take(&mut self.typed).parse() {
                    self.present(self.question.judge_number(number));
                }
            }
            _ => {}
        }
    }

    fn present(&mut self, response: Response) {
        self.stage.show(&self.setup);
        self.stage.animate(&response.plies);
        if response.verdict != Verdict::Wrong || !response.lit.is_empty() {
            self.stage.lit = response.lit;
        }
        if response.verdict == Verdict::Solved {
            self.stage.chosen = Squares::NONE;
            self.stage.hide_cursor();
        }
        self.prose.rewind();
        self.response = Some(response);
    }

    pub fn tick(&mut self) -> bool {
        self.stage.tick()
    }

    pub fn draw(&mut self, page: &Page, area: Rect, buffer: &mut Buffer, look: Look) {
        let prompt = match self.question.wanted {
            _ if self.is_solved() => "Press Enter to go on".into(),
            Wanted::Number => format!("Type the number, then Enter: {}_", self.typed),
            Wanted::AllSquares => "Click or type each square, then press s".into(),
            Wanted::Move | Wanted::OneSquare => {
                "Click, use the arrows, or type as in h5".to_owned()
            }
        };
        let panel = self.stage.draw(area, buffer, look, &prompt);
        let mut text = Text::default();
        match &self.response {
            None => {
                text.add(Tone::Plain, &page.text).add(Tone::Strong, [self.question.instruction()])
            }
            Some(response) if self.is_solved() => text
                .add_headline(response, look)
                .add(Tone::Plain, Question::with_note(&page.explain, response)),
            Some(response) => text.add_response(response, look).add(Tone::Quiet, &page.text),
        };
        self.prose.draw(&text, panel, buffer, look);
    }
}
