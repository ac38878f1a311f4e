//! The progress, kept in step with a journal of its changes that outlives the program.

use super::{
    export::{Export, ImportError, Imported},
    progress::{Change, Progress},
    time::{Now, Stamp},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreFailure {
    /// With the cause, in words for the player.
    #[cfg(feature = "program")]
    Unusable(String),
    /// So many changes could not be read. The others have been.
    PartlyDamaged(usize),
}

/// Keeps changes, and need not know what they mean. Several programs may share one.
pub(crate) trait Journal {
    /// Applies all that has been written since the last call, by any program.
    fn read_into(&mut self, progress: &mut Progress) -> Result<(), StoreFailure>;

    /// All of them or none.
    fn write(&mut self, changes: &[Change]) -> Result<(), StoreFailure>;

    /// The progress is just what the journal holds, so it may keep a copy to start from next time.
    fn remember(&mut self, _progress: &Progress) {}
}

impl Progress {
    /// Applies the changes in a journal's texts of JSON, and passes over any that is not one.
    pub fn apply_stored(&mut self, texts: &[impl AsRef<[u8]>]) -> Result<(), StoreFailure> {
        let read = texts.iter().filter_map(|text| serde_json::from_slice(text.as_ref()).ok());
        let changes = Vec::<Change>::from_iter(read);
        let damaged = texts.len() - changes.len();
        self.apply(changes);
        if damaged > 0 { Err(StoreFailure::PartlyDamaged(damaged)) } else { Ok(()) }
    }
}

/// For progress that ends with the program.
pub(crate) struct NoJournal;

impl Journal for NoJournal {
    fn read_into(&mut self, _: &mut Progress) -> Result<(), StoreFailure> {
        Ok(())
    }

    fn write(&mut self, _: &[Change]) -> Result<(), StoreFailure> {
        Ok(())
    }
}

pub(crate) struct Ledger {
    progress: Progress,
    journal: Box<dyn Journal>,
    /// The changes that the progress has and the journal has not taken yet.
    unwritten: Vec<Change>,
    last_stamp: Stamp,
    is_failing: bool,
    /// A failure that the player has not been told of.
    untold: Option<StoreFailure>,
}

impl Ledger {
    pub fn open(journal: impl Journal + 'static) -> Ledger {
        let mut ledger = Ledger {
            progress: Progress::default(),
            journal: Box::new(journal),
            unwritten: Vec::new(),
            last_stamp: Stamp::default(),
            is_failing: false,
            untold: None,
        };
        ledger.catch_up();
        ledger.journal.remember(&ledger.progress);
        ledger
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes in what other copies of the program have done.
    pub fn catch_up(&mut self) {
        if let Err(failure) = self.journal.read_into(&mut self.progress) {
            self.note(failure);
        }
    }

    /// A stamp for a new change.
    pub fn stamp(&mut self, now: Now) -> Stamp {
        self.last_stamp = self.last_stamp.max(self.progress.latest).next(now.seconds);
        self.last_stamp
    }

    /// For what is saved as the player goes. If the journal fails, the changes still count, and
    /// are tried again with the next ones and at the end.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.unwritten.extend(self.progress.apply(changes));
        if let Err(failure) = self.write_with(&[]) {
            self.note(failure);
        }
    }

    /// For what the player has asked to save. If the journal fails, nothing changes.
    pub fn save(&mut self, changes: Vec<Change>) -> Result<(), StoreFailure> {
        self.write_with(&changes)?;
        self.progress.apply(changes);
        Ok(())
    }

    /// Merges the text of an export: all of it, or nothing.
    pub fn import(
        &mut self,
        text: &str,
        now: Now,
    ) -> Result<Result<Imported, StoreFailure>, ImportError> {
        let (changes, errors) = Export::parse(text)?.changes(&self.progress, now);
        if let Some(error) = errors.into_iter().next() {
            return Err(error);
        }
        let mut merged = self.progress.clone();
        let news = merged.apply(changes);
        let imported = Imported::between(&self.progress, &merged);
        Ok(self.write_with(&news).map(|()| {
            self.progress = merged;
            imported
        }))
    }

    /// Each spell of failures is told once.
    pub fn take_failure(&mut self) -> Option<StoreFailure> {
        self.untold.take()
    }

    fn write_with(&mut self, changes: &[Change]) -> Result<(), StoreFailure> {
        for changes in [&self.unwritten[..], changes].into_iter().filter(|own| !own.is_empty()) {
            self.journal.write(changes)?;
            self.is_failing = false;
        }
        self.unwritten.clear();
        Ok(())
    }

    fn note(&mut self, failure: StoreFailure) {
        if !self.is_failing {
            self.is_failing = true;
            self.untold = Some(failure);
        }
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        if self.write_with(&[]).is_ok() && self.journal.read_into(&mut self.progress).is_ok() {
            self.journal.remember(&self.progress);
        }
    }
}
