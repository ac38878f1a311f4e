//! An author's solution: a line for each key, and for each variation.

use std::fmt;

use crate::{
    board::{Game, Move, Position, Squares, Symmetry},
    notation::{Fault, transcript},
};

const MOST_LINES: usize = 200;

/// Each line starts from the puzzle's position, and none is empty. The first is the main one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct AuthorsLines(Vec<Vec<Move>>);

impl AuthorsLines {
    pub fn of(lines: impl IntoIterator<Item = Vec<Move>>) -> AuthorsLines {
        AuthorsLines(lines.into_iter().filter(|line| !line.is_empty()).collect())
    }

    pub fn all(&self) -> &[Vec<Move>] {
        &self.0
    }

    pub fn main(&self) -> &[Move] {
        self.0.first().map_or(&[], Vec::as_slice)
    }

    /// The squares that the lines start on.
    pub fn keys(&self) -> Squares {
        self.0.iter().filter_map(|line| line[0].square()).collect()
    }

    pub fn turned(&self, symmetry: Symmetry) -> AuthorsLines {
        let turned = |line: &Vec<Move>| line.iter().map(|played| played.turned(symmetry)).collect();
        AuthorsLines(self.0.iter().map(turned).collect())
    }

    pub fn without(&self, place: usize) -> AuthorsLines {
        let others = self.0.iter().enumerate().filter(|&(at, _)| at != place);
        AuthorsLines::of(others.map(|(_, line)| line.clone()))
    }

    /// As in PGN, brackets hold another way to go on in place of the move before them. `or` starts
    /// another line, from the start or from the place of its brackets.
    pub fn read(text: &str) -> Result<AuthorsLines, Fault> {
        let mut lines = vec![Vec::new()];
        let mut current = Branch { line: 0, shared: 0 };
        // What each open bracket has interrupted.
        let mut outer = Vec::new();
        for (start, piece) in pieces(text) {
            let fault = |cause, help| Fault::new(start..start + piece.len(), cause, help);
            if piece == "(" && lines[current.line].len() == current.shared {
                return Err(fault("this variation follows no move", "write e8 b2 (c2 h1) a1"));
            }
            if piece == ")"
                && let Some(interrupted) = outer.pop()
            {
                current = interrupted;
                continue;
            }
            if lines.len() > MOST_LINES {
                return Err(fault("this solution has over 200 lines", "keep the main ones"));
            }
            match piece {
                "(" => {
                    outer.push(current);
                    let shared = lines[current.line].len() - 1;
                    current = current.fork(shared, &mut lines);
                }
                "or" => current = current.fork(current.shared, &mut lines),
                moves => {
                    let moves =
                        transcript::read_moves(moves).map_err(|fault| fault.shifted(start))?;
                    lines[current.line].extend(moves);
                }
            }
        }
        if !outer.is_empty() {
            return Err(Fault::new(0..text.len(), "a bracket is never closed", "add a )"));
        }
        Ok(AuthorsLines::of(lines))
    }

    /// A list is one line with an item for each move, unless it reads better as a line for each item.
    pub fn read_list(
        items: &[String],
        position: Position,
        intended_keys: usize,
    ) -> Result<AuthorsLines, Fault> {
        let joined = AuthorsLines::read(&items.join(" "))?;
        let Ok(apart) = AuthorsLines::read(&items.join(" or ")) else { return Ok(joined) };
        let is_a_legal_line = is_legal(joined.main(), position);
        let has_one_for_each_key = items.len() == intended_keys;
        let all_can_start = apart.0.iter().all(|line| is_legal(&line[..1], position));
        let are_apart = if is_a_legal_line {
            has_one_for_each_key && all_can_start
        } else {
            has_one_for_each_key || all_can_start
        };
        Ok(if are_apart { apart } else { joined })
    }
}

impl From<Vec<Move>> for AuthorsLines {
    fn from(line: Vec<Move>) -> AuthorsLines {
        AuthorsLines::of([line])
    }
}

