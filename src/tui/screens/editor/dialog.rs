//! The editor's questions: the goal, the title, where to save, and whether to overwrite or discard.

use std::path::{Path, PathBuf};

use super::{super::prelude::*, EditorScreen};
use crate::{
    notation::one_line_of,
    puzzle::{Puzzle, Save},
    solver::Goal,
    tui::widgets::Prompt,
};

pub(super) enum Dialog {
    Goal(Prompt),
    Title(Prompt),
    Name(Prompt),
    Overwrite(Save),
    Discard,
}

impl Dialog {
    pub fn ask_for_name(puzzle: &Puzzle, path: Option<&Path>) -> Dialog {
        let title = puzzle.title.as_deref().unwrap_or("my puzzle").to_lowercase();
        let words: Vec<&str> = title
            .split(|glyph: char| !glyph.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        Dialog::Name(Prompt::suggesting(
            path.map_or(words.join("-"), |path| path.to_string_lossy().into()),
        ))
    }

    pub fn question(&self) -> String {
        match self {
            Dialog::Goal(_) => "What is the goal?".into(),
            Dialog::Title(_) => "What is the title?".into(),
            Dialog::Name(_) => "Save as:".into(),
            Dialog::Overwrite(save) => {
                format!("Overwrite \"{}\"?", save.replaces.as_deref().unwrap_or_default())
            }
            Dialog::Discard => "Leave without saving?".into(),
        }
    }

    pub fn detail(&self) -> [String; 2] {
        let (first, second) = match self {
            Dialog::Goal(prompt) => (
                prompt.shown(),
                "For example: corner in 2, h8 in 3, pass in 2, wipeout in 2, leave 1, defend 2, win, draw, best, control. Nothing lets outflank look for one.",
            ),
            Dialog::Title(prompt) => (prompt.shown(), "Enter accepts, and Esc cancels."),
            Dialog::Name(prompt) => (
                prompt.shown(),
                "A plain name goes among your own puzzles. A name that ends in .toml is a path.",
            ),
            Dialog::Overwrite(save) => {
                (format!("It is in {}.", save.path.display()), "y overwrites it, and n goes back.")
            }
            Dialog::Discard => ("Your changes will be lost.".into(), "y leaves, and n goes back."),
        };
        [one_line_of(&first), second.into()]
    }
}

impl EditorScreen {
    /// Passes an input to the open question, which is put back unless that settles it.
    pub(super) fn answer(&mut self, mut dialog: Dialog, input: &Input, context: &Context) -> Flow {
        let is_settled = match &mut dialog {
            Dialog::Goal(prompt) | Dialog::Title(prompt) | Dialog::Name(prompt) => {
                prompt.input(input)
            }
            _ if matches!(input, Input::Key(KeyCode::Char('n' | 'N'))) => return Flow::Stay,
            _ => matches!(input, Input::Key(KeyCode::Char('y' | 'Y'))),
        };
        self.message = None;
        let next = match dialog {
            _ if !is_settled => Ok(Some(dialog)),
            Dialog::Discard => return Flow::Close,
            Dialog::Goal(prompt) => self
                .set_goal(prompt.text.trim())
                .map_err(|why| (why, Some(Dialog::Goal(Prompt::suggesting(prompt.text))))),
            Dialog::Title(prompt) => {
                self.draft.change(|puzzle| {
                    puzzle.title = Some(one_line_of(&prompt.text)).filter(|title| !title.is_empty())
                });
                Ok(None)
            }
            Dialog::Name(prompt) => self
                .save_as(prompt.text.trim(), context)
                .map_err(|why| (why, Some(Dialog::Name(prompt)))),
            Dialog::Overwrite(save) => self.write(&save).map_err(|why| (why, None)),
        };
        self.dialog = next.unwrap_or_else(|(why, again)| {
            self.message = Some((Tone::Bad, one_line_of(&why)));
            again
        });
        Flow::Stay
    }

    fn set_goal(&mut self, text: &str) -> Result<Option<Dialog>, String> {
        let goal = (!text.is_empty())
            .then(|| text.parse::<Goal>())
            .transpose()
            .map_err(|error| error.to_string())?;
        self.draft.change(|puzzle| puzzle.goal = goal);
        Ok(None)
    }

    fn save_as(&mut self, name: &str, context: &Context) -> Result<Option<Dialog>, String> {
        let path = match name {
            _ if name.to_lowercase().ends_with(".toml") => PathBuf::from(name),
            _ if name.is_empty()
                || name.starts_with('.')
                || name.contains(std::path::is_separator) =>
            {
                return Err("Give a plain name, or a path that ends in .toml.".into());
            }
            _ => context.home.0.join("puzzles").join(format!("{name}.toml")),
        };
        // Under a new name it is a new puzzle, which takes its id from its file.
        let id = self.draft.puzzle().id.clone().filter(|_| self.path.as_ref() == Some(&path));
        let save =
            Save::plan(&path, &Puzzle { id, ..self.draft.puzzle().clone() }, self.draft.saved())
                .map_err(|error| error.in_brief())?;
        if save.replaces.is_some() { Ok(Some(Dialog::Overwrite(save))) } else { self.write(&save) }
    }

    fn write(&mut self, save: &Save) -> Result<Option<Dialog>, String> {
        save.write().map_err(|error| format!("{} was not saved: {error}.", save.path.display()))?;
        if self.path.replace(save.path.clone()).as_ref() != Some(&save.path) {
            self.draft.change(|puzzle| puzzle.id = None);
        }
        self.draft.mark_saved();
        self.message =
            Some((Tone::Good, one_line_of(&format!("Saved in {}.", save.path.display()))));
        Ok(None)
    }
}
