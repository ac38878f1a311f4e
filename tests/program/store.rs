//! The store at its limits: a full disk, and a very long history.

use serde_json::json;

use crate::support::User;

/// Runs a script in which `outflank` has a home on a small file system of its own, and `fill` fills
/// that. Nothing, where none can be mounted.
#[cfg(target_os = "linux")]
fn on_a_small_disk(user: &User, script: &str) -> Option<String> {
    let setup = r#"mkdir disk && mount -t tmpfs -o size=1m none disk || exit 99
        export OUTFLANK_HOME=disk; outflank() { "$0" "$@" 2>&1; echo "status $?"; }
        fill() { cat /dev/zero >disk/filler 2>/dev/null; }"#;
    let script = format!("{setup}\n{script}");
    let mut command = std::process::Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", &script, crate::support::BINARY]);
    let output = command.current_dir(user.home.path()).output().ok()?;
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_progress_is_still_read_and_nothing_is_called_saved() {
    for upgrade in ["", "outflank stats >/dev/null"] {
        let user = User::new();
        user.save("old.sqlite", include_bytes!("../fixtures/progress-6.sqlite"));
        let script = format!(
            r"cp old.sqlite disk/progress.sqlite; {upgrade}
            fill; outflank stats; outflank stats --export
            printf 'd6\nundo\nf6\nsave T\nback\nn\n' | outflank analyse f5
            printf 'add\n1\n' | outflank openings f5f6e6
            rm disk/filler; printf 'save T\n' | outflank analyse f5"
        );
        let Some(printed) = on_a_small_disk(&user, &script) else {
            return eprintln!("skipped: no file system can be mounted here");
        };
        let runs = Vec::from_iter(printed.split("status 0\n"));
        let refusal = "This could not be saved: the disk is full";
        assert!(runs[0].contains("2 tried") && runs[1].contains("Two ways"), "{printed}");
        assert!(
            runs[2].contains(refusal) && runs[2].contains("Leave without saving?"),
            "{printed}"
        );
        assert!(runs[3].contains(refusal) && runs[4].contains("Saved."), "{printed}");
        assert!(!runs[2].contains("Saved.") && !runs[3].contains("Added"), "{printed}");
    }
}

#[test]
fn an_export_that_is_larger_than_any_other_input_is_imported() {
    let attempt = |time: u32| {
        json!({"puzzle": "x".repeat(2000), "identity": "x", "solved": true, "misses": 0, "hints": 0,
            "rating": null, "themes": [], "finished_at": time})
    };
    let attempts = Vec::from_iter((0..17_000).map(attempt));
    let export =
        json!({"format": 1, "attempts": attempts, "lessons": [], "games": [], "best_streak": 0});
    let [first, second] = [User::new(), User::new()];
    first
        .typing(&export.to_string(), &["stats", "--import", "-"])
        .expect(0, &["17000 new attempts"]);
    let exported = first.run(&["stats", "--export"]).out;
    assert!(exported.len() > 32 << 20);
    second.run(&["stats", "--import", &second.save("progress.json", &exported)]).expect(0, &[]);
    assert!(second.run(&["stats", "--export"]).out == exported);
}

#[test]
fn an_export_is_imported_as_a_windows_shell_saves_it() {
    let user = User::new();
    let text = format!("\u{feff}{}\r\n", include_str!("../fixtures/progress-1.json"));
    let file =
        user.save("progress.json", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    user.run(&["stats", "--import", &file]).expect(0, &["2 new attempts and 1 game"]);
}
