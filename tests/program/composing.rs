//! What an author can write, and what `check` says of it.

use serde_json::{Value, json};

use crate::support::{DIAGRAM_4, Run, User};

/// `rulebook-1` under `control` has the keys a4, d1 and h5.
fn check_control(keys: &str, flags: &[&str]) -> Run {
    let user = User::new();
    let game = user.run(&["convert", "rulebook-1", "--to", "transcript"]).out;
    let text = format!("moves = '{}'\ngoal = 'control'\n{keys}", game.trim());
    user.run(&[&["check", &user.save("idea.toml", text)], flags].concat())
}

#[test]
fn a_solution_can_have_several_keys_and_variations_and_each_is_checked() {
    for solution in ["['d1', 'a4', 'h5']", "'d1 or a4 or h5'", "'d1 (a4) (h5 h7)'"] {
        check_control(&format!("solutions = 3\nsolution = {solution}"), &[]).expect(0, &["sound"]);
    }
    check_control("solutions = 3\nsolution = ['d1', 'a4', 'g5']", &[])
        .expect(1, &["wrong-solution", "g5"]);
    check_control("solutions = 3\nsolution = 'd1 (h5 h7 a3)'", &[])
        .expect(1, &["fails after h5 h7"]);
}

#[test]
fn a_cooked_puzzle_names_its_cooks_and_explains_the_authors_key() {
    for key in ["a4", "d1", "h5"] {
        let keys = format!("solution = '{key}'");
        let verdict = check_control(&keys, &["--json"]).object();
        let cooks = Vec::from_iter(["a4", "d1", "h5"].into_iter().filter(|&own| own != key));
        assert_eq!((&verdict["cooks"], &verdict["line"][0]), (&json!(cooks), &json!(key)));
        check_control(&keys, &[])
            .expect(1, &[&format!("as well as your {key}"), &format!("After {key}")]);
    }
}

#[test]
fn equal_answers_are_grouped_and_declared_themes_are_checked() {
    let user = User::new();
    user.run(&["check", "rulebook-3"]).expect(0, &["any reply: Black a8"]);
    user.run(&["check", "rulebook-2"]).expect(0, &["g7 and g8 fail only to h8"]);
    let file = user.save("own.toml", format!("board = '{DIAGRAM_4}'\ngoal = 'corner in 2'\nthemes = ['parity', 'no safe move', 'mine']"));
    assert_eq!(
        user.run(&["check", &file, "--json"]).expect(0, &[]).object()["unconfirmed_themes"],
        json!(["parity"])
    );
    let rulebook = (1..=5).map(|number| user.run(&["check", &format!("rulebook-{number}")]).out);
    assert!(!String::from_iter(rulebook).contains("Declared"));
    user.run(&["check", &file, "rulebook-1"]).expect(0, &["not found behind the key: parity"]);
}

#[test]
fn an_ending_with_an_open_corner_is_judged_as_an_ending() {
    let user = User::new();
    let endings = user.run(&["list", "--goal", "win", "--count", "40", "--json"]).objects();
    let boards = endings
        .iter()
        .map(|own| json!({ "board": own["board"], "to_move": own["to_move"] }).to_string() + "\n");
    let verdicts = user.typing(&String::from_iter(boards), &["check", "-", "--json"]).objects();
    let has_a_corner =
        |verdict: &&Value| verdict["goals"].as_array().unwrap().contains(&json!("corner in 1"));
    let goals =
        Vec::from_iter(verdicts.iter().filter(has_a_corner).map(|verdict| &verdict["goal"]));
    assert!(!goals.is_empty() && goals.iter().all(|goal| **goal != "corner in 1"), "{goals:?}");
}

#[test]
fn each_repair_can_be_written_out_and_is_sound() {
    let user = User::new();
    let asked = ["check", "rulebook-diagram-4", "--goal", "corner in 1", "--repair"];
    user.run(&asked).expect(1, &["1. ask for \"corner in 2\"", "--write N"]);
    for number in ["1", "2", "3"] {
        let file =
            user.run(&[&asked[..], &["--write", number]].concat()).expect(0, &["format = 1"]).out;
        assert!(number == "1" || !file.contains("rulebook-diagram-4"), "{file}");
        assert!(number != "1" || file.contains("corner in 2"), "{file}");
        user.typing(&file, &["check", "-"]).expect(0, &[]);
    }
    let short = format!("board = '{DIAGRAM_4}'\ngoal = 'corner in 3'\nsolution = 'e8 b2 a1'");
    user.typing(&short, &["check", "-", "--repair", "--write", "1"])
        .expect(0, &["corner in 2", "solution = 'e8 b2 a1'"]);
    user.run(&[&asked[..], &["--write", "999"]].concat()).expect(2, &["choose from 1 to"]);
}

