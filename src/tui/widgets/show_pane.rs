//! A lesson's text beside a board, with a line to step through.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Prose, Stage, Text, overlay::Overlay};
use crate::{
    board::Game,
    lesson::{self, Beat, Page},
    tui::{Look, input::Input, look::Tone},
};

pub(in crate::tui) struct ShowPane {
    line: Vec<Beat>,
    /// How many turns of the line are on the board.
    shown: usize,
    stage: Stage,
    prose: Prose,
}

impl ShowPane {
    pub fn new(page: &Page, overlay: Option<lesson::Overlay>, line: &[Beat]) -> ShowPane {
        let mut stage = Stage::bare(&page.setup, page.lit);
        stage.overlay = overlay.map_or(Overlay::Nothing, Overlay::from);
        ShowPane { line: line.to_vec(), shown: 0, stage, prose: Prose::default() }
    }

    /// The page's position and the turns shown since.
    pub fn game(&self, page: &Page) -> Game {
        let mut game = page.setup.clone();
        self.line[..self.shown].iter().for_each(|beat| _ = game.push(beat.ply.played));
        game
    }

    /// Shows the next turn, if there is one.
    pub fn forward(&mut self) -> bool {
        let Some(beat) = self.line.get(self.shown) else { return false };
        self.stage.animate(&[beat.ply]);
        self.stage.lit = beat.lit;
        self.shown += 1;
        self.prose.rewind();
        true
    }

    /// Takes back a turn, if one is shown.
    pub fn back(&mut self, page: &Page) -> bool {
        let Some(shown) = self.shown.checked_sub(1) else { return false };
        self.shown = shown;
        self.stage.show(&self.game(page));
        self.stage.lit = self.line[..shown].last().map_or(page.lit, |beat| beat.lit);
        true
    }

    pub fn cycle_overlay(&mut self) {
        self.stage.cycle_overlay();
    }

    pub fn input(&mut self, input: &Input) {
        self.stage.skip();
        self.prose.input_with_arrows(input);
    }

    pub fn tick(&mut self) -> bool {
        self.stage.tick()
    }

    pub fn draw(&mut self, page: &Page, area: Rect, buffer: &mut Buffer, look: Look) {
        let prompt = match self.line.len() {
            length if self.shown < length => {
                format!("Press Enter for turn {} of {length}", self.shown + 1)
            }
            _ => "Press Enter to go on".into(),
        };
        let panel = self.stage.draw(area, buffer, look, &prompt);
        let mut text = Text::default();
        match self.line[..self.shown].last() {
            Some(beat) => {
                let mut with_intro = Text::default();
                text.add(Tone::Strong, [beat.headline()]).add(Tone::Plain, &beat.caption);
                with_intro.add(Tone::Quiet, &page.text).append(text.clone());
                // The introduction stays only while it does not push the caption out of sight.
                if with_intro.height(panel.width, look) <= panel.height {
                    text = with_intro;
                }
            }
            None => _ = text.add(Tone::Plain, &page.text),
        }
        self.prose.draw(&text, panel, buffer, look);
    }
}
