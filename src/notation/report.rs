//! An error drawn in full, with its place marked in the line that it quotes.

use std::fmt;

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError,
    MietteSpanContents, SourceCode, SourceSpan, SpanContents,
};

use super::{ReadError, error::Excerpt};

impl ReadError {
    /// The whole message: the place, the cause, the marked line and the fix.
    pub fn report(&self) -> String {
        if self.is_skip() {
            return format!("warning: {self}");
        }
        let mut theme = GraphicalTheme::none();
        theme.characters.error = "error:".into();
        let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false);
        let mut report = String::new();
        match handler.render_report(&mut report, self) {
            Ok(()) => report.trim().to_owned(),
            Err(fmt::Error) => self.to_string(),
        }
    }
}

impl Diagnostic for ReadError {
    fn help(&self) -> Option<Box<dyn fmt::Display + '_>> {
        (!self.0.help.is_empty()).then(|| Box::new(&self.0.help) as _)
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let marked = self.0.excerpt.as_ref()?.marked.clone();
        Some(Box::new([LabeledSpan::underline(marked)].into_iter()))
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let bytes = self.text.as_bytes();
        let column = self.text[..self.marked.start].chars().count();
        let whole = (0..bytes.len()).into();
        Ok(Box::new(MietteSpanContents::new(bytes, whole, self.line - 1, column, 1)))
    }
}
