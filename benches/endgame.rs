//! The exact search beside a yardstick, in one run:
//! `cargo bench --bench endgame -- FILE.obf [POSITIONS]`.
//!
//! It solves the file's first positions (ten by default) with one thread and with two. The
//! yardstick is the time that GRhino's `gtp-rhino`, if it is installed, takes for the first alone.

use std::{
    env,
    error::Error,
    fs,
    io::Write,
    process::{Command, Stdio},
    time::Instant,
};

use outflank::{Goal, Keys, Limits, Position, Solver};

fn solve_all(lines: &[&str], threads: usize) -> Result<f64, Box<dyn Error>> {
    let started = Instant::now();
    let mut solver = Solver::default().with_threads(threads);
    for line in lines {
        let (board, scores) = line.split_once(';').unwrap_or((line, ""));
        solver.set_limits(Limits::default());
        let score = solver.solve(board.parse::<Position>()?, Goal::Best, Keys::First)?.score;
        let published = scores.split([':', ';']).nth(1).and_then(|score| score.parse().ok());
        if published.is_some() && score.map(|score| score.discs()) != published {
            return Err(format!("the wrong score for {board}").into());
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    println!(
        "outflank, {threads} thread(s): {seconds:.2} s, {:.0} M nodes",
        solver.nodes() as f64 / 1e6
    );
    Ok(seconds)
}

fn yardstick(line: &str) -> Option<f64> {
    let (board, side) = line.split(';').next()?.split_once(' ')?;
    let start = |program| {
        Command::new(program)
            .args(["-b", "0", "-e", "20", "-w", "20"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
    };
    let started = Instant::now();
    let mut rhino = start("gtp-rhino").or_else(|_| start("/usr/games/gtp-rhino")).ok()?;
    let colour = if side == "X" { "black" } else { "white" };
    writeln!(rhino.stdin.take()?, "grhino-setup_board {board} {side}\ngenmove {colour}\nquit")
        .ok()?;
    rhino.wait().ok()?.success().then(|| started.elapsed().as_secs_f64())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let Some(path) = args.next() else {
        println!("usage: cargo bench --bench endgame -- FILE.obf [POSITIONS]");
        return Ok(());
    };
    let text = fs::read_to_string(path)?;
    let count = args.next().map_or(Ok(10), |count| count.parse())?;
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(count).collect();
    let alone = solve_all(&lines, 1)?;
    let paired = solve_all(&lines, 2)?;
    println!("two threads are {:.2} times as fast", alone / paired);
    match lines.first().and_then(|first| yardstick(first)) {
        Some(seconds) => println!(
            "gtp-rhino, first position: {seconds:.2} s; one thread took {:.2} yardsticks",
            alone / seconds
        ),
        None => println!("gtp-rhino is not installed, so there is no yardstick"),
    }
    Ok(())
}
