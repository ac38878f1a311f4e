//! The commands that the docs show print what the docs say.

use std::fs;

use crate::support::User;

/// The contents of each fenced block of one language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

fn arguments(command: &str) -> Vec<&str> {
    let parts = command.split('"').enumerate();
    parts
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

/// A page's first TOML block is saved as `example.toml` for its commands to use.
#[test]
fn each_line_shown_under_a_command_is_printed_by_it() {
    let mut commands = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|ending| ending != "md") {
            continue;
        }
        let page = fs::read_to_string(path).unwrap();
        let user = User::new();
        if let Some(example) = blocks(&page, "toml").next() {
            user.save("example.toml", example);
        }
        for session in
            blocks(&page, "console").flat_map(|block| block.split("\n$ outflank ").skip(1))
        {
            let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
            let run = user.run(&arguments(command));
            assert_ne!(run.status, 2, "{command}: {}", run.err);
            for line in shown.lines().filter(|line| line.trim() != "...") {
                assert!(
                    run.out.contains(line),
                    "`{command}` did not print {line:?} in\n{}",
                    run.out
                );
            }
            commands += 1;
        }
    }
    assert!(commands >= 2);
}
