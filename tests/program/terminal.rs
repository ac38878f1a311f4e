//! The full screen in a pseudo-terminal.

use std::{
    io::{Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::support::{BINARY, User};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
}

impl Terminal {
    pub fn open(user: &User, args: &[&str], size: (u16, u16)) -> Terminal {
        Terminal::running(command(user, BINARY, args), size)
    }

    fn running(command: CommandBuilder, (cols, rows): (u16, u16)) -> Terminal {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Terminal {
            child,
            master: pair.master,
            keyboard,
            output,
            parser: Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    #[track_caller]
    pub fn until(&mut self, is_ready: impl Fn(&Screen) -> bool) -> &mut Terminal {
        while !is_ready(self.screen()) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("the screen stayed as\n{}", self.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Terminal {
        self.until(|screen| screen.contents().contains(text))
    }

    fn signal(&mut self, name: &str) -> &mut Terminal {
        let script = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self
    }

    #[track_caller]
    fn is_restored(&mut self) -> &mut Terminal {
        self.until(|screen| {
            let has_modes =
                screen.mouse_protocol_mode() != MouseProtocolMode::None || screen.bracketed_paste();
            !screen.alternate_screen() && !screen.hide_cursor() && !has_modes
        })
    }

    /// Waits for the end, and returns whether the program reported success.
    #[track_caller]
    fn ends(&mut self) -> bool {
        let succeeded = self.is_restored().child.wait().unwrap().success();
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
        succeeded
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn command(user: &User, program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("OUTFLANK_HOME", user.home.path());
    command
}

#[test]
fn a_puzzle_is_solved_by_keyboard_and_mouse() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["puzzle"], (80, 24));
    terminal.sees("The only reply").send("\r").sees("Win a corner");
    terminal.send("h5\r").sees("White must play h7").sees("Black to move");
    terminal.send("\x1b[<0;41;19M\x1b[<0;41;19m").sees("Solved: the corner h8");
    assert!(terminal.send("qq").ends());
}

#[test]
fn every_way_out_restores_the_terminal() {
    let user = User::new();
    let open = || {
        let mut terminal = Terminal::open(&user, &[], (80, 24));
        terminal.sees("? help");
        terminal
    };
    assert!(open().send("\x03").ends());
    assert!(!open().signal("TERM").ends());
    assert!(!open().signal("HUP").ends());
}

#[test]
fn suspending_gives_the_terminal_to_the_shell_even_under_a_wrapper() {
    let user = User::new();
    for wrapper in ["", "/bin/sh -c '\"$0\" \"$@\"; echo done'"] {
        let script = format!("{wrapper} \"$0\" puzzle rulebook-1; echo stopped; read line; fg");
        let shell = command(&user, "/bin/sh", &["-mc", &script, BINARY]);
        let mut terminal = Terminal::running(shell, (80, 24));
        terminal.sees("Win a corner").send("\x1a").sees("stopped").is_restored().send("\n");
        terminal.sees("Win a corner").send("h5\r").sees("h5 is right");
        assert!(terminal.send("\x03").ends());
    }
}

#[test]
fn with_no_shell_to_continue_it_the_program_is_not_suspended() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["puzzle", "rulebook-1"], (80, 24));
    terminal.sees("Win a corner").send("\x1ah5\r").sees("h5 is right");
}

#[test]
fn a_miss_outlives_a_signal() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["puzzle", "rulebook-diagram-4"], (80, 24));
    assert!(
        !terminal.sees("Win a corner").send("c8\r").sees("c8 does not work").signal("HUP").ends()
    );
    assert_eq!(user.run(&["stats", "--json"]).object()["attempts"], 1);
}

#[test]
fn a_hopeless_step_does_not_block_the_steps_after_it() {
    let user = User::new();
    let step = |text| format!("[[step]]\nkind = 'show'\ntext = '{text}'\n");
    let steps = ["The first.", "{score black}", "The third."].map(step).concat();
    let lesson = user.save("l.toml", format!("title = 'T'\n{steps}"));
    let mut terminal = Terminal::open(&user, &["lesson", &lesson], (80, 24));
    terminal.sees("The first.").send("\r").sees("Proving").send("\r").sees("The third.");
}

#[test]
fn closing_the_terminal_ends_the_program() {
    let user = User::new();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = command(&user, BINARY, &[]);
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(pair);
    assert!(!child.wait().unwrap().success());
}

#[test]
fn a_hopeless_search_does_not_block_the_screen() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["puzzle", "f5", "--goal", "win"], (80, 24));
    terminal.sees("Proving").send("?").sees("The game in brief");
    assert!(terminal.send("\x03").ends());
}
