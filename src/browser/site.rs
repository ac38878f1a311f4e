//! The tutor of the static site, which runs in a worker: one thread, and storage that answers late.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    path::{Path, PathBuf},
    rc::Rc,
};

use serde::{Deserialize, Serialize};
#[cfg(feature = "site")]
use wasm_bindgen::prelude::wasm_bindgen;

use super::{
    files::archive_of,
    screen::ChosenFile,
    tab::{Load, Tab},
};
use crate::{
    activity::{Files, LooseFile, Rewrite, SlicedTask, Task, World},
    game::REVIEW_TIME,
    lesson::Course,
    notation::{Origin, ReadError, Source},
    opening::Archive,
    practice::{Change, Journal, Ledger, Now, Progress, StoreFailure},
    puzzle::Library,
    solver::Budget,
    words::Words,
};

/// It holds a list of the files that were chosen, as the front end sends them.
const ARCHIVE: &str = "archive.json";

/// What the browser stores. Players' browsers hold these, so the spelling does not change.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredRow {
    /// A change of progress as JSON, or a file's content.
    text: String,
    /// The path, if it is a file.
    file: Option<String>,
    /// A later row with the same subject makes this one needless.
    subject: Option<String>,
}

/// The rows on their way between the tutor and the browser's storage.
#[derive(Default)]
struct Shelf {
    unread: Vec<String>,
    unstored: Vec<StoredRow>,
    files: BTreeMap<PathBuf, String>,
    now: Now,
}

#[derive(Clone, Default)]
struct SharedShelf(Rc<RefCell<Shelf>>);

impl Journal for SharedShelf {
    fn read_into(&mut self, progress: &mut Progress) -> Result<(), StoreFailure> {
        progress.apply_stored(&std::mem::take(&mut self.0.borrow_mut().unread))
    }

    fn write(&mut self, changes: &[Change]) -> Result<(), StoreFailure> {
        let row = |change: &Change| StoredRow {
            text: change.to_json(),
            file: None,
            subject: change.subject(),
        };
        self.0.borrow_mut().unstored.extend(changes.iter().map(row));
        Ok(())
    }
}

impl Files for SharedShelf {
    fn course(&self) -> Course {
        Course::shipped()
    }

    fn library(&self) -> Library {
        let files = &self.0.borrow().files;
        let own = files.iter().filter(|(path, _)| path.starts_with("puzzles"));
        Library::with_own(own.map(|(path, text)| Ok(Source::new(Origin::of(path), text))))
    }

    fn folder(&self) -> &Path {
        Path::new("")
    }

    fn open(&self, path: &Path) -> Result<Option<Source>, ReadError> {
        Ok(self.0.borrow().files.get(path).map(|text| Source::new(Origin::of(path), text)))
    }

    fn archive(&self) -> Option<Archive> {
        let chosen: Vec<ChosenFile> =
            serde_json::from_str(self.0.borrow().files.get(Path::new(ARCHIVE))?).ok()?;
        archive_of(&Vec::from_iter(chosen.iter().flat_map(ChosenFile::decoded)))
    }

    fn keep_as_archive(&mut self, files: &[LooseFile]) -> Result<(), ReadError> {
        let chosen = Vec::from_iter(files.iter().map(ChosenFile::of));
        self.rewrite(Path::new(ARCHIVE), &mut |_| Ok(serde_json::to_vec(&chosen).ok()))
    }

    fn rewrite(&mut self, path: &Path, rewrite: Rewrite) -> Result<(), ReadError> {
        let shelf = &mut *self.0.borrow_mut();
        if let Some(after) = rewrite(shelf.files.get(path).map(String::as_bytes))? {
            let text = String::from_utf8_lossy(&after).into_owned();
            let name = path.display().to_string();
            shelf.files.insert(path.into(), text.clone());
            shelf.unstored.push(StoredRow {
                text,
                subject: Some(format!("file {name}")),
                file: Some(name),
            });
        }
        Ok(())
    }
}

