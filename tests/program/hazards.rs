//! Kills, full disks, little memory and hopeless searches.
#![cfg(unix)]

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::support::{BINARY, DIAGRAM_4, User};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The program with pipes for its streams. It is killed when this is dropped.
struct Running {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Running {
    fn start(user: &User, args: &[&str]) -> Running {
        let mut command = Command::new(BINARY);
        command.args(args).env("OUTFLANK_HOME", user.home.path()).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let streams: [Box<dyn Read + Send>; 2] =
            [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
        for stream in streams {
            let sender = sender.clone();
            let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
            thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        }
        Running { child, lines }
    }

    fn types(&mut self, text: &str) -> &mut Running {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Running {
        while !self.lines.recv_timeout(PATIENCE).expect(text).contains(text) {}
        self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_miss_or_a_hint_outlives_a_kill() {
    for (typed, answer) in [("c8\n", "c8 does not work"), ("hint\n", "Hint 1")] {
        let user = User::new();
        Running::start(&user, &["puzzle", "rulebook-diagram-4"]).types(typed).says(answer);
        let stats = user.run(&["stats", "--json"]).object();
        assert_eq!([&stats["attempts"], &stats["solved"]], [1, 0]);
    }
}

#[test]
fn a_save_on_a_full_disk_says_so_and_leaves_the_file_whole() {
    let user = User::new();
    let text = format!("{}board = '{DIAGRAM_4}'\n", "# padding\n".repeat(400));
    let path = user.save("puzzles/p.toml", &text);
    let run = user.limited("trap '' XFSZ; ulimit -f 2", "title T\nsave p\nyes\n", &["edit", &path]);
    assert!(
        !run.expect(0, &["was not saved", "The changes were not saved"]).out.contains("Saved in")
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    assert_eq!(fs::read_dir(user.home.path().join("puzzles")).unwrap().count(), 1);

    user.typing("h5\nh8\n", &["puzzle", "rulebook-1"]).expect(0, &[]);
    let run = user.limited("trap '' XFSZ; ulimit -f 2", "hint\n", &["puzzle", "rulebook-2"]);
    run.expect(1, &["Progress is not being saved", "Hint 1"]);
    assert_eq!(user.run(&["stats", "--json"]).object()["attempts"], 1);
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_pack_takes_under_a_gigabyte_and_hides_no_other_puzzle() {
    let user = User::new();
    let pack = user.save("puzzles/a.toml", "[[puzzle]]\nmoves=\"\"\n".repeat(1_600_000));
    user.save("puzzles/mine.toml", format!("board = '{DIAGRAM_4}'\ngoal = 'corner in 2'"));
    let run = |args: &[&str]| user.limited("ulimit -v 1048576", "", args);
    run(&["solve", "mine"]).expect(0, &["e8"]);
    run(&["check", &pack]).expect(2, &["more than 250000 records"]);
    let list = user.save("list.toml", format!("themes = [{}]", "{a.b.c=1},".repeat(3_000_000)));
    run(&["check", &list]).expect(2, &["over 500000 keys"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_score_table_shrinks_to_the_memory_that_there_is() {
    let args = ["solve", "f5", "--table", "4000", "--threads", "1", "--timeout", "0.2"];
    User::new().limited("ulimit -v 300000", "", &args).expect(3, &[]);
}

#[test]
fn a_hopeless_step_can_be_skipped_and_hides_no_other() {
    let user = User::new();
    let step = |text| format!("[[step]]\nkind = 'show'\nmoves = 'f5'\ntext = '{text}'\n");
    let lesson = user.save(
        "l.toml",
        format!("title = 'T'\n{}{}", step("{score black}"), step("The next step.")),
    );
    user.typing("\n", &["lesson", &lesson])
        .expect(0, &["l.toml:2: this step needs a long search", "The next step."]);
    let verdict =
        user.run(&["check", &lesson, "--timeout", "0.2", "--json"]).expect(3, &[]).object();
    assert_eq!(verdict["failures"].as_array().unwrap().len(), 1);
}

#[test]
fn mining_ends_at_its_count_its_time_or_an_impossible_goal() {
    let user = User::new();
    user.run(&["mine", "--goal", "d4 in 1"]).expect(2, &["d4 has a disc from the start"]);
    user.run(&["mine", "--goal", "leave 60", "--timeout", "0.3"]).expect(3, &["Out of time"]);

    let games = user.run(&["list", "--goal", "win", "--json"]).expect(0, &[]).out;
    let file = user.save("games.json", games);
    let pack = user.run(&["mine", &file, "--goal", "corner in 1", "--count", "2"]).expect(0, &[]);
    assert_eq!(pack.out.matches("[[puzzle]]").count(), 2);
    user.run(&["mine", &file, "--goal", "win", "--timeout", "0"]).expect(3, &["Out of time"]);
}

#[test]
fn a_watch_outlives_its_folder() {
    for watched in ["ideas/week", "ideas/week/p.toml"] {
        let user = User::new();
        let idea = |id: &str| format!("id = '{id}'\nboard = '{DIAGRAM_4}'\ngoal = 'corner in 2'");
        user.save("ideas/week/p.toml", idea("First"));
        let place = |name: &str| user.home.path().join(name);
        let mut watch =
            Running::start(&user, &["check", "--watch", place(watched).to_str().unwrap()]);
        watch.says("First");
        fs::rename(place("ideas"), place("old")).unwrap();
        watch.says("no such file");
        user.save("new/week/p.toml", idea("Second"));
        fs::rename(place("new"), place("ideas")).unwrap();
        watch.says("Second");
        user.save("ideas/week/p.toml", idea("Third"));
        watch.says("Third");
    }
}

#[test]
fn an_escape_in_the_name_of_the_home_is_never_printed() {
    let user = User::new();
    let home = format!("export OUTFLANK_HOME='{}/a\x1b[2Jb'", user.home.path().display());
    let retry = ["review", "e6f4c3c6c4d6f6b4b3g6a5a2e3", "--retry", "--time", "0.2"];
    let saved = user.limited(&home, "", &retry);
    user.save("a\x1b[2Jb/puzzles/mistakes.toml", "broken");
    user.save("a\x1b[2Jb/progress.sqlite", "broken, and long enough to be noticed");
    for run in [saved, user.limited(&home, "", &retry), user.limited(&home, "", &["stats"])] {
        let printed = run.out + &run.err;
        assert!(printed.contains("a?[2Jb") && !printed.contains('\x1b'), "{printed}");
    }
}
