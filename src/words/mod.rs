//! Everything that the tutor and the screens say, worded from typed messages.
//!
//! A language is a folder like `english`, which only this file names.

mod english;
#[cfg(test)]
mod tests;
mod text;

#[cfg(feature = "program")]
pub(crate) use text::Span;
pub(crate) use text::Text;

use crate::{activity::View, message::Message};

/// How the player gives commands, for the sentences that name one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    Screen,
    Dialogue,
    Embedded,
    /// A tab in its text parts the cells of a table.
    Browser,
}

/// The wording for one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Words {
    face: Face,
}

impl Words {
    #[cfg(feature = "program")]
    pub const fn on_screen() -> Words {
        Words { face: Face::Screen }
    }

    pub const fn in_dialogue() -> Words {
        Words { face: Face::Dialogue }
    }

    /// For another program, which has controls of its own.
    pub const fn embedded() -> Words {
        Words { face: Face::Embedded }
    }

    pub const fn in_a_browser() -> Words {
        Words { face: Face::Browser }
    }

    /// It is empty if this face has no need of the message.
    pub fn say(self, message: impl Into<Message>) -> Text {
        english::say(&message.into(), self.face)
    }

    pub fn view(self, view: View) -> View<Text> {
        let mut view = view.map(&|message| self.say(message));
        view.panel.retain(|paragraph| !paragraph.text.is_empty());
        view
    }

    /// One of an account's passages, a sentence at a time.
    #[cfg(feature = "program")]
    pub fn sentences(self, account: &crate::coach::Account, passage: usize) -> Vec<Text> {
        english::sentences(account, passage)
    }

    /// For text that goes into a file, such as the title of a saved mistake.
    pub fn for_a_file(message: Message) -> String {
        Words::in_dialogue().say(message).to_string()
    }
}
