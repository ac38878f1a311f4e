//! Whole runs of `outflank check`, start-up included: `cargo bench --bench check`.

use std::{
    error::Error,
    fmt::Write,
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use outflank::{Game, Goal, Solver};

/// A little before the booklet's diagram 4, where no corner can be forced yet.
const UNSOLVABLE: &str =
    "goal = 'corner in 2'\nmoves = 'f5f4f3d6c6b6c3d3c4g6e3f2c5c2b3a3c1e6a4a5f6d1e1f7d2e2b4b5'";

/// Sound `corner in 2` puzzles from seeded random games, each with its game.
fn pack(count: usize) -> Result<String, Box<dyn Error>> {
    let mut random = fastrand::Rng::with_seed(1971);
    let mut solver = Solver::default();
    let mut pack = String::new();
    let mut found = 0;
    while found < count {
        let mut game = Game::default();
        let mut moves = String::new();
        while let Some(square) =
            random.choice(game.position().legal_moves().iter().collect::<Vec<_>>())
        {
            game.play(square)?;
            write!(moves, "{square}")?;
            let mut keys = |goal| solver.key_squares(game.position(), goal);
            if moves.len() > 40
                && keys(Goal::Corner(1))?.is_empty()
                && keys(Goal::Corner(2))?.len() == 1
            {
                writeln!(
                    pack,
                    "[[puzzle]]\ngoal = \"corner in 2\"\nboard = \"{}\"\nmoves = \"{moves}\"",
                    game.position()
                )?;
                found += 1;
                break;
            }
        }
    }
    Ok(pack)
}

/// Prints the median time, and the peak memory where Linux's `/proc` shows it.
fn report(what: &str, runs: usize, args: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut times = Vec::new();
    let mut peak = String::new();
    for _ in 0..runs {
        let started = Instant::now();
        let mut child = Command::new(env!("CARGO_BIN_EXE_outflank"))
            .arg("check")
            .args(args)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        while child.try_wait()?.is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            peak = status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:"))
                .map_or(peak, |line| line.trim().into());
            thread::sleep(Duration::from_micros(200).max(started.elapsed() / 100));
        }
        times.push(started.elapsed());
    }
    times.sort();
    println!("{what:40} {:8.2?}  {peak}", times[runs / 2]);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("pack.toml");
    report("a corner in 2, with tries", 21, &["rulebook-4"])?;
    fs::write(&path, UNSOLVABLE)?;
    report("one-disc repairs of an unsolvable one", 11, &[&path.to_string_lossy(), "--repair"])?;
    fs::write(&path, pack(10_000)?)?;
    report("a pack of 10,000 with their games", 3, &[&path.to_string_lossy(), "--json"])?;
    report("the whole course", 3, &["lessons"])
}
