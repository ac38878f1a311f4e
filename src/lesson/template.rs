//! Prose with facts between braces.

use super::{Unproved, Value, fact::Fact};
use crate::{
    board::{Position, Squares},
    notation::{Fault, one_line_of, printable, squares_named},
    solver::Solver,
};

#[derive(Clone, Debug)]
pub(super) struct Template(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Words(String),
    Fact { written: String, fact: Fact },
}

/// An author's words on one line, with the facts among them worked out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paragraph(Vec<Piece>);

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Words(String),
    Value(Value),
}

impl Paragraph {
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// The squares that some paragraphs name.
    pub fn squares_in(paragraphs: &[Paragraph]) -> Squares {
        let named = |piece: &Piece| match piece {
            Piece::Words(words) => squares_named(words).map(|(_, square)| square).collect(),
            Piece::Value(Value::Squares(squares)) => *squares,
            Piece::Value(_) => Squares::NONE,
        };
        paragraphs.iter().flat_map(Paragraph::pieces).flat_map(named).collect()
    }

    fn push_words(&mut self, more: &str) {
        match self.0.last_mut() {
            Some(Piece::Words(words)) => *words += more,
            _ => self.0.push(Piece::Words(more.into())),
        }
    }
}

/// Gathers paragraphs, with one space for each gap inside one and a blank line between two.
#[derive(Default)]
struct Typesetter {
    done: Vec<Paragraph>,
    open: Paragraph,
    /// The white space since the last thing that was set.
    gap: String,
}

impl Typesetter {
    fn set_words(&mut self, words: &str) {
        for glyph in printable(words).chars() {
            if glyph.is_whitespace() {
                self.gap.push(glyph);
            } else {
                self.close_gap();
                self.open.push_words(glyph.encode_utf8(&mut [0; 4]));
            }
        }
    }

    fn set_value(&mut self, value: Value) {
        self.close_gap();
        self.open.0.push(Piece::Value(value));
    }

    fn close_gap(&mut self) {
        if self.gap.matches('\n').count() > 1 {
            self.end_paragraph();
        } else if !self.gap.is_empty() && !self.open.0.is_empty() {
            self.open.push_words(" ");
        }
        self.gap.clear();
    }

    fn end_paragraph(&mut self) {
        if !self.open.0.is_empty() {
            self.done.push(std::mem::take(&mut self.open));
        }
    }
}

impl Template {
    pub fn parse(text: &str) -> Result<Template, Fault> {
        let mut parts = Vec::new();
        let mut from = 0;
        while let Some(open) = text[from..].find('{').map(|at| from + at) {
            let is_escape = text[open..].starts_with("{{");
            parts.push(Part::Words(text[from..open + usize::from(is_escape)].into()));
            if is_escape {
                from = open + 2;
                continue;
            }
            let help = "add }, or write {{ for a plain brace";
            let unclosed = || Fault::new(open..open + 1, "this brace is never closed", help);
            from = open + text[open..].find('}').ok_or_else(unclosed)? + 1;
            let written = &text[open + 1..from - 1];
            let fact = Fact::parse(written)
                .map_err(|why| Fault::new(open..from, "this is not a fact", why))?;
            parts.push(Part::Fact { written: one_line_of(written), fact });
        }
        parts.push(Part::Words(text[from..].into()));
        Ok(Template(parts))
    }

    pub fn fill(
        &self,
        position: Position,
        solver: &mut Solver,
    ) -> Result<Vec<Paragraph>, Unproved> {
        let mut typesetter = Typesetter::default();
        for part in &self.0 {
            match part {
                Part::Words(words) => typesetter.set_words(words),
                Part::Fact { written, fact } => {
                    let in_braces = |why: Unproved| why.within(&format!("{{{written}}}"));
                    typesetter.set_value(fact.value(position, solver).map_err(in_braces)?);
                }
            }
        }
        typesetter.end_paragraph();
        Ok(typesetter.done)
    }
}

/// There are no paragraphs if there is no template.
pub(super) fn fill(
    template: Option<&Template>,
    position: Position,
    solver: &mut Solver,
) -> Result<Vec<Paragraph>, Unproved> {
    template.map_or(Ok(Vec::new()), |template| template.fill(position, solver))
}
