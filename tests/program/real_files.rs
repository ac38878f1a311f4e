//! Other programs' files, which are not part of the project. `OUTFLANK_DATA` names their folder.

use std::{env, fs};

use serde_json::{Map, Value};

use crate::support::User;

fn data(name: &str) -> String {
    format!("{}/{name}", env::var("OUTFLANK_DATA").expect("OUTFLANK_DATA names the data folder"))
}

/// The published score of each move, for each position of an OBF file.
fn published_scores(name: &str) -> Vec<Value> {
    let scores = |line: &str| {
        let pairs = line.split(';').filter_map(|field| field.trim().split_once(':'));
        let scores = pairs
            .map(|(square, score)| (square.to_lowercase(), score.parse::<i32>().unwrap().into()));
        Value::Object(scores.collect::<Map<_, _>>())
    };
    fs::read_to_string(data(name))
        .unwrap()
        .lines()
        .filter(|line| line.contains(';'))
        .map(scores)
        .collect()
}

#[test]
#[ignore = "needs OUTFLANK_DATA"]
fn every_move_of_the_ffo_positions_has_its_published_score() {
    for name in ["obf/fforum-1-19.obf", "obf/fforum-20-39.obf"] {
        let answers = User::new()
            .run(&["solve", &data(name), "--all", "--first", "--json"])
            .expect(0, &[])
            .objects();
        let scores: Vec<Value> = answers.iter().map(|answer| answer["scores"].clone()).collect();
        let mut published = published_scores(name);
        if name.ends_with("20-39.obf") {
            // The file is wrong about g1 in FFO 31: alpha-beta with no table or cut-offs of any
            // other kind also finds -32.
            assert_eq!(published[31 - 20]["g1"], -30);
            published[31 - 20]["g1"] = (-32).into();
        }
        assert_eq!(scores, published);
    }
}

#[test]
#[ignore = "needs OUTFLANK_DATA"]
fn ffo_40_to_49_have_their_published_best_scores() {
    let name = "obf/fforum-40-59.obf";
    let lines: Vec<String> =
        fs::read_to_string(data(name)).unwrap().lines().take(10).map(String::from).collect();
    let answers = User::new()
        .typing(&lines.join("\n"), &["solve", "-", "--first", "--json"])
        .expect(0, &[])
        .objects();
    assert_eq!(answers.len(), 10);
    for (answer, published) in answers.iter().zip(published_scores(name)) {
        let best = published.as_object().unwrap().values().filter_map(Value::as_i64).max();
        assert_eq!(
            (answer["score"].as_i64(), published[answer["keys"][0].as_str().unwrap()].as_i64()),
            (best, best)
        );
    }
}

#[test]
#[ignore = "needs OUTFLANK_DATA"]
fn each_file_gives_the_expected_boards() {
    let expected = fs::read_to_string(data("expected.tsv")).unwrap();
    for row in expected.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let run = User::new().run(&["convert", &data(fields[0]), "--to", "obf"]).expect(0, &[]);
        let records: Vec<&str> = run.out.lines().collect();
        let found = [records[0], records.last().unwrap()].map(|record| &record[..64]);
        assert_eq!(
            (records.len().to_string().as_str(), found),
            (fields[1], [fields[2], fields[3]]),
            "{}",
            fields[0]
        );
    }
}

fn has_idea(ideas: &[Value], name: &str, side: Option<&str>) -> bool {
    ideas.iter().any(|idea| idea["name"] == name && side.is_none_or(|side| idea["for"] == side))
}

#[test]
#[ignore = "needs OUTFLANK_DATA"]
fn published_ideas_are_seen_in_their_moves_and_seldom_in_the_others() {
    let user = User::new();
    let published = fs::read_to_string(data("ideas.tsv")).unwrap();
    let mut seen = Vec::new();
    let mut credited = Vec::new();
    for row in published.lines().skip(1) {
        let [board, side, square, name] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let explain = |square: &str| {
            user.run(&["explain", &format!("{board} {side}"), square, "--json"]).object()
        };
        let explained = explain(square);
        let ideas = explained["ideas"].as_array().unwrap();
        seen.push(has_idea(&ideas[..ideas.len().min(2)], name, None));
        let moves = explained[explained["to_move"].as_str().unwrap()]["moves"].as_array().unwrap();
        let others = moves.iter().filter_map(Value::as_str).filter(|other| *other != square);
        // A third of them, since each takes half a second.
        for other in others.step_by(3) {
            credited.push(has_idea(
                explain(other)["ideas"].as_array().unwrap(),
                name,
                Some("move"),
            ));
        }
    }
    let share = |all: &[bool]| 100 * all.iter().filter(|&&is_so| is_so).count() / all.len();
    println!(
        "seen in {}% of {}; credited to {}% of {}",
        share(&seen),
        seen.len(),
        share(&credited),
        credited.len()
    );
    assert!(share(&seen) >= 80 && share(&credited) < 10);
}

#[test]
#[ignore = "needs OUTFLANK_DATA"]
fn the_most_popular_move_is_the_one_played_in_most_midgames_of_an_unseen_year() {
    let user = User::new();
    let games = user.run(&["convert", &data("wthor/WTH_2025.wtb"), "--to", "transcript"]).out;
    let whole = games.lines().filter(|game| game.len() > 2 * 44).step_by(15);
    let turns =
        Vec::from_iter(whole.flat_map(|game| (16..44).map(|moves| game.split_at(2 * moves))));
    let positions = String::from_iter(turns.iter().map(|(before, _)| format!("{before}\n\n")));
    let answers = user.typing(&positions, &["explain", "-", "--json"]).expect(0, &[]).objects();
    assert_eq!(answers.len(), turns.len());
    let is_foretold = |(answer, (_, rest)): &(&Value, &(&str, &str))| {
        answer["popular"]
            .as_object()
            .unwrap()
            .keys()
            .next()
            .is_some_and(|first| rest.starts_with(first))
    };
    let hits = answers.iter().zip(&turns).filter(is_foretold).count();
    assert!(100 * hits > 56 * turns.len(), "{hits} of {}", turns.len());
}
