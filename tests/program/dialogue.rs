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

#[test]
fn the_editors_questions_do_not_swallow_commands() {
    let user = User::new();
    let script = "goal corner\ngoal leave 5\nsave\nhelp\nback\nsave as mine\nmirror\nsave\ny\ny\n";
    let said = ["unknown goal", "Goal: leave 5", "take the suggestion", "Overwrite", "mine.toml"];
    user.typing(script, &["edit", "rulebook-2"]).expect(0, &said);
    let list = user.run(&["list"]).expect(0, &[]).out;
    assert_eq!(
        list.matches("Two bad choices").count(),
        2,
        "one copy is saved beside the shipped one"
    );
}

#[test]
fn quitting_the_editor_asks_about_unsaved_work_from_anywhere_inside_it() {
    for inside in ["", "title\n", "repair\n", "undo\nmirror\ntry\n"] {
        let script = format!("black a1\n{inside}quit\n");
        User::new().typing(&script, &["edit", "rulebook-2"]).expect(0, &["Leave without saving?"]);
    }
}

#[test]
fn a_game_that_is_stepped_through_names_each_move_and_its_player() {
    let said = ["No mistake of Black's", " 1. Black: f5", "\"9\" is not"];
    User::new().typing("step\nback\nf5\nstep\n1\n9\n", &["play", "--level", "1"]).expect(0, &said);
}

#[test]
fn back_leaves_a_line_at_its_start() {
    let script = "b7\nline 1\nback\nback\nhint\n";
    User::new().typing(script, &["puzzle", "rulebook-2"]).expect(1, &["Hint 1 of 3"]);
}

#[test]
fn a_typed_game_is_not_named_after_its_argument() {
    for args in [
        &["edit", "f5d6", "--plain"][..],
        &["solve", "f5d6", "--goal", "leave 9"],
        &["solve", "f5d6", "--estimate", "--nodes", "1000"],
    ] {
        let run = User::new().run(args);
        assert!(run.out.contains("Your position"), "{args:?}: {}", run.out);
        assert!(!run.out.contains("argument"), "{args:?}: {}", run.out);
    }
}

#[test]
fn the_home_menu_names_a_puzzle_file_that_cannot_be_read() {
    let user = User::new();
    user.save("puzzles/broken.toml", "board = 3");
    user.typing("practise\nall puzzles\n", &["--plain"])
        .expect(0, &["broken.toml cannot be read", "broken.toml:1"]);
}
