//! The terms of the course.

use super::prelude::*;

pub(super) const WORDS: Binding = Binding::letter('w', "words", "open the glossary");

pub(in crate::tui) struct GlossaryScreen {
    text: Text,
    prose: Prose,
}

impl GlossaryScreen {
    pub fn new(terms: Vec<(String, String)>) -> GlossaryScreen {
        let mut text = Text::default();
        for (term, meaning) in terms {
            text.add_entry(&term, &meaning);
        }
        GlossaryScreen { text, prose: Prose::default() }
    }
}

impl Commands for GlossaryScreen {
    type Action = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(Binding { label: "close", help: "close the glossary", ..WORDS }, ())]
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow {
        Flow::Close
    }
}

impl Screen for GlossaryScreen {
    fn title(&self) -> String {
        "Glossary".into()
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.prose.draw(&self.text, page(area), buffer, context.look);
    }
}
