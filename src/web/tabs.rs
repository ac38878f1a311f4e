//! A tutor for each of the browser's tabs. They share the store, as several terminals do.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use crate::{
    browser::{Load, Request, Tab},
    store::{Home, Threads, world_in},
};

/// Beyond these, the tab that was used longest ago is closed. It opens again at its address.
const MOST_TABS: usize = 12;

/// A request, and where its screen goes as JSON.
type Errand = (Request, mpsc::Sender<serde_json::Result<String>>);

pub(super) struct Tabs {
    home: Home,
    /// By the name that each has given itself, the latest used first.
    open: Mutex<VecDeque<(String, mpsc::Sender<Errand>)>>,
}

impl Tabs {
    pub fn new(home: Home) -> Tabs {
        Tabs { home, open: Mutex::default() }
    }

    /// Nothing, if there is no such tab. Only a visit opens one.
    pub fn answer(&self, name: &str, request: Request) -> Option<String> {
        let errands = self.find(name, matches!(request, Request::Visit(_)))?;
        let (reply, screen) = mpsc::channel();
        errands.send((request, reply)).ok()?;
        screen.recv().ok()?.ok()
    }

    /// That stops its searches.
    pub fn close(&self, name: &str) {
        self.open.lock().unwrap_or_else(PoisonError::into_inner).retain(|(own, _)| own != name);
    }

    fn find(&self, name: &str, may_open: bool) -> Option<mpsc::Sender<Errand>> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let errands = match open.iter().position(|(own, _)| own == name) {
            Some(at) => open.remove(at)?.1,
            None if may_open => start(self.home.clone()),
            None => return None,
        };
        open.push_front((name.into(), errands.clone()));
        open.truncate(MOST_TABS);
        Some(errands)
    }
}

/// The tab lasts until the last sender is dropped.
fn start(home: Home) -> mpsc::Sender<Errand> {
    let (sender, errands) = mpsc::channel::<Errand>();
    thread::spawn(move || {
        let mut tab = Tab::new(world_in(&home));
        let mut threads = Threads::default();
        for (request, reply) in errands {
            tab.obey(request);
            // The second turn starts what the first has led to.
            for _ in 0..2 {
                tab.work(|tasks| if threads.start(tasks) { Load::Awaited } else { Load::Idle });
            }
            let _may_have_left = reply.send(serde_json::to_string(&tab.screen()));
        }
    });
    sender
}