#[test]
fn a_name_is_suggested_only_if_it_is_close_or_means_the_same() {
    let help = |key: &str| {
        check_control(&format!("{key} = 'x'"), &[]).expect(2, &["The keys here are"]).err
    };
    for (key, meant) in
        [("difficulty", "rating"), ("soluton", "solution"), ("hnit", "hint"), ("auther", "author")]
    {
        assert!(help(key).contains(&format!("did you mean `{meant}`?")), "{key}");
    }
    assert!(["editor", "date", "club"].iter().all(|key| !help(key).contains("did you mean")));
}

#[test]
fn the_new_goals_are_played_to_their_ends() {
    let user = User::new();
    let play = |goal, moves| user.typing(moves, &["puzzle", "rulebook-1", "--goal", goal]);
    play("a1 or h8 in 2", "h5\nh8\n").expect(0, &["Take a1 or h8 in two moves", "Solved"]);
    play("corner in 2 and win", "g5\nh5\nh8\n")
        .expect(0, &["keep a won game", "g5 does not work", "Solved"]);
    // After h4 and g1, taking h8 would lose the game.
    let checked = user.run(&["check", "corner-1945f8127b", "--goal", "corner in 2 and win"]);
    assert!(!checked.out.contains("the corner h8"), "{}", checked.out);
    play("win by 10", "h5\n").expect(1, &["Win by 10 discs or more", "h5 is right"]);
}

const LESSON: &str = include_str!("../fixtures/lesson-1-choice.toml");

#[test]
fn a_choice_has_the_answer_that_the_engine_finds() {
    let user = User::new();
    let lesson = user.save("choice.toml", LESSON);
    user.run(&["check", &lesson]).expect(0, &["sound (2 steps, 2 exercises, 1 claim proved)"]);
    let run = user.typing("7\n2\n1\n\n3\n", &["lesson", &lesson]);
    let run = run
        .expect(0, &["2. White", "Choose from 1 to 3", "Not this: White", "Right: Black", "Not 3"]);
    assert!(!run.out.split("Not 3").nth(1).unwrap().contains("b2"), "{}", run.out);
    let doubtful = user.save("doubtful.toml", LESSON.replace("black = count", "black != count"));
    user.run(&["check", &doubtful])
        .expect(1, &["exactly one option has to be true, and 1 and 3 are"]);
    let senseless =
        user.save("senseless.toml", LESSON.replace("black = count", "black after a1 = count"));
    user.run(&["check", &senseless]).expect(1, &["option 3: a move is illegal"]);
}

#[test]
fn one_run_reports_all_that_is_wrong_with_a_lesson() {
    let user = User::new();
    let misspelt = "title = 'T'\nlevl = 1\n[[step]]\nkind = 'show'\ntext = '{movs}'\nclaims = ['x', 'over']\ncolour = 1\n\
        [[step]]\nkind = 'pick'\ntext = 'A'\nmoves = 'f5f5'\n[[step]]\nkind = 'show'\ntext = 'B'\nthen = 'd6'\n";
    let run = user.run(&["check", &user.save("a.toml", misspelt)]);
    let run = run.expect(
        2,
        &["a.toml:2:", "a.toml:5:", "a.toml:6:", "a.toml:7:", "`pick` is missing", "a.toml:11:"],
    );
    assert_eq!(run.err.matches("error:").count(), 6, "{}", run.err);
    let not_toml = "title = T\n[[step]]\nkind = 'show'\ntext = 'open\n";
    user.run(&["check", &user.save("b.toml", not_toml)]).expect(2, &["b.toml:1:", "b.toml:4:"]);
    let untrue = "title = 'T'\n[[step]]\nkind = 'show'\ntext = 'A'\nclaims = ['over', 'turn = black', 'passes']";
    user.run(&["check", &user.save("c.toml", untrue)])
        .expect(1, &["\"over\"", "\"passes\"", "1 of 3 claims proved"]);
}
