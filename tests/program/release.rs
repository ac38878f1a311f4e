//! What a release promises: its limits, its stored formats, its manual pages and its layout.

use std::{fs, path::Path};

use crate::support::User;

#[test]
fn input_past_a_limit_is_refused() {
    let user = User::new();
    let huge = user.save("huge.txt", "f5d6\n");
    fs::File::options().write(true).open(&huge).unwrap().set_len(8 << 30).unwrap();
    user.run(&["convert", &huge, "--to", "obf"]).expect(2, &["larger than 2 GB"]);
    for (name, text, cause) in [
        ("a.sgf", format!("(;GM[2]{}", "(;B[fe]".repeat(2_000_000)), "longer than 1 MB"),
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
    let (stored, imported) = (User::new(), User::new());
    stored.save("progress.sqlite", include_bytes!("../fixtures/progress-3.sqlite"));
    imported
        .typing(include_str!("../fixtures/progress-1.json"), &["stats", "--import", "-"])
        .expect(0, &["2 new attempts"]);
    for user in [stored, imported] {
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
    assert_eq!(commands.len(), 15);
    for command in commands {
        user.run(&[command, "--help"]).expect(0, &[&format!("Example:\n  outflank {command}")]);
        user.run(&["man", command]).expect(0, &[".SH SYNOPSIS"]);
        user.run(&["completions", "zsh"]).expect(0, &[command]);
    }
}

/// The first name of each path that a source file takes from the crate.
fn folders_used(source: &str) -> Vec<String> {
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let (mut depth, mut is_first) = (0, true);
        for piece in rest.split_inclusive(|glyph: char| !glyph.is_alphanumeric() && glyph != '_') {
            let name = piece.trim_end_matches(|glyph: char| !glyph.is_alphanumeric());
            if !name.is_empty() && std::mem::take(&mut is_first) {
                names.push(name.to_owned());
            }
            depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
            is_first |= depth == 1 && piece.ends_with(',');
            if depth <= 0 {
                break;
            }
        }
    }
    names
}

fn assert_uses_only(folder: &Path, allowed: &[&str]) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            assert_uses_only(&path, allowed);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let used = folders_used(&fs::read_to_string(&path).unwrap());
            assert!(
                used.iter().all(|name| allowed.contains(&name.as_str())),
                "{} uses {used:?}",
                path.display()
            );
        }
    }
}

#[test]
fn each_folder_uses_only_those_above_it_in_the_architecture_page() {
    assert_eq!(folders_used("use crate::{a::{b, c}, d}; crate::e::f(g, h)"), ["a", "d", "e"]);
    let (root, page) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        include_str!("../../docs/architecture.md"),
    );
    let order: Vec<&str> =
        page.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    assert_eq!(
        order.len(),
        fs::read_dir(&root)
            .unwrap()
            .filter(|entry| entry.as_ref().unwrap().path().is_dir())
            .count()
    );
    for (at, folder) in order.iter().enumerate() {
        assert_uses_only(&root.join(folder), &order[..=at]);
    }
}
