//! Choosing a set, handing it out, and taking the results in.

use serde_json::json;

use crate::support::{DIAGRAM_4, User};

const RESULT: &str = include_str!("../fixtures/result-1.txt");

fn pack(user: &User) -> String {
    let run = user.run(&["convert", "rulebook-1", "rulebook-2", "rulebook-3", "--to", "toml"]);
    user.save("week.toml", run.expect(0, &[]).out)
}

#[test]
fn thirty_listed_puzzles_make_a_small_page_with_five_sheets() {
    let user = User::new();
    let listed = user
        .run(&["list", "--goal", "corner in 2", "--rating", "1200-", "--count", "30", "--json"])
        .out;
    let page = user.typing(&listed, &["convert", "-", "--to", "html"]).expect(0, &[]);
    assert!(page.out.len() < 500_000 && page.err.is_empty(), "{} {}", page.out.len(), page.err);
    assert_eq!(page.out.matches("class=\"sheet puzzles\"").count(), 5);
    // That one names a kind of element, and is never fetched.
    let text = page.out.replace("http://www.w3.org/2000/svg", "");
    assert!(["sheet answers", "http:", "https:"].iter().all(|part| !text.contains(part)));
}

#[test]
fn the_whole_course_is_under_five_megabytes() {
    let page =
        User::new().run(&["convert", "course", "--to", "html", "--answers"]).expect(0, &[]).out;
    assert!(page.len() < 5_000_000 && page.contains("sheet answers"), "{}", page.len());
    assert_eq!(page.matches("class=\"sheet lesson\"").count(), 36);
}

#[test]
fn what_is_not_proved_is_left_off_the_page_and_the_rest_goes_out() {
    let user = User::new();
    let hopeless = user.save("hopeless.toml", "moves = 'f5'\ngoal = 'corner in 1'");
    let endless = user.save("endless.toml", "moves = 'f5'\ngoal = 'win'");
    user.run(&["convert", &hopeless, "rulebook-1", "--to", "html"])
        .expect(1, &["hopeless.toml:1", "cannot be forced", "</html>"]);
    let run = user
        .run(&["convert", &endless, "--to", "html", "--timeout", "0.05"])
        .expect(3, &["it is left out"]);
    assert_eq!(run.out, "");
    let cooked = user.save("cooked.toml", "moves = 'f5'\ngoal = 'leave 9'");
    user.run(&["convert", &cooked, "--to", "html"]).expect(0, &["the keys are d6, f4 and f6"]);
    user.run(&["class", &user.save("page.html", "<html>"), "-"]).expect(2, &["this is a page"]);
    user.run(&["convert", "rulebook-1", "--to", "svg", "--answers"])
        .expect(2, &["write --to html"]);
}

#[test]
fn a_listed_puzzle_comes_back_whole() {
    let user = User::new();
    let listed = user.run(&["list", "--count", "3", "--json"]).out;
    let piped = user.typing(&listed, &["convert", "-", "--to", "toml"]).expect(0, &["notes = "]);
    assert_eq!(piped.out, std::fs::read_to_string(pack(&user)).unwrap());
}

#[test]
fn pgn_and_diagrams_read_back_as_they_were() {
    let user = User::new();
    let with_a_pass = "[Black \"A \\\"B\\\" C\"]\n\nd3 c3 b3 b2 f5 a3 a1 c1 e3";
    let from_a_board = format!("{}O;b2a1", DIAGRAM_4.strip_suffix('X').unwrap());
    for game in [with_a_pass, &from_a_board, "e6f4e3f6g5d6e7f5c5"] {
        let pgn = user.typing(game, &["convert", "-", "--to", "pgn"]).expect(0, &["[Result "]).out;
        let as_ggf =
            |text: &str| user.typing(text, &["convert", "-", "--to", "ggf"]).expect(0, &[]).out;
        assert_eq!(as_ggf(&pgn.repeat(2)), as_ggf(game).repeat(2), "{pgn}");
    }
    let goals = ["a1 or h1 in 2", "corner in 2 and win", "win by 10", "leave 1"];
    let table = |goal| {
        format!("[[puzzle]]\ntitle = 'White to lose'\nboard = '{DIAGRAM_4}'\ngoal = '{goal}'\n")
    };
    let diagrams =
        user.typing(&goals.map(table).concat(), &["convert", "-", "--to", "diagram"]).out;
    let again = user.typing(&diagrams, &["convert", "-", "--to", "toml"]).expect(0, &[]);
    let lines =
        again.out.lines().filter(|line| line.starts_with("goal") || line.starts_with("to_move"));
    let expected = goals.map(|goal| [format!("goal = \"{goal}\""), "to_move = \"black\"".into()]);
    assert_eq!(Vec::from_iter(lines), expected.concat(), "{diagrams}");
    assert_eq!(again.out.matches("title = \"White to lose\"").count(), goals.len());
}

