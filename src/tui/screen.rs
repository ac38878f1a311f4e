//! What a screen is. Each lists its commands once; the keys, the footer and the help read that list.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Context, input::Input};

/// A key, the word for it in the footer, and the line about it in the help.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub key: KeyCode,
    /// Empty for a command that only the help lists.
    pub label: &'static str,
    pub help: &'static str,
}

impl Binding {
    pub const fn new(key: KeyCode, label: &'static str, help: &'static str) -> Binding {
        Binding { key, label, help }
    }

    pub const fn letter(key: char, label: &'static str, help: &'static str) -> Binding {
        assert!(!matches!(key, 'a'..='h' | '1'..='8'), "these keys type moves");
        Binding::new(KeyCode::Char(key), label, help)
    }

    pub fn key_name(self) -> String {
        match self.key {
            KeyCode::Enter => "Enter".into(),
            KeyCode::Backspace => "Backspace".into(),
            key => key.to_string(),
        }
    }
}

/// Where to go after an input.
pub(super) enum Flow {
    Stay,
    Open(Box<dyn AnyScreen>),
    Close,
}

impl Flow {
    pub fn open(screen: impl AnyScreen + 'static) -> Flow {
        Flow::Open(Box::new(screen))
    }
}

/// What the stack of screens asks of each.
pub(super) trait Screen {
    fn title(&self) -> String;

    /// Input that is none of the commands: typing, arrows and the mouse.
    fn input(&mut self, input: &Input, context: &mut Context) -> Flow;

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context);

    /// Moves animations and searches on. Returns whether any is still going.
    fn tick(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Where to go now that a search has ended, with no key pressed.
    fn take_flow(&mut self) -> Option<Flow> {
        None
    }

    /// The screen has come to the top, newly or again.
    fn refresh(&mut self, _context: &mut Context) {}

    /// The player wants to leave. A screen may first close something of its own.
    fn leave(&mut self, _context: &mut Context) -> Flow {
        Flow::Close
    }

    /// The screen is going, by any way out, and should save what it has.
    fn close(&mut self, _context: &mut Context) {}

    /// Whether every key but Esc is text at the moment.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether Ctrl-C should ask before it ends the program.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}

/// A screen's commands, each a key and one of its own actions.
pub(super) trait Commands {
    type Action: Copy;

    /// Those that can be used now.
    fn commands(&self) -> Vec<(Binding, Self::Action)>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Flow;
}

/// A screen with the type of its actions hidden, so that any can go on the stack.
pub(super) trait AnyScreen: Screen {
    fn bindings(&self) -> Vec<Binding>;

    /// Runs the command of a key, if there is one.
    fn press(&mut self, key: KeyCode, context: &mut Context) -> Option<Flow>;
}

impl<S: Screen + Commands> AnyScreen for S {
    fn bindings(&self) -> Vec<Binding> {
        self.commands().into_iter().map(|(binding, _)| binding).collect()
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Option<Flow> {
        let (_, action) = self.commands().into_iter().find(|(binding, _)| binding.key == key)?;
        Some(self.act(action, context))
    }
}
