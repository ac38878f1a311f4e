//! The keys of the screen underneath, and the rules in brief.

use super::{prelude::*, reading::ReadingScreen};
use crate::words::RULES;

const CLOSE: Binding = Binding::letter('?', "close", "close the help");
const ON_A_BOARD: &str = "To play a move, click its square, or go there with the arrows and press Enter, \
    or type its name, such as h5, and press Enter. Any key skips an animation. j and k scroll a long text.";

pub(in crate::tui) fn help(bindings: &[Binding]) -> ReadingScreen {
    let keys: Vec<String> = bindings
        .iter()
        .map(|binding| format!("{:6} {}", binding.key_name(), binding.help))
        .collect();
    let mut text = Text::default();
    text.add(Tone::Strong, ["Keys"]).add(Tone::Plain, [&keys.join("\n"), ON_A_BOARD]);
    text.add(Tone::Strong, ["The game in brief"]).add(Tone::Plain, RULES);
    ReadingScreen::new("Help", CLOSE, text)
}
