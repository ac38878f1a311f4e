//! A lesson's questions, which are answered with squares, a number, or one of several options.

use crate::{
    activity::{
        prelude::*,
        response::{Reaction, Response},
    },
    board::{Move, Ply, Squares},
    coach::{HintStep, Quarter},
    lesson::{Choice, Form, Page, Question, Reason, Tip},
    message::LessonMessage,
};

/// More mistakes than this are not gone through at once.
const MISTAKES_EXPLAINED: usize = 2;

#[derive(Clone)]
pub(super) struct Asking {
    question: Question,
    /// The squares that the author's note names, if there is one.
    covered: Option<Squares>,
    hints: usize,
    response: Option<Response>,
    /// The squares of the last hint, which a wrong answer leaves lit.
    hinted: Squares,
}

impl Asking {
    pub fn new(page: &Page, question: &Question) -> Asking {
        Asking {
            question: question.clone(),
            covered: page.noted(),
            hints: 0,
            response: None,
            hinted: Squares::NONE,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.response.as_ref().is_some_and(|response| response.reaction == Reaction::Solved)
    }

    pub fn present(&self, page: &Page, view: &mut View) {
        let plies = self.response.as_ref().map_or(&[][..], |response| &response.plies);
        let line = page.setup.clone().followed_by(plies.iter().map(|ply| ply.played));
        let lit = match &self.response {
            Some(response) if self.is_solved() || !plies.is_empty() => response.lit,
            _ => page.lit_with(self.hinted),
        };
        view.show(Board { fresh: plies.len(), ..Board::without_overlays(line, lit) });
        match &self.response {
            Some(response) if self.is_solved() => {
                response.tell_headline(view);
                view.tell_all(Tone::Plain, &page.explain);
                response.tell_text(view);
                return;
            }
            Some(response) => {
                response.tell(view);
                view.state_all(Tone::Quiet, &page.text);
            }
            None => {
                view.state_all(Tone::Plain, &page.text);
                view.state(Tone::Strong, self.instruction());
            }
        }
        (view.prompt, view.wanted) = match self.question.form {
            Form::Move | Form::OneSquare => (Prompt::ChooseSquare, Wanted::Square),
            Form::AllSquares => (Prompt::ChooseSquares, Wanted::Squares),
            Form::Number => (Prompt::TypeNumber, Wanted::Number),
        };
        view.offer(Action::Hint, Prominence::Main);
    }

    pub fn obey(&mut self, command: &Command) {
        let response = match (command, self.question.form) {
            _ if self.is_solved() => return,
            (Command::Do(Action::Hint), _) => self.next_hint(),
            (&Command::Count(number), Form::Number) => self.judge_number(number),
            (&Command::Pick(chosen), Form::AllSquares) => self.judge_squares(chosen),
            (&Command::Play(square), Form::Move | Form::OneSquare) => {
                self.judge_squares(square.into())
            }
            _ => return,
        };
        // Where a hint plays moves, its squares belong to the board after them.
        if response.reaction == Reaction::Remark && response.plies.is_empty() {
            self.hinted = response.lit;
        }
        self.response = Some(response);
    }

    fn instruction(&self) -> LessonMessage {
        LessonMessage::Instruction(self.question.form, self.question.imagined.start().to_move())
    }

    fn judge_squares(&self, chosen: Squares) -> Response {
        let Question { form, squares, imagined, .. } = &self.question;
        let extra = chosen - *squares;
        let missed = *squares - chosen;
        if !extra.is_empty() {
            let headline = LessonMessage::NotThese(extra);
            let text = self.reasons_for(extra, MISTAKES_EXPLAINED, None);
            return Response { text, ..Response::new(Reaction::Wrong, headline) };
        }
        let Some(first) = chosen.first() else {
            return Response::remark(LessonMessage::NothingChosen, self.instruction());
        };
        if *form == Form::AllSquares && !missed.is_empty() {
            let headline = LessonMessage::SomeFound { found: chosen.len(), of: squares.len() };
            let text = self.reasons_for(missed, 1, None);
            return Response { text, ..Response::new(Reaction::Wrong, headline) };
        }
        let explained = if chosen.len() <= MISTAKES_EXPLAINED { chosen } else { Squares::NONE };
        let text = self.reasons_for(explained, MISTAKES_EXPLAINED, self.covered);
        if *form == Form::Move {
            let plies = vec![Ply::new(imagined.start(), Move::Place(first))];
            let headline = LessonMessage::IsLegal(first);
            Response { text, plies, ..Response::new(Reaction::Solved, headline) }
        } else {
            Response { text, ..self.showing(Reaction::Solved, LessonMessage::RightSquares(chosen)) }
        }
    }

    fn judge_number(&self, number: i32) -> Response {
        if Some(number) == self.question.number {
            self.working_out(Reaction::Solved, LessonMessage::RightNumber(number))
        } else {
            // The working would give the answer away, so there is only the method.
            let text = self.idea().map(|(_, hint)| hint.text).unwrap_or_default();
            Response { text, ..Response::new(Reaction::Wrong, LessonMessage::WrongNumber(number)) }
        }
    }

    /// The idea, then the area, and at last the answer.
    fn next_hint(&mut self) -> Response {
        let hints = Vec::from_iter(self.idea().into_iter().chain(self.area()));
        self.hints += 1;
        let Some((step, hint)) = hints.get(self.hints - 1) else { return self.answer() };
        let headline = CoachMessage::Hint { number: self.hints, of: hints.len() + 1, step: *step };
        Response { headline: Some(headline.into()), ..hint.clone() }
    }

    fn idea(&self) -> Option<(HintStep, Response)> {
        let mut hint = Response::default();
        if let Some(way) = &self.question.look_ahead {
            hint.add(LessonMessage::LookAhead(way.clone()));
        }
        match &self.question.tip {
            Some(Tip::Authors(paragraphs)) => {
                hint.text.extend(paragraphs.iter().map(Message::from))
            }
            Some(Tip::Key(key)) => hint.add(CoachMessage::Idea(key.clone())),
            Some(Tip::Method(method)) => hint.add(LessonMessage::Method(*method)),
            None => {}
        }
        (!hint.text.is_empty()).then_some((HintStep::Idea, hint))
    }

    fn area(&self) -> Option<(HintStep, Response)> {
        let Question { form, squares, .. } = self.question;
        let area = Quarter::of(squares.first().filter(|_| form != Form::Number)?);
        let mut hint = Response { lit: area.squares(), ..Response::default() };
        if form == Form::AllSquares && squares.len() > 1 {
            let are_all_there = (squares - area.squares()).is_empty();
            hint.add(LessonMessage::SeveralToFind { count: squares.len(), area, are_all_there });
        } else {
            hint.add(CoachMessage::Area(area));
        }
        Some((HintStep::Area, hint))
    }

    fn answer(&self) -> Response {
        let Question { squares, number, .. } = self.question;
        match number {
            Some(number) => self.working_out(Reaction::Remark, LessonMessage::AnswerIs(number)),
            None => Response {
                lit: squares,
                ..Response::remark(LessonMessage::AnswerFollows, LessonMessage::Answer(squares))
            },
        }
    }

    /// Plays the moves that were to be imagined, and lights the answer.
    fn showing(&self, reaction: Reaction, headline: LessonMessage) -> Response {
        let plies = self.question.imagined.plies().collect();
        Response { plies, lit: self.question.squares, ..Response::new(reaction, headline) }
    }

    /// The same, with how the number comes about.
    fn working_out(&self, reaction: Reaction, headline: LessonMessage) -> Response {
        let covered = self.covered.filter(|_| reaction == Reaction::Solved);
        let said = |reason: &Reason| {
            LessonMessage::Reason { reason: reason.clone(), after: Vec::new(), covered }.into()
        };
        let text = self.question.reasons.iter().map(said).collect();
        Response { text, ..self.showing(reaction, headline) }
    }

    fn reasons_for(&self, squares: Squares, most: usize, covered: Option<Squares>) -> Vec<Message> {
        let Question { reasons, imagined, .. } = &self.question;
        let reasons =
            squares.by_name().into_iter().take(most).map(|square| reasons[square.index()].clone());
        let said =
            |reason| LessonMessage::Reason { reason, after: imagined.squares().collect(), covered };
        reasons.map(|reason| said(reason).into()).collect()
    }
}

/// It is answered with the number of an option.
#[derive(Clone)]
pub(super) struct MultipleChoice {
    choice: Choice,
    hints: usize,
    response: Response,
}

impl MultipleChoice {
    pub fn new(choice: &Choice) -> MultipleChoice {
        MultipleChoice { choice: choice.clone(), hints: 0, response: Response::default() }
    }

