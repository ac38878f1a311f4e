//! The place that a text came from, as messages name it.

use std::{fmt, path::Path, sync::Arc};

use super::one_line_of;

/// Where something was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub name: Arc<str>,
    /// The file, if it is one on disk.
    pub path: Option<Arc<Path>>,
    /// Counted from 1.
    pub line: Option<usize>,
}

impl Origin {
    pub fn named(name: &str) -> Origin {
        Origin { name: one_line_of(name).into(), path: None, line: None }
    }

    /// For text that was given on the command line.
    pub fn argument() -> Origin {
        Origin::named("argument")
    }

    pub fn pasted() -> Origin {
        Origin::named("pasted")
    }

    /// Whether it is one of those two, which nobody would know by its name.
    pub fn is_typed(&self) -> bool {
        self.path.is_none()
            && [Origin::argument(), Origin::pasted()].iter().any(|own| own.name == self.name)
    }

    pub fn of(path: &Path) -> Origin {
        Origin { path: Some(path.into()), ..Origin::named(&path.to_string_lossy()) }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}
