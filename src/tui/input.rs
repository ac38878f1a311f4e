//! Terminal events, reduced to what screens need.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position as Point;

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

impl Input {
    pub fn from_event(event: Event) -> Option<Input> {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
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
