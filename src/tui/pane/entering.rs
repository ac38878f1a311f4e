//! Keys and the mouse, gathered into commands.

use crossterm::event::KeyCode;

use super::Pane;
use crate::{
    activity::{Figure, List, Wanted},
    message::{Action, Command, Control},
    tui::input::Input,
    words::Text,
};

const LONGEST_NUMBER: usize = 3;

impl Pane {
    pub fn commands_for(&mut self, input: &Input) -> Vec<Command> {
        let is_text = self.is_typing() && matches!(input, Input::Key(KeyCode::Char(_)));
        let is_answering = matches!(self.view.wanted, Wanted::Answer { .. } | Wanted::YesOrNo);
        let binding = self.bindings().into_iter().find(|own| *input == Input::Key(own.key));
        if let Some(binding) = binding.filter(|_| !is_text && !is_answering) {
            return Vec::from_iter(self.use_control(binding.control));
        }
        if let Some(list) = self.view.choices().cloned() {
            return self.choose(input, &list);
        }
        if !matches!(self.view.wanted, Wanted::Answer { .. }) && self.prose.input(input) {
            return Vec::new();
        }
        let way_back =
            self.view.way_back().filter(|_| self.view.figure != Figure::Nothing).map(Command::Do);
        // A click on a board that is put aside only brings the real one back, but typing goes straight on.
        if way_back.is_some() && matches!(input, Input::Click(_) | Input::Key(KeyCode::Char(' '))) {
            return Vec::from_iter(way_back);
        }
        way_back.into_iter().chain(self.answer(input)).collect()
    }

    fn use_control(&mut self, control: Control) -> Option<Command> {
        match control {
            Control::Action(action) => {
                self.stage.skip();
                return Some(action.into());
            }
            Control::Submit => return Some(Command::Pick(self.stage.chosen)),
            Control::NextOption => return Some(Command::Select(self.options()?.stepped(1))),
            Control::PreviousOption => return Some(Command::Select(self.options()?.stepped(-1))),
            Control::OtherBoard => self.lone_board = self.lone_board.map(|which| 1 - which),
            Control::Overlay => self.stage.cycle_overlay(),
            tool => self.tool = tool,
        }
        None
    }

    /// A click on a menu's row opens it, or changes it.
    fn choose(&mut self, input: &Input, list: &List<Text>) -> Vec<Command> {
        let is_text =
            matches!(input, Input::Key(KeyCode::Char(_) | KeyCode::Backspace) | Input::Paste(_));
        if is_text && list.search.is_some() {
            self.field.input(input);
            return vec![Command::Search(self.field.text.clone())];
        } else if let Input::Paste(text) = input {
            return vec![Command::Load(text.clone())];
        }
        let typed = self.row_typed(input, list);
        let Some(at) = typed.or(self.menu.row_for(input, list)) else { return Vec::new() };
        let deed = match list.row(at).and_then(|row| row.choice.as_ref()) {
            Some(options) => Some(Command::Select(options.stepped(1))),
            None => self.view.has_offer(Action::Open).then_some(Action::Open.into()),
        };
        let deed = deed.filter(|_| matches!(input, Input::Click(_)));
        [Command::GoTo(at)].into_iter().chain(deed).collect()
    }

    /// The first row that starts with the letters typed so far, or else with the last of them.
    fn row_typed(&mut self, input: &Input, list: &List<Text>) -> Option<usize> {
        let so_far = std::mem::take(&mut self.letters);
        let &Input::Key(KeyCode::Char(letter)) = input else { return None };
        for letters in [format!("{so_far}{letter}"), letter.into()] {
            let mut rows = list.placed_rows();
            let found =
                rows.find(|(_, row)| row.text.to_string().to_lowercase().starts_with(&letters));
            if let Some((at, _)) = found {
                self.letters = letters;
                return Some(at);
            }
        }
        None
    }

    fn answer(&mut self, input: &Input) -> Option<Command> {
        match (&self.view.wanted, input) {
            (Wanted::Moves | Wanted::Discs, Input::Paste(text)) => {
                Some(Command::Load(text.clone()))
            }
            (Wanted::Square | Wanted::Moves, _) => self.stage.input(input).map(Command::Play),
            (Wanted::Squares, _) => {
                let square = self.stage.input(input)?;
                self.stage.chosen = self.stage.chosen ^ square;
                None
            }
            (Wanted::Number, _) => {
                self.stage.skip();
                self.type_number(input)
            }
            (Wanted::Discs, _) => self.edit(input),
            (Wanted::Answer { .. }, _) => {
                let is_finished = self.field.input(input);
                is_finished.then(|| Command::Answer(self.field.text.clone()))
            }
            (Wanted::YesOrNo, Input::Key(KeyCode::Char('y' | 'Y'))) => Some(Command::Confirm(true)),
            (Wanted::YesOrNo, Input::Key(KeyCode::Char('n' | 'N'))) => {
                Some(Command::Confirm(false))
            }
            (Wanted::YesOrNo | Wanted::Choice(_), _) => None,
            (Wanted::Nothing, _) => {
                self.stage.skip();
                self.prose.input_with_arrows(input);
                let &Input::Click(point) = input else { return None };
                self.graph.move_at(point).map(Command::GoTo)
            }
        }
    }

    fn type_number(&mut self, input: &Input) -> Option<Command> {
        match *input {
            Input::Key(KeyCode::Char(glyph @ ('0'..='9' | '-' | '+')))
                if self.number.len() < LONGEST_NUMBER =>
            {
                self.number.push(glyph);
            }
            Input::Key(KeyCode::Backspace) => {
                self.number.pop();
            }
            Input::Key(KeyCode::Enter) => {
                return std::mem::take(&mut self.number).parse().ok().map(Command::Count);
            }
            _ => {}
        }
        None
    }

    fn edit(&mut self, input: &Input) -> Option<Command> {
        let Control::Paint(disc) = self.tool else {
            return self.stage.input(input).map(Command::Play);
        };
        if let &Input::Drag(point) = input {
            return Some(Command::PaintOn(self.stage.square_dragged_to(point)?.into(), disc));
        }
        let square = self.stage.input(input)?;
        // A second click removes the disc.
        let is_there = self.view.board()?.line.position().at(square) == disc;
        Some(Command::Paint(square.into(), disc.filter(|_| !is_there)))
    }
}
