//! `list`, `solve` and `explain`: their inputs, JSON and exit statuses.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{BINARY, DIAGRAM_4, User};

#[test]
fn every_kind_of_input_gives_the_same_answer() {
    let user = User::new();
    let game = "f5f4f3d6c6b6c3d3c4g6e3f2c5c2b3a3c1e6a4a5f6d1e1f7d2e2b4b5d7d8e7f8";
    let own = user.save("puzzles/mine.toml", format!("board = \"{DIAGRAM_4}\""));
    let obf = user.save("one.obf", format!("\n{DIAGRAM_4}; E8:+2;\n"));
    for input in ["rulebook-diagram-4", "mine", &own, &obf, DIAGRAM_4, game, "-"] {
        for args in [
            ["solve", input, "--json", "--goal", "corner in 2"],
            ["solve", "--goal", "corner in 2", "--json", input],
        ] {
            let answer = user.typing(game, &args).expect(0, &[]).object();
            assert_eq!(
                (&answer["keys"], &answer["line"]),
                (&json!(["e8"]), &json!(["e8", "b2", "a1"]))
            );
            assert_eq!(
                (&answer["board"], &answer["to_move"]),
                (&json!(DIAGRAM_4[..64]), &json!("black"))
            );
        }
    }
}

#[test]
fn a_game_can_be_cut_at_a_move() {
    let user = User::new();
    let position = user.run(&["explain", "c4c3d3", "--ply", "1", "--json"]).object();
    assert_eq!(
        (&position["to_move"], &position["white"]["moves"]),
        (&json!("white"), &json!(["c3", "c5", "e3"]))
    );
    user.run(&["explain", "c4c3d3", "--ply", "4"]).expect(2, &["past the end", "0 to 3"]);
}

#[test]
fn a_move_follows_the_pass_that_a_game_leaves_pending() {
    let user = User::new();
    let game = "d3c3b3b2f5a3a1c1";
    let explained = user.run(&["explain", game, "e3", "--json"]);
    let explained = explained.expect(0, &["Black has no move and passes"]).object();
    assert_eq!(
        (&explained["to_move"], &explained["move"]["square"]),
        (&json!("white"), &json!("e3"))
    );
    user.run(&["explain", &format!("{game}e3"), "f6", "--ply", "8"]).expect(0, &["After f6"]);
    user.run(&["explain", game, "h8"]).expect(2, &["White can play"]);

    let sheet = user.run(&["openings", game, "--json"]).expect(0, &[]).object();
    assert_eq!(sheet["moves"].as_array().map(Vec::len), Some(2));

    // The goal is Black's, so it says nothing of White's move.
    let puzzle = user.save("pass.toml", format!("moves = '{game}'\ngoal = 'corner in 2'"));
    let judged = user.run(&["explain", &puzzle, "e3", "--json"]).expect(0, &[]).object();
    assert_eq!(judged["meets_goal"], json!(null));
}

#[test]
fn solve_scores_every_move_and_a_forced_pass() {
    let user = User::new();
    let wipeout =
        user.run(&["solve", &format!("XO{} X", "-".repeat(62)), "--all", "--json"]).object();
    assert_eq!(
        (&wipeout["goal"], &wipeout["score"], &wipeout["scores"]),
        (&json!("best"), &json!(64), &json!({"c1": 64}))
    );
    let pass = user.run(&["solve", &format!("XO{}", "-".repeat(62)), "O", "--json"]).object();
    assert_eq!((&pass["keys"], &pass["score"]), (&json!(["pass"]), &json!(-64)));
}

#[test]
fn running_out_of_time_is_status_3_and_names_no_keys() {
    let answer = User::new()
        .run(&["solve", "f5", "--timeout", "0.05", "--json"])
        .expect(3, &["out of time"])
        .object();
    assert_eq!((answer.get("keys"), &answer["proved"]), (None, &json!(false)));
}

#[test]
fn a_bad_record_is_reported_and_the_others_still_come_out() {
    let run = User::new().typing(
        &format!("{DIAGRAM_4}\n{}\n{DIAGRAM_4}", &DIAGRAM_4[2..]),
        &["explain", "-", "--json"],
    );
    assert_eq!(run.expect(2, &["standard input:2", "62 squares"]).objects().len(), 2);
}

#[test]
fn explain_gives_the_measures_before_and_after_a_move() {
    let answer = User::new()
        .run(&["explain", DIAGRAM_4, "E8", "--json"])
        .expect(0, &["White's only move, b2, gives"])
        .object();
    assert_eq!(
        (&answer["black"]["discs"], &answer["white"]["safe_moves"]),
        (&json!(6), &json!([]))
    );
    assert_eq!(
        (&answer["move"]["flips"], &answer["move"]["after"]["white"]["moves"]),
        (&json!(["e7"]), &json!(["b2"]))
    );
}

#[test]
fn bad_usage_is_status_2_and_names_the_cause() {
    let user = User::new();
    user.run(&["solve", "rulebok-1"]).expect(2, &["did you mean rulebook-1?"]);
    user.run(&["solve", "missing.toml"]).expect(2, &["missing.toml", "no such file"]);
    user.run(&["solve", "rulebook-1", "--goal", "corner in 999"]).expect(2, &["1 to 60"]);
    user.run(&["explain", "rulebook-1", "a1"]).expect(2, &["outflanks nothing"]);
    user.run(&["solve", "rulebook-1", "--timeout", "nan"]).expect(2, &["seconds"]);
}

#[test]
fn list_shows_the_shipped_puzzles_and_the_players_own() {
    let user = User::new();
    user.save("puzzles/a.toml", "id = \"rulebook-1\"\nmoves = \"f5\"");
    user.save("puzzles/broken.toml", "moves = f5");
    let listed = user.run(&["list", "--json"]).expect(2, &["broken.toml:1"]).objects();
    assert_eq!(
        (&listed[0]["id"], &listed[0]["goal"]),
        (&json!("rulebook-1"), &json!("corner in 2"))
    );
    let own = &listed[8];
    assert_eq!((&own["id"], &own["moves"]), (&json!("rulebook-1~2"), &json!("f5")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let user = User::new();
    let many = user.save("many.obf", format!("{DIAGRAM_4}\n").repeat(2000));
    let mut child = Command::new(BINARY)
        .args(["explain", &many])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
