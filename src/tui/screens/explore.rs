//! Free play for both sides.

use super::{GameScreen, prelude::*};
use crate::{
    board::Game,
    notation::transcript,
    puzzle::Explorer,
    tui::widgets::{OVERLAY, PLAY_OUT, Stage},
    words,
};

const UNDO: Binding = Binding::letter('u', "undo", "take a move back");
const REDO: Binding = Binding::letter('y', "redo", "play the move again");

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Undo,
    Redo,
    Overlay,
    PlayOut,
}

pub(in crate::tui) struct ExploreScreen {
    explorer: Explorer,
    stage: Stage,
    prose: Prose,
    refusal: Option<String>,
}

impl ExploreScreen {
    pub fn new(line: Game) -> ExploreScreen {
        let explorer = Explorer::new(line);
        let mut stage = Stage::new(explorer.position());
        stage.show(&explorer.shown());
        ExploreScreen { explorer, stage, prose: Prose::default(), refusal: None }
    }
}

impl Commands for ExploreScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        vec![
            (UNDO, Action::Undo),
            (REDO, Action::Redo),
            (OVERLAY, Action::Overlay),
            (PLAY_OUT, Action::PlayOut),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        self.refusal = None;
        match action {
            Action::Undo if self.explorer.undo() => self.stage.show(&self.explorer.shown()),
            Action::Undo => self.refusal = Some("This is the start of the line.".into()),
            Action::Redo => self.stage.animate(&self.explorer.redo()),
            Action::Overlay => self.stage.cycle_overlay(),
            Action::PlayOut => {
                return GameScreen::playing_out(
                    self.explorer.shown(),
                    self.explorer.position().to_move(),
                );
            }
        }
        Flow::Stay
    }
}

impl Screen for ExploreScreen {
    fn title(&self) -> String {
        "Exploring".into()
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        if !self.prose.input(input)
            && let Some(square) = self.stage.input(input)
        {
            let played = self.explorer.play(square).map(|plies| self.stage.animate(&plies));
            self.refusal =
                played.err().map(|illegal| words::why_illegal(self.explorer.position(), illegal));
            self.prose.rewind();
        }
        Flow::Stay
    }

    fn tick(&mut self, _: &mut Context) -> bool {
        self.stage.tick()
    }

    fn leave(&mut self, _: &mut Context) -> Flow {
        if self.stage.clear_typing() { Flow::Stay } else { Flow::Close }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let panel = self.stage.draw(area, buffer, context.look, "You move for both sides");
        let mut text = Text::default();
        text.add(Tone::Bad, &self.refusal).add(Tone::Plain, self.explorer.commentary());
        text.add(Tone::Quiet, [transcript::write_line(self.explorer.shown().moves())]);
        self.prose.draw(&text, panel, buffer, context.look);
    }
}
