//! The player's preferences, in `settings.toml` under their home.

use std::path::PathBuf;

use serde::Deserialize;
use toml::{Spanned, Value, de::DeValue};

use super::{Home, files};
use crate::notation::{
    Layout, Origin, ReadError, Revision, Source,
    toml_file::{self, forgiving},
};

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Palette {
    #[default]
    Green,
    Blue,
    Wood,
    /// No colour at all.
    Mono,
}

impl Palette {
    /// As the file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Palette::Green => "green",
            Palette::Blue => "blue",
            Palette::Wood => "wood",
            Palette::Mono => "mono",
        }
    }

    pub fn next(self) -> Palette {
        match self {
            Palette::Green => Palette::Blue,
            Palette::Blue => Palette::Wood,
            Palette::Wood => Palette::Mono,
            Palette::Mono => Palette::Green,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(deserialize_with = "forgiving")]
    pub theme: Palette,
    #[serde(deserialize_with = "forgiving")]
    pub ascii: bool,
    #[serde(deserialize_with = "forgiving")]
    pub animation: bool,
    #[serde(deserialize_with = "forgiving")]
    pub show_legal_moves: bool,
    #[serde(deserialize_with = "forgiving")]
    pub hide_rating: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Palette::Green,
            ascii: false,
            animation: true,
            show_legal_moves: true,
            hide_rating: false,
        }
    }
}

fn path_in(home: &Home) -> PathBuf {
    home.0.join("settings.toml")
}

impl Settings {
    pub fn load(home: &Home) -> Result<Settings, ReadError> {
        let path = path_in(home);
        if path.exists() { Settings::read(&Source::open(&path)?) } else { Ok(Settings::default()) }
    }

    pub fn read(source: &Source) -> Result<Settings, ReadError> {
        let table = toml_file::parse(source.text(), FORMAT);
        table
            .and_then(|table| toml_file::decode(Spanned::new(0..0, DeValue::Table(table))))
            .map_err(|fault| source.error(fault))
    }

    fn values(self) -> [(&'static str, Value); 5] {
        [
            ("theme", self.theme.name().into()),
            ("ascii", self.ascii.into()),
            ("animation", self.animation.into()),
            ("show_legal_moves", self.show_legal_moves.into()),
            ("hide_rating", self.hide_rating.into()),
        ]
    }

    /// Writes only what differs from `earlier`, so that another copy's changes stand. Returns the
    /// settings that the file then has. One that cannot be read is left as it is.
    pub fn save(self, earlier: Settings, home: &Home) -> Result<Settings, ReadError> {
        let path = path_in(home);
        files::rewrite(&path, &mut |before| {
            let mut revision = Revision::new(Origin::of(&path), before.unwrap_or_default())?;
            let source = revision.source();
            Settings::read(source)?;
            let table = toml_file::parse_as_written(source.text());
            let layout = Layout::of(&table.map_err(|fault| source.error(fault))?, 0);
            if before.is_none() {
                revision.set(&layout, "format", Some(&FORMAT.into()));
            }
            for (new, old) in self.values().into_iter().zip(earlier.values()) {
                if new != old || before.is_none() {
                    revision.set(&layout, new.0, Some(&new.1));
                }
            }
            Ok(Some(revision.finish()))
        })?;
        Settings::load(home)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_first_format_opens_and_keeps_its_comments_when_changed() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home(folder.path().into());
        let fixture = include_str!("../../tests/fixtures/settings-1.toml");
        fs::write(path_in(&home), fixture).unwrap();
        let settings = Settings::load(&home).unwrap();
        assert_eq!(
            settings,
            Settings {
                theme: Palette::Wood,
                ascii: true,
                animation: false,
                show_legal_moves: false,
                hide_rating: true
            }
        );
        Settings { theme: Palette::Blue, ..settings }.save(settings, &home).unwrap();
        assert_eq!(fs::read_to_string(path_in(&home)).unwrap(), fixture.replace("wood", "blue"));
    }

    #[test]
    fn a_broken_file_is_explained_and_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home(folder.path().into());
        fs::write(path_in(&home), "animaton = false").unwrap();
        assert!(
            Settings::default()
                .save(Settings::default(), &home)
                .unwrap_err()
                .in_brief()
                .contains("did you mean `animation`?")
        );
        assert_eq!(fs::read_to_string(path_in(&home)).unwrap(), "animaton = false");
    }
}
