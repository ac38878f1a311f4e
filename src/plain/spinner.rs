//! A line on standard error that shows a long search at work. Only a terminal gets it.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar};

use super::words;
use crate::{message::ReportMessage, solver::Limits};

/// A search that is over sooner than this shows nothing.
const INTERVAL: Duration = Duration::from_millis(400);

/// The line is cleared when this is dropped.
pub(crate) struct Spinner {
    nodes: Arc<AtomicU64>,
    drawer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Spinner {
    pub fn start() -> Spinner {
        let nodes = Arc::new(AtomicU64::new(0));
        let counted = nodes.clone();
        let (stop, stopped) = mpsc::channel();
        let draw = move || {
            let started = Instant::now();
            let mut line = None;
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let nodes = HumanCount(counted.load(Ordering::Relaxed)).to_string();
                let text =
                    words(ReportMessage::Searching { nodes, seconds: started.elapsed().as_secs() });
                line.get_or_insert_with(ProgressBar::new_spinner).set_message(text.to_string());
            }
            if let Some(line) = line {
                line.finish_and_clear();
            }
        };
        Spinner { nodes, drawer: io::stderr().is_terminal().then(|| (stop, thread::spawn(draw))) }
    }

    /// The same limits, for a search whose work this is to show.
    pub fn counting(&self, limits: Limits) -> Limits {
        limits.counted_in(self.nodes.clone())
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some((stop, drawer)) = self.drawer.take() {
            drop(stop);
            let _ = drawer.join();
        }
    }
}
