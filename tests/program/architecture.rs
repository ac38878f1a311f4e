//! Holds the code to what `docs/architecture.md` says of it.

use std::{collections::BTreeSet, fs, path::Path};

const PAGE: &str = include_str!("../../docs/architecture.md");

struct SourceFile {
    /// From `src`.
    path: String,
    text: String,
}

impl SourceFile {
    fn folder(&self) -> Option<&str> {
        self.path.split_once('/').map(|(folder, _)| folder)
    }

    /// Without its tests and its comments.
    fn code(&self) -> String {
        if self.path.contains("test") || self.path.contains("fuzzing") {
            return String::new();
        }
        let code = self.text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        Vec::from_iter(code.lines().filter(|line| !line.trim().starts_with("//"))).join("\n")
    }
}

fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut folders = vec![root.clone()];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let path = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                files.push(SourceFile { path, text });
            }
        }
    }
    files
}

/// The cells of each row of the table that starts with this heading.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let lines = PAGE.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |")));
    let rows = lines.skip(2).take_while(|line| line.starts_with('|'));
    let rows = Vec::from_iter(rows.map(|row| row.split('|').skip(1).map(str::trim).collect()));
    assert!(!rows.is_empty(), "no table under {heading}");
    rows
}

fn quoted(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

fn is_in_a_name(glyph: char) -> bool {
    glyph.is_alphanumeric() || glyph == '_'
}

/// The first name of each path that a source file takes from the crate.
fn folders_used(source: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let mut depth = 0;
        let mut is_first = true;
        for piece in rest.split_inclusive(|glyph| !is_in_a_name(glyph)) {
            let name = piece.trim_end_matches(|glyph| !is_in_a_name(glyph));
            if is_first && !name.is_empty() {
                names.push(name);
                is_first = false;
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

fn folders_in_order() -> Vec<&'static str> {
    table("Folder").iter().flat_map(|row| quoted(row[0])).collect()
}

#[test]
fn each_folder_uses_only_those_above_it() {
    assert_eq!(folders_used("use crate::{a::{b, c}, d}; crate::e::f(g, h)"), ["a", "d", "e"]);
    let order = folders_in_order();
    let files = source_files();
    let folders = BTreeSet::from_iter(files.iter().filter_map(SourceFile::folder));
    assert_eq!(folders, BTreeSet::from_iter(order.clone()));
    for file in &files {
        let Some(own) = order.iter().position(|&name| Some(name) == file.folder()) else {
            continue;
        };
        for used in folders_used(&file.text) {
            assert!(order[..=own].contains(&used), "{} uses {used}", file.path);
        }
    }
}

#[test]
fn each_example_of_where_to_add_things_touches_the_files_that_are_listed() {
    let files = source_files();
    for row in table("A new") {
        let example = quoted(row[1]).next().unwrap();
        let has_example = |file: &&SourceFile| {
            file.path.ends_with(&format!("/{example}.rs"))
                || file.code().split(|glyph| !is_in_a_name(glyph)).any(|name| name == example)
        };
        let touched = files.iter().filter(has_example).map(|file| file.path.as_str());
        let listed = BTreeSet::from_iter(quoted(row[3]).filter(|name| name.ends_with(".rs")));
        assert_eq!(BTreeSet::from_iter(touched), listed, "{example}");
        assert_eq!(row[2], listed.len().to_string(), "{example}");
    }
}

#[test]
fn the_tutor_touches_no_terminal_thread_disk_or_clock() {
    let tutor = ["practice", "message", "activity", "teaching", "words", "embed"];
    for file in source_files().iter().filter(|file| tutor.contains(&file.folder().unwrap_or(""))) {
        for name in ["fs::", "env::", "thread::", "Instant", "SystemTime", "::now(", "println!"] {
            assert!(!file.code().contains(name), "{} uses {name}", file.path);
        }
    }
}

#[test]
fn the_activities_and_the_faces_hold_no_sentences() {
    let wordless = ["ideas", "game", "practice", "message", "activity", "tui", "plain"];
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    for file in source_files().iter().filter(|file| wordless.contains(&file.folder().unwrap_or("")))
    {
        let code = file.code().replace("'\"'", "");
        let lines =
            code.lines().filter(|line| !line.contains("assert!") && !line.contains("#[allow("));
        for text in lines.flat_map(|line| line.split('"').skip(1).step_by(2)) {
            assert!(text.split(' ').filter(is_word).count() < 3, "{}: {text}", file.path);
        }
    }
}
