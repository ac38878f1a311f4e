//! Choosing among the repairs, each shown on the board before it is made.

use std::time::Duration;

use crate::{
    activity::prelude::*,
    message::{CheckMessage, EditorMessage},
    puzzle::{Puzzle, Repair, Repairs, Suggestion, Verdict, repairs},
    solver::Goal,
};

const SEARCH_TIME: Duration = Duration::from_secs(10);

struct RepairChoice {
    in_brief: CheckMessage,
    in_full: CheckMessage,
    loses_words: bool,
    mended: Puzzle,
}

pub(super) struct Repairing {
    work: Work<Vec<RepairChoice>>,
    choices: Vec<RepairChoice>,
    chosen: usize,
}

impl Repairing {
    pub fn new(puzzle: Puzzle, verdict: Arc<Verdict>, world: &mut World) -> Repairing {
        let work = Work::reporting(world, move |solver, limits, _| {
            solver.set_limits(limits.clone().time(SEARCH_TIME));
            let Repairs { discs, others, admission, .. } = repairs(&puzzle, &verdict, solver);
            let of_another = |(suggestion, mended): (Suggestion, Puzzle)| RepairChoice {
                in_brief: CheckMessage::ShortSuggestion(suggestion.clone()),
                in_full: CheckMessage::Suggestion(suggestion),
                loses_words: mended.is_reworded_from(&puzzle),
                mended,
            };
            let discs = discs.into_iter().map(|repair| of_discs(repair, &puzzle, verdict.goal));
            let others = others.into_iter().map(of_another);
            others.chain(discs).chain(admission.map(of_another)).collect()
        });
        Repairing { work, choices: Vec::new(), chosen: 0 }
    }

    pub fn mended(&self) -> Option<&Puzzle> {
        self.choices.get(self.chosen).map(|choice| &choice.mended)
    }

    pub fn choose(&mut self, at: usize) {
        self.chosen = at.min(self.choices.len().saturating_sub(1));
    }

    pub fn advance(&mut self) {
        if let Some(choices) = self.work.finish() {
            self.choices = choices;
        }
    }

    pub fn present(&self, view: &mut View) {
        match self.choices.get(self.chosen) {
            Some(choice) => {
                let number = self.chosen + 1;
                view.tell(
                    Tone::Strong,
                    EditorMessage::RepairNumber { number, of: self.choices.len() },
                );
                view.tell(Tone::Plain, choice.in_full.clone());
                view.tell_all(
                    Tone::Quiet,
                    choice.loses_words.then_some(CheckMessage::WordsAreDropped),
                );
            }
            None if self.work.is_running() => {
                view.tell(Tone::Quiet, EditorMessage::LookingForRepairs)
            }
            None => view.tell(Tone::Strong, CheckMessage::NoRepair),
        }
        view.list(self.choices.len(), self.chosen, |at| {
            ListRow::new(self.choices[at].in_brief.clone())
        });
        view.prompt = Prompt::ChooseRepair;
        view.offer(Action::Apply, Prominence::Main);
    }
}

fn of_discs(repair: Repair, puzzle: &Puzzle, goal: Goal) -> RepairChoice {
    let mended = repair.applied_to(puzzle, goal);
    RepairChoice {
        loses_words: mended.is_reworded_from(puzzle),
        mended,
        in_brief: CheckMessage::Changes(repair.changes.clone()),
        in_full: CheckMessage::Repair(Box::new(repair)),
    }
}
