//! What an author writes about a puzzle, as text to edit and back again.

use crate::{
    coach::Theme,
    message::{Detail, EditorMessage, Message},
    notation::one_line_of,
    puzzle::{AuthorsLines, Puzzle, ThemeName},
};

/// On one line.
pub(super) fn text_of(detail: Detail, puzzle: &Puzzle) -> String {
    let line = |text: &Option<String>| one_line_of(text.as_deref().unwrap_or_default());
    match detail {
        Detail::Solution => puzzle.solution.to_string(),
        Detail::Keys => puzzle.solutions.to_string(),
        Detail::Hint => line(&puzzle.hint),
        Detail::Notes => line(&puzzle.notes),
        Detail::Themes => Vec::from_iter(puzzle.themes.iter().map(ThemeName::as_str)).join(", "),
        Detail::Author => line(&puzzle.author),
    }
}

/// The puzzle with a detail as it was typed, or why that cannot be read.
pub(super) fn with(detail: Detail, typed: &str, mut puzzle: Puzzle) -> Result<Puzzle, Message> {
    let typed = one_line_of(typed);
    // Notes keep their paragraphs, unless they are changed.
    if typed == text_of(detail, &puzzle) {
        return Ok(puzzle);
    }
    let text = Some(typed.clone()).filter(|text| !text.is_empty());
    match detail {
        Detail::Solution => {
            puzzle.solution =
                AuthorsLines::read(&typed).map_err(|fault| Message::Verbatim(fault.cause))?;
            puzzle.solutions = puzzle.solutions.max(puzzle.solution.keys().len());
        }
        Detail::Keys => {
            let count = typed.parse().ok().filter(|count| (1..=60).contains(count));
            puzzle.solutions = count.ok_or(EditorMessage::BadCount)?;
        }
        Detail::Hint => puzzle.hint = text,
        Detail::Notes => puzzle.notes = text,
        Detail::Author => puzzle.author = text,
        Detail::Themes => {
            let names = typed.split(',').map(str::trim).filter(|name| !name.is_empty());
            let theme =
                |name: &str| Theme::spelt(name).map_or_else(|| name.to_owned().into(), Into::into);
            puzzle.themes = names.map(theme).collect();
        }
    }
    Ok(puzzle)
}
