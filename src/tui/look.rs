//! Colours and glyphs, and which of them this terminal can show.

use ratatui::style::{Color, Style};

use crate::{
    activity::{Palette, Settings, Tone},
    message::Message,
    words::{Text, Words},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub colour: bool,
    pub unicode: bool,
    pub palette: Palette,
    pub animates: bool,
    pub shows_legal_moves: bool,
    pub words: Words,
}

/// Indexed colours from 16 up, which no theme redefines and no terminal needs 24 bits for.
pub(super) mod paint {
    use ratatui::style::Color;

    pub const LABEL: Color = Color::Indexed(230);
    pub const BLACK: Color = Color::Indexed(16);
    pub const WHITE: Color = Color::Indexed(231);
    pub const CURSOR: Color = Color::Indexed(178);
    pub const LAST: Color = Color::Indexed(202);
    pub const MOVE: Color = Color::Indexed(226);
    pub const MARK: Color = Color::Indexed(229);
}

/// The colours of a board.
#[derive(Clone, Copy)]
pub(super) struct Cloth {
    pub ground: Color,
    pub lines: Color,
    /// The thicker lines of a small board, which are softer.
    pub seams: Color,
    pub lit: Color,
    pub frame: Color,
}

impl Cloth {
    /// Grey in a red frame, for a board that only shows what would follow.
    pub const ASIDE: Cloth = Cloth::of([243, 236, 240, 180, 88]);

    const fn of([ground, lines, seams, lit, frame]: [u8; 5]) -> Cloth {
        use Color::Indexed;
        Cloth {
            ground: Indexed(ground),
            lines: Indexed(lines),
            seams: Indexed(seams),
            lit: Indexed(lit),
            frame: Indexed(frame),
        }
    }
}

impl Look {
    pub const FULL: Look = Look {
        colour: true,
        unicode: true,
        palette: Palette::Green,
        animates: true,
        shows_legal_moves: true,
        words: Words::on_screen(),
    };

    /// What this terminal can show, narrowed to what the player wants.
    pub(super) fn with(self, settings: Settings) -> Look {
        Look {
            colour: self.colour && settings.theme != Palette::Mono,
            unicode: self.unicode && !settings.ascii,
            palette: settings.theme,
            animates: settings.animation,
            shows_legal_moves: settings.show_legal_moves,
            ..self
        }
    }

    /// Whether discs can be drawn as discs. Otherwise they are letters.
    pub(super) fn draws_discs(self) -> bool {
        self.colour && self.unicode
    }

    pub(super) fn cloth(self) -> Cloth {
        Cloth::of(match self.palette {
            Palette::Green | Palette::Mono => [28, 233, 22, 106, 22],
            Palette::Blue => [25, 233, 18, 74, 24],
            Palette::Wood => [136, 52, 94, 180, 94],
        })
    }

    pub(super) fn painted(self, ink: Color, paper: Color) -> Style {
        if self.colour { Style::new().fg(ink).bg(paper) } else { Style::new() }
    }

    /// Between plain and bad.
    pub(super) fn doubtful(self) -> Style {
        if self.colour { Style::new().fg(Color::Indexed(172)) } else { Style::new() }
    }

    pub fn detect(ascii: bool) -> Look {
        Look::from_variables(ascii, |name| {
            std::env::var(name).ok().filter(|value| !value.is_empty())
        })
    }

    fn from_variables(ascii: bool, variable: impl Fn(&str) -> Option<String>) -> Look {
        let term = variable("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(&variable)
            .map(|name| name.to_lowercase());
        // East Asian locales draw circles and blocks two cells wide.
        let locale_suits = locale.is_none_or(|name| {
            name.contains("utf") && !["ja", "ko", "zh"].iter().any(|wide| name.starts_with(wide))
        });
        let is_basic =
            term.starts_with("vt") || matches!(term.as_str(), "linux" | "ansi" | "cons25");
        Look {
            colour: variable("NO_COLOR").is_none() && !term.starts_with("vt"),
            unicode: !ascii && locale_suits && !is_basic,
            ..Look::FULL
        }
    }

    /// The colours are mid tones, which read on light and dark backgrounds alike.
    pub(super) fn style(self, tone: Tone) -> Style {
        let (shape, colour) = match tone {
            Tone::Plain | Tone::Detail | Tone::Error => return Style::new(),
            Tone::Strong | Tone::Heading => return Style::new().bold(),
            Tone::Quiet | Tone::Background => (Style::new(), 244),
            Tone::Good | Tone::Right => (Style::new().bold(), 34),
            Tone::Bad | Tone::Wrong => (Style::new().bold(), 167),
            Tone::Accent => (Style::new().bold(), 32),
        };
        if self.colour { shape.fg(Color::Indexed(colour)) } else { shape }
    }

    /// For the title bar and the chosen row.
    pub(super) fn bar(self) -> Style {
        if self.colour {
            Style::new().bold().fg(paint::WHITE).bg(self.cloth().frame)
        } else {
            Style::new().reversed()
        }
    }

    pub(super) fn say(self, message: impl Into<Message>) -> Text {
        self.words.say(message)
    }

    pub(super) fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.unicode { unicode } else { ascii }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides_what_can_be_shown() {
        for (name, value, colour, unicode) in [
            ("LANG", "en_GB.UTF-8", true, true),
            ("LANG", "ja_JP.UTF-8", true, false),
            ("LC_ALL", "C", true, false),
            ("TERM", "linux", true, false),
            ("NO_COLOR", "1", false, true),
        ] {
            let look = Look::from_variables(false, |asked| (asked == name).then(|| value.into()));
            assert_eq!(look, Look { colour, unicode, ..Look::FULL }, "{name}={value}");
        }
    }
}
