//! The player's preferences, in `settings.toml` among their files.

use std::path::PathBuf;

use toml_writer::ToTomlValue;

use super::world::Files;
use crate::notation::{Fault, Origin, ReadError, Revision, Source, toml_file};

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Palette {
    #[default]
    Green,
    Blue,
    Wood,
    /// No colour at all.
    Mono,
}

impl Palette {
    pub const ALL: [Palette; 4] = [Palette::Green, Palette::Blue, Palette::Wood, Palette::Mono];

    /// As the file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Palette::Green => "green",
            Palette::Blue => "blue",
            Palette::Wood => "wood",
            Palette::Mono => "mono",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub theme: Palette,
    pub ascii: bool,
    pub animation: bool,
    pub show_legal_moves: bool,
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

fn path_in(files: &dyn Files) -> PathBuf {
    files.folder().join("settings.toml")
}

impl Settings {
    pub fn load(files: &dyn Files) -> Result<Settings, ReadError> {
        files
            .open(&path_in(files))?
            .map_or(Ok(Settings::default()), |source| Settings::read(&source))
    }

    pub fn read(source: &Source) -> Result<Settings, ReadError> {
        Settings::parse(source.text()).map_err(|fault| source.error(fault))
    }

    fn parse(text: &str) -> Result<Settings, Fault> {
        let table = toml_file::parse(text, FORMAT)?;
        let usual = Settings::default();
        table.check_keys(&usual.values().map(|(key, _)| key))?;
        let palettes = Palette::ALL.map(|palette| (palette.name(), palette));
        let theme = table.get("theme").map(|name| name.one_of(&palettes)).transpose()?;
        Ok(Settings {
            theme: theme.unwrap_or(usual.theme),
            ascii: table.switch("ascii")?.unwrap_or(usual.ascii),
            animation: table.switch("animation")?.unwrap_or(usual.animation),
            show_legal_moves: table.switch("show_legal_moves")?.unwrap_or(usual.show_legal_moves),
            hide_rating: table.switch("hide_rating")?.unwrap_or(usual.hide_rating),
        })
    }

    /// Each key, with its value spelt as TOML.
    fn values(self) -> [(&'static str, String); 6] {
        [
            ("format", FORMAT.to_string()),
            ("theme", self.theme.name().to_toml_value()),
            ("ascii", self.ascii.to_string()),
            ("animation", self.animation.to_string()),
            ("show_legal_moves", self.show_legal_moves.to_string()),
            ("hide_rating", self.hide_rating.to_string()),
        ]
    }

    /// Writes only what differs from `earlier`, so that another copy's changes stand. Returns the
    /// settings that the file then has. One that cannot be read is left as it is.
    pub fn save(self, earlier: Settings, files: &mut dyn Files) -> Result<Settings, ReadError> {
        let path = path_in(files);
        files.rewrite(&path, &mut |before| {
            let mut revision = Revision::new(Origin::of(&path), before.unwrap_or_default())?;
            Settings::read(revision.source())?;
            let mut changed = Vec::new();
            for ((key, new), (_, old)) in self.values().into_iter().zip(earlier.values()) {
                if new != old || before.is_none() {
                    changed.push((key, Some(new)));
                }
            }
            revision.set(0..revision.source().text().len(), &changed)?;
            Ok(Some(revision.finish()))
        })?;
        Settings::load(files)
    }
}
