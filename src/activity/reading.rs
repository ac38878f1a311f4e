//! A page to read and return from.

use super::prelude::*;
use crate::message::LessonMessage;

pub(crate) struct Reading {
    title: Message,
    panel: Vec<Paragraph>,
    way_back: Action,
}

impl Reading {
    pub fn glossary(terms: Vec<(String, String)>) -> Reading {
        let entry = |(term, meaning)| {
            let term = Paragraph::news(Tone::Heading, Message::Verbatim(term));
            [term, Paragraph::news(Tone::Plain, Message::Authored(meaning))]
        };
        Reading {
            title: LessonMessage::Glossary.into(),
            panel: terms.into_iter().flat_map(entry).collect(),
            way_back: Action::CloseGlossary,
        }
    }

    pub(super) fn untitled(panel: Vec<Paragraph>) -> Reading {
        Reading { title: Message::Nothing, panel, way_back: Action::Return }
    }

    pub(super) fn remark(text: impl Into<Message>) -> Reading {
        Reading::untitled(vec![Paragraph::news(Tone::Plain, text)])
    }
}

impl Activity for Reading {
    fn view(&self) -> View {
        let mut view = View::new(self.title.clone(), Prompt::Read);
        view.panel = self.panel.clone();
        view.offer(self.way_back, Prominence::Main);
        view
    }

    fn obey(&mut self, command: Command, _: &mut World) -> Flow {
        match command {
            Command::Do(Action::Return | Action::CloseGlossary | Action::Leave) => Flow::Close,
            _ => Flow::Stay,
        }
    }
}
