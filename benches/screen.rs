//! How quickly the real program answers in a pseudo-terminal, and what it uses meanwhile:
//! `cargo bench --bench screen`. Memory and idle time are read from Linux's `/proc`.

use std::{
    error::Error,
    fs,
    io::{Read, Write},
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use outflank::{Game, Position};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::json;
use tempfile::TempDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 15;
/// In empty squares.
const LONG_ENDING: usize = 22;
const GAME: &str =
    "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";
const MANY_ATTEMPTS: usize = 200_000;
const MANY_GAMES: u32 = 5000;
const THINKING: Duration = Duration::from_secs(3);

struct Program {
    child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    screen: vt100::Parser,
    _home: Rc<TempDir>,
}

impl Program {
    fn start(args: &[&str]) -> Result<Program> {
        Program::in_home(tempfile::tempdir()?.into(), args)
    }

    fn in_home(home: Rc<TempDir>, args: &[&str]) -> Result<Program> {
        let pair = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_outflank"));
        command.args(args);
        command.env("TERM", "xterm-256color");
        command.env("OUTFLANK_HOME", home.path());
        Ok(Program {
            child: pair.slave.spawn_command(command)?,
            keyboard: pair.master.take_writer()?,
            output: pair.master.try_clone_reader()?,
            _master: pair.master,
            screen: vt100::Parser::new(24.try_into()?, 80.try_into()?, 0),
            _home: home,
        })
    }

    /// The time from pressing the keys until the text is on screen.
    fn answer(&mut self, keys: &str, text: &str) -> Result<Duration> {
        let pressed = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        let is_ready = |shown: String| shown.contains(text) && !shown.contains("Proving");
        while !is_ready(self.screen.screen().contents()) {
            self.read()?;
        }
        Ok(pressed.elapsed())
    }

    fn read(&mut self) -> Result<()> {
        let mut bytes = [0; 1 << 14];
        let count = self.output.read(&mut bytes)?;
        if count == 0 {
            return Err("the program ended".into());
        }
        self.screen.process(&bytes[..count]);
        Ok(())
    }

    fn status(&self, field: &str) -> Option<String> {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.process_id()?)).ok()?;
        Some(status.lines().find_map(|line| line.strip_prefix(field))?.trim().to_owned())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.keyboard.write_all(b"\x03");
        let _ = std::io::copy(&mut self.output, &mut std::io::sink());
        let _ = self.child.wait();
    }
}

