//! How often the coach finds an idea, and how long it takes: `cargo bench --bench ideas`.
//!
//! It explains the key of every puzzle in the library's first packs, one run of the program each.

pub mod support;

use std::{
    collections::BTreeMap,
    fs,
    process::Command,
    time::{Duration, Instant},
};

use serde_json::Value;
use support::{Result, THIS_BUILD, json_lines};

/// The later packs were mined idea by idea, so they cannot tell how often the coach finds one.
const UNSORTED_PACKS: usize = 7;

fn run(args: &[&str]) -> Result<(String, Duration)> {
    let started = Instant::now();
    let output = Command::new(THIS_BUILD).args(args).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok((String::from_utf8(output.stdout)?, started.elapsed()))
}

/// The name of the first idea that is for a move.
fn decisive(explained: &Value) -> String {
    let mut ideas = explained["ideas"].as_array().into_iter().flatten();
    let first = ideas.find(|idea| idea["for"] == "move");
    first.and_then(|idea| idea["name"].as_str()).unwrap_or("(none)").into()
}

fn report_shares(what: &str, names: &[String]) {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    println!("{what}: {}", names.len());
    for (name, count) in counts {
        println!("  {name:18} {:5.1}%", 100.0 * count as f64 / names.len() as f64);
    }
}

fn report_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{what}: median {:.1?}, 99% within {:.1?}, slowest {:.1?}", at(50), at(99), at(100));
}

fn main() -> Result<()> {
    let pack = |number| fs::read_to_string(format!("puzzles/library/pack-{number}.toml"));
    let packs = (1..=UNSORTED_PACKS).map(pack).collect::<std::io::Result<String>>()?;
    let mut endings = Vec::new();
    let mut times = Vec::new();
    for puzzle in json_lines(&run(&["list", "--json"])?.0)? {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let [id, key, goal] = [&puzzle["id"], &puzzle["solution"][0], &puzzle["goal"]].map(text);
        let side = if puzzle["to_move"] == "black" { "X" } else { "O" };
        let board = format!("{} {side}", text(&puzzle["board"]));
        if !packs.contains(&format!("id = \"{id}\"")) {
            continue;
        }
        let (explained, time) = run(&["explain", &board, &key, "--goal", &goal, "--json"])?;
        times.push(time);
        if ["win", "draw", "best"].contains(&goal.as_str()) {
            endings.push(decisive(&serde_json::from_str(&explained)?));
        }
    }
    report_shares("endgame keys", &endings);
    report_times("explaining a key, with start-up", times);
    Ok(())
}
