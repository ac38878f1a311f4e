//! Keys and the mouse, gathered into what the view wants.

use super::{super::prelude::*, ActivityScreen, Tool};
use crate::{
    activity::{Figure, Wanted},
    board::{Side, Square, Squares},
    message::{Action, Command},
    tui::widgets::{Field, Stage},
};

const LONGEST_NUMBER: usize = 3;

/// What has been entered and not yet handed in.
pub(super) struct Entry {
    pub tool: Tool,
    pub number: String,
    pub field: Field,
    pub menu: Menu,
    letters: String,
}

impl Default for Entry {
    fn default() -> Entry {
        let tool = Tool::Paint(Some(Side::Black));
        Entry {
            tool,
            number: String::new(),
            field: Field::default(),
            menu: Menu::default(),
            letters: String::new(),
        }
    }
}

impl Entry {
    pub fn prepare_for(&mut self, wanted: &Wanted<Text>, stage: &mut Stage) {
        match wanted {
            Wanted::Answer { suggestion } => self.field = Field::suggesting(suggestion.clone()),
            Wanted::Choice { chosen, .. } => self.menu.chosen = *chosen,
            Wanted::Nothing => {
                stage.chosen = Squares::NONE;
                stage.hide_cursor();
            }
            _ => {}
        }
    }

    /// The first row that starts with the letters typed so far, or else with the last of them.
    fn row_typed(&mut self, input: &Input, rows: &[Text]) -> Option<usize> {
        let so_far = std::mem::take(&mut self.letters);
        let &Input::Key(KeyCode::Char(letter)) = input else { return None };
        for letters in [format!("{so_far}{letter}"), letter.into()] {
            let row =
                rows.iter().position(|row| row.to_string().to_lowercase().starts_with(&letters));
            if row.is_some() {
                self.letters = letters;
                return row;
            }
        }
        None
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
                let number = self.number.parse().ok();
                self.number.clear();
                return number.map(Command::Count);
            }
            _ => {}
        }
        None
    }
}

impl ActivityScreen {
    pub(super) fn enter(&mut self, input: &Input, context: &mut Context) -> Flow {
        let has_own_arrows =
            matches!(self.view.wanted, Wanted::Answer { .. } | Wanted::Choice { .. });
        if !has_own_arrows && self.prose.input(input) {
            return Flow::Stay;
        }
        let way_back = [Action::TryAgain, Action::Return, Action::Proceed]
            .into_iter()
            .find(|&way| self.view.has_offer(way));
        if let Some(way_back) = way_back.filter(|_| self.view.figure != Figure::Nothing) {
            let flow = self.send(way_back, context);
            // A click on a board that is put aside only brings the real one back, but typing goes straight on.
            if matches!(input, Input::Click(_) | Input::Key(KeyCode::Char(' '))) {
                return flow;
            }
        }
        match self.command_for(input) {
            Some(command) => self.send(command, context),
            None => Flow::Stay,
        }
    }

    fn command_for(&mut self, input: &Input) -> Option<Command> {
        match &self.view.wanted {
            Wanted::Square => self.stage.input(input).map(Command::Play),
            Wanted::Moves => match input {
                Input::Paste(text) => Some(Command::Load(text.clone())),
                _ => self.stage.input(input).map(Command::Play),
            },
            Wanted::Squares => {
                let square = self.stage.input(input)?;
                self.stage.chosen = self.stage.chosen ^ square;
                None
            }
            Wanted::Number => {
                self.stage.skip();
                self.entry.type_number(input)
            }
            Wanted::Discs => self.edit(input),
            Wanted::Answer { .. } => {
                let is_finished = self.entry.field.input(input);
                is_finished.then(|| Command::Answer(self.entry.field.text.clone()))
            }
            Wanted::YesOrNo => match input {
                Input::Key(KeyCode::Char('y' | 'Y')) => Some(Command::Confirm(true)),
                Input::Key(KeyCode::Char('n' | 'N')) => Some(Command::Confirm(false)),
                _ => None,
            },
            Wanted::Choice { rows, .. } => {
                if let Some(row) = self.entry.row_typed(input, rows) {
                    self.entry.menu.chosen = row;
                } else {
                    self.entry.menu.input(input, rows.len());
                }
                Some(Command::GoTo(self.entry.menu.chosen))
            }
            Wanted::Nothing => {
                self.stage.skip();
                self.prose.input_with_arrows(input);
                self.moment_clicked(input).map(Command::GoTo)
            }
        }
    }

    fn edit(&mut self, input: &Input) -> Option<Command> {
        match (input, self.entry.tool) {
            (Input::Paste(text), _) => Some(Command::Load(text.clone())),
            (&Input::Drag(point), Tool::Paint(disc)) => self
                .stage
                .square_dragged_to(point)
                .map(|square| Command::PaintOn(square.into(), disc)),
            (_, Tool::Play) => self.stage.input(input).map(Command::Play),
            (_, Tool::Paint(disc)) => {
                let square = self.stage.input(input)?;
                // A second click removes the disc.
                Some(Command::Paint(square.into(), disc.filter(|_| self.disc_on(square) != disc)))
            }
        }
    }

    fn disc_on(&self, square: Square) -> Option<Side> {
        self.view.board()?.line.position().at(square)
    }

    fn moment_clicked(&self, input: &Input) -> Option<usize> {
        let &Input::Click(point) = input else { return None };
        self.graph.move_at(point)
    }
}
