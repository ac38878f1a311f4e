//! What a screen is. Each lists its commands once; the keys, the footer and the help read that list.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Context, input::Input};
use crate::{message::Control, words::Text};

/// A key and what it is for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub key: KeyCode,
    pub control: Control,
    /// The help lists it either way.
    pub is_in_footer: bool,
}

/// The key of a shortcut. Used in a constant, it refuses to compile one that would steal a move.
pub(super) const fn letter(key: char) -> KeyCode {
    assert!(!matches!(key, 'a'..='h' | '1'..='8'), "these keys type moves");
    KeyCode::Char(key)
}

impl Binding {
    pub const fn new(key: KeyCode, control: Control) -> Binding {
        Binding { key, control, is_in_footer: true }
    }

    pub const fn minor(key: KeyCode, control: Control) -> Binding {
        Binding { key, control, is_in_footer: false }
    }

    pub fn key_name(self) -> String {
        match self.key {
            KeyCode::Enter => "Enter".into(),
            key => key.to_string(),
        }
    }
}

/// Where to go after an input.
pub(super) enum Flow {
    Stay,
    Open(Box<dyn AnyScreen>),
    Replace(Box<dyn AnyScreen>),
    Close,
}

impl Flow {
    pub fn open(screen: impl AnyScreen + 'static) -> Flow {
        Flow::Open(Box::new(screen))
    }
}

/// What a screen wants after a tick.
pub(super) enum Tick {
    Rest,
    /// Something is moving, or a search is running.
    Again,
    Go(Flow),
}

/// What the stack of screens asks of each.
pub(super) trait Screen {
    fn title(&self, context: &Context) -> Text;

    /// Input that is none of the commands: typing, arrows and the mouse.
    fn input(&mut self, input: &Input, context: &mut Context) -> Flow;

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context);

    /// Moves animations and searches on.
    fn tick(&mut self, _context: &mut Context) -> Tick {
        Tick::Rest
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

    /// The view that it draws, if it is an activity's screen.
    #[cfg(test)]
    fn view(&self) -> Option<crate::activity::View> {
        None
    }
}

/// A screen's commands, each a key and what it does here.
pub(super) trait Commands {
    type Deed: Copy;

    /// Those that can be used now.
    fn commands(&self) -> Vec<(Binding, Self::Deed)>;

    fn act(&mut self, deed: Self::Deed, context: &mut Context) -> Flow;
}

/// A screen with the type of its deeds hidden, so that any can go on the stack.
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
        let (_, deed) = self.commands().into_iter().find(|(binding, _)| binding.key == key)?;
        Some(self.act(deed, context))
    }
}
