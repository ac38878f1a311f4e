//! Files as people bring them, and our own output as input.

use std::fs;

use serde_json::Value;

use crate::support::User;

fn sample(name: &str) -> String {
    format!("{}/tests/cases/inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn each_sample_gives_its_expected_records() {
    let expected = fs::read_to_string(sample("expected.tsv")).unwrap();
    let user = User::new();
    for (name, records) in expected.lines().skip(1).filter_map(|row| row.split_once('\t')) {
        let (errors, records): (Vec<&str>, Vec<&str>) =
            records.split(" | ").partition(|&record| record == "error");
        let are_boards = records[0].ends_with(['X', 'O']);
        let format = if are_boards { "obf" } else { "transcript" };
        let run = user.run(&["convert", &sample(name), "--to", format]);
        let read = Vec::from_iter(run.out.lines().map(|line| line.trim_end_matches(';')));
        assert_eq!(read, records, "{name}: {}", run.err);
        assert_eq!(run.err.matches("error:").count(), errors.len(), "{name}: {}", run.err);
        assert!(
            !run.err.contains("warning:") && !run.err.contains("no side"),
            "{name}: {}",
            run.err
        );
        assert_eq!(run.status, if errors.is_empty() { 0 } else { 2 }, "{name}");
    }
}

#[test]
fn the_players_are_read_wherever_they_are_named() {
    let user = User::new();
    for name in [
        "csv-class-column.csv",
        "csv-moves-first.csv",
        "csv-sep-line.csv",
        "egaroucid.json",
        "quest.json",
        "sensei.txt",
    ] {
        user.run(&["convert", &sample(name), "--to", "ggf"]).expect(0, &["PB[Anna]PW[Be"]);
    }
    let moves = user.run(&[
        "review",
        &sample("csv-room-column.csv"),
        "--player",
        "cili",
        "--json",
        "--time",
        "0",
    ]);
    assert_eq!(moves.expect(0, &[]).objects().len(), 4);
}

#[test]
fn a_caption_sets_the_goal_that_is_judged() {
    let verdict = User::new().run(&["check", &sample("caption-with-goal.txt"), "--json"]).object();
    assert_eq!([&verdict["goal"], &verdict["verdict"]], ["win", "sound"]);
}

#[test]
fn the_whole_library_reads_back_from_its_json_and_its_toml() {
    let listed = User::new().run(&["list", "--json"]).expect(0, &[]);
    let copier = User::new();
    let pack = copier.typing(&listed.out, &["convert", "-", "--to", "toml"]).expect(0, &[]).out;
    copier.save("puzzles/copy.toml", pack);

    // The copies come between the rulebook's puzzles and the mined ones, with numbers on taken ids.
    let original = listed.objects();
    let both = copier.run(&["list", "--json"]).expect(0, &[]).out.replace("~2\"", "\"");
    let both = Vec::from_iter(both.lines().map(|line| line.parse::<Value>().unwrap()));
    let rulebook =
        original.iter().filter(|own| own["id"].as_str().unwrap().starts_with("rulebook"));
    assert_eq!(both.len(), 2 * original.len());
    for (copy, own) in both[rulebook.count()..].iter().zip(&original) {
        assert_eq!(copy, own);
    }
}

#[test]
fn every_format_that_convert_writes_reads_back() {
    let user = User::new();
    let start = user.run(&["convert", "f5", "--ply", "0", "--to", "obf"]).out;
    let mixed = fs::read_to_string(sample("mixed-starts.txt")).unwrap();
    let games = format!("{mixed}{start}f5d6\nc4e3\nf5\nd3\n");
    let convert = |text: &str, format| {
        user.typing(text, &["convert", "-", "--to", format]).expect(0, &[]).out
    };
    assert_eq!(convert(&games, "transcript"), games);
    assert_eq!(convert(&convert(&games, "ggf"), "transcript"), games);
    for format in ["obf", "toml"] {
        assert_eq!(convert(&convert(&games, format), "obf"), convert(&games, "obf"));
    }
}

#[test]
fn values_may_be_capitalised_or_quoted_in_every_kind_of_file() {
    let user = User::new();
    user.save("settings.toml", "format = '1'\ntheme = 'BLUE'\nHide_Rating = 'Yes'");
    assert_eq!(user.run(&["stats"]).expect(0, &["Your rating is hidden"]).err, "");
    let lesson = user.save("l.toml", "title = 1985\n[[step]]\nkind = 'Show'\ntext = 'Look.'");
    user.run(&["check", &lesson]).expect(0, &["sound"]);
    let puzzle = user.save(
        "p.toml",
        "moves = 'f5'\nid = 7\nrating = '1200'\nsolutions = '2'\nthemes = 'wedge, parity'",
    );
    let keys = ["id = \"7\"", "rating = 1200", "solutions = 2", "themes = [\"wedge\", \"parity\"]"];
    user.run(&["convert", &puzzle, "--to", "toml"]).expect(0, &keys);
    let wrong = user.save("w.toml", "moves = 'f5'\nrating = 'hard'");
    user.run(&["check", &wrong]).expect(2, &["w.toml:2", "a whole number"]);
}

#[test]
fn a_puzzle_that_ends_on_a_pass_says_how_to_give_the_turn_away() {
    let user = User::new();
    let file = user.save("p.toml", "moves = 'd3c3b3b2f5a3a1c1'\ngoal = 'leave 0'");
    let cause = ["Black must pass", "to_move = \"white\" gives the turn to White"];
    user.run(&["check", &file]).expect(1, &cause);
    user.run(&["puzzle", &file]).expect(2, &cause);
}

#[test]
fn the_editor_saves_an_earlier_position_of_a_files_game() {
    let user = User::new();
    let file = user.save("p.toml", "moves = 'f5d6c3'");
    user.typing("save p.toml\nyes\n", &["edit", "p.toml", "--ply", "1"]).expect(0, &["Saved"]);
    assert_eq!(user.run(&["convert", &file, "--to", "transcript"]).out, "f5\n");
}

#[test]
fn a_file_saved_by_another_of_its_names_keeps_its_id() {
    let user = User::new();
    let text = "id = 'x'\nmoves = 'f5'\ngoal = 'leave 9'\n";
    let file = user.save("puzzles/p.toml", text);
    user.typing("title T\nsave p\nyes\n", &["edit", "puzzles/p.toml"]).expect(0, &["Saved"]);
    assert_eq!(fs::read_to_string(file).unwrap(), format!("{text}title = \"T\"\n"));
}

#[test]
fn check_prints_no_tally_if_every_record_is_skipped() {
    let user = User::new();
    let file = user.save("go.sgf", "(;GM[1]SZ[19];B[dd])");
    let run = user.run(&["check", &file]);
    assert!(run.err.contains("warning:"), "{}", run.err);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
}