fn report(what: &str, measure: impl Fn() -> Result<Duration>) -> Result<()> {
    print_times(what, (0..RUNS).map(|_| measure()).collect::<Result<_>>()?);
    Ok(())
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{what:44} median {:8.2?}  slowest {:8.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// The verdict on the key of each of the longest endings, after a short think.
fn long_endings() -> Result<()> {
    let mut times = Vec::new();
    let mut most_memory = 0;
    for puzzle in listed(&["--goal", "win"])? {
        let text = |key: &str| puzzle[key].as_str().unwrap_or_default();
        if text("board").matches('-').count() < LONG_ENDING || times.len() == RUNS {
            continue;
        }
        let mut program = Program::start(&["puzzle", text("id")])?;
        program.answer("", "Win the game")?;
        thread::sleep(THINKING);
        program.answer(puzzle["solution"][0].as_str().unwrap_or_default(), "press Enter")?;
        times.push(program.answer("\r", "is right")?);
        program.answer("", "Your turn")?;
        let peak = program.status("VmHWM:").and_then(|peak| peak.split(' ').next()?.parse().ok());
        most_memory = most_memory.max(peak.unwrap_or(0));
    }
    print_times("verdict in the longest endings", times);
    println!("peak memory in those: {most_memory} kB");
    Ok(())
}

/// The verdicts on the key and on another move in midgame puzzles, after a short think.
fn strong_moves() -> Result<()> {
    let puzzles = listed(&["--goal", "strong move"])?;
    for (is_right, verdict) in [(true, "Solved"), (false, "a stronger move")] {
        let mut times = Vec::new();
        for puzzle in puzzles.iter().step_by(puzzles.len().div_ceil(RUNS)) {
            let text = |key: &str| puzzle[key].as_str().unwrap_or_default();
            let mover = if text("to_move") == "black" { 'X' } else { 'O' };
            let moves = format!("{} {mover}", text("board")).parse::<Position>()?.legal_moves();
            let mut names = moves.iter().map(|square| square.to_string());
            let name = names.find(|name| (puzzle["solution"][0] == *name) == is_right);
            let mut program = Program::start(&["puzzle", text("id")])?;
            program.answer("", "Find the strong")?;
            thread::sleep(THINKING);
            program.answer(&name.ok_or("a puzzle has right and wrong moves")?, "press Enter")?;
            times.push(program.answer("\r", verdict)?);
        }
        print_times(&format!("verdict \"{verdict}\" in the midgame"), times);
    }
    Ok(())
}

/// The first scores, at the start of a midgame and of an ending, and the memory after a whole search.
fn analysis_board() -> Result<()> {
    for moves in ["20", "40"] {
        let args = ["analyse", GAME, "--ply", moves];
        report(&format!("searched scores after {moves} moves"), || {
            let started = Instant::now();
            let mut program = Program::start(&args)?;
            program.answer("", "Best line")?;
            while program.screen.screen().contents().contains("(depth 1.") {
                program.read()?;
            }
            Ok(started.elapsed())
        })?;
    }
    let mut program = Program::start(&["analyse", GAME, "--ply", "34"])?;
    program.answer("", "(exact)")?;
    println!("peak memory at 26 empties: {}", program.status("VmHWM:").unwrap_or_default());
    Ok(())
}

/// An export with attempts at every puzzle of the library in turn, and games of random moves.
/// Each record is made text at once: a benchmark that has grown large is slow to start a program.
fn long_history() -> Result<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let puzzles = listed(&[])?;
    let mut attempts = Vec::new();
    for (at, puzzle) in puzzles.iter().cycle().take(MANY_ATTEMPTS).enumerate() {
        let text = |key: &str| puzzle[key].as_str().unwrap_or_default();
        attempts.push(json!({
            "puzzle": puzzle["id"], "identity": format!("{} {}", text("board"), text("goal")),
            "solved": true, "misses": u8::from(random.u8(..4) == 0), "hints": 0,
            "rating": puzzle["rating"], "themes": puzzle["themes"], "finished_at": 1_600_000_000 + 600 * at,
        }).to_string());
    }
    let mut games = Vec::new();
    for seed in 0..MANY_GAMES {
        let mut game = Game::default();
        while !game.position().is_over() {
            match random.choice(Vec::from_iter(game.position().legal_moves())) {
                Some(square) => game.play(square)?,
                None => game.pass()?,
            }
        }
        let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string)).join(" ");
        games.push(json!({
            "start": Position::START.to_string(), "moves": moves, "player": "black", "level": 3,
            "coached": true, "seed": seed, "finished": true, "updated_at": 1_600_000_000 + 20_000 * seed,
        }).to_string());
    }
    let [attempts, games] = [attempts, games].map(|records| records.join(","));
    let rest = r#""format": 1, "lessons": [], "best_streak": 0"#;
    Ok(format!(r#"{{"attempts": [{attempts}], "games": [{games}], {rest}}}"#))
}

fn after_a_long_history() -> Result<()> {
    let home = Rc::new(tempfile::tempdir()?);
    let file = home.path().join("progress.json");
    fs::write(&file, long_history()?)?;
    let started = Instant::now();
    let mut import = std::process::Command::new(env!("CARGO_BIN_EXE_outflank"));
    import.env("OUTFLANK_HOME", home.path()).args(["stats", "--import"]).arg(file).status()?;
    println!("that import took {:.2?}", started.elapsed());
    for (name, args) in [("home", &[][..]), ("train", &["train"])] {
        report(&format!("first frame of {name} after that"), || {
            let started = Instant::now();
            let mut program = Program::in_home(home.clone(), args)?;
            program.answer("", "? help")?;
            Ok(started.elapsed())
        })?;
    }
    let mut program = Program::in_home(home, &[])?;
    program.answer("", "? help")?;
    println!("peak memory at home: {}", program.status("VmHWM:").unwrap_or_default());
    Ok(())
}

fn listed(options: &[&str]) -> Result<Vec<serde_json::Value>> {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_outflank"));
    let output =
        String::from_utf8(command.args(["list", "--json"]).args(options).output()?.stdout)?;
    output.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
}

fn main() -> Result<()> {
    report("first frame", || {
        let started = Instant::now();
        let mut program = Program::start(&[])?;
        program.answer("", "? help")?;
        Ok(started.elapsed())
    })?;
    report("first frame of train", || {
        let started = Instant::now();
        let mut program = Program::start(&["train"])?;
        program.answer("", "? help")?;
        Ok(started.elapsed())
    })?;
    after_a_long_history()?;
    analysis_board()?;
    long_endings()?;
    strong_moves()?;
    for (id, square, verdict) in [
        ("rulebook-4", "g1", "is right"),
        ("rulebook-4", "b5", "does not work"),
        ("rulebook-control", "h5", "is right"),
        ("rulebook-control", "g5", "does not work"),
    ] {
        report(&format!("verdict on {square} in {id}"), || {
            let mut program = Program::start(&["puzzle", id])?;
            program.answer("", "You are Black")?;
            program.answer(square, "press Enter")?;
            program.answer("\r", verdict)
        })?;
    }
    let mut slowest = (Duration::ZERO, String::new());
    for lesson in listed(&["--lessons"])? {
        let mut program = Program::start(&["lesson", lesson["id"].as_str().unwrap_or_default()])?;
        program.answer("", "? help")?;
        for step in 2..=lesson["steps"].as_u64().unwrap_or(0) {
            // A quick reader's time, in which the next step is proved.
            thread::sleep(Duration::from_millis(100));
            let time = program.answer("n", &format!("step {step} of"))?;
            slowest = slowest.max((time, format!("step {step} of {}", lesson["id"])));
        }
    }
    println!("slowest step of the course: {:.2?} ({})", slowest.0, slowest.1);
    let mut program = Program::start(&["puzzle", "rulebook-control"])?;
    program.answer("", "You are Black")?;
    program.answer("h5\r", "is right")?;
    program.answer("", "Black to move")?;
    thread::sleep(Duration::from_secs(1));
    let wakes = |program: &Program| program.status("voluntary_ctxt_switches:")?.parse::<u64>().ok();
    let before = wakes(&program);
    thread::sleep(Duration::from_secs(2));
    if let (Some(before), Some(after), Some(peak)) =
        (before, wakes(&program), program.status("VmHWM:"))
    {
        println!(
            "peak memory while solving: {peak}\nwake-ups in two idle seconds: {}",
            after - before
        );
    }
    Ok(())
}
