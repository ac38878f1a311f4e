//! Saving an analysis under a name, and opening another.

use super::Analysing;
use crate::{
    activity::{
        picking::{BoardRow, Picking},
        prelude::*,
    },
    board::Game,
    game::SavedAnalysis,
    message::AnalysisMessage,
    notation::one_line_of,
    opening::names,
    practice::{AnalysisId, Change},
};

const LONGEST_NAME: usize = 60;

fn is_taken(name: &str, world: &World) -> bool {
    world.progress().analyses().iter().any(|(_, other)| other.name == name)
}

fn removal_of(id: AnalysisId, world: &mut World) -> Option<Change> {
    let stamp = world.stamp();
    world.progress().removal_of(id, stamp)
}

impl Analysing {
    /// On a board that was never saved, a single new line is too little to ask about.
    pub(super) fn has_work_to_lose(&self) -> bool {
        if self.stored_as.is_some() {
            return self.variations != self.kept.variations;
        }
        let is_new = |line: &&Game| self.kept.variations.through(line).is_none();
        self.variations.lines().iter().filter(is_new).count() > 1
    }

    /// Its own name, or else its opening's with a number that no other has.
    pub(super) fn suggested_name(&self, world: &World) -> String {
        if self.stored_as.is_some() {
            return self.kept.name.clone();
        }
        let untitled = || world.written(AnalysisMessage::Untitled);
        let stem = names::last_named(&self.shown).map_or_else(untitled, String::from);
        let mut names = (1..).map(|number| format!("{stem} {number}"));
        names.find(|name| !is_taken(name, world)).unwrap_or(stem)
    }

    /// Unless the command settles the question, it is asked again.
    pub(super) fn take_name(&mut self, suggestion: String, command: Command, world: &mut World) {
        match command {
            Command::Do(Action::Leave) => {}
            Command::Answer(text) => {
                if let Err(why) = self.save_as(&text, world) {
                    self.refuse(why);
                    self.naming = Some(text);
                }
            }
            _ => self.naming = Some(suggestion),
        }
    }

    fn save_as(&mut self, typed: &str, world: &mut World) -> Result<(), Message> {
        let name = one_line_of(&String::from_iter(typed.trim().chars().take(LONGEST_NAME)));
        let earlier = self.stored_as.filter(|_| self.kept.name == name);
        world.ledger.catch_up();
        if name.is_empty() {
            return Err(AnalysisMessage::NameIsNeeded.into());
        } else if earlier.is_none() && is_taken(&name, world) {
            return Err(AnalysisMessage::NameIsTaken(name).into());
        }
        let analysis = SavedAnalysis {
            name: name.clone(),
            variations: self.variations.clone(),
            shown: self.shown.clone(),
        };
        let removal = earlier.and_then(|id| removal_of(id, world));
        let (id, addition) = Change::analysis(&analysis, world.stamp());
        world.save(removal.into_iter().chain([addition]).collect())?;
        self.kept = analysis;
        self.stored_as = Some(id);
        self.notice = Some((Tone::Good, AnalysisMessage::Saved(name).into()));
        Ok(())
    }

    pub(super) fn open_saved(&mut self, world: &World) -> Flow {
        let row = |(id, analysis): (AnalysisId, SavedAnalysis)| {
            let label = AnalysisMessage::SavedRow(analysis.clone().into());
            BoardRow::new(label, analysis.shown.clone(), move |_| {
                Analysing::saved((id, analysis.clone()))
            })
            .removed_by(move |world| {
                let removal = removal_of(id, world);
                world.save(Vec::from_iter(removal)).map(|()| None)
            })
        };
        let rows = Vec::from_iter(world.progress().analyses().into_iter().map(row));
        if rows.is_empty() {
            self.refuse(AnalysisMessage::NoneSaved);
            return Flow::Stay;
        }
        Flow::open(Picking::new(AnalysisMessage::SavedAnalyses, rows))
    }
}
