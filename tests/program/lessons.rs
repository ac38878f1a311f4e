//! `lesson`, `list --lessons`, and `check` on lessons.

use crate::support::User;

const LESSON: &str = include_str!("../fixtures/lesson-1.toml");

#[test]
fn the_shipped_course_checks() {
    let user = User::new();
    let verdicts = user
        .run(&["check", concat!(env!("CARGO_MANIFEST_DIR"), "/lessons"), "--json"])
        .expect(0, &[])
        .objects();
    let listed = user.run(&["list", "--lessons", "--json"]).expect(0, &[]).objects();
    let counts = |objects: &[serde_json::Value]| {
        Vec::from_iter(
            objects.iter().map(|o| format!("{} {} {}", o["id"], o["steps"], o["exercises"])),
        )
    };
    assert_eq!(counts(&verdicts), counts(&listed));
}

#[test]
fn check_says_which_step_fails_and_why() {
    let user = User::new();
    let file =
        user.save("false.toml", LESSON.replace("count moves white = 1", "count moves white = 2"));
    user.run(&["check", &file])
        .expect(1, &["false.toml:12: step 1", "the left is 1, and the right is 2", "unsound"]);
}

#[test]
fn a_lesson_is_taken_as_a_dialogue_and_resumed() {
    let user = User::new();
    user.save("lessons/mine.toml", LESSON);
    user.typing("\n\nback\nskip\n\nd7\n", &["lesson", "fixture"])
        .expect(0, &["This flips e7.", "After c8:", "Not d7."]);
    let rest =
        user.typing("e7\n\n4\n\ne8\na1\n\nglossary\nc4\n\n", &["lesson", "fixture", "--plain"]);
    let rest = rest.expect(
        0,
        &["step 3 of 6", "Right: 4.", "White had to play b2.", "forced move:", "Remember:"],
    );
    assert!(!rest.out.contains("step 1 of"));
    user.run(&["lesson"]).expect(0, &["Every kind of step (done)"]);
}

#[test]
fn a_damaged_store_does_not_stop_the_player() {
    let user = User::new();
    user.save("progress.sqlite", "not a database at all");
    user.typing("h5\nh8\n", &["puzzle", "rulebook-1"])
        .expect(0, &["Progress is not being saved", "Solved"]);
}