/// Every text is JSON, which may change from release to release. Slow work is done
/// by [`work`](SiteTutor::work), a slice at a time.
#[cfg_attr(feature = "site", wasm_bindgen)]
pub struct SiteTutor {
    shelf: SharedShelf,
    seed: u32,
    /// It is made for the first request, when the stored rows have come.
    tab: Option<Tab>,
    tasks: VecDeque<SlicedTask>,
    pub(super) wants_a_pause: fn(bool) -> bool,
}

#[cfg(feature = "site")]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = wantsAPause)]
    fn wants_a_pause(has_news: bool) -> bool;
}

#[cfg(not(feature = "site"))]
fn wants_a_pause(has_news: bool) -> bool {
    has_news
}

#[cfg_attr(feature = "site", wasm_bindgen)]
impl SiteTutor {
    /// A tutor with no progress yet.
    #[cfg_attr(feature = "site", wasm_bindgen(constructor))]
    pub fn new(seed: u32) -> SiteTutor {
        SiteTutor {
            shelf: SharedShelf::default(),
            seed,
            tab: None,
            tasks: VecDeque::new(),
            wants_a_pause,
        }
    }

    /// The seconds since 1970, and how many the player's zone is ahead of UTC.
    pub fn set_clock(&mut self, seconds: f64, utc_offset: i32) {
        self.shelf.0.borrow_mut().now = Now { seconds: seconds as i64, utc_offset };
    }

    /// Takes a list of the rows that any tab has stored, the oldest first.
    pub fn take_in(&mut self, rows: &str) -> Result<(), String> {
        let rows: Vec<StoredRow> = serde_json::from_str(rows).map_err(|why| why.to_string())?;
        let shelf = &mut *self.shelf.0.borrow_mut();
        for StoredRow { text, file, .. } in rows {
            match file {
                Some(path) => drop(shelf.files.insert(path.into(), text)),
                None => shelf.unread.push(text),
            }
        }
        Ok(())
    }

    /// The list of new rows to store.
    pub fn take_out(&mut self) -> Result<String, String> {
        json_of(&std::mem::take(&mut self.shelf.0.borrow_mut().unstored))
    }

    /// It is an error if the text is not a request.
    pub fn obey(&mut self, request: &str) -> Result<(), String> {
        let request = serde_json::from_str(request).map_err(|why| why.to_string())?;
        self.tab().obey(request);
        Ok(())
    }

    /// Runs one slice, and returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        let mut tasks = std::mem::take(&mut self.tasks);
        let wants_a_pause = self.wants_a_pause;
        let load = self.tab().work(|new| run_a_slice(&mut tasks, new, wants_a_pause));
        self.tasks = tasks;
        load != Load::Idle
    }

    /// What to draw.
    pub fn screen(&mut self) -> Result<String, String> {
        json_of(&self.tab().screen())
    }
}

impl SiteTutor {
    pub(super) fn tab(&mut self) -> &mut Tab {
        self.tab.get_or_insert_with(|| {
            let shelf = self.shelf.clone();
            let clock = move || shelf.0.borrow().now;
            let ledger = Ledger::open(self.shelf.clone());
            let mut world =
                World::new(ledger, self.shelf.clone(), clock, self.seed.into(), Words::for_a_file);
            world.review_budget = Budget::Time(REVIEW_TIME);
            Tab::new(world)
        })
    }
}

fn json_of(value: &impl Serialize) -> Result<String, String> {
    serde_json::to_string(value).map_err(|why| why.to_string())
}

/// The tasks take turns, a new one first. One that only works ahead has none while another is awaited.
fn run_a_slice(
    tasks: &mut VecDeque<SlicedTask>,
    new: Vec<Task>,
    wants_a_pause: fn(bool) -> bool,
) -> Load {
    new.into_iter().for_each(|task| tasks.push_front(SlicedTask::new(task)));
    let next = tasks.iter().position(SlicedTask::is_awaited).unwrap_or(0);
    if let Some(mut task) = tasks.remove(next)
        && !task.run_a_slice(wants_a_pause)
    {
        tasks.push_back(task);
    }
    let load = |task: &SlicedTask| if task.is_awaited() { Load::Awaited } else { Load::Ahead };
    tasks.iter().map(load).fold(Load::Idle, Load::max)
}
