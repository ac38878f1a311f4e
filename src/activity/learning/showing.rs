//! A lesson's pages that ask nothing: a text beside a line to step through, and the lesson's end.

use std::collections::BTreeSet;

use crate::{
    activity::{menus::go_on_to, prelude::*},
    board::Game,
    lesson::{Beat, Lesson, Page},
    message::{LessonMessage, PathMessage},
    practice::NextStep,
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
    pub fn new(overlay: Overlay, beats: &[Beat]) -> Showing {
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

/// The page after the last step, and what it leads into.
#[derive(Clone)]
pub(super) enum End {
    /// These exercises have no answer yet, so the lesson is not done.
    Skipped(BTreeSet<usize>),
    Onward(NextStep),
    Close,
}

impl End {
    pub fn of(lesson: &Arc<Lesson>, unanswered: &BTreeSet<usize>, world: &World) -> End {
        let standing = world.standing();
        if !unanswered.is_empty() && !standing.places.is_done(lesson) {
            End::Skipped(unanswered.clone())
        } else {
            standing.step_after(lesson, world.course()).map_or(End::Close, End::Onward)
        }
    }

    pub fn present(&self, lesson: &Arc<Lesson>, view: &mut View) {
        view.prompt = if let End::Close = self { Prompt::End } else { Prompt::WhatNext };
        let tone = if let End::Skipped(_) = self { Tone::Strong } else { Tone::Good };
        view.state(tone, LessonMessage::End(lesson.clone()));
        view.state_all(Tone::Strong, lesson.remember.clone().map(LessonMessage::Remember));
        for (term, meaning) in lesson.glossary.clone() {
            view.state(Tone::Plain, LessonMessage::Term { term, meaning });
        }
        let way_on: Message = match self {
            End::Skipped(steps) => LessonMessage::Skipped(steps.len()).into(),
            End::Onward(step) => PathMessage::GoOnTo(step.clone()).into(),
            End::Close => return,
        };
        view.state(Tone::Accent, way_on);
    }

    /// Leaves the lesson.
    pub fn go_on(&self, world: &mut World) -> Flow {
        match self {
            End::Onward(step) => go_on_to(step.clone(), world),
            End::Skipped(_) | End::Close => Flow::Close,
        }
    }
}
