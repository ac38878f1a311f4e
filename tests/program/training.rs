//! `mine`, `train` and `stats`, and progress under rough handling.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::support::{BINARY, User};

fn puzzles_in(pack: &str) -> BTreeSet<String> {
    pack.split("[[puzzle]]").skip(1).map(|puzzle| puzzle.trim().to_owned()).collect()
}

#[test]
fn a_seed_gives_one_sound_pack_whatever_the_threads_and_shards() {
    let user = User::new();
    let mine = |extra: &[&str]| {
        user.run(&[&["mine", "--count", "30", "--seed", "5"], extra].concat()).expect(0, &[]).out
    };
    let whole = mine(&["--threads", "1"]);
    assert_eq!(mine(&["--threads", "3"]), whole);
    assert_eq!(
        puzzles_in(
            &["1/3", "2/3", "3/3"]
                .map(|shard| mine(&["--shard", shard]))
                .concat()
                .replace("format = 1", "")
        ),
        puzzles_in(&whole)
    );
    user.typing(&whole, &["check", "-"]).expect(0, &["30 records: 30 sound."]);
    user.run(&["mine", "--shard", "0/3"]).expect(2, &["from 1 to N"]);
}

#[test]
fn mining_games_finds_their_puzzles_once_each() {
    let user = User::new();
    let pack = user.run(&["mine", "--goal", "corner in 2", "--count", "5"]).out;
    let verdicts = user.typing(&pack, &["check", "-", "--json"]).objects();
    let game = |verdict: &serde_json::Value| {
        format!(
            "{}{}\n",
            verdict["proof_game"].as_str().unwrap(),
            verdict["keys"][0].as_str().unwrap()
        )
    };
    let games: String = verdicts.iter().map(game).collect();
    let mined = user.typing(&games.repeat(2), &["mine", "-"]).expect(0, &[]).out;
    user.typing(&mined, &["check", "-"]).expect(0, &["5 records: 5 sound."]);
}

#[test]
fn training_rates_the_player_and_progress_moves_to_another_home() {
    let user = User::new();
    let elsewhere = User::new();
    assert_eq!(user.run(&["stats", "--json"]).object()["attempts"], 0);
    user.typing("hint\nnext\nhint\nquit\n", &["train", "--theme", "parity"])
        .expect(0, &["Training: parity"]);
    user.typing("h5\nh8\n", &["puzzle", "rulebook-1"]).expect(0, &["Solved"]);
    let stats = user.run(&["stats", "--json"]).object();
    assert_eq!(
        [&stats["attempts"], &stats["solved"], &stats["themes"]["parity"]["attempts"]],
        [3, 1, 2]
    );
    elsewhere
        .typing(&user.run(&["stats", "--export"]).out, &["stats", "--import", "-"])
        .expect(0, &["3 new attempts"]);
    assert_eq!(elsewhere.run(&["stats", "--json"]).object(), stats);
    elsewhere.typing("{\"format\": 2}", &["stats", "--import", "-"]).expect(2, &["upgrade"]);
    assert_eq!(user.run(&["train", "--daily"]).out, elsewhere.run(&["train", "--daily"]).out);
}

#[test]
fn copies_killed_as_soon_as_they_acknowledge_lose_nothing() {
    let user = User::new();
    let solve_and_die = || {
        let mut command = Command::new(BINARY);
        command.args(["puzzle", "rulebook-1"]).env("OUTFLANK_HOME", user.home.path().join("new"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"h5\nh8\n").unwrap();
        assert!(
            BufReader::new(child.stdout.as_mut().unwrap())
                .lines()
                .any(|line| line.unwrap().starts_with("Solved"))
        );
        child.kill().unwrap();
        child.wait().unwrap();
    };
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(solve_and_die);
        }
    });
    let stats = Command::new(BINARY)
        .args(["stats", "--json"])
        .env("OUTFLANK_HOME", user.home.path().join("new"))
        .output()
        .unwrap();
    assert!(String::from_utf8(stats.stdout).unwrap().contains("\"attempts\":8,"));
}

#[test]
fn a_home_that_cannot_be_written_is_reported_and_play_goes_on() {
    let user = User::new();
    let mut command = assert_cmd::Command::new(BINARY);
    command
        .args(["puzzle", "rulebook-1"])
        .env("OUTFLANK_HOME", user.save("a-file", ""))
        .write_stdin("h5\nh8\n");
    let output = command.output().unwrap();
    assert!(
        output.status.success()
            && String::from_utf8(output.stderr).unwrap().contains("not being saved")
    );
    user.save("progress.sqlite", "not a database at all");
    user.run(&["stats", "--json"]).expect(2, &["left as it is"]);
}

