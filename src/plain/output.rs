//! Reading a line, printing that does not panic on a closed pipe, and the lines on standard error
//! that show long work going on.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar};
use signal_hook::consts::SIGINT;

use crate::{
    activity::{Files, World},
    game::{ExaminedGames, Subject, examine_all, unexamined},
    message::{Message, ProgressMessage, ReportMessage, SurveyMessage},
    notation::one_line_of,
    solver::{Cancel, Limits},
    words::{Text, Words},
};

/// No command is longer, and an endless line must not fill the memory.
const LONGEST_LINE: u64 = 4096;

pub(crate) fn words(message: impl Into<Message>) -> Text {
    Words::in_dialogue().say(message)
}

/// A line on standard output.
pub(crate) fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{text}")
}

/// Paragraphs on standard output, one to a line, so that the terminal or the reader wraps them.
pub(crate) fn say_all(paragraphs: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    paragraphs.into_iter().try_for_each(say)
}

/// A line on standard error, where a failure to write has nowhere to be reported.
pub(crate) fn warn(text: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{text}");
}

pub(crate) fn tell_notice(world: &mut World) {
    if let Some(failure) = world.ledger.take_failure() {
        warn(words(ProgressMessage::StoreFails(failure)));
    }
}

/// The next line, or nothing at the end of the input.
pub(super) fn ask(cue: &str) -> io::Result<Option<String>> {
    let mut stdout = io::stdout().lock();
    write!(stdout, "{cue}> ")?;
    stdout.flush()?;
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    let line = one_line_of(&String::from_utf8_lossy(&line).replace('\u{feff}', ""));
    if length == 0 || !io::stdin().is_terminal() {
        writeln!(stdout, "{line}")?;
    }
    Ok((length > 0).then_some(line))
}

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

/// All that is known of some games, once they are examined or that is stopped by Ctrl-C or the limits.
pub(crate) fn examine_games(
    subjects: &[Subject],
    limits: Limits,
    files: impl Files + Send,
) -> io::Result<ExaminedGames> {
    let examined = files.examined_games();
    let mut wanted = unexamined(subjects, &examined);
    // It is drawn only if standard error is a terminal.
    let line = ProgressBar::new_spinner().with_position((subjects.len() - wanted.len()) as u64);
    let show = || {
        let progress =
            SurveyMessage::Progress { done: line.position() as usize, of: subjects.len() };
        line.set_message(words(progress).to_string());
    };
    show();
    let interrupted = catch_interrupt()?;
    let found = Mutex::new((files, examined));
    examine_all(&mut wanted, &limits.cancel(Cancel(interrupted.clone())), |key, slips| {
        let (files, examined) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner);
        files.keep_examined(&key, &slips);
        examined.insert(key, slips);
        line.inc(1);
        show();
    });
    interrupted.store(true, Ordering::Relaxed);
    line.finish_and_clear();
    Ok(found.into_inner().unwrap_or_else(PoisonError::into_inner).1)
}

/// A flag that Ctrl-C raises. Once it is raised, Ctrl-C ends the program again.
fn catch_interrupt() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::<AtomicBool>::default();
    signal_hook::flag::register_conditional_default(SIGINT, flag.clone())?;
    signal_hook::flag::register(SIGINT, flag.clone())?;
    Ok(flag)
}
