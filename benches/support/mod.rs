//! What the benchmarks that run a program share.

use std::{
    env,
    error::Error,
    io::Write,
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;

/// A benchmark ends at its first error.
pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// The program that Cargo has just built.
pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_outflank");

/// The arguments, without the `--bench` that Cargo adds.
pub fn arguments() -> Vec<String> {
    env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect()
}

/// What a program prints, given some standard input.
pub fn output(program: &str, args: &[&str], input: &str) -> Result<String> {
    let mut command = Command::new(program);
    let mut child = command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().ok_or("there is no standard input")?;
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output()
    })?;
    if !output.status.success() {
        return Err(format!("{program} {args:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The same, for a command with `--json`.
pub fn objects(program: &str, args: &[&str], input: &str) -> Result<Vec<Value>> {
    json_lines(&output(program, args, input)?)
}

/// One value for each line.
pub fn json_lines(text: &str) -> Result<Vec<Value>> {
    Ok(text.lines().map(serde_json::from_str).collect::<serde_json::Result<_>>()?)
}

/// The flags of `solve --estimate` that most benchmarks measure with.
pub const A_TENTH: &str = "--timeout=0.1 --threads=1";

/// The best move of a position and its value, by `solve --estimate` with some flags.
pub fn estimate(program: &str, board: &str, limits: &str) -> Result<(String, f64)> {
    let mut args = vec!["solve", board, "--estimate", "--json"];
    args.extend(limits.split(' '));
    let answer = objects(program, &args, "")?.pop().ok_or("there is no answer")?;
    let best = answer["best"].as_str().ok_or("there is no move")?;
    let value = answer["estimates"][best].as_f64().ok_or("there is no estimate")?;
    Ok((best.to_owned(), value))
}

/// So many of the items, evenly spread.
pub fn spread<T>(items: Vec<T>, count: usize) -> Vec<T> {
    let step = (items.len() / count.max(1)).max(1);
    items.into_iter().step_by(step).take(count).collect()
}

/// Zero, if there are none.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}