    pub fn is_solved(&self) -> bool {
        self.response.reaction == Reaction::Solved
    }

    pub fn present(&self, page: &Page, view: &mut View) {
        let noted = page.noted().filter(|_| self.is_solved() && !page.is_marked);
        view.show(Board::without_overlays(page.setup.clone(), noted.unwrap_or(page.lit)));
        self.response.tell(view);
        if self.is_solved() {
            return view.tell_all(Tone::Plain, &page.explain);
        }
        view.state_all(Tone::Plain, &page.text);
        for (option, number) in self.choice.options.iter().zip(1..) {
            view.state(Tone::Strong, LessonMessage::NumberedOption(number, option.text.clone()));
        }
        view.state(Tone::Background, LessonMessage::ChooseAnOption);
        view.prompt = Prompt::TypeNumber;
        view.wanted = Wanted::Number;
        view.offer(Action::Hint, Prominence::Main);
    }

    pub fn obey(&mut self, command: &Command) {
        self.response = match *command {
            _ if self.is_solved() => return,
            Command::Do(Action::Hint) => self.next_hint(),
            Command::Count(number) => self.judge(usize::try_from(number).unwrap_or(0)),
            _ => return,
        };
    }

    fn judge(&self, number: usize) -> Response {
        let Choice { options, right, .. } = &self.choice;
        let Some(option) = number.checked_sub(1).and_then(|place| options.get(place)) else {
            let headline = LessonMessage::NoSuchOption { count: options.len() };
            return Response::new(Reaction::Remark, headline);
        };
        let verdict = if number == right + 1 {
            Response::new(Reaction::Solved, LessonMessage::RightOption(option.text.clone()))
        } else {
            Response::new(Reaction::Wrong, LessonMessage::WrongOption(option.text.clone()))
        };
        Response { text: option.why.iter().map(Message::from).collect(), ..verdict }
    }

    /// The author's hint, or else one of the wrong options, and then the answer.
    fn next_hint(&mut self) -> Response {
        let Choice { right, hint, options } = &self.choice;
        self.hints += 1;
        if self.hints > 1 {
            return Response::new(Reaction::Remark, LessonMessage::AnswerIs(*right as i32 + 1));
        }
        let headline = CoachMessage::Hint { number: 1, of: 2, step: HintStep::Idea };
        let mut text = Vec::from_iter(hint.iter().map(Message::from));
        if text.is_empty() {
            let wrong = &options[(right + 1) % options.len()];
            text.push(LessonMessage::WrongOption(wrong.text.clone()).into());
        }
        Response { text, ..Response::new(Reaction::Remark, headline) }
    }
}
