//! Other programs' formats, `review` and `play`.

use serde_json::json;

use crate::support::User;

/// Black must pass after the first eight moves.
const WITH_PASS: &str = "d3c3b3b2f5a3a1c1e3";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn transcripts(user: &User, content: impl AsRef<[u8]>) -> crate::support::Run {
    user.run(&["convert", &user.save("games", content), "--to", "transcript"])
}

fn wthor(claimed: u32, games: &[&str]) -> Vec<u8> {
    let mut bytes =
        [&[20, 26, 1, 1][..], &claimed.to_le_bytes(), &[0, 0, 0xea, 7, 8, 0, 24, 0]].concat();
    for game in games {
        let moves =
            game.as_bytes().chunks(2).map(|name| 10 * (name[1] - b'0') + name[0] - b'a' + 1);
        bytes.extend([0, 0, 1, 0, 9, 0, 0, 0].into_iter().chain(moves).chain([0; 60]).take(68));
    }
    bytes
}

#[test]
fn passes_may_be_spelt_out_or_left_out_in_every_format() {
    let user = User::new();
    for text in [
        "[Event \"a1\"]\n[Black \"h8\"]\n\n1. d3 c3 2. b3 {c4 [was] better} b2 (2... e3 3. f3) 3. f5 a3\n4. a1 c1 5. -- e3 0-1",
        "[Event \"?\"]\n1. D3 C3 2. B3 B2 3. F5 A3 4. A1 C1 5. E3 *",
        "1 (;GM[Othello]PB[a]RB[1]KB[c4]B[d3//0.1]W[C3/2.0]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3];)",
        "(;GM[2]C[a \\] (b)];B[dc];W[cc];B[bc];W[bb](;B[fe];W[ac];B[aa];W[ca];W[ec])(;B[ba]))",
        "(;GM[2]B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[];W[e3])",
    ] {
        assert_eq!(transcripts(&user, text).expect(0, &[]).out.trim(), WITH_PASS, "{text}");
    }
    assert_eq!(transcripts(&user, wthor(1, &[WITH_PASS])).out.trim(), WITH_PASS);
}

#[test]
fn a_value_keeps_its_sign_across_a_pass_and_a_wipeout_scores_64() {
    let user = User::new();
    let score = |input: &str| user.run(&["solve", input, "--json"]).object()["score"].clone();
    let board = format!("OX{} X;", "-".repeat(62));
    assert_eq!(
        [score(&board), score(&format!("{board}PA")), score(WIPEOUT)],
        [json!(-64), json!(64), json!(-64)]
    );
}

#[test]
fn a_set_up_position_keeps_its_colours_and_does_not_leak() {
    let text = format!("(;GM[Othello]BO[8 O*{} O]W[c1];)(;GM[Othello]B[f5];)", "-".repeat(62));
    let user = User::new();
    let ggf = user.typing(&text, &["convert", "-", "--to", "ggf"]).expect(0, &["RE[-64.000]"]).out;
    assert_eq!(transcripts(&user, ggf).out, format!("OX{} O;c1\nf5\n", "-".repeat(62)));
}

#[test]
fn a_bad_game_is_named_and_a_foreign_one_skipped_while_the_rest_come_out() {
    let user = User::new();
    let text = "(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)\n(;GM[Othello]B[f5];)";
    assert_eq!(transcripts(&user, text).expect(0, &["warning", "size 4"]).out, "f5\n");
    let run = transcripts(&user, wthor(3, &["f5", "f5c5c5", "c4"]));
    assert_eq!(
        run.expect(
            2,
            &["record 2: move 2 (c5) is illegal", "outflanks nothing", "5 . . . X X X . ."]
        )
        .out,
        "f5\nc4\n"
    );
    transcripts(&user, "(;GM[Othello]B[f5]B[d6];)").expect(2, &["White's turn"]);
    transcripts(&user, wthor(u32::MAX, &["f5"])).expect(2, &["claims 4294967295 games"]);
    transcripts(&user, format!("(;GM[2]{}", "(;".repeat(2000))).expect(2, &["nested"]);
}

