//! `analyse`, `openings` and `report`, and the starts of `play`.

use serde_json::json;

use crate::support::{DIAGRAM_4, User};

/// Black wins it with nine moves.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// Each game is Black, White and the moves.
fn pgn(games: &[(&str, &str, &str)]) -> String {
    let game = |(black, white, moves): &(&str, &str, &str)| {
        format!("[Black \"{black}\"]\n[White \"{white}\"]\n\n{moves}\n\n")
    };
    games.iter().map(game).collect()
}

fn club(user: &User) -> String {
    let mut games = vec![("Ann Lee", "Bob Stone", WIPE_OUT); 6];
    games.extend([("Bob Stone", "Ann Lee", WIPE_OUT), ("Anna Berg", "Bob Stone", "f5d6c3d3c4")]);
    user.save("club.pgn", pgn(&games))
}

#[test]
fn the_analysis_board_scores_every_move_and_keeps_what_is_saved() {
    let user = User::new();
    user.typing("g6\nprevious\nf4\nsave as Cat\n", &["analyse", "f5d6c3d3c4"])
        .expect(0, &["Scores for White:", "about", "g6", "Best line:", "Saved."]);
    user.run(&["analyse", "Cat"]).expect(0, &["Analysis: Cat", "c4 g6", "[f4]"]);
    user.typing("save as f5\n", &["analyse", "f5f6"]).expect(0, &["Saved."]);
    user.run(&["analyse", "f5"]).expect(0, &["White to move: d6 f4 f6"]);
    user.run(&["analyse", "Cart"]).expect(2, &["did you mean \"Cat\"?"]);
}

#[test]
fn openings_have_names_and_values_in_any_orientation() {
    let user = User::new();
    let values = |input| {
        let sheet = user.run(&["openings", input, "--json"]).expect(0, &[]).object();
        assert_eq!(sheet["name"], "Tiger");
        let moves = sheet["moves"].as_array().unwrap().iter();
        Vec::from_iter(moves.map(|each| each["value"].as_i64().unwrap()))
    };
    let usual = values("f5d6c3d3c4");
    assert!(usual.len() > 5 && usual.is_sorted_by(|a, b| a >= b));
    assert!(values("c4e3f6e6f5") == usual && values("tiger") == usual);
    let outside = user.run(&["openings", DIAGRAM_4, "--json"]).object();
    assert!(outside["moves"][0]["value"].is_null() && outside["in_book"] == false);
    user.run(&["openings", "Tigre"]).expect(2, &["did you mean \"Tiger\"?"]);
}

#[test]
fn an_archive_adds_how_each_move_scored_for_the_side_to_move() {
    let user = User::new();
    let run = user.run(&["openings", "--games", &club(&user), "f5d6", "--json"]).expect(0, &[]);
    let sheet = run.object();
    let counts = |square| {
        let each = sheet["moves"].as_array().unwrap().iter().find(|each| each["move"] == square);
        json!([each.unwrap()["games"], each.unwrap()["wins"], each.unwrap()["draws"]])
    };
    assert_eq!([counts("c5"), counts("c3")], [json!([7, 7, 0]), json!([1, 0, 0])]);
}

#[test]
fn a_drill_adds_its_opening_and_refuses_what_is_none() {
    let user = User::new();
    user.run(&["openings", "Tiger", "--drill", "--side", "black"])
        .expect(0, &["Tiger as Black", "A new move to learn"]);
    user.run(&["openings", "f5d6"]).expect(0, &["Your repertoire has c3"]);
    user.typing("names\nrose\nadd\nwhite\n", &["openings"])
        .expect(0, &["Openings: Rose", "lines as White."]);
    user.run(&["openings", DIAGRAM_4, "--drill"]).expect(2, &["begin at the usual start"]);
}

#[test]
fn a_report_counts_results_and_finds_habits_and_the_second_is_the_same() {
    let user = User::new();
    let args = ["report", &club(&user), "--player", "stone", "--json"];
    let report = user.run(&args).expect(0, &[]).object();
    let counts = ["games", "wins", "draws", "losses"].map(|field| report[field].clone());
    assert_eq!(counts, [8, 1, 0, 6]);
    assert!(report["player"] == "Bob Stone" && report["white"]["games"] == 7);
    assert!(report["habits"][0]["count"].as_u64() >= Some(6), "{report}");
    // With no time at all, it can only be the analysis that was kept.
    let again = user.run(&[&args[..], &["--timeout", "0.001"]].concat()).expect(0, &[]);
    assert_eq!(again.object(), report);
    user.run(&args[..4]).expect(0, &["The habits that cost the most", "outflank train --theme"]);
}

#[test]
fn a_report_draws_nothing_from_few_games_and_a_stopped_one_says_so() {
    let user = User::new();
    user.run(&["report", &club(&user), "--player", "Berg", "--timeout", "0.001"])
        .expect(3, &["Stopped", "It takes 5 analysed games"]);
    user.run(&["report"]).expect(2, &["no such game"]);
}

#[test]
fn a_name_that_fits_nobody_or_several_gets_the_nearest() {
    let user = User::new();
    let games = club(&user);
    user.run(&["report", &games, "--player", "Stoen"]).expect(2, &["nearest: Bob Stone (8 games)"]);
    user.run(&["report", &games, "--player", "Ann"])
        .expect(2, &["fits 2 players", "Ann Lee (7 games), Anna Berg (1 game)"]);
}

#[test]
fn a_review_spares_book_moves_and_given_ones() {
    let user = User::new();
    let review =
        |more: &[&str]| user.run(&[&["review", "f5d6c3d3c4g6f4", "--time", "0.2"], more].concat());
    review(&[]).expect(0, &["book", "g6"]);
    let moves = review(&["--json"]).objects();
    assert!(moves[..5].iter().all(|each| each["book"] == true && each["loss"] == 0));
    assert!(moves[5]["book"] == false && moves[5]["loss"].as_i64() > Some(5));
    assert_eq!(review(&["--json", "--from", "6"]).object()["ply"], 7);
}

#[test]
fn a_game_starts_from_eight_moves_or_from_any_position() {
    let user = User::new();
    let start = |args: &[&str]| {
        // The computer moves first, and so the game is saved.
        user.run(&[&["play", "--side", "white", "--level", "1"], args].concat()).expect(0, &[]);
        let export = user.run(&["stats", "--export"]).object();
        export["games"].as_array().unwrap().last().unwrap().clone()
    };
    let [one, other] = ["1", "2"].map(|seed| start(&["--xot", "--seed", seed]));
    assert!(one["given"] == 8 && one["moves"] != other["moves"]);
    let list = user.save("xot.txt", "f5d6c4d3c2b3b4b5\n");
    let moves = start(&["--xot", &list])["moves"].to_string();
    assert!(moves.contains("f5 d6 c4 d3 c2 b3 b4 b5"), "{moves}");
    assert_eq!(start(&["--from", WIPE_OUT, "--ply", "4"])["given"], 4);
    user.run(&["play", "--from", WIPE_OUT]).expect(2, &["this game is over"]);
}
