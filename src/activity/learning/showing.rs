//! A lesson's text beside a board, with a line to step through.

use crate::{
    activity::prelude::*,
    board::Game,
    lesson::{self, Beat, Page},
};

#[derive(Clone)]
pub(super) struct Showing {
    overlay: Overlay,
    beats: Vec<Beat>,
    /// How many turns of the line are on the board.
    shown: usize,
    has_stepped_forward: bool,
}

impl Showing {
    pub fn new(overlay: Option<lesson::Overlay>, beats: &[Beat]) -> Showing {
        let overlay = match overlay {
            None => Overlay::Nothing,
            Some(lesson::Overlay::Moves(side)) => Overlay::Moves(side),
            Some(lesson::Overlay::Frontier) => Overlay::Frontier,
            Some(lesson::Overlay::Stable) => Overlay::Stable,
            Some(lesson::Overlay::Regions) => Overlay::Regions,
        };
        Showing { overlay, beats: beats.to_vec(), shown: 0, has_stepped_forward: false }
    }

    /// The page's position and the turns shown since.
    pub fn line(&self, page: &Page) -> Game {
        page.setup.clone().followed_by(self.beats[..self.shown].iter().map(|beat| beat.ply.played))
    }

    pub fn has_turns_left(&self) -> bool {
        self.shown < self.beats.len()
    }

    pub fn has_turns_shown(&self) -> bool {
        self.shown > 0
    }

    pub fn forward(&mut self) {
        self.shown += 1;
        self.has_stepped_forward = true;
    }

    pub fn back(&mut self) {
        self.shown -= 1;
        self.has_stepped_forward = false;
    }

    pub fn present(&self, page: &Page, view: &mut View) {
        let beat = self.beats[..self.shown].last();
        let board = Board::bare(self.line(page), beat.map_or(page.lit, |beat| beat.lit));
        view.show(Board { fresh: self.has_stepped_forward.into(), overlay: self.overlay, ..board });
        if self.has_turns_left() {
            view.prompt = Prompt::NextTurn { number: self.shown + 1, of: self.beats.len() };
        }
        match beat {
            Some(Beat { ply, caption, .. }) => {
                view.state_all(Tone::Background, &page.text);
                view.tell(Tone::Strong, BoardMessage::Plays(ply.side(), ply.played));
                view.tell_all(Tone::Plain, caption);
            }
            None => view.state_all(Tone::Plain, &page.text),
        }
    }
}
