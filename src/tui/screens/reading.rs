//! A page of text that scrolls and closes.

use super::prelude::*;

pub(in crate::tui) struct ReadingScreen {
    title: &'static str,
    close: Binding,
    text: Text,
    prose: Prose,
}

impl ReadingScreen {
    pub(super) fn new(title: &'static str, close: Binding, text: Text) -> ReadingScreen {
        ReadingScreen { title, close, text, prose: Prose::default() }
    }
}

impl Commands for ReadingScreen {
    type Action = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(self.close, ())]
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow {
        Flow::Close
    }
}

impl Screen for ReadingScreen {
    fn title(&self) -> String {
        self.title.into()
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.prose.draw(&self.text, page(area), buffer, context.look);
    }
}
