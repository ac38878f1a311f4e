//! Prose with facts between braces.

use super::{Unproved, fact::Fact};
use crate::{
    board::Position,
    notation::{Fault, one_line_of},
    solver::Solver,
};

#[derive(Clone, Debug)]
pub(super) struct Template(Vec<Piece>);

#[derive(Clone, Debug)]
enum Piece {
    Words(String),
    Fact { written: String, fact: Fact },
}

impl Template {
    pub fn parse(text: &str) -> Result<Template, Fault> {
        let (mut pieces, mut from) = (Vec::new(), 0);
        while let Some(open) = text[from..].find('{').map(|at| from + at) {
            let is_escape = text[open..].starts_with("{{");
            pieces.push(Piece::Words(text[from..open + usize::from(is_escape)].into()));
            if is_escape {
                from = open + 2;
                continue;
            }
            let unclosed = || {
                Fault::new(
                    open..open + 1,
                    "this brace is never closed",
                    "add }, or write {{ for a plain brace",
                )
            };
            from = open + text[open..].find('}').ok_or_else(unclosed)? + 1;
            let written = &text[open + 1..from - 1];
            let fact = Fact::parse(written)
                .map_err(|why| Fault::new(open..from, "this is not a fact", why))?;
            pieces.push(Piece::Fact { written: one_line_of(written), fact });
        }
        pieces.push(Piece::Words(text[from..].into()));
        Ok(Template(pieces))
    }

    /// The paragraphs, each on one line.
    pub fn fill(&self, position: Position, solver: &mut Solver) -> Result<Vec<String>, Unproved> {
        let mut text = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Words(words) => text += words,
                Piece::Fact { written, fact } => {
                    text += &fact
                        .value(position, solver)
                        .map_err(|why| why.within(&format!("{{{written}}}")))?
                        .to_string();
                }
            }
        }
        let lines: Vec<&str> = text.lines().collect();
        let paragraphs =
            lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
        Ok(paragraphs.map(|lines| one_line_of(&lines.join(" "))).collect())
    }
}
