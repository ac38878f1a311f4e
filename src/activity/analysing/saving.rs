//! Saving an analysis under a name, writing it out, and opening another.

use super::{Analysing, Query};
use crate::{
    activity::{
        notes,
        picking::{BoardRow, Picking},
        prelude::*,
        writing::{Content, Writing},
    },
    board::Game,
    message::AnalysisMessage,
    notation::{Tags, one_line_of},
    opening::names,
    practice::{AnalysisId, Change, SavedAnalysis},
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
            || self.variations.notes() != self.kept.variations.notes()
    }

    /// Its own name, or else its game's or its opening's with a number that no other has.
    pub(super) fn suggested_name(&self, world: &World) -> String {
        if self.stored_as.is_some() {
            return self.kept.name.clone();
        }
        let untitled = || world.written(AnalysisMessage::Untitled);
        let opening = || names::last_named(&self.shown).map(String::from);
        let stem = self
            .tags
            .players()
            .or(self.tags.event.clone())
            .or_else(opening)
            .unwrap_or_else(untitled);
        let mut names = (1..).map(|number| format!("{stem} {number}"));
        names.find(|name| !is_taken(name, world)).unwrap_or(stem)
    }

    /// Unless the command settles the question, it is asked again.
    pub(super) fn take_answer(&mut self, query: Query, command: Command, world: &mut World) {
        match (query, command) {
            (_, Command::Do(Action::Leave)) => {}
            (Query::Name(_), Command::Answer(text)) => {
                if let Err(why) = self.save_as(&text, world) {
                    self.refuse(why);
                    self.query = Some(Query::Name(text));
                }
            }
            (Query::Note, Command::Answer(text)) => {
                let note = notes::answered(&text, self.variations.note(&self.shown)).to_owned();
                self.variations.set_note(&self.shown, &note);
                self.before_removal = None;
            }
            (query, _) => self.query = Some(query),
        }
    }

    /// The written result is of the game that was opened, and of no other main line.
    fn current_tags(&self) -> Tags {
        let opened = self.kept.variations.main_line();
        let is_that_game = self.variations.main_line().begins_with(opened);
        Tags { result: self.tags.result.filter(|_| is_that_game), ..self.tags.clone() }
    }

    pub(super) fn writing(&self, world: &World) -> Writing {
        let name = self.suggested_name(world);
        let analysis = self.as_saved(if self.stored_as.is_some() { &name } else { "" });
        Writing::new(&name, Content::Games(vec![analysis.into()]))
    }

    fn as_saved(&self, name: &str) -> SavedAnalysis {
        SavedAnalysis {
            name: name.into(),
            variations: self.variations.clone(),
            tags: self.current_tags(),
            shown: self.shown.clone(),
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
        let analysis = self.as_saved(&name);
        let removal = earlier.and_then(|id| removal_of(id, world));
        let (id, addition) = Change::analysis(&analysis, world.stamp());
        world.save(removal.into_iter().chain([addition]).collect())?;
        self.tags = analysis.tags.clone();
        self.kept = analysis;
        self.stored_as = Some(id);
        self.notice = Some((Tone::Good, AnalysisMessage::Saved(name).into()));
        Ok(())
    }
}

pub(super) fn list_of_saved(world: &World) -> Result<Picking, Message> {
    let row = |(id, analysis): (AnalysisId, SavedAnalysis)| {
        let label = AnalysisMessage::SavedRow(analysis.clone().into());
        BoardRow::new(label, analysis.shown.clone(), move |_| {
            Analysing::saved((id, analysis.clone()))
        })
        .removed_by(move |world| {
            let removal = removal_of(id, world);
            world.save(Vec::from_iter(removal))
        })
    };
    let rows = Vec::from_iter(world.progress().analyses().into_iter().map(row));
    if rows.is_empty() {
        return Err(AnalysisMessage::NoneSaved.into());
    }
    Ok(Picking::new(AnalysisMessage::SavedAnalyses, rows))
}
