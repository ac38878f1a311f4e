//! One state machine for each thing that a player can do: a command goes in, and a view comes out.
//!
//! An activity touches no terminal, thread, disk or clock. It is given a [`World`], and hands
//! slow work back as a [`Task`] for the face to run.

mod address;
mod analysing;
mod attempt;
mod editing;
mod exercise;
mod explained;
mod exploring;
mod json;
mod learning;
mod list;
mod marks;
mod menus;
mod notes;
mod openings;
mod picking;
mod playing;
mod quiz;
mod reading;
mod response;
mod reviewing;
mod settings;
mod solving;
mod stack;
mod surveying;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod view;
mod work;
mod world;
mod writing;

pub(crate) use address::{Address, Spot};
pub(crate) use analysing::Analysing;
pub(crate) use editing::Editing;
pub(crate) use exploring::Exploring;
pub(crate) use learning::Learning;
pub(crate) use list::{Bar, Chart, List, ListRow, Options, RowMark};
pub(crate) use menus::{GameList, HomeMenu, open_address, open_input, open_pasted};
pub(crate) use openings::{Explorer, RepertoireTree, drill_repertoire};
pub(crate) use playing::{Playing, own_subjects, past_games};
pub(crate) use quiz::{Counting, Judging, Quiz};
pub(crate) use reading::Reading;
pub(crate) use reviewing::{Reporting, Reviewing};
pub(crate) use settings::{Palette, Settings};
pub(crate) use solving::Solving;
pub(crate) use stack::{Stack, settle};
pub(crate) use surveying::{Surveying, Whose};
pub(crate) use view::{
    Board, Comparison, Figure, Grade, Offer, Paragraph, Pip, Prominence, SquareScore, Timeline,
    Tone, View, Wanted,
};
pub(crate) use work::{SlicedTask, Task, Urgency};
#[cfg(test)]
pub(crate) use world::QUICK_REVIEW;
pub(crate) use world::{Files, LooseFile, Rewrite, World};
#[cfg(feature = "program")]
pub(crate) use {
    explained::summary_of,
    menus::{CourseMap, NewGame, ProgressPage, PuzzleList},
    openings::{Addition, drill_lines, drill_opening},
    reviewing::annotating::{annotated, critiques_of},
    view::ComparedMove,
};

pub(crate) use crate::lesson::Overlay;
use crate::message::Command;

pub(crate) trait Activity {
    fn view(&self) -> View;

    fn obey(&mut self, command: Command, world: &mut World) -> Flow;

    /// Takes in what its tasks have found. The face calls this whenever one may have got further.
    fn advance(&mut self, _world: &mut World) -> Flow {
        Flow::Stay
    }

    /// The player has had the view, so what was put off for its sake can be done.
    fn idle(&mut self, _world: &mut World) {}

    /// What it opened has closed, and may have changed the progress or the files.
    fn resume(&mut self, _world: &mut World) {}

    /// Where it stands, if it can be opened there again.
    fn address(&self) -> Option<Address> {
        None
    }

    /// Whether leaving at once would lose something, so that the player should be asked.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// It is going, by any way out, and keeps what it has.
    fn close(&mut self, _world: &mut World) -> Ending {
        Ending::Done
    }
}

impl<Own: Activity + 'static> From<Own> for Box<dyn Activity> {
    fn from(activity: Own) -> Self {
        Box::new(activity)
    }
}

/// Where to go after a command.
#[must_use]
pub(crate) enum Flow {
    Stay,
    /// This one waits underneath.
    Open(Box<dyn Activity>),
    Replace(Box<dyn Activity>),
    Close,
}

impl Flow {
    fn open(activity: impl Into<Box<dyn Activity>>) -> Flow {
        Flow::Open(activity.into())
    }

    fn replace(activity: impl Into<Box<dyn Activity>>) -> Flow {
        Flow::Replace(activity.into())
    }
}

/// How an activity stood when it was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Done,
    /// The last puzzle was not solved, or a lesson had a false step.
    Unmet,
    /// The last puzzle had nothing to solve.
    Unplayable,
}

/// What every activity's file imports.
mod prelude {
    pub(super) use std::sync::Arc;

    pub(super) use super::{
        Activity, Address, Board, Flow, List, ListRow, Overlay, Paragraph, Prominence, RowMark,
        Spot, Tone, View, Wanted, World,
        work::{Urgency, Work},
    };
    pub(super) use crate::message::{Action, BoardMessage, CoachMessage, Command, Message, Prompt};
}
