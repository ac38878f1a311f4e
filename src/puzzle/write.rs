//! Puzzles as TOML.

use toml::Value;

use super::{Puzzle, ThemeName, file};
use crate::notation::{diagram, transcript};

/// The keys of a puzzle in the order of a new file, each with its value if it has one.
pub(super) fn fields(puzzle: &Puzzle) -> [(&'static str, Option<Value>); 14] {
    let position = puzzle.position();
    let text = |text: &Option<String>| text.as_deref().map(Value::from);
    let lines = Some(puzzle.solution.to_string()).filter(|lines| !lines.is_empty());
    let themes = Vec::from_iter(puzzle.themes.iter().map(ThemeName::as_str));
    [
        ("id", text(&puzzle.id)),
        ("title", text(&puzzle.title)),
        ("goal", puzzle.goal.map(|goal| goal.to_string().into())),
        ("to_move", Some(position.to_move().keyword().into())),
        ("board", Some(format!("{}\n", diagram::write(position)).into())),
        ("moves", puzzle.proof_game().map(|game| transcript::write(game).into())),
        ("solution", lines.map(Value::from)),
        ("solutions", (puzzle.solutions != 1).then(|| (puzzle.solutions as i64).into())),
        ("themes", (!themes.is_empty()).then(|| themes.into())),
        ("rating", puzzle.rating.map(|rating| i64::from(rating).into())),
        ("hint", text(&puzzle.hint)),
        ("notes", text(&puzzle.notes)),
        ("author", text(&puzzle.author)),
        ("source", text(&puzzle.source)),
    ]
}

/// The line that opens every file.
pub(crate) fn format_line() -> String {
    format!("format = {}", file::FORMAT)
}

/// A puzzle's keys, to follow the format line or a `[[puzzle]]` line.
pub(crate) fn to_toml(puzzle: &Puzzle) -> String {
    spelt_by(puzzle, spelling)
}

/// Most texts need no escapes, and the general writer takes long to find that out.
fn spelling(value: &Value) -> String {
    let is_plain = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~') && !b"\"\\".contains(&byte))
    };
    match value {
        Value::String(text) if is_plain(text) && text.contains('\n') => {
            format!("\"\"\"\n{text}\"\"\"")
        }
        Value::String(text) if is_plain(text) => format!("\"{text}\""),
        _ => value.to_string(),
    }
}

pub(super) fn spelt_by(puzzle: &Puzzle, spelling: impl Fn(&Value) -> String) -> String {
    let line =
        |(name, value): (&str, Option<Value>)| Some(format!("{name} = {}\n", spelling(&value?)));
    fields(puzzle).into_iter().filter_map(line).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_quick_spelling_is_the_general_one(text in "[a \n'\"\\\\\t~é]{0,6}") {
            let value = Value::from(text);
            prop_assert_eq!(spelling(&value), value.to_string());
        }
    }
}
