//! Files that people have brought, each of a kind that is easy to misread.

use std::fs;

use serde_json::json;

use crate::support::{DIAGRAM_4, User};

pub fn brought(name: &str) -> String {
    format!("{}/tests/cases/brought/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn each_is_converted_to_what_it_means() {
    let user = User::new();
    for (name, format, parts) in [
        ("anti-game.json", "transcript", &["e6d6c4d3c3f3e3d2e1", "anti-Othello"][..]),
        ("caption-french.txt", "toml", &["to_move = \"white\"", "goal = \"win\""]),
        ("diagram-in-comment.txt", "obf", &["-XXX----XXXXXXXX--OXXOXX"]),
        ("quest-xot.json", "transcript", &["f5d6c3f4e6c4g3b2c5f7c2d2e7b6g7d7\n"]),
        ("quest-xot.json", "pgn", &["[Date \"2026.03.14\"]", "[Variant \"xot\"]"]),
        ("resigned.pgn", "pgn", &["e8 0-64", "b3 0-64"]),
        ("reversed-rectangle.sgf", "obf", &["XXX-----XXX-----XXX--------OX"]),
        ("slashes.txt", "transcript", &["f5d6c7f3c5b6g2f4", "h3a8g8f8d8\n"]),
        (
            "title-goal.txt",
            "toml",
            &["goal = \"corner in 2\"", "title = \"Black to play and win\""],
        ),
        ("white-column-first.csv", "pgn", &["[Black \"Leo Park\"]"]),
        ("windows-1250.csv", "pgn", &["[Black \"Erdős Győző\"]", "note: ", "read as windows-1250"]),
        ("xot-tag.pgn", "pgn", &["[Variant \"xot\"]"]),
    ] {
        user.run(&["convert", &brought(name), "--to", format]).expect(0, parts);
    }
    let games = user.run(&["convert", &brought("anti-game.json"), "--to", "transcript"]);
    assert_eq!(games.out.lines().count(), 1);
    let boards = user.run(&["convert", &brought("heading.txt"), "--to", "toml"]);
    assert_eq!(boards.out.matches("goal = \"corner in 2\"").count(), 2);
}

#[test]
fn each_game_counts_once_for_its_player_and_by_its_result() {
    let user = User::new();
    let results = |name, player| {
        let args = ["report", &brought(name), "--player", player, "--json", "--timeout", "0"];
        let report = user.run(&args).object();
        json!(["games", "wins", "losses"].map(|field| &report[field]))
    };
    assert_eq!(results("name-spellings.csv", "Bíró Réka"), json!([3, 0, 0]));
    assert_eq!(results("resigned.pgn", "Ida Moor"), json!([3, 1, 2]));
    assert_eq!(results("same-game-twice.pgn", "Ida Moor"), json!([2, 0, 0]));
    let args = ["openings", "f5", "--json", "--games", &brought("same-game-twice.pgn")];
    assert_eq!(user.run(&args).expect(0, &["note: 1 game is recorded twice"]).object()["games"], 2);
}

#[test]
fn given_moves_are_not_judged_and_a_short_game_stops_nothing() {
    let user = User::new();
    for name in ["quest-xot.json", "xot-tag.pgn"] {
        let moves = user.run(&["review", &brought(name), "--json", "--time", "0"]).objects();
        assert_eq!(moves[0]["ply"], 9, "{name}");
    }
    let games = user.save("games.txt", "f5d6\nf5f6e6f4e3\n");
    let run = user.run(&["review", &games, "--from", "4", "--json", "--time", "0"]);
    assert_eq!(run.expect(0, &["games.txt:1", "skipped"]).object()["ply"], 5);
    user.run(&["report", &games, "--side", "black", "--from", "99"]).expect(2, &["leaves no move"]);
}

#[test]
fn egaroucids_folder_gives_the_games_that_were_not_deleted() {
    let user = User::new();
    let game = fs::read(brought("../inputs/egaroucid.json")).unwrap();
    user.save("games/club/kept.json", &game);
    user.save("games/recycle_bin/deleted.json", &game);
    user.save("games/club/summary.csv", "2026_03_14_09_26_53,Anna,Ben,,34,30\n");
    let run = user.run(&["convert", "games", "--to", "transcript"]).expect(0, &[]);
    assert_eq!((run.out.lines().count(), &*run.err), (1, ""));
}

#[test]
fn what_is_no_puzzle_is_told_what_it_is() {
    let user = User::new();
    let workbook = user.save("club.xlsx", b"PK\x03\x04\x14\0");
    user.run(&["report", &workbook]).expect(2, &["save the sheet as CSV"]);
    let lesson = user.save("mine.toml", include_str!("../fixtures/lesson-1.toml"));
    for input in [&lesson, "wedges"] {
        user.run(&["edit", input]).expect(2, &["this is a lesson"]);
    }
    for mistyped in ["f5d6c3f4e6c4g3b9", "f5d6c3f4e6c4g3b", "g5d6c3f4e6c4g3b2"] {
        let starts = user.save("xot.txt", format!("f5d6c3f4e6c4g3b2\n{mistyped}\nf5f6e6f4\n"));
        user.run(&["play", "--xot", &starts]).expect(2, &["xot.txt:2"]);
    }
}

#[test]
fn a_board_is_read_after_its_size_and_every_id_is_its_own() {
    let user = User::new();
    let ggf = format!("8 {}", DIAGRAM_4.replace('X', "*"));
    user.run(&["convert", &ggf, "--to", "obf"]).expect(0, &[DIAGRAM_4]);
    let table = |id| format!("[[puzzle]]\nid = '{id}'\nmoves = 'f5'\n");
    user.save("puzzles/own.toml", ["x", "x", "x~2"].map(table).concat());
    let ids = user.run(&["list", "--json", "--count", "11"]).objects();
    assert_eq!(
        json!(Vec::from_iter(ids[8..].iter().map(|own| &own["id"]))),
        json!(["x", "x~2", "x~2~2"])
    );
}

#[test]
fn what_is_given_is_what_is_converted() {
    let user = User::new();
    let puzzle =
        format!("id = 'own'\ntitle = 'Mine'\ngoal = 'corner in 2'\nboard = '{DIAGRAM_4}'\n");
    let private =
        "notes = \"Bob will miss\\nthis\"\nhint = 'left'\nsolution = 'a6 or b8'\nsource = 'a book'";
    let original = user.save("puzzles/own.toml", format!("{puzzle}{private}"));
    let copy = user.save("copy.toml", format!("{puzzle}author = 'Ann'"));
    let converted = user.run(&["convert", &copy, "--to", "toml"]).expect(0, &["Ann"]);
    assert!(!converted.out.contains("Bob"), "{}", converted.out);

    let listed = user.run(&["list", "--json", "--count", "9"]).out;
    let piped =
        User::new().typing(listed.lines().last().unwrap(), &["convert", "-", "--to", "toml"]);
    assert_eq!(piped.out, user.run(&["convert", &original, "--to", "toml"]).out);
}

#[test]
fn a_repair_keeps_the_comments_and_all_that_is_still_true() {
    let user = User::new();
    let whole = user.run(&["convert", "rulebook-2", "--to", "obf"]).out;
    let board = whole.trim().trim_end_matches(';');
    let text = |goal, solution, notes| {
        format!(
            "# For Monday\nboard = '{board}' # from the club\ngoal = '{goal}'\nsolution = '{solution}'\nnotes = '{notes}'\n"
        )
    };
    let repaired = |text: String| {
        let from_a_file =
            user.run(&["check", &user.save("idea.toml", &text), "--repair", "--write", "1"]);
        assert_eq!(
            user.typing(&text, &["check", "-", "--repair", "--write", "1"]).out,
            from_a_file.out
        );
        user.typing(&from_a_file.out, &["check", "-"]).expect(0, &[]);
        from_a_file.expect(0, &["# For Monday", "# from the club"])
    };
    repaired(text("corner in 1", "b1 g2 h1", "b1 waits."))
        .expect(0, &["'b1 g2 h1'", "'b1 waits.'"]);
    repaired(text("corner in 2", "a2", "Few discs are fine. Play a2!"))
        .expect(0, &["notes = \"Few discs are fine.\"", "of the old key is left out"]);

    let cooked = user.save("cooked.toml", text("leave 3", "b1", ""));
    let listed = user.run(&["check", &cooked, "--repair"]).expect(1, &["declare solutions"]).out;
    assert!(
        listed.lines().all(|line| !line.starts_with("  1. ") || !line.contains("declare")),
        "{listed}"
    );
}
