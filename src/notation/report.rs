//! An error drawn in full, with its place marked in the line that it quotes.

use unicode_width::UnicodeWidthStr;

use super::{ReadError, error::Excerpt};

const HELP: &str = "  help: ";

impl ReadError {
    /// The whole message: the place, the cause, the marked line and the fix.
    pub fn report(&self) -> String {
        if self.is_skip() {
            return format!("warning: {self}");
        }
        let mut lines = vec![format!("error: {self}")];
        lines.extend(self.0.excerpt.iter().flat_map(framed));
        for (at, line) in self.0.help.lines().enumerate() {
            let lead = if at == 0 { HELP.into() } else { " ".repeat(HELP.len()) };
            lines.push(format!("{lead}{line}").trim_end().into());
        }
        lines.extend(self.0.further.iter().map(ReadError::report));
        lines.join("\n")
    }
}

fn framed(Excerpt { line, text, marked }: &Excerpt) -> [String; 4] {
    let margin = " ".repeat(line.to_string().len());
    let indent = " ".repeat(text[..marked.start].width());
    let marks = "^".repeat(text[marked.clone()].width().max(1));
    [
        format!(" {margin} ,----"),
        format!(" {line} | {text}"),
        format!(" {margin} : {indent}{marks}"),
        format!(" {margin} `----"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Origin;

    #[test]
    fn the_mark_stands_under_its_text_whatever_comes_before() {
        let origin = Origin { line: Some(10), ..Origin::named("in") };
        let error = ReadError::new(origin, "a fault", "mend\nit").quoting(["黒é ", "xy", "!"]);
        let expected = [
            "error: in:10: a fault",
            "    ,----",
            " 10 | 黒é xy! ",
            "    :     ^^",
            "    `----",
            "  help: mend",
            "        it",
        ];
        assert_eq!(error.report(), expected.join("\n"));
    }
}
