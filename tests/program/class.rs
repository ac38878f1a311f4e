//! No pupil gets another's mark, and no exercise another's.

use serde_json::{Value, json};

use crate::{
    brought::brought,
    support::{DIAGRAM_4, User},
};

const LESSON: &str = "id = 'own'\ntitle = 'T'\n\
    [[step]]\nkind = 'count'\ntext = 'Discs?'\ncount = 'count discs black'\n\
    [[step]]\nkind = 'count'\ntext = 'Moves?'\ncount = 'count moves'\n";

/// As a page writes it.
fn result(version: u8, name: &str, marks: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let check = marks.bytes().fold(0x811c_9dc5, mix) >> 12;
    format!("outflank result {version} ({name}) {marks} end {check:05x}\n")
}

/// The codes of a page's exercises.
fn codes(page: &str, kind: &str) -> Vec<String> {
    let key = format!("\"{kind}\":\"");
    let after = page.split(&key).skip(1).map(|rest| rest.split('"').next());
    after.flatten().map(String::from).collect()
}

fn page_of(user: &User, inputs: &[&str]) -> String {
    user.run(&[&["convert"], inputs, &["--to", "html"]].concat()).out
}

fn column(cells: &[Value], field: &str) -> Value {
    cells.iter().map(|cell| cell[field].clone()).collect()
}

#[test]
fn two_puzzles_with_one_short_code_are_told_apart_or_else_not_credited() {
    let user = User::new();
    let set = ["corner-f9dd1c5244", "corner-e550fa234b"];
    let page = page_of(&user, &set);
    let class = |result: String| user.run(&["class", set[0], set[1], &result, "--json"]);
    let new = class(result(2, "Ann", &format!("{}+0.0", codes(&page, "long")[1])));
    assert_eq!(column(&new.expect(0, &[]).objects(), "solved"), json!([false, true]));
    let old = class(result(1, "Ann", &format!("{}+0.0", codes(&page, "short")[1])));
    assert_eq!(
        column(&old.expect(0, &["fits 1 and 2"]).objects(), "solved"),
        json!([false, false])
    );
}

#[test]
fn a_mark_stays_with_its_step_when_another_is_deleted() {
    let user = User::new();
    let codes = codes(&page_of(&user, &[&user.save("own.toml", LESSON)]), "long");
    let marks = result(2, "Ann", &format!("{}+0.0 {}-3.0", codes[0], codes[1]));
    let parts = Vec::from_iter(LESSON.split("[[step]]"));
    let shorter = user.save("own.toml", format!("{}[[step]]{}", parts[0], parts[2]));
    let cell =
        user.run(&["class", &shorter, &marks, "--json"]).expect(0, &["does not have"]).object();
    assert_eq!(json!([cell["solved"], cell["misses"]]), json!([false, 3]));
}

#[test]
fn a_later_result_replaces_an_earlier_one_and_a_namesake_does_not() {
    let user = User::new();
    let pack = brought("class-pack.toml");
    user.run(&["class", &pack, &brought("two-pupils-one-name.txt")])
        .expect(0, &["Anna      +  +  x", "Anna (2)  x  x  +"]);
    let [early, late] = ["1b4f4-1.0", "1b4f4+2.1 c5270+0.0"].map(|marks| result(1, "Ann", marks));
    for both in [early.clone() + &late, late + &early] {
        user.typing(&both, &["class", &pack, "-"]).expect(0, &["Ann 2m1h    +", "handed in again"]);
    }
    let long = |last| result(1, &format!("Alexandra Konstantinou {last}"), "1b4f4+0.0");
    user.typing(&(long("A") + &long("B")), &["class", &pack, "-"]).expect(0, &["nou A ", "nou B "]);
}

#[test]
fn exports_with_one_file_name_are_of_as_many_pupils() {
    let teacher = User::new();
    for (folder, typed) in [("ann", "hint\nb1\na1\n"), ("bob", "b7\nhint\nb1\na1\n")] {
        let pupil = User::new();
        pupil.typing("hint\n", &["puzzle", "rulebook-2"]);
        pupil.typing(typed, &["puzzle", "rulebook-2"]).expect(0, &[]);
        teacher.save(&format!("in/{folder}/progress.json"), pupil.run(&["stats", "--export"]).out);
    }
    let cells = teacher.run(&["class", "rulebook-2", "in", "--json"]).expect(0, &[]).objects();
    assert_eq!(column(&cells, "pupil"), json!(["in/ann/progress", "in/bob/progress"]));
    assert_eq!([column(&cells, "misses"), column(&cells, "hints")], [json!([0, 1]), json!([1, 1])]);
}