#[test]
fn train_and_list_keep_to_what_is_asked_for() {
    let user = User::new();
    let asked =
        ["--goal", "win", "--theme", "Stable discs", "--rating", "900-1300", "--count", "3"];
    let listed = user.run(&[&["list", "--json"], &asked[..]].concat()).expect(0, &[]).objects();
    let played = user.typing(&"hint\nnext\n".repeat(5), &[&["train"], &asked[..]].concat());
    played.expect(0, &["stable discs, 3 of 3 (win)", "You solved 0 of 3"]);
    let attempts = user.run(&["stats", "--export"]).object()["attempts"].take();
    for puzzles in [&listed, attempts.as_array().unwrap()] {
        assert_eq!(puzzles.len(), 3);
        for puzzle in puzzles {
            assert!((900..=1300).contains(&puzzle["rating"].as_u64().unwrap()));
            assert!(puzzle["themes"].as_array().unwrap().contains(&"stable-discs".into()));
        }
    }
    let title = listed[0]["title"].as_str().unwrap();
    assert_eq!(user.run(&["solve", title, "--json"]).object()["board"], listed[0]["board"]);

    user.run(&["train", "--rating", "1200"]).expect(2, &["LOW-HIGH"]);
    user.run(&["list", "--rating", "1200-900"]).expect(2, &["lower number first"]);
    user.run(&["train", "--goal", "corner in 1", "--rating", "1900-"])
        .expect(2, &["are rated from"]);
    user.run(&["train", "--theme", "wedgie"]).expect(2, &["no theme", "wedge"]);
}

#[test]
fn the_dialogues_home_and_stats_agree_on_the_next_step() {
    let user = User::new();
    user.typing("\n", &[]).expect(0, &["1. Lesson: Your first move", "step 1 of"]);
    user.typing(&"skip\n".repeat(9), &["lesson", "first-move"]).expect(0, &["You skipped 5"]);
    assert_eq!(user.run(&["stats", "--json"]).object()["next"]["lesson"], "first-move");
    user.typing("f5\n", &["play"]);
    user.run(&[]).expect(0, &["1. Go on with your game"]);
    user.run(&["stats"])
        .expect(0, &["Next: the rest of your game", "Lessons: 0 of 36", "1 in a row"]);
}

#[test]
fn every_command_takes_a_strong_move_and_calls_it_an_estimate() {
    let user = User::new();
    let listed = user
        .run(&["list", "--goal", "Strong move", "--empties", "30-34", "--count", "1", "--json"])
        .object();
    let [id, key] = [&listed["id"], &listed["solution"][0]].map(|field| field.as_str().unwrap());
    assert!((30..=34).contains(&listed["board"].as_str().unwrap().matches('-').count()));

    let solved = user.run(&["solve", id, "--json"]).object();
    assert_eq!((&solved["keys"], &solved["proved"]), (&listed["solution"], &false.into()));
    assert!(user.run(&["check", id, "--json"]).object()["margin"].as_f64().unwrap() >= 6.0);
    user.run(&["check", id]).expect(0, &[&format!("the only key is {key}, by estimate")]);
    let explained = user.run(&["explain", id, key, "--json"]).object();
    assert_eq!((&explained["meets_goal"], &explained["exact"]), (&true.into(), &false.into()));
    user.typing(&format!("{key}\n"), &["puzzle", id, "--plain"])
        .expect(0, &["as the engine estimates it", "Solved."]);
    user.typing("goal strong move\n", &["edit", listed["moves"].as_str().unwrap(), "--plain"])
        .expect(0, &["by estimate"]);

    let popular = user.run(&["explain", id, "--json"]).object();
    let shares = popular["popular"].as_object().unwrap();
    let side = popular["to_move"].as_str().unwrap();
    assert_eq!(shares.len(), popular[side]["moves"].as_array().unwrap().len());
    assert!((shares.values().filter_map(|share| share.as_f64()).sum::<f64>() - 1.0).abs() < 0.002);
}

#[test]
fn a_clock_and_a_number_of_empties_are_read_as_people_type_them() {
    let user = User::new();
    user.run(&["train", "--empties", "6", "--clock", "2,5", "--plain"])
        .expect(0, &["Time left: 2:"]);
    user.run(&["play", "--clock", "10", "--plain"]).expect(0, &["Time left: "]);
    user.run(&["train", "--clock", "0"]).expect(2, &["give minutes"]);
    user.run(&["train", "--empties", "12-8"]).expect(2, &["the lower number first"]);
    user.run(&["train", "--empties", "58-"]).expect(2, &["no puzzle fits"]);
}
