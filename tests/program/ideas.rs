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
fn what_happens_on_the_board_comes_first_and_then_its_name() {
    for (id, square, start) in [
        (
            "corner-e2fbbac4ef",
            "g7",
            "g7 attacks White's unbalanced bottom edge. If White takes the corner h8, you wedge in at g8,",
        ),
        (
            "win-0a4937c597",
            "b7",
            "b7 leaves White no disc on the diagonal from a8 to h1, so White's g2 flips nothing along",
        ),
        (
            "win-57a1f20b67",
            "a2",
            "a2 opens a region where White could not play: it could wait in reserve.",
        ),
        (
            "win-cca51e751f",
            "g1",
            "g1 flips f2, so your g2 flips nothing along the second row: the order matters.",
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
        "squares": ["f2", "g1", "g2"], "line": ["g1"],
        "cause": {"kind": "flip", "squares": ["f2"], "discs": 4},
    });
    let explained = explain("win-cca51e751f", "g1");
    assert_eq!(explained["ideas"][0], expected);
    let judged = ["best", "loss", "exact"].map(|field| &explained[field]);
    assert_eq!(judged, [&json!(["g2"]), &json!(4), &json!(true)]);
}

#[test]
fn a_move_is_compared_with_any_other_that_is_legal() {
    let user = User::new();
    let game = "e6f6f5f4e3c5g6f3g5g3d3e2c4c3b5b6";
    let versus = |other| user.run(&["explain", game, "b3", "--versus", other, "--json"]);
    assert_eq!(versus("d2").expect(0, &[]).object()["ideas"][0]["versus"], "d2");
    versus("b3").expect(2, &["names the move itself"]);
    versus("a1").expect(2, &["Black can play"]);
}

#[test]
fn explain_and_review_give_a_move_one_judgement() {
    // The last move is made with 21 squares empty.
    let game = "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";
    let reviewed = last_move_reviewed(game);
    let explained = explain(&game[..game.len() - 2], "a5");
    assert_eq!(explained["exact"], true);
    for field in ["best", "loss", "exact", "line"] {
        assert_eq!(explained[field], reviewed[field], "{field}");
    }
}

#[test]
fn once_a_puzzle_is_solved_any_other_move_can_be_asked_about() {
    let said = dialogue("rulebook-5", "e8\nversus\ng7\nh7\nh8\n");
    assert!(!said.contains("Why not"), "{said}");
    let said = dialogue("win-0a4937c597", "b7\nversus\nc1\n");
    assert!(
        said.contains("Why not another move?") && said.contains("c1 loses by 34; b7 wins by 10"),
        "{said}"
    );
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
        said.contains("an edge disc next to an empty corner") && !said.contains("safe"),
        "{said}"
    );
    let said = dialogue("corner-a01ab4a69c", "hint\n");
    assert!(said.contains("one safe move (f1)") && !said.contains("no safe"), "{said}");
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
    assert_eq!(last["ideas"][0]["line"][1], "g8", "{last}");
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
fn a_move_that_lets_the_gap_be_filled_is_refuted_by_that() {
    let said = User::new().typing("skip\nskip\nc7\n", &["lesson", "unbalanced-edges"]).out;
    assert!(said.contains("a gap of one square") && said.contains("After White h7:"), "{said}");
}

#[test]
fn what_is_not_understood_gets_two_lines_and_no_lesson() {
    let board = "XOOOOOOXXXXXOXOXXXXOXXOX-XOXXOO--OOXXOO-OOOXOOOX--OOOOXX--OXXXXX X";
    let explained = explain(board, "b8");
    assert!(names(&explained).is_empty() && words(&explained).starts_with("No single cause"));
    assert_eq!(explained["more"].as_array().unwrap().len(), 2);
    assert!(!dialogue(board, "b8\n").contains("outflank lesson"));
}

#[test]
fn a_reply_that_is_only_supposed_is_not_the_best_play() {
    let explained = explain("best-3cf8be9f6e", "b2");
    assert_ne!(explained["line"][0], "b1");
    assert_ne!(explained["ideas"][0]["line"][1], "b1");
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
    let said = dialogue("win-0a4937c597", "more\nb7\nmore\nline 9\nline 1\n");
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
    assert!(more.contains("h7 wedges in"));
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
        ("defend-c9fddefe90", "h2", "c-square"),
        ("win-1dfcd0d618", "a6", "swindle"),
        ("win-0f0a0e0a49", "b2", "diagonal-control"),
        ("win-a710f87649", "g8", "sacrifice"),
        ("win-5ca2de45e2", "h7", "parity"),
    ] {
        let explained = explain(board, square);
        assert_ne!(names(&explained).first(), Some(&bystander), "{}", words(&explained));
    }
    // g1 attacks the top edge, but White also gets a1 after g8.
    let run = User::new().run(&["explain", "best-47d2489af3", "g1", "--versus", "g8", "--json"]);
    assert_eq!(names(&run.expect(0, &[]).object())[0], "access");
}

#[test]
fn a_list_of_some_flips_says_so_and_a_tempo_is_lost_by_the_side_that_has_to_move() {
    let user = User::new();
    user.run(&["explain", "rulebook-2", "h4"]).expect(0, &["h4 flips f4 and g3, among others"]);
    user.run(&["explain", "Midgame 1390", "e3"]).expect(0, &["plays f7: that loses a tempo"]);
}
