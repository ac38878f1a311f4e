//! `analyse`, `openings` and `report`, and the starts of `play`.

use serde_json::json;

use crate::brought::brought;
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
    user.run(&["openings", "Elephant"]).expect(2, &["the nearest: "]);
    assert_eq!(
        user.run(&["openings", "dead draw", "--json"]).object()["name"],
        "Central Rose-Bill"
    );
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
    let theirs =
        user.run(&args[..4]).expect(0, &["The habits that cost the most", "Their usual lines"]);
    assert!(!theirs.out.to_lowercase().contains("drill"), "{}", theirs.out);
    user.run(&[&args[..4], &["--mine"]].concat()).expect(0, &["outflank train --theme"]);
    let line = &report["usual_lines"][0];
    assert_eq!(
        json!([line["side"], line["moves"], line["losses"]]),
        json!(["white", "f5d6c5f6e7f4g5e6e3", 6])
    );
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

#[test]
fn the_archive_is_named_once_and_narrowed_to_a_player() {
    let user = User::new();
    user.run(&["openings", "--player", "Lee"]).expect(2, &["name it with --games"]);
    let archive = club(&user);
    user.run(&["analyse", "--games", &archive, "f5d6"]).expect(0, &["8 of your archive's 8 games"]);
    let games = |more: &[&str]| {
        user.run(&[&["openings", "f5d6", "--json"], more].concat()).expect(0, &[]).object()["games"]
            .clone()
    };
    assert_eq!(
        [games(&[]), games(&["--player", "Lee"]), games(&["--player", "Lee", "--side", "white"])],
        [8, 7, 1]
    );
    assert_eq!(games(&["--player", "Lee", "--player", "Berg", "--side", "black"]), 7);
    user.typing("games\n1\n", &["openings", "f5d6c3"])
        .expect(0, &["d3 Anna Berg v Bob Stone", "Opening: Tiger"]);
    user.run(&["report", "--player", "Berg", "--timeout", "0"])
        .expect(3, &["A report on Anna Berg"]);
    user.typing("c4\n", &["play", "--player", "Stone", "--no-coach"])
        .expect(0, &["openings of Bob Stone", "White plays e3", "7 of 7"]);
    user.run(&["play", "--player", "Berg", "--side", "black"]).expect(2, &["no such game"]);

    let converted =
        |more: &[&str]| user.run(&[&["convert", &archive, "--to", "transcript"], more].concat());
    assert_eq!(converted(&["--player", "berg"]).out, "f5d6c3d3c4\n");
    converted(&["--player", "Ann"]).expect(2, &["fits 2 players"]);

    std::fs::remove_file(&archive).unwrap();
    user.run(&["openings", "--json"])
        .expect(0, &["warning: Not all of your archive could be read"]);
}

#[test]
fn lines_from_a_file_join_the_repertoire_and_are_written_out_again() {
    let user = User::new();
    let lines = |user: &User| {
        let all = user.run(&["openings", "--repertoire", "--json"]).expect(0, &[]).objects();
        Vec::from_iter(all.iter().map(|line| json!([line["side"], line["moves"], line["notes"]])))
    };
    user.run(&["openings", &brought("my-lines.txt"), "--drill"]).expect(2, &["add --side"]);
    user.run(&["openings", &brought("my-lines.txt"), "--drill", "--side", "black"])
        .expect(0, &["A new move"]);
    assert_eq!(
        lines(&user),
        ["f5d6c3d3c4f4c5", "f5f6e6f4e3", "f5f4e3f6d3"].map(|moves| json!(["black", moves, []]))
    );
    user.run(&[
        "openings",
        &brought("variations.pgn"),
        "--repertoire",
        "--side",
        "white",
        "--depth",
        "18",
    ])
    .expect(0, &["Note: my choice"]);
    assert!(lines(&user)[3..].iter().all(|line| line[1].as_str().unwrap().len() == 36));
    for writing in [
        "convert repertoire --to pgn",
        "convert repertoire --to sgf",
        "openings --repertoire --json",
    ] {
        let other = User::new();
        let written = user.run(&Vec::from_iter(writing.split(' '))).out;
        other.typing(&written, &["openings", "-", "--repertoire"]).expect(0, &["6 new lines"]);
        assert_eq!(lines(&other), lines(&user));
    }
}

#[test]
fn variations_and_comments_pass_through_every_door() {
    let user = User::new();
    let moves = "1. f5 d6 (1... f6 2. e6 f4) 2. c3 {my choice} (2. c5 f4 3. e3) 2... d3 3. c4 *";
    let file = brought("variations.pgn");
    let sgf = user.run(&["convert", &file, "--to", "sgf"]).out;
    user.typing(&sgf, &["convert", "-", "--to", "pgn"]).expect(0, &[moves]);
    user.run(&["convert", &file, "--to", "ggf"])
        .expect(0, &["variations and comments are left out"]);
    user.typing("save as Two ways\n", &["analyse", &file, "--ply", "3"])
        .expect(0, &["Note: my choice", "c5 f4 e3"]);
    user.run(&["convert", "Two ways", "--to", "pgn"]).expect(0, &[moves]);

    let review = user
        .run(&["review", "d3c5d6e3b4c6b6c7c8b8a8", "--time", "0.2", "--to", "pgn"])
        .expect(0, &["b8?", "the corner a8"]);
    assert_eq!(user.typing(&review.out, &["convert", "-", "--to", "pgn"]).out, review.out);
}

#[test]
fn a_scoresheet_with_two_moves_left_out_is_mended_and_not_used() {
    let whole = "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";
    let user = User::new();
    let sheet = whole.replace("c4b3", "");
    let numbered = String::from_iter(sheet.as_bytes().chunks(4).zip(1..).map(|(pair, row)| {
        format!(
            "{row}. {} {}\n",
            str::from_utf8(&pair[..2]).unwrap(),
            str::from_utf8(&pair[2..]).unwrap()
        )
    }));
    for text in [
        sheet.clone(),
        numbered.clone(),
        format!("[Event \"Cup\"]\n{numbered}"),
        format!("Black,White,Moves\nAnn,Bob,{sheet}"),
    ] {
        let run = user
            .typing(&text, &["convert", "-", "--to", "transcript"])
            .expect(2, &["1. Move 20, c4, is missing; move 21, b3", whole]);
        assert_eq!(run.out, "", "{text}");
    }
}