#[test]
fn wthor_names_come_from_the_file_beside_it_and_stay_text() {
    let user = User::new();
    user.save("wthor.JOU", [&[0; 36][..], b"Zo\xe9 ]B[a1", &[0; 11]].concat());
    let ggf = user
        .run(&["convert", &user.save("a.wtb", wthor(1, &["f5"])), "--to", "ggf"])
        .expect(0, &["PB[Zoé _B_a1]"])
        .out;
    assert!(!ggf.contains("PW["));
}

#[test]
fn a_large_text_is_read_in_pieces_with_true_line_numbers() {
    let game = "[Event \"A long name, so that few games fill a piece\"]\n[Round \"1\"]\n1. f5 d6\n2. c3 d3\n\n";
    let run = transcripts(&User::new(), format!("{}[Event \"?\"]\nf5 f5", game.repeat(30_000)));
    assert_eq!(run.expect(2, &["games:150002: record 30001"]).out, "f5d6c3d3\n".repeat(30_000));
}

#[test]
fn review_has_an_object_for_each_move() {
    let moves =
        User::new().run(&["review", WIPEOUT, "--json", "--time", "0.5"]).expect(0, &[]).objects();
    assert_eq!(
        Vec::from_iter(moves.iter().map(|entry| entry["move"].as_str().unwrap())).concat(),
        WIPEOUT
    );
    assert_eq!(
        (&moves[8]["ply"], &moves[8]["best"], &moves[8]["loss"]),
        (&json!(9), &json!(["c5"]), &json!(0))
    );
    assert!(moves[0]["exact"] == false && moves[7]["loss"].as_i64() > Some(20));
    // The four first moves are one move, and a wipe-out needs no search.
    assert_eq!((moves[0]["best"].as_array().unwrap().len(), &moves[8]["exact"]), (4, &json!(true)));
}

#[test]
fn a_game_is_resumed_finished_kept_and_reviewed() {
    let user = User::new();
    let board = "--O-XXXX--O--XOXXXOOOXXXXXOOXOXXXXOXOXOXXOOXXOXXX-XXXO-X--XXXXX- X";
    user.typing("play\nb1\nb1\n", &["puzzle", board]).expect(1, &["throws it away", "White plays"]);
    let every_square: String =
        ('a'..='h').flat_map(|column| (1..=8).map(move |row| format!("{column}{row}\n"))).collect();
    let typed = format!("coach\n{}retry\n", every_square.repeat(8));
    user.typing(&typed, &["play"]).expect(
        0,
        &["unfinished game goes on", "You lose", "b1 costs 24 discs", "Move 1 of You v level 6"],
    );
    user.run(&["review"]).expect(0, &["A turning point", "Lesson:"]);
    user.run(&["check", "mistakes-1"]).expect(0, &["sound"]);
    user.run(&["play", "--handicap", "4"]).expect(0, &["1 X . . . . . . X"]);
}

#[test]
fn an_estimate_has_each_move_with_its_error_and_repeats_on_a_budget_of_nodes() {
    let user = User::new();
    let run =
        || user.run(&["solve", "f5d6c3d3c4", "--estimate", "--nodes", "50000", "--json"]).object();
    let answer = run();
    assert_eq!(answer, run());
    let moves = &user.run(&["explain", "f5d6c3d3c4", "--json"]).object()["white"]["moves"];
    let best = answer["estimates"][answer["best"].as_str().unwrap()].as_f64();
    for square in moves.as_array().unwrap().iter().map(|square| square.as_str().unwrap()) {
        let estimate = answer["estimates"][square].as_f64();
        assert!(
            estimate.is_some() && estimate <= best && answer["errors"][square].as_f64() > Some(1.0)
        );
    }
    assert_eq!(answer["proved"], false);
    let must_pass = format!("OX{} X", "-".repeat(62));
    let passed =
        user.run(&["solve", &must_pass, "--estimate", "--nodes", "1000", "--json"]).object();
    assert_eq!(passed["estimates"], json!({"pass": -64.0}));
    user.run(&["solve", WIPEOUT, "--estimate"]).expect(0, &["The game is over"]);
    user.run(&["review", "f5d6", "--time", "soon"]).expect(2, &["a number of seconds"]);
}