/// As `read` takes it.
impl fmt::Display for AuthorsLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.iter().map(|line| transcript::write_line(line));
        f.write_str(&Vec::from_iter(lines).join(" or "))
    }
}

/// A line that is being read.
#[derive(Clone, Copy)]
struct Branch {
    /// Its place among the lines.
    line: usize,
    /// How many turns it took over from another line.
    shared: usize,
}

impl Branch {
    /// Adds a line that starts with so many turns of this one.
    fn fork(self, shared: usize, lines: &mut Vec<Vec<Move>>) -> Branch {
        lines.push(lines[self.line][..shared].to_vec());
        Branch { line: lines.len() - 1, shared }
    }
}

fn is_legal(line: &[Move], position: Position) -> bool {
    transcript::play_text(&mut Game::new(position), &transcript::write_line(line)).is_ok()
}

/// The brackets of variations, each `or`, and the texts between them, each with its place.
fn pieces(text: &str) -> Vec<(usize, &str)> {
    let mut marks = Vec::new();
    let mut depth = 0;
    for (at, glyph) in text.char_indices() {
        let (before, rest) = text.split_at(at);
        let is_apart = |next: Option<char>| next.is_none_or(|next| !next.is_alphanumeric());
        let inside = || rest.split(')').next().unwrap_or_default();
        // Brackets also stand round results and after the numbers of moves.
        if glyph == '(' && transcript::count_squares(inside()) > 0 {
            depth += 1;
            marks.push(at..at + 1);
        } else if glyph == ')' && depth > 0 {
            depth -= 1;
            marks.push(at..at + 1);
        } else if rest.starts_with("or")
            && is_apart(before.chars().next_back())
            && is_apart(rest[2..].chars().next())
        {
            marks.push(at..at + 2);
        }
    }
    let mut pieces = Vec::new();
    let mut from = 0;
    for mark in marks {
        pieces.extend([(from, &text[from..mark.start]), (mark.start, &text[mark.clone()])]);
        from = mark.end;
    }
    pieces.push((from, &text[from..]));
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::game;

    #[test]
    fn variations_and_further_keys_become_whole_lines() {
        for (written, lines) in [
            ("1) e8 b2 2) a1 (40-24)", "e8 b2 a1"),
            ("d1 or a5", "d1 or a5"),
            ("e8 b2 (c2 h1 or g2 h1) a1", "e8 b2 a1 or e8 c2 h1 or e8 g2 h1"),
            ("e8 b2 ( c2 h1 (a8) ) (g7 h8) a1", "e8 b2 a1 or e8 c2 h1 or e8 c2 a8 or e8 g7 h8"),
        ] {
            let read = AuthorsLines::read(written).unwrap();
            assert_eq!(read.to_string(), lines);
            assert_eq!(AuthorsLines::read(lines), Ok(read));
        }
        for broken in ["(e8) a1", "e8 b2 (c2 h1", "e8 b2 (c2 z9)"] {
            assert!(AuthorsLines::read(broken).is_err(), "{broken}");
        }
    }

    #[test]
    fn a_list_is_one_line_unless_its_items_are_keys() {
        // Black can play c3 and c5, and White could answer c3 with d3, or c5 with b6 or f4.
        let position = game("f5d6").position();
        let read = |items: &[&str], keys| {
            let items = Vec::from_iter(items.iter().map(ToString::to_string));
            AuthorsLines::read_list(&items, position, keys).unwrap().to_string()
        };
        assert_eq!(read(&["c3", "d3"], 1), "c3 d3");
        assert_eq!(read(&["c3", "d3"], 2), "c3 d3");
        assert_eq!(read(&["c3", "c5"], 2), "c3 or c5");
        assert_eq!(read(&["c3", "h8"], 2), "c3 or h8");
        assert_eq!(read(&["c5 b6", "c5 f4"], 1), "c5 b6 or c5 f4");
    }
}
