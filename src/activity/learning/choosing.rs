//! A lesson's question that is answered with the number of one of its options.

use crate::{
    activity::{
        prelude::*,
        response::{Response, Verdict},
    },
    coach::HintStep,
    lesson::{Choice, Page},
    message::LessonMessage,
};

#[derive(Clone)]
pub(super) struct Choosing {
    choice: Choice,
    hints: usize,
    response: Response,
}

impl Choosing {
    pub fn new(choice: &Choice) -> Choosing {
        Choosing { choice: choice.clone(), hints: 0, response: Response::default() }
    }

    pub fn is_solved(&self) -> bool {
        self.response.verdict == Verdict::Solved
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
            return Response::new(
                Verdict::Remark,
                LessonMessage::NoSuchOption { count: options.len() },
            );
        };
        let verdict = if number == right + 1 {
            Response::new(Verdict::Solved, LessonMessage::RightOption(option.text.clone()))
        } else {
            Response::new(Verdict::Wrong, LessonMessage::WrongOption(option.text.clone()))
        };
        Response { text: option.why.iter().map(Message::from).collect(), ..verdict }
    }

    /// The author's hint, or else one of the wrong options, and then the answer.
    fn next_hint(&mut self) -> Response {
        let Choice { right, hint, options } = &self.choice;
        self.hints += 1;
        if self.hints > 1 {
            return Response::new(Verdict::Remark, LessonMessage::AnswerIs(*right as i32 + 1));
        }
        let headline = CoachMessage::Hint { number: 1, of: 2, step: HintStep::Idea };
        let mut text = Vec::from_iter(hint.iter().map(Message::from));
        if text.is_empty() {
            let wrong = &options[(right + 1) % options.len()];
            text.push(LessonMessage::WrongOption(wrong.text.clone()).into());
        }
        Response { text, ..Response::new(Verdict::Remark, headline) }
    }
}