#[test]
fn a_picture_numbers_its_diagrams_and_wraps_their_captions() {
    let svg = User::new()
        .run(&["convert", "rulebook-1", "rulebook-control", "--to", "svg"])
        .expect(0, &[">1. ", ">2. "])
        .out;
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    assert!(texts.map(str::len).max() <= Some(38) && svg.contains("choice of"), "{svg}");
}

#[test]
fn a_set_is_chosen_by_theme_and_difficulty_and_a_wrong_theme_gets_the_nearest() {
    let user = User::new();
    let wanted = ["--theme", "Wedge", "--rating", "800-1500", "--count", "2"];
    let listed = user.run(&[&["list"], &wanted[..]].concat()).expect(0, &[]).out;
    assert_eq!(listed.lines().filter(|line| line.contains("wedge")).count(), 2);
    let mined = user.run(&[&["mine"], &wanted[..]].concat()).expect(0, &[]).out;
    let checked = user.typing(&mined, &["check", "-", "--json"]).expect(0, &[]).objects();
    assert_eq!(checked.len(), 2);
    for puzzle in checked {
        assert!(puzzle["themes"].as_array().unwrap().contains(&json!("wedge")));
        assert!((800..=1500).contains(&puzzle["rating"].as_u64().unwrap()));
    }
    for command in ["list", "mine", "train"] {
        user.run(&[command, "--theme", "wegde"]).expect(2, &["did you mean wedge?"]);
    }
    user.save("puzzles/own.toml", "moves = 'f5'\nthemes = ['club night']");
    user.run(&["list", "--theme", "club night"]).expect(0, &["own "]);
}

#[test]
fn a_class_counts_results_and_exports_and_reports_the_rest() {
    let [teacher, pupil] = [User::new(), User::new()];
    let pack = pack(&teacher);
    pupil.typing("b7\nb1\na1\n", &["puzzle", "rulebook-2"]).expect(0, &[]);
    teacher.save("in/Bob.json", pupil.run(&["stats", "--export"]).out);
    teacher.save("in/zoe.txt", RESULT);
    teacher.save("in/cut.txt", &RESULT.replace("Zoë", "Cy")[..45]);
    teacher.save("in/letter.txt", "Dear coach");
    let run = teacher
        .run(&["class", &pack, "in", "--json"])
        .expect(2, &["cut.txt:1", "Cy O'Neil is cut off", "letter.txt: there is no result"]);
    let cells = run.objects().into_iter().filter(|cell| cell["tried"] == true);
    let cells =
        cells.map(|cell| json!(["pupil", "id", "solved", "misses", "hints"].map(|key| &cell[key])));
    assert_eq!(
        json!(Vec::from_iter(cells)),
        json!([
            ["Bob", "rulebook-2", true, 1, 0],
            ["Zoë O'Neil", "rulebook-1", true, 1, 1],
            ["Zoë O'Neil", "rulebook-2", false, 1, 0],
        ])
    );
    assert_eq!(run.objects().len(), 6);
    teacher
        .run(&["class", &pack, "in/zoe.txt", "in/Bob.json"])
        .expect(0, &["Zoë O'Neil 1m1h    x    .", "missed most", "missed in 2 of 2 tries"]);
    teacher.run(&["class", "rulebook-5", RESULT.trim()]).expect(2, &["is for another set"]);
    assert!(!teacher.home.path().join("progress.sqlite").exists());
}

