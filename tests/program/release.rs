//! What a release promises: its limits, its stored formats and its manual pages.

use std::fs;

use serde_json::Value;

use crate::support::User;

#[test]
fn input_past_a_limit_is_refused() {
    let user = User::new();
    let huge = user.save("huge.txt", "f5d6\n");
    fs::File::options().write(true).open(&huge).unwrap().set_len(8 << 30).unwrap();
    user.run(&["convert", &huge, "--to", "obf"]).expect(2, &["larger than 2 GB"]);
    for (name, text, cause) in [
        ("a.sgf", format!("(;GM[2]{}", ";B[fe]".repeat(2_000_000)), "longer than 4 MB"),
        ("b.sgf", format!("(;GM[2]{}", "(;B[fe]\n".repeat(2_000_000)), "nested over 1000"),
        ("c.toml", format!("themes = {}", "[".repeat(100_000)), "not valid TOML"),
        ("d.toml", format!("{}b = 1", "a.".repeat(100_000)), "not valid TOML"),
        ("e.toml", format!("moves = 'f5'\ntitle = '{}'", "x".repeat(20_001)), "over 20000"),
        ("f.toml", format!("moves = 'f5'\n{}", "#\n".repeat(17 << 20)), "larger than 32 MB"),
        ("g.txt", "f5\n".repeat(250_001), "more than 250000 records"),
    ] {
        user.run(&["check", &user.save(name, text)]).expect(2, &[cause]);
    }
}

#[test]
fn a_stored_progress_and_its_export_open_whole() {
    let stored = User::new();
    let imported = User::new();
    let fourth = User::new();
    let fifth = User::new();
    let sixth = User::new();
    sixth.save("progress.sqlite", include_bytes!("../fixtures/progress-6.sqlite"));
    fifth.save("progress.sqlite", include_bytes!("../fixtures/progress-5.sqlite"));
    stored.save("progress.sqlite", include_bytes!("../fixtures/progress-3.sqlite"));
    fourth.save("progress.sqlite", include_bytes!("../fixtures/progress-4.sqlite"));
    imported
        .typing(include_str!("../fixtures/progress-1.json"), &["stats", "--import", "-"])
        .expect(0, &["2 new attempts"]);
    for user in [stored, fourth, fifth, sixth, imported] {
        let stats = user.run(&["stats", "--json"]).expect(0, &[]).object();
        assert_eq!(
            [&stats["attempts"], &stats["solved"], &stats["themes"]["edge-attack"]["solved"]],
            [2, 1, 1]
        );
        user.run(&["lesson", "first-move"]).expect(0, &["step 3 of"]);
        user.run(&["play"]).expect(0, &["unfinished game goes on", "level 3", "Black (X) 3"]);
    }
}

#[test]
fn the_path_is_stored_and_moves_to_another_home() {
    let stored = User::new();
    let elsewhere = User::new();
    stored.save("progress.sqlite", include_bytes!("../fixtures/progress-5.sqlite"));
    elsewhere
        .typing(&stored.run(&["stats", "--export"]).out, &["stats", "--import", "-"])
        .expect(0, &[]);
    for user in [stored, elsewhere] {
        let export = user.run(&["stats", "--export"]).object();
        assert_eq!(
            export["milestones"],
            serde_json::json!(["drill wedges", "placed flipping", "placement"])
        );
        assert!(export["days"].as_array().unwrap().contains(&20_000.into()));
        user.typing("", &["lesson", "wedges"]).expect(0, &["step 3 of"]);
    }
}

#[test]
fn a_repertoire_and_analyses_are_stored_and_move_to_another_home() {
    let stored = User::new();
    let elsewhere = User::new();
    stored.save("progress.sqlite", include_bytes!("../fixtures/progress-6.sqlite"));
    elsewhere
        .typing(&stored.run(&["stats", "--export"]).out, &["stats", "--import", "-"])
        .expect(0, &[]);
    for user in [stored, elsewhere] {
        user.run(&["analyse", "Two ways"]).expect(0, &["f5 d6 c3", "[c5]"]);
        user.run(&["openings", "f5"]).expect(0, &["Your repertoire has d6"]);
        let export = user.run(&["stats", "--export"]).object();
        assert_eq!(export["repertoire"][0]["recalls"][0]["clean"], true);
    }
}

/// Objects may have gained fields.
fn has_all_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| has_all_of(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| has_all_of(new, old))
        }
        _ => new == old,
    }
}

/// One has the store, and the other has imported its export. Both give that export again.
fn owners_of(store: &[u8], export: &str) -> [User; 2] {
    let [stored, imported] = [User::new(), User::new()];
    stored.save("progress.sqlite", store);
    imported.typing(export, &["stats", "--import", "-"]).expect(0, &[]);
    for user in [&stored, &imported] {
        let exported = user.run(&["stats", "--export"]).object();
        assert!(has_all_of(&exported, &serde_json::from_str(export).unwrap()), "{exported}");
    }
    [stored, imported]
}

/// Between them, the fixtures have a change of every kind.
#[test]
fn a_store_of_changes_and_its_export_open_whole() {
    let export = include_str!("../fixtures/progress-1-stamped.json");
    for user in owners_of(include_bytes!("../fixtures/progress-7.sqlite"), export) {
        user.run(&["train"]).expect(0, &["Training, 2 of 10"]);
        user.run(&["train", "--counting"]).expect(0, &["Counting, 2 of 10"]);
    }
    let export = include_str!("../fixtures/progress-1-notes.json");
    for user in owners_of(include_bytes!("../fixtures/progress-7-notes.sqlite"), export) {
        user.run(&["convert", "repertoire", "--to", "pgn"]).expect(0, &["{keep the centre}"]);
        user.run(&["convert", "Club", "--to", "pgn"]).expect(0, &["Ann Lee", "{risky}"]);
    }
}

#[test]
fn the_rating_can_be_hidden_and_broken_settings_are_reported() {
    let user = User::new();
    user.save("settings.toml", "hide_rating = true");
    assert!(
        !user
            .typing("h5\nh8\n", &["puzzle", "rulebook-1"])
            .expect(0, &[])
            .out
            .contains("Your rating")
    );
    user.run(&["stats"]).expect(0, &["Your rating is hidden"]);
    user.save("settings.toml", "theme = 'gren'");
    user.run(&["stats"]).expect(0, &["settings.toml:1", "did you mean `green`?"]);
}

#[test]
fn every_command_has_an_example_a_man_page_and_completions() {
    let user = User::new();
    let help = user.run(&["--help"]).expect(0, &["Example:"]).out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert_eq!(commands.len(), 20);
    for command in commands {
        user.run(&[command, "--help"]).expect(0, &[&format!("Example:\n  outflank {command}")]);
        user.run(&["man", command]).expect(0, &[".SH SYNOPSIS"]);
        user.run(&["completions", "zsh"]).expect(0, &[command]);
    }
}
