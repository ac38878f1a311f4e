//! What the coach says about moves that are easy to explain wrongly.

use serde_json::{Value, json};

use crate::support::User;

fn explain(input: &str, square: &str) -> Value {
    User::new().run(&["explain", input, square, "--json"]).expect(0, &[]).object()
}

fn words(explained: &Value) -> String {
    let sentences = explained["text"].as_array().unwrap().iter().filter_map(Value::as_str);
    sentences.collect::<Vec<_>>().join(" ")
}

fn names(explained: &Value) -> Vec<&str> {
    explained["ideas"].as_array().unwrap().iter().filter_map(|idea| idea["name"].as_str()).collect()
}

/// The review of a game's last move. The moves before it are left out, which saves seconds.
fn last_move_reviewed(game: &str) -> Value {
    let last = game.parse::<outflank::Game>().unwrap().plies().last().unwrap();
    let ending = format!("{};{}", last.before, last.played);
    User::new().run(&["review", &ending, "--json"]).expect(0, &[]).objects().remove(0)
}

fn dialogue(id: &str, typed: &str) -> String {
    User::new().typing(typed, &["puzzle", id, "--plain"]).out
}

#[test]
fn the_idea_comes_first_and_by_name() {
    for (id, square, start) in [
        (
            "corner-e2fbbac4ef",
            "g7",
            "g7 attacks White's unbalanced edge. If White takes h8, you wedge at g8 and win a8.",
        ),
        (
            "win-0a4937c597",
            "b7",
            "b7 takes the diagonal: it flips c6 and d5, so White has no disc on it and cannot take a8.",
        ),
        (
            "win-f47fbe391e",
            "d1",
            "White cannot play d1, so keep it in reserve for the end. d1 loses by 4; a8 wins by 12.",
        ),
        (
            "win-cca51e751f",
            "g1",
            "Right region, wrong order. g1 flips f2, so g2 no longer takes the second row.",
        ),
    ] {
        let said = words(&explain(id, square));
        assert!(said.starts_with(start), "{said}");
    }
}

#[test]
fn a_finding_is_data() {
    let expected = json!({
        "name": "flip-order", "for": "against", "versus": "g2", "proved": true,
        "squares": ["c2", "d2", "e2", "f2", "g1"], "line": ["g1", "h1", "g2"],
    });
    let mut found = explain("win-cca51e751f", "g1")["ideas"][0].clone();
    assert_eq!(found["line"][0], "g1");
    found["line"] = expected["line"].clone();
    assert_eq!(found, expected);
}

#[test]
fn the_reply_in_the_words_is_the_reply_on_the_board() {
    let said = dialogue("rulebook-5", "e8\n");
    assert!(
        said.contains("White plays b2")
            && said.contains("After White b2:")
            && !said.contains("f8."),
        "{said}"
    );
}

#[test]
fn a_solution_does_not_explain_a_corner_that_was_not_taken() {
    let said = dialogue("rulebook-1", "h5\nh8\n");
    let solved = said.split("Solved").nth(1).unwrap().split("a b c d").next().unwrap();
    assert!(solved.contains("h8") && !solved.contains("h1"), "{solved}");
}

#[test]
fn a_hint_for_a_corner_in_three_comes_from_its_own_idea() {
    let said = dialogue("corner-0cf9f39c8d", "hint\n");
    assert!(
        said.contains("on the edge beside an empty corner") && !said.contains("safe"),
        "{said}"
    );
    let said = dialogue("corner-a01ab4a69c", "hint\n");
    assert!(said.contains("they will run out") && !said.contains("no safe"), "{said}");
}

#[test]
fn a_corner_that_would_have_lost_was_not_missed() {
    let game = "f5d6c3d3c4f4f6g5e6c5f3e3g4f7e7g6h5f2d7c6f8d8h6b4b3b5c2e2a4e8c8c7e1d2a6h3b8a5h4h7a3b6b2b7a8a7";
    let last = last_move_reviewed(game);
    assert_eq!((&last["loss"], &last["tactic"]), (&json!(0), &Value::Null));
    assert!(last["ideas"].as_array().unwrap().iter().all(|idea| idea["for"] == "move"));
}

#[test]
fn a_corner_that_would_lose_is_not_the_refutation() {
    let game = "f5d6c4g5f6f4f3d3c3g6e3e6c5e2d2c6d7g3f1f2h3h4e7c7b5e1d1b4g4h2f7a6b3c1h6g1c2b1a3a4h5h7b2b6c8b7a8d8g7e8a5f8a7b8";
    let last = last_move_reviewed(game);
    assert_eq!((&last["line"][0], &last["tactic"]), (&json!("g8"), &Value::Null));
    assert!(!names(&last).contains(&"open-corner"), "{last}");
}

