//! Taking the terminal over, and giving it back whatever happens.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout},
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Terminal, backend::CrosstermBackend};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static WAS_RESUMED: AtomicBool = AtomicBool::new(false);

/// Whether a person is at a terminal that can show the full screen.
pub(crate) fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// The terminal, given back when this is dropped, on a panic, and on a fatal signal.
pub(super) struct Session {
    pub terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
}

impl Session {
    pub fn open() -> io::Result<Session> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
            // A panic in a search thread would leave the screen waiting for it.
            std::process::exit(101);
        }));
        #[cfg(unix)]
        unix::watch_for_the_end()?;
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        let session = Session { terminal: Terminal::new(CrosstermBackend::new(output))? };
        take()?;
        Ok(session)
    }

    /// Stops the process as Ctrl-Z would outside raw mode, and returns when it is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        unix::suspend(unix::Whom::WholeJob)?;
        Ok(())
    }

    pub fn was_resumed(&self) -> bool {
        WAS_RESUMED.swap(false, Ordering::SeqCst)
    }

    /// Makes the next frame draw every cell.
    pub fn redraw(&mut self) -> io::Result<()> {
        execute!(io::stdout(), Clear(ClearType::All))?;
        self.terminal.swap_buffers();
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    // Old Windows consoles have no bracketed paste, and a paste then arrives as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Runs once for each `take`, from whichever way out comes first.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // The terminal may be gone, and then there is nothing to restore.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), ResetColor, DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
mod unix {
    use std::{io, sync::atomic::Ordering, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
        iterator::Signals,
        low_level::{emulate_default_handler, raise},
    };

    use super::{WAS_RESUMED, give_back, take};

    pub enum Whom {
        /// As the terminal itself would. A shell waits for a wrapper script until that stops too.
        WholeJob,
        ThisProcess,
    }

    pub fn suspend(whom: Whom) -> io::Result<()> {
        give_back();
        stop(whom);
        take()?;
        WAS_RESUMED.store(true, Ordering::SeqCst);
        // A resize event wakes the loop, which then draws everything again.
        raise(SIGWINCH)
    }

    /// By SIGTSTP's default action. Unlike SIGSTOP, that does nothing where there is no shell to
    /// continue the program.
    #[allow(unsafe_code, reason = "no safe call sets a signal's handler aside")]
    fn stop(whom: Whom) {
        // SAFETY: all zeros is a valid `sigaction`, the pointers are to live locals, and the
        // handler that is put back is the one that was there.
        unsafe {
            let mut default: libc::sigaction = std::mem::zeroed();
            let mut own: libc::sigaction = std::mem::zeroed();
            default.sa_sigaction = libc::SIG_DFL;
            libc::sigaction(SIGTSTP, &default, &mut own);
            match whom {
                Whom::WholeJob => libc::kill(0, SIGTSTP),
                Whom::ThisProcess => libc::raise(SIGTSTP),
            };
            libc::sigaction(SIGTSTP, &own, std::ptr::null_mut());
        }
    }

    /// These run on threads of their own, because crossterm spins once the terminal is closed
    /// and would never let the event loop read a flag.
    pub fn watch_for_the_end() -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP])?;
        thread::spawn(move || {
            for signal in signals.forever() {
                if signal == SIGTSTP {
                    let _ = suspend(Whom::ThisProcess);
                } else {
                    // Holding the lock keeps a frame from being drawn on the restored screen.
                    let _stdout = io::stdout().lock();
                    give_back();
                    let _ = emulate_default_handler(signal);
                }
            }
        });
        // A terminal can close without any SIGHUP, when it is not the controlling one.
        thread::spawn(|| {
            let stdin = io::stdin();
            let mut hangup = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut hangup, None) == Err(rustix::io::Errno::INTR) {}
            if hangup[0].revents().contains(PollFlags::HUP) {
                let _ = raise(SIGHUP);
            }
        });
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const NAME: &str = "tui::terminal::tests::a_panic_on_any_thread_gives_the_terminal_back";
    /// Set for the copy of this test that runs in a terminal and panics.
    const WHERE: &str = "OUTFLANK_PANIC_ON";

    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back() {
        if let Ok(place) = env::var(WHERE) {
            let _session = Session::open().unwrap();
            if place == "search" {
                drop(thread::spawn(|| panic!("on purpose")).join());
            }
            panic!("on purpose");
        }
        for place in ["screen", "search"] {
            let pair = native_pty_system().openpty(PtySize::default()).unwrap();
            let mut command = CommandBuilder::new(env::current_exe().unwrap());
            command.args(["--exact", NAME, "--nocapture"]);
            command.env(WHERE, place);
            command.env("RUST_BACKTRACE", "0");
            let mut child = pair.slave.spawn_command(command).unwrap();
            drop(pair.slave);
            let mut output = Vec::new();
            drop(pair.master.try_clone_reader().unwrap().read_to_end(&mut output));
            assert_eq!(child.wait().unwrap().exit_code(), 101);

            let mut parser = vt100::Parser::default();
            parser.process(&output);
            let screen = parser.screen();
            assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
            assert!(!screen.alternate_screen() && !screen.bracketed_paste());
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
            let modes = format!("{:?}", pair.master.get_termios().unwrap().local_flags);
            assert!(modes.contains("ICANON"));
        }
    }
}
