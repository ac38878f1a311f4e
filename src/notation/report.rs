//! An error drawn in full, with its place marked in the line that it quotes.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::ReadError;

impl ReadError {
    /// The whole message: the place, the cause, the marked line and the fix.
    pub fn report(&self) -> String {
        if self.is_skip() {
            return format!("warning: {self}");
        }
        let mut group = Group::with_title(Level::ERROR.primary_title(self.to_string()));
        if let Some(parts @ [before, marked, _]) = &self.0.excerpt {
            let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
            let line = self.origin().line.unwrap_or(1);
            group =
                group.element(Snippet::source(parts.concat()).line_start(line).annotation(mark));
        }
        if !self.0.help.is_empty() {
            group = group.element(Level::HELP.message(&self.0.help));
        }
        let mut reports = vec![Renderer::plain().render(&[group])];
        reports.extend(self.0.further.iter().map(ReadError::report));
        reports.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{
        board::testing::seeded,
        notation::{Fault, Origin, Source},
    };

    fn report([before, marked, after]: [&str; 3]) -> String {
        let source = Source::new(Origin::named("in"), &format!("\n{before}{marked}{after}"));
        let start = 1 + before.len();
        source.error(Fault::new(start..start + marked.len(), "a fault", "mend\nit")).report()
    }

    #[test]
    fn the_mark_stands_under_its_text_whatever_comes_before() {
        let expected = [
            "error: in:2: a fault",
            "  |",
            "2 | 黒é xy!",
            "  |     ^^",
            "  |",
            "  = help: mend",
            "          it",
        ];
        assert_eq!(report(["黒é ", "xy", "!"]), expected.join("\n"));
    }

    #[test]
    fn a_long_line_is_cut_round_the_mark() {
        let filler = "f5 ".repeat(10_000);
        let report = report([&filler, "z9 ", &filler]);
        assert!(report.contains("z9") && report.lines().all(|line| line.len() <= 140), "{report}");
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn any_line_is_quoted_without_an_escape(
            before in "[a 黒é\t\u{1b}\u{301}\u{200d}🙂]{0,150}",
            marked in "[a 黒é\t\u{1b}\u{301}\u{200d}🙂\n]{0,150}",
            after in "[a 黒é\t\u{1b}\u{301}\u{200d}🙂]{0,150}",
        ) {
            let report = report([&before, &marked, &after]);
            prop_assert!(report.chars().all(|glyph| glyph == '\n' || !glyph.is_control()));
        }
    }
}
