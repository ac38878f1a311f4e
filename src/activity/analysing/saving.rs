//! Saving an analysis under a name, and opening another.

use super::Analysing;
use crate::{
    activity::{
        picking::{Picking, Row},
        prelude::*,
    },
    board::Game,
    game::SavedAnalysis,
    message::{AnalysisMessage, EditorMessage},
    notation::one_line_of,
    opening::names,
};

const LONGEST_NAME: usize = 60;

pub(super) enum Question {
    /// With the answer that is suggested.
    Name(String),
    Discard,
}

impl Question {
    pub fn present(&self, view: &mut View) {
        view.prompt = Prompt::Answer;
        match self {
            Question::Name(suggestion) => {
                view.tell(Tone::Strong, EditorMessage::AskName);
                view.tell(Tone::Plain, AnalysisMessage::AskName);
                view.wanted = Wanted::Answer { suggestion: suggestion.clone() };
            }
            Question::Discard => {
                view.tell(Tone::Strong, EditorMessage::AskToDiscard);
                view.tell_all(
                    Tone::Plain,
                    [EditorMessage::ChangesWillBeLost, EditorMessage::HowToDiscard],
                );
                view.wanted = Wanted::YesOrNo;
            }
        }
    }
}

impl Analysing {
    /// On a board that was never saved, a single new line is too little to ask about.
    pub(super) fn has_work_to_lose(&self) -> bool {
        if self.is_in_the_store {
            return self.variations != self.kept.variations;
        }
        let is_new = |line: &&Game| self.kept.variations.through(line).is_none();
        self.variations.lines().iter().filter(is_new).count() > 1
    }

    /// Its own name, or else its opening's with a number that no other has.
    pub(super) fn suggested_name(&self, world: &World) -> String {
        if self.is_in_the_store {
            return self.kept.name.clone();
        }
        let untitled = || world.written(AnalysisMessage::Untitled);
        let stem = names::last_named(&self.shown).map_or_else(untitled, String::from);
        let others = world.store.analyses();
        let mut names = (1..).map(|number| format!("{stem} {number}"));
        names.find(|name| others.iter().all(|other| other.name != *name)).unwrap_or(stem)
    }

    /// A question that the command does not settle is asked again.
    pub(super) fn answer(
        &mut self,
        question: Question,
        command: Command,
        world: &mut World,
    ) -> Flow {
        match (question, command) {
            (_, Command::Do(Action::Leave) | Command::Confirm(false)) => {}
            (Question::Discard, Command::Confirm(true)) => {
                self.variations = self.kept.variations.clone();
                return Flow::Close;
            }
            (Question::Name(_), Command::Answer(text)) => {
                if let Err(why) = self.save_as(&text, world) {
                    self.refuse(why);
                    self.question = Some(Question::Name(text));
                }
            }
            (question, _) => self.question = Some(question),
        }
        Flow::Stay
    }

    fn save_as(&mut self, typed: &str, world: &mut World) -> Result<(), AnalysisMessage> {
        let name = one_line_of(&String::from_iter(typed.trim().chars().take(LONGEST_NAME)));
        let earlier = Some(&self.kept).filter(|kept| self.is_in_the_store && kept.name == name);
        if name.is_empty() {
            return Err(AnalysisMessage::NameIsNeeded);
        } else if earlier.is_none() && world.store.analyses().iter().any(|other| other.name == name)
        {
            return Err(AnalysisMessage::NameIsTaken(name));
        }
        let analysis = SavedAnalysis {
            name: name.clone(),
            variations: self.variations.clone(),
            shown: self.shown.clone(),
        };
        world.store.save_analysis(&analysis, earlier);
        self.kept = analysis;
        self.is_in_the_store = true;
        self.notice = Some((Tone::Good, AnalysisMessage::Saved(name).into()));
        Ok(())
    }

    pub(super) fn open_saved(&mut self, world: &World) -> Flow {
        let row = |analysis: SavedAnalysis| {
            let name = analysis.name.clone();
            let label = AnalysisMessage::SavedRow(analysis.clone().into());
            Row::new(label, analysis.shown.clone(), move |_| Analysing::saved(analysis.clone()))
                .removed_by(move |world| {
                    world.store.remove_analysis(&name);
                    None
                })
        };
        let rows = Vec::from_iter(world.store.analyses().into_iter().map(row));
        if rows.is_empty() {
            self.refuse(AnalysisMessage::NoneSaved);
            return Flow::Stay;
        }
        Flow::open(Picking::new(AnalysisMessage::SavedAnalyses, rows))
    }
}
