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
    pub fn open(screen: impl Screen + 'static) -> Flow {
        Flow::Open(Box::new(screen))
    }
}

pub(super) trait Screen {
    type Action: Copy;

    fn title(&self) -> String;

    /// The commands that can be used now.
    fn commands(&self) -> Vec<(Binding, Self::Action)>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Flow;

    /// Input that is none of the commands: typing, arrows and the mouse.
    fn input(&mut self, input: &Input, context: &mut Context) -> Flow;

    /// Moves animations and searches on. Returns whether any is still going.
    fn tick(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// The player wants to leave. A screen may first close something of its own.
    fn leave(&mut self, _context: &mut Context) -> Flow {
        Flow::Close
    }

    /// The screen has come to the top, newly or again.
    fn refresh(&mut self, _context: &mut Context) {}

    /// The screen is going, by any way out, and should save what it has.
    fn close(&mut self, _context: &mut Context) {}

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context);
}

/// A screen with its actions hidden, so that any can go on the stack.
pub(super) trait AnyScreen {
    fn heading(&self) -> String;
    fn bindings(&self) -> Vec<Binding>;
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow;
    fn advance(&mut self, context: &mut Context) -> bool;
    fn came_to_top(&mut self, context: &mut Context);
    fn is_closing(&mut self, context: &mut Context);
    fn render(&mut self, area: Rect, buffer: &mut Buffer, context: &Context);
}

impl<S: Screen> AnyScreen for S {
    fn heading(&self) -> String {
        self.title()
    }

    fn bindings(&self) -> Vec<Binding> {
        self.commands().into_iter().map(|(binding, _)| binding).collect()
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match self.commands().into_iter().find(|(binding, _)| *input == Input::Key(binding.key)) {
            Some((_, action)) => self.act(action, context),
            None if matches!(input, Input::Key(KeyCode::Esc | KeyCode::Char('q'))) => {
                self.leave(context)
            }
            None => self.input(input, context),
        }
    }

    fn advance(&mut self, context: &mut Context) -> bool {
        self.tick(context)
    }

    fn came_to_top(&mut self, context: &mut Context) {
        self.refresh(context);
    }

    fn is_closing(&mut self, context: &mut Context) {
        self.close(context);
    }

    fn render(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw(area, buffer, context);
    }
}
