//! The slow part of a report, with a progress line and a way to stop it.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use indicatif::ProgressBar;

use super::words;
use crate::{
    activity::World,
    game::{ExaminedGames, Subject, examine_all, unexamined},
    message::SurveyMessage,
    solver::{Cancel, Limits},
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// All that is known of some games, once they are examined or that is stopped by Ctrl-C or the limits.
pub(crate) fn examine_games(
    subjects: &[Subject],
    limits: Limits,
    world: &mut World,
) -> io::Result<ExaminedGames> {
    let mut examined = world.files.examined_games();
    let mut wanted = unexamined(subjects, &examined);
    if wanted.is_empty() {
        return Ok(examined);
    }
    let interrupt = Interrupt::catch()?;
    let cancel = Cancel::default();
    let limits = limits.cancel(cancel.clone());
    let (hand_in, handed_in) = mpsc::channel();
    let mut done = subjects.len() - wanted.len();
    let worker = thread::Builder::new().spawn(move || {
        examine_all(&mut wanted, &limits, |key, slips| drop(hand_in.send((key, slips))));
    })?;
    // It is drawn only if standard error is a terminal.
    let line = ProgressBar::new_spinner();
    loop {
        line.set_message(words(SurveyMessage::Progress { done, of: subjects.len() }).to_string());
        match handed_in.recv_timeout(BETWEEN_LOOKS) {
            Ok((key, slips)) => {
                world.files.keep_examined(&key, &slips);
                examined.insert(key, slips);
                done += 1;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if interrupt.0.load(Relaxed) {
            cancel.cancel();
        }
    }
    line.finish_and_clear();
    let _ = worker.join();
    Ok(examined)
}

/// Whether Ctrl-C has been pressed. Once it has, or once this is dropped, it ends the program again.
struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    fn catch() -> io::Result<Interrupt> {
        // One flag serves every report, since a handler that is armed cannot be taken back.
        static FLAG: std::sync::OnceLock<Arc<AtomicBool>> = std::sync::OnceLock::new();
        let is_first = FLAG.get().is_none();
        let flag = FLAG.get_or_init(Arc::default).clone();
        flag.store(false, Relaxed);
        if is_first {
            listen(&flag)?;
        }
        Ok(Interrupt(flag))
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

#[cfg(unix)]
fn listen(flag: &Arc<AtomicBool>) -> io::Result<()> {
    use signal_hook::{consts::SIGINT, flag};
    flag::register_conditional_default(SIGINT, flag.clone())?;
    flag::register(SIGINT, flag.clone()).map(drop)
}

/// Ctrl-C ends the program here. The games that were done are kept all the same.
#[cfg(not(unix))]
fn listen(_: &Arc<AtomicBool>) -> io::Result<()> {
    Ok(())
}
