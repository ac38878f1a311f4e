//! Terminal events, reduced to what the panes need.

use std::{io, time::Duration};

use crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position as Point;

/// Windows gives a paste as keys. They come closer together than anyone types, and so many of
/// them at once are taken for one.
const PASTE_PACE: Duration = Duration::from_millis(5);
const SHORTEST_PASTE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    Click(Point),
    Drag(Point),
    /// Lines to scroll: down is positive.
    Wheel(i16),
    Paste(String),
    Interrupt,
    Suspend,
}

/// Windows reports a dead key only when it is released, and its accent comes with the next letter.
const ACCENTS: &str = "^`´¨~'\"°¸ˇ˘˛˙˝";

/// Only Windows reports releases. It gives a character that is typed by its Alt code as a release
/// with no press.
#[derive(Default)]
pub(super) struct Keyboard {
    /// The characters whose keys are down. There is no telling, until a key has been pressed.
    held: Option<Vec<char>>,
}

impl Keyboard {
    /// Waits for the next event, and returns what it and any that belong with it come to.
    pub fn read(&mut self) -> io::Result<Vec<Input>> {
        let mut events = vec![event::read()?];
        while cfg!(windows)
            && matches!(events.last(), Some(Event::Key(_)))
            && event::poll(PASTE_PACE)?
        {
            events.push(event::read()?);
        }
        Ok(self.take_burst(events))
    }

    fn take_burst(&mut self, events: Vec<Event>) -> Vec<Input> {
        let inputs = Vec::from_iter(events.into_iter().filter_map(|event| self.take(event)));
        match inputs.iter().map(Input::glyph).collect::<Option<String>>() {
            Some(text) if inputs.len() >= SHORTEST_PASTE => vec![Input::Paste(text)],
            _ => inputs,
        }
    }

    fn take(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {
                self.release(key.code.as_char()?).then_some(Input::Key(key.code))
            }
            Event::Key(key) => {
                let held = self.held.get_or_insert_default();
                held.extend(key.code.as_char().filter(|glyph| !held.contains(glyph)));
                Input::from_event(event)
            }
            _ => Input::from_event(event),
        }
    }

    /// Returns whether it types the character.
    fn release(&mut self, glyph: char) -> bool {
        let Some(held) = &mut self.held else { return false };
        if held.is_empty() {
            return !ACCENTS.contains(glyph);
        }
        // A key that went down with Shift may come up as another character.
        held.remove(held.iter().position(|&own| own == glyph).unwrap_or(0));
        false
    }
}

impl Input {
    fn glyph(&self) -> Option<char> {
        match self {
            Input::Key(KeyCode::Char(glyph)) => Some(*glyph),
            Input::Key(KeyCode::Enter) => Some('\n'),
            Input::Key(KeyCode::Tab) => Some('\t'),
            _ => None,
        }
    }

    fn from_event(event: Event) -> Option<Input> {
        match event {
            // Windows gives AltGr, which types characters on many keyboards, as Ctrl and Alt.
            Event::Key(key)
                if key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) =>
            {
                Some(Input::Key(key.code))
            }
            Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
                KeyCode::Char('c') => Some(Input::Interrupt),
                KeyCode::Char('z') => Some(Input::Suspend),
                KeyCode::Char('j') => Some(Input::Key(KeyCode::Enter)),
                KeyCode::Char('h') => Some(Input::Key(KeyCode::Backspace)),
                _ => None,
            },
            Event::Key(key) => Some(Input::Key(key.code)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Click(Point::new(mouse.column, mouse.row)))
                }
                MouseEventKind::Drag(MouseButton::Left) => {
                    Some(Input::Drag(Point::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollDown => Some(Input::Wheel(2)),
                MouseEventKind::ScrollUp => Some(Input::Wheel(-2)),
                _ => None,
            },
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    fn as_on_windows(text: &str, modifiers: KeyModifiers) -> Vec<Input> {
        let events = |glyph| {
            let code = if glyph == '\n' { KeyCode::Enter } else { KeyCode::Char(glyph) };
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
        };
        Keyboard::default().take_burst(text.chars().flat_map(events).collect())
    }

    #[test]
    fn releases_are_dropped_and_a_burst_of_keys_is_a_paste() {
        let keys = ['f', '5'].map(|glyph| Input::Key(KeyCode::Char(glyph)));
        assert_eq!(as_on_windows("f5", KeyModifiers::NONE), keys);
        let pasted = as_on_windows("f5 d6\nc3", KeyModifiers::NONE);
        assert_eq!(pasted, [Input::Paste("f5 d6\nc3".into())]);
    }

    #[test]
    fn a_release_with_no_press_is_an_alt_code() {
        let typed = |strokes: &str| {
            let mut keyboard = Keyboard::default();
            let event = |stroke: &str| {
                let kind = if stroke.starts_with('+') {
                    KeyEventKind::Press
                } else {
                    KeyEventKind::Release
                };
                let code = KeyCode::Char(stroke.chars().last().unwrap());
                Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
            };
            String::from_iter(
                strokes.split(' ').filter_map(|stroke| keyboard.take(event(stroke))?.glyph()),
            )
        };
        assert_eq!(typed("+Z -z +o -o -ë"), "Zoë");
        assert_eq!(typed("+a +b +b -a -b -@"), "abb@");
        assert_eq!(typed("-k +J -j -´ +é -e"), "Jé");
    }

    #[test]
    fn alt_gr_types_its_character() {
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(as_on_windows("\\", alt_gr), [Input::Key(KeyCode::Char('\\'))]);
        assert_eq!(as_on_windows("c", KeyModifiers::CONTROL), [Input::Interrupt]);
    }
}