#[test]
fn a_seeded_set_spreads_over_its_range_and_its_themes_and_leaves_out_earlier_sets() {
    let user = User::new();
    let set = |more: &[&str]| {
        let wish = [
            "list", "--theme", "wedge", "--theme", "parity", "--rating", "800-1200", "--count",
            "12", "--json",
        ];
        user.run(&[&wish, more].concat()).expect(0, &[])
    };
    let first = set(&["--seed", "1"]);
    assert!(first.out == set(&["--seed", "1"]).out && first.out != set(&["--seed", "2"]).out);
    for quarter in [800..900, 900..1000, 1000..1100, 1100..1201] {
        let count = first
            .objects()
            .iter()
            .filter(|own| quarter.contains(&own["rating"].as_u64().unwrap()))
            .count();
        assert!((2..=4).contains(&count), "{quarter:?} has {count}");
    }
    for theme in ["wedge", "parity"] {
        assert!(
            first.objects().iter().filter(|own| own["themes"].to_string().contains(theme)).count()
                >= 6
        );
    }
    // The diagrams have no ids.
    let earlier = user
        .save("sets/week1.txt", user.typing(&first.out, &["convert", "-", "--to", "diagram"]).out);
    let second = set(&["--seed", "1", "--except", &earlier]).objects();
    assert!(second.len() == 12 && second.iter().all(|own| !first.objects().contains(own)));
    user.run(&["list", "--seed", "1", "--except", "week0.toml"]).expect(2, &["week0.toml"]);
}

#[test]
fn the_next_set_is_on_what_the_class_missed() {
    let user = User::new();
    let ids = ["corner-e2fbbac4ef", "win-57a1f20b67"];
    let pack = user.save("week1.toml", user.run(&["convert", ids[0], ids[1], "--to", "toml"]).out);
    user.typing("hint\ng7\n", &["puzzle", ids[0]]);
    let result = user.save("zoe.json", user.run(&["stats", "--export"]).out);
    let next = user
        .run(&["class", &pack, &result, "--next=5"])
        .expect(0, &["Unbalanced edge: missed"])
        .out;
    assert_eq!(
        (next.matches("[[puzzle]]").count(), next.matches("unbalanced-edge").count()),
        (5, 5)
    );
    let missed = user.run(&["convert", ids[0], "--to", "toml"]).out;
    let goal = missed.lines().find(|line| line.starts_with("goal")).unwrap();
    assert_eq!(next.matches(goal).count(), 5, "{next}");
    assert!(!next.contains(ids[0]));
    let week2 = user.save("week2.toml", &next);
    let after =
        user.run(&["class", &pack, &result, "--next", "--except", &week2]).expect(0, &[]).out;
    assert!(next.lines().filter(|line| line.starts_with("id")).all(|id| !after.contains(id)));
}

#[test]
fn a_lesson_takes_any_puzzle_that_is_listed() {
    let user = User::new();
    user.save(
        "puzzles/own.toml",
        format!("id = 'my-trap'\nboard = '{}'", crate::support::DIAGRAM_4),
    );
    let lesson = |id| {
        format!(
            "title = 'Mine'\n[[step]]\nkind = 'play'\npuzzle = '{id}'\ngoal = 'corner in 2'\ntext = 'Win it.'"
        )
    };
    let file = user.save("lessons/mine.toml", lesson("my-trap"));
    user.typing("e8\na1\n", &["lesson", "mine"]).expect(0, &["Solved"]);
    user.run(&["check", &file]).expect(0, &["sound"]);
    user.run(&["check", &user.save("other.toml", lesson("corner-daf586fa75"))])
        .expect(0, &["sound"]);
    user.run(&["lesson", &user.save("typo.toml", lesson("my-trip"))])
        .expect(2, &["did you mean my-trap?"]);
}
