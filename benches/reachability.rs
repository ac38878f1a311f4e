//! How often the real program finds a proof game for tournament positions, by number of discs:
//! `cargo bench --bench reachability -- GAMES.wtb [POSITIONS]`.

use std::{
    env,
    error::Error,
    fs,
    process::Command,
    time::{Duration, Instant},
};

use outflank::{Game, Position, Square};
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: cargo bench --bench reachability -- GAMES.wtb [POSITIONS]";
const DISCS: [usize; 6] = [16, 24, 32, 40, 48, 56];
const DEFAULT_POSITIONS: usize = 100;

// The layout of a WTHOR file.
const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const FIRST_MOVE: usize = 8;

/// The game's position with this many discs, if it lasted that long.
fn position_of(record: &[u8], discs: usize) -> Option<Position> {
    let mut game = Game::default();
    for code in &record[FIRST_MOVE..][..discs - 4] {
        let square = Square::new((code % 10).checked_sub(1)?, (code / 10).checked_sub(1)?)?;
        game.play(square).ok()?;
    }
    Some(game.position())
}

/// The `reachable` field, at whatever depth the report has it.
fn reachable(report: &Value) -> Option<&str> {
    match report {
        Value::Object(fields) => fields
            .get("reachable")
            .and_then(Value::as_str)
            .or_else(|| fields.values().find_map(reachable)),
        Value::Array(items) => items.iter().find_map(reachable),
        _ => None,
    }
}

/// How long the program took to find a proof game, if it found one.
fn time_to_proof(position: Position) -> Result<Option<Duration>> {
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_outflank"))
        .args(["check", &position.to_string(), "--goal", "leave 60", "--timeout", "10", "--json"])
        .output()?;
    let elapsed = started.elapsed();
    let report = serde_json::from_slice(&output.stdout).unwrap_or(Value::Null);
    match reachable(&report) {
        Some("yes") => Ok(Some(elapsed)),
        Some("unknown") => Ok(None),
        Some(answer) => Err(format!("`{answer}` for {position}, which is from a game").into()),
        None => {
            let complaint = String::from_utf8_lossy(&output.stderr);
            Err(format!("no answer for {position}: {complaint}").into())
        }
    }
}

fn main() -> Result<()> {
    // Cargo adds `--bench`.
    let mut args = env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let Some(path) = args.next() else {
        println!("{USAGE}");
        return Ok(());
    };
    let wanted = args.next().map_or(Ok(DEFAULT_POSITIONS), |count| count.parse())?.max(1);
    let file = fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
    let records = file.get(HEADER_BYTES..).unwrap_or_default().chunks_exact(GAME_BYTES);
    let sample = records.clone().step_by((records.len() / wanted).max(1)).take(wanted);
    println!("discs  positions  in 0.1 s  in 1 s  in 10 s");
    for discs in DISCS {
        let positions = sample.clone().filter_map(|record| position_of(record, discs));
        let times = positions.map(time_to_proof).collect::<Result<Vec<_>>>()?;
        let proved = || times.iter().flatten();
        let within = |millis| proved().filter(|time| time.as_millis() < millis).count();
        let tried = times.len();
        let all = proved().count();
        println!("{discs:5}  {tried:9}  {:8}  {:6}  {all:7}", within(100), within(1000));
    }
    Ok(())
}
