//! The player's progress as one value: the changes that it takes, and the ratings, repeats and next
//! step that follow from it.

mod attempts;
mod choice;
mod export;
mod ledger;
mod path;
mod progress;
mod repertoire;
mod round;
mod saved;
mod schedule;
mod skill;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod trainer;

pub(crate) use attempts::{SavedAttempt, Summary, Tally};
pub(crate) use export::{Export, ImportError, Imported};
pub(crate) use ledger::{Journal, Ledger, NoJournal, StoreFailure};
pub(crate) use path::{GameTally, Milestone, NextStep, Place, Standing, chapters_known_at};
pub(crate) use progress::{Change, Progress};
pub(crate) use repertoire::{
    DEPTHS, Gap, Line, Node, Note, Parting, Repertoire, Shaper, starting_with_f5,
};
pub(crate) use round::{Mode, ROUND_LENGTH, Round};
pub(crate) use saved::{AnalysisId, GameId, QuizKind, SavedAnalysis, SavedAnswer, SavedGame};
pub(crate) use schedule::Try;
pub(crate) use skill::{SETTLING_ATTEMPTS, Skill};
#[cfg(test)]
pub(crate) use time::DAY;
pub(crate) use time::{Days, Now, Stamp};
pub(crate) use trainer::{Trainer, ideas_met};