#[test]
fn an_export_may_be_larger_than_any_other_text() {
    let user = User::new();
    user.typing("b1\na1\n", &["puzzle", "rulebook-2"]).expect(0, &[]);
    let padding = " ".repeat(33 << 20);
    let export = user.save("ann.json", user.run(&["stats", "--export"]).out + &padding);
    let cell = user.run(&["class", "rulebook-2", &export, "--json"]).expect(0, &[]).object();
    assert_eq!(cell["solved"], true);
    let other = user.save("bob.txt", padding);
    user.run(&["class", "rulebook-2", &other]).expect(2, &["larger than 32 MB"]);
}

#[test]
fn a_saved_mail_is_read_and_so_is_every_version_of_a_result() {
    let user = User::new();
    let args = ["class", &brought("class-pack.toml"), &brought("saved-mail.eml"), "--json"];
    let cells = user.run(&args).expect(0, &[]).objects();
    assert_eq!(
        cells.iter().filter(|cell| cell["pupil"] == "Bíró Réka" && cell["solved"] == true).count(),
        5
    );
    for result in
        [include_str!("../fixtures/result-1.txt"), include_str!("../fixtures/result-2.txt")]
    {
        user.run(&["class", "rulebook-1", "rulebook-2", result])
            .expect(0, &["Zoë O'Neil 1m1h    x"]);
    }
}

#[test]
fn a_page_keeps_the_numbers_of_its_set_and_names_no_file() {
    let user = User::new();
    let hopeless = user.save("hopeless.toml", "moves = 'f5'\ngoal = 'corner in 1'");
    let untitled = user.save("private/for-bob.txt", format!("{DIAGRAM_4}\nGoal: corner in 2"));
    let page = page_of(&user, &[&hopeless, &untitled]);
    assert!(
        page.contains("<h3>2. </h3>") && page.contains("Puzzle 2") && !page.contains("for-bob")
    );
    let marks = result(2, "Ann", &format!("{}+0.0", codes(&page, "long")[0]));
    user.run(&["class", &hopeless, &untitled, &marks]).expect(0, &["1  2", "Ann  .  +"]);
}

#[test]
fn no_pupil_is_lost_in_a_mailbox_or_a_forwarded_mail() {
    let mail = |kind: &str, name| {
        let body = result(1, name, "1b4f4+0.0").replace("end", "e=\nnd");
        format!(
            "Content-Type: {kind}; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n{body}"
        )
    };
    let forwarded = format!(
        "Content-Type: multipart/mixed; boundary=b\n\n--b\n{}--b\nContent-Type: message/rfc822\n\n{}--b--\n",
        mail("text/plain", "Bob"),
        mail("text/html", "Zo=C3=AB"),
    );
    let mailbox = format!("From a\n{}\nFrom b\n{forwarded}", mail("text/plain", "Ann"));
    let run = User::new().typing(&mailbox, &["class", "rulebook-1", "-", "--json"]).expect(0, &[]);
    assert_eq!(column(&run.objects(), "pupil"), json!(["Ann", "Bob", "Zoë"]));
}

#[test]
fn the_idea_that_was_missed_is_the_one_on_the_answer_sheet_whatever_the_file_declares() {
    let user = User::new();
    let text = format!("board = '{DIAGRAM_4}'\ngoal = 'corner in 2'\nthemes = ['parity']");
    let puzzle = user.save("own.toml", text);
    let page = page_of(&user, &[&puzzle, "--answers"]);
    let (_, answers) = page.split_once("id=\"answers\"").unwrap();
    let idea = answers.split("Idea: ").nth(1).unwrap().split('.').next().unwrap();
    let marks = result(2, "Ann", &format!("{}-1.0", codes(&page, "long")[0]));
    let table = user.run(&["class", &puzzle, &marks]).expect(0, &[]).out.to_lowercase();
    assert!(table.contains(&format!("{}: missed in 1", idea.to_lowercase())), "{idea}\n{table}");
    assert!(!table.contains("parity"), "{table}");
}

#[cfg(unix)]
#[test]
fn each_input_is_read_once_so_it_can_be_a_pipe() {
    let user = User::new();
    let marks = result(1, "Ann", "1b4f4+0.0 c5270-1.0");
    let second = user.run(&["convert", "rulebook-2", "--to", "toml"]).out;
    user.typing(&second, &["class", "rulebook-1", "/dev/stdin", &marks]).expect(0, &["Ann  +  x"]);
    let bob = result(1, "Bob", "1b4f4-1.0");
    user.typing(&marks, &["class", "rulebook-1", "rulebook-2", "/dev/stdin", &bob])
        .expect(0, &["Ann  +  x", "Bob  x  ."]);
}
