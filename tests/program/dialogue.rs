//! The line dialogue.

use crate::support::User;

#[test]
fn a_puzzle_with_a_miss_a_hint_and_another_defence() {
    let typed = "a1\nb7\nhint\ncompare\nb1\na1\ndefence\nh1\nexplore\nundo\nback\n";
    let run = User::new().typing(typed, &["puzzle", "rulebook-2", "--plain"]).expect(0, &[]);
    insta::assert_snapshot!(run.out);
}

#[test]
fn input_that_ends_first_is_status_1() {
    User::new().typing("h5\n", &["puzzle", "rulebook-1"]).expect(1, &["h5 is right"]);
}

#[test]
fn the_puzzles_follow_one_another() {
    let typed = "H5\r\nH1\r\nnext\r\nb1\r\nquit\r\n";
    User::new()
        .typing(typed, &["puzzle", "--plain"])
        .expect(1, &["the corner h1 is yours", "b1 is right"]);
}

#[test]
fn an_unsolvable_puzzle_is_refused() {
    User::new().run(&["puzzle", "f5", "--goal", "corner in 2"]).expect(2, &["cannot be forced"]);
}

#[test]
fn no_escape_gets_through_a_title_or_a_typed_line() {
    let user = User::new();
    let file =
        user.save("a.toml", "title = \"\\u001b]0;x\\u0007\"\nmoves = \"f5\"\ngoal = \"leave 9\"");
    let run = user.typing("\x1b[2J\n", &["puzzle", &file]).expect(1, &["?]0;x?"]);
    assert!(!run.out.contains(['\x1b', '\x07']));
}