#[test]
fn a_region_that_the_key_plays_in_too_is_not_blamed() {
    assert!(!names(&explain("best-bc529f292c", "a7")).contains(&"parity"));
}

#[test]
fn no_count_is_given_twice_and_no_safe_move_is_taken_that_was_not_there() {
    let said = words(&explain("corner-2896bdfa1d", "f1"));
    assert!(!said.contains("12") && !said.contains("14"), "{said}");
    let key = User::new().run(&["solve", "corner-4cd046acdd", "--json"]).object();
    let explained = explain("corner-4cd046acdd", key["keys"][0].as_str().unwrap());
    assert_eq!(explained["white"]["safe_moves"], json!([]));
    assert!(
        names(&explained).contains(&"waiting-move") && !names(&explained).contains(&"no-safe-move")
    );
}

#[test]
fn counts_that_favour_the_mistake_are_not_quoted() {
    let last = last_move_reviewed("d3c5b6b5b4a5d6c7f5g5a7");
    assert!(!words(&last).contains("safe move") && !words(&last).contains("frontier"), "{last}");
}

#[test]
fn a_move_that_lets_the_gap_be_filled_is_refuted_by_that() {
    let said = User::new().typing("skip\nskip\nc7\n", &["lesson", "unbalanced-edges"]).out;
    assert!(said.contains("misses a wedge") && said.contains("After White h7:"), "{said}");
}

#[test]
fn what_is_not_understood_gets_two_lines_and_no_lesson() {
    let explained = explain("best-c32027022b", "a8");
    assert!(
        names(&explained).is_empty() && words(&explained).starts_with("There is no simple reason")
    );
    assert_eq!(explained["more"].as_array().unwrap().len(), 2);
    assert!(!dialogue("best-c32027022b", "a8\n").contains("outflank lesson"));
}

#[test]
fn with_no_goal_a_move_is_judged_by_the_score() {
    let position = "f5d6c3d3c4f4f6g5e6c5f3e3g4f7e7g6h5f2d7c6f8d8h6b4b3b5c2e2a4e8c8c7e1d2a6h3b8a5h4h7a3b6b2b7a8";
    let explained = explain(position, "a7");
    assert!(
        explained["meets_goal"].is_null() && words(&explained).contains("a7 wins by 10"),
        "{explained}"
    );
}

#[test]
fn the_rest_is_one_word_away_and_its_lines_can_be_stepped_through() {
    let said = dialogue("win-0a4937c597", "more\nb7\nmore\nline 1\n\nline 9\n");
    for part in [
        "Nothing has been explained yet",
        "Best play after b7",
        "Tested by solving again",
        "Why: point 1 of",
        "numbered 1 to",
    ] {
        assert!(said.contains(part), "no {part:?} in {said}");
    }
}

#[test]
fn in_a_lesson_the_authors_note_stands_alone_and_a_pick_has_hints() {
    let said =
        User::new().typing("skip\nskip\nh7\nh1\nmore\n", &["lesson", "unbalanced-edges"]).out;
    let (solved, more) = said.split_once("> more").unwrap();
    assert!(
        solved.contains("Solved.\nThe wedge on h7") && !solved.contains("is a wedge"),
        "{solved}"
    );
    assert!(more.contains("h7 is a wedge"));
    let run = User::new().typing("skip\nhint\nhint\nhint\n", &["lesson", "parity"]);
    run.expect(0, &["Hint 1 of 3: the idea", "one region", "Hint 2 of 3: the area", "The answer:"]);
}

#[test]
fn what_comes_in_both_lines_or_does_not_survive_best_play_is_not_the_reason() {
    for (board, square, bystander) in [
        ("-XXXXX---XXXXXX-XXXXOX-XXXXOOOX-XXXXXXXOXOXXXXXOXXOXXXXOXXXXXXXO O", "h1", "access"),
        ("--XXXXXOX--XOXO--XXOOOOOOXXOOOO--XXXOOO-XXOOXOOOX-OOXX----OOOOO- O", "b2", "stoner-trap"),
        ("-OOOO-X-O-OXOX--OOOOXOOOOOXXOXOO-OXXOOXOXXOXOXOOX-OXXO-O-OOOOOO- O", "f1", "parity"),
        ("--XXXXX-XOOOOX-XXOOOXXXXXOOOOXOXXOXOXXOXXOOXOXXXXOXXXXXX--XXXXOX X", "a8", "swindle"),
        ("win-1e0ac8a01c", "h2", "line-control"),
        ("best-47d2489af3", "g1", "edge-attack"),
        ("defend-c9fddefe90", "h2", "c-square"),
    ] {
        let explained = explain(board, square);
        assert_ne!(names(&explained).first(), Some(&bystander), "{}", words(&explained));
    }
}
