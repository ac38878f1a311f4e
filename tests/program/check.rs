//! `check` and `convert` on puzzle ideas.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use serde_json::json;

use crate::support::{BINARY, DIAGRAM_4, User};

const PUZZLE: &str = include_str!("../fixtures/puzzle-1.toml");

#[test]
fn a_sound_puzzle_has_every_field() {
    let user = User::new();
    let verdict =
        user.run(&["check", &user.save("a.toml", PUZZLE), "--json"]).expect(0, &[]).object();
    assert_eq!(
        (&verdict["verdict"], &verdict["keys"], &verdict["reachable"]),
        (&json!("sound"), &json!(["a3"]), &json!("yes"))
    );
    assert_eq!(
        (&verdict["proof_game"], &verdict["themes"][0]),
        (&json!("e6f4c3c6c4d6f6b4b3g6a5a2"), &json!("edge-attack"))
    );
    assert!(
        verdict["rating"].is_u64() && verdict["duals"].is_array() && verdict["tries"].is_array()
    );
}

#[test]
fn a_proof_game_is_found_for_a_pasted_board_and_replays_to_it() {
    let user = User::new();
    let board = user.run(&["convert", "rulebook-diagram-3", "--to", "obf"]).out;
    let verdict =
        user.typing(&board, &["check", "-", "--timeout", "60", "--json"]).expect(0, &[]).object();
    assert_eq!(verdict["goals"][0], "corner in 2");
    assert_eq!(
        user.run(&["convert", verdict["proof_game"].as_str().unwrap(), "--to", "obf"]).out,
        board
    );
    user.run(&["check", &format!("XO{} X", "-".repeat(62)), "--goal", "win"])
        .expect(0, &["Reachable: no, because"]);
}

#[test]
fn each_repair_checks_as_sound() {
    let user = User::new();
    let broken = DIAGRAM_4.replacen("OOXOOO", "OOOOOO", 1);
    let verdict = user
        .run(&["check", &broken, "--goal", "corner in 2", "--repair", "--json"])
        .expect(1, &[])
        .object();
    let boards: Vec<String> = verdict["repairs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|repair| format!("{} X", repair["board"].as_str().unwrap()))
        .collect();
    assert!(boards.contains(&DIAGRAM_4.into()));
    user.typing(&boards.join("\n"), &["check", "-", "--goal", "corner in 2"])
        .expect(0, &[&format!("{} sound.", boards.len())]);
}

#[test]
fn a_folder_reports_every_bad_entry_and_sums_up() {
    let user = User::new();
    user.save("ideas/a.toml", PUZZLE);
    user.save("ideas/b.toml", "[[puzzle]]\nmoves = 'f6'\n[[puzzle]]\nmoves = 'f5'\ngoal = 'leave 9'\n[[puzzle]]\nmuves = ''");
    user.run(&["check", "ideas"])
        .expect(2, &["b.toml:2", "b.toml:7", "4 records: 1 cooked, 1 sound, 2 unreadable."]);
}

#[test]
fn a_hopeless_search_is_unproven() {
    let verdict = User::new()
        .run(&["check", "f5", "--goal", "win", "--timeout", "0.05", "--json"])
        .expect(3, &[])
        .object();
    assert_eq!((&verdict["verdict"], verdict.get("keys")), (&json!("unproven"), None));
}

#[test]
fn a_file_gives_the_same_verdict_however_it_was_saved() {
    let user = User::new();
    let verdict = |bytes: Vec<u8>| {
        user.run(&["check", &user.save("a.toml", bytes), "--json"]).expect(0, &[]).object()
    };
    let clean = verdict(PUZZLE.into());
    for variant in [
        format!("\u{feff}{}", PUZZLE.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{PUZZLE}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        PUZZLE.replace("Ann", "Zoé").chars().map(|glyph| glyph as u8).collect(),
        PUZZLE
            .replace("goal = \"corner in 2\"", "Goal = \"Corner in two.\"")
            .replace("\"black\"", "\"BLACK\"")
            .into_bytes(),
        PUZZLE.replace(" X", " ●").replace(" O", " ○").replace(" .", " ·").into_bytes(),
        PUZZLE.replace("a3 a4 a1", "1. A3 a4 2. A1").into_bytes(),
        format!("```toml\n{PUZZLE}```\n").into_bytes(),
    ] {
        assert_eq!(verdict(variant), clean);
    }
}

#[test]
fn watching_follows_an_editor_that_replaces_the_file() {
    let user = User::new();
    let path = user.save("a.toml", PUZZLE);
    let mut child = Command::new(BINARY)
        .args(["check", &path, "--watch", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("\"sound\""));
    for (goal, verdict) in [("corner in 3", "\"short\""), ("corner in 1", "\"unsolvable\"")] {
        fs::rename(user.save(".a.tmp", PUZZLE.replace("corner in 2", goal)), &path).unwrap();
        assert!(lines.any(|line| line.contains(verdict)));
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn what_convert_writes_reads_back() {
    let user = User::new();
    let convert = |text: &str, format| {
        user.typing(text, &["convert", "-", "--to", format]).expect(0, &[]).out
    };
    assert_eq!(convert(PUZZLE, "toml"), PUZZLE.split_once('\n').unwrap().1);
    assert_eq!(
        convert(&convert("F5 D6 C3 D3\nc4e3f6e6", "toml"), "transcript"),
        "f5d6c3d3\nc4e3f6e6\n"
    );
    assert_eq!(convert(DIAGRAM_4, "obf"), format!("{DIAGRAM_4};\n"));
    user.run(&["convert", DIAGRAM_4, "--to", "transcript"]).expect(2, &["no game"]);
}

#[test]
fn a_diagram_has_each_disc_and_its_title_as_text() {
    let svg = User::new()
        .typing(&PUZZLE.replace("The edge", "<b>&"), &["convert", "-", "--to", "svg"])
        .expect(0, &["&lt;b&gt;&amp;"])
        .out;
    assert_eq!(
        (svg.matches("r=\"18\" fill=\"#fff\"").count(), svg.matches("r=\"18\"").count()),
        (12, 16)
    );
}
