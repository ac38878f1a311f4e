//! The keys of the screen underneath, and the rules in brief.

use super::prelude::*;
use crate::coach::RULES;

const CLOSE: Binding = Binding::letter('?', "close", "close the help");
const ON_A_BOARD: &str = "To play a move, click its square, or go there with the arrows and press Enter, \
    or type its name, such as h5, and press Enter. Any key skips an animation. j and k scroll a long text.";

pub(in crate::tui) struct HelpScreen {
    bindings: Vec<Binding>,
    prose: Prose,
}

impl HelpScreen {
    pub fn new(bindings: Vec<Binding>) -> HelpScreen {
        HelpScreen { bindings, prose: Prose::default() }
    }
}

impl Commands for HelpScreen {
    type Action = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(CLOSE, ())]
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow {
        Flow::Close
    }
}

impl Screen for HelpScreen {
    fn title(&self) -> String {
        "Help".into()
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let keys: Vec<String> = self
            .bindings
            .iter()
            .map(|binding| format!("{:6} {}", binding.key_name(), binding.help))
            .collect();
        let mut text = Text::default();
        text.add(Tone::Strong, ["Keys"]).add(Tone::Plain, [&keys.join("\n"), ON_A_BOARD]);
        text.add(Tone::Strong, ["The game in brief"]).add(Tone::Plain, RULES);
        self.prose.draw(&text, page(area), buffer, context.look);
    }
}
