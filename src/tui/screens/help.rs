//! The keys of the screen underneath, and the rules in brief.

use super::prelude::*;
use crate::{
    message::{BoardMessage, Rule, ScreenMessage},
    tui::Look,
};

const CLOSE: Binding = Binding::new(letter('?'), Control::CloseHelp);

pub(in crate::tui) struct HelpScreen {
    panel: Panel,
    prose: Prose,
}

impl HelpScreen {
    pub fn new(bindings: &[Binding], look: Look) -> HelpScreen {
        let row = |binding: &Binding| {
            format!("{:6} {}", binding.key_name(), look.say(Message::Help(binding.control)))
        };
        let mut panel = Panel::new(look);
        panel.add(Tone::Strong, ScreenMessage::Keys);
        panel.push(Tone::Plain, Text::joined(bindings.iter().map(row), "\n"));
        panel
            .add(Tone::Plain, ScreenMessage::HowToMove)
            .add(Tone::Strong, ScreenMessage::GameInBrief);
        panel.add_all(Tone::Plain, Rule::ALL.map(BoardMessage::Rule));
        HelpScreen { panel, prose: Prose::default() }
    }
}

impl Commands for HelpScreen {
    type Deed = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(CLOSE, ())]
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow {
        Flow::Close
    }
}

impl Screen for HelpScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(ScreenMessage::Help)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: &Context) {
        self.prose.draw(&self.panel, page(area), buffer);
    }
}
