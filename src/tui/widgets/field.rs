//! A line of text that the player types.

use crossterm::event::KeyCode;

use crate::{notation::one_line_of, tui::input::Input};

const LONGEST: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Field {
    pub text: String,
    /// Whether the text is still only a suggestion, which typing replaces.
    is_suggestion: bool,
}

impl Field {
    pub fn suggesting(text: String) -> Field {
        Field { text, is_suggestion: true }
    }

    /// Returns whether the player has finished, with Enter.
    pub fn input(&mut self, input: &Input) -> bool {
        let typed = match input {
            Input::Key(KeyCode::Enter) => return true,
            Input::Key(KeyCode::Char(glyph)) if !glyph.is_control() => glyph.to_string(),
            Input::Paste(text) => one_line_of(text),
            Input::Key(KeyCode::Backspace) => {
                self.text.pop();
                String::new()
            }
            _ => String::new(),
        };
        if self.is_suggestion && !typed.is_empty() {
            self.text.clear();
        }
        self.is_suggestion = false;
        self.text.extend(typed.chars().take(LONGEST.saturating_sub(self.text.len())));
        false
    }

    pub fn shown(&self) -> String {
        format!("> {}_", self.text)
    }
}
