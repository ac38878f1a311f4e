//! The page after a lesson's last step, and what it leads into.

use std::collections::BTreeSet;

use super::Learning;
use crate::{
    activity::{menus::go_on_to, prelude::*},
    lesson::Lesson,
    message::{LessonMessage, PathMessage},
    practice::NextStep,
};

#[derive(Clone)]
pub(super) enum End {
    /// These exercises have no answer yet, so the lesson is not done.
    Skipped(BTreeSet<usize>),
    Onward(NextStep),
    Close,
}

impl End {
    pub fn of(learning: &Learning, world: &World) -> End {
        let Learning { lesson, unanswered, is_aside, .. } = learning;
        if *is_aside {
            return End::Close;
        }
        let standing = world.standing();
        if !unanswered.is_empty() && !standing.places.is_done(lesson) {
            End::Skipped(unanswered.clone())
        } else {
            standing.step_after(lesson, world.course()).map_or(End::Close, End::Onward)
        }
    }

    pub fn present(&self, lesson: &Arc<Lesson>, view: &mut View) {
        view.prompt = if let End::Skipped(_) | End::Onward(_) = self {
            Prompt::WhatNext
        } else {
            Prompt::End
        };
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
