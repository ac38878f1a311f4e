//! A board that is played on: cursor, typed squares, the mouse, overlays and animation.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect, Size},
    text::{Line, Span},
    widgets::Widget,
};

use super::{BoardView, Scale, overlay::Overlay};
use crate::{
    board::{Game, Move, Ply, Position, Side, Square, Squares},
    tui::{Look, input::Input, look::Tone, screen::Binding},
};

pub(in crate::tui) const OVERLAY: Binding = Binding::new(
    KeyCode::Tab,
    "overlay",
    "show in turn: each side's moves, flips, frontier, stable discs, regions",
);

/// A turn is shown as the new disc, then the flips edge on, then a pause to take it in.
const PLACED: Duration = Duration::from_millis(130);
const TURNED: Duration = Duration::from_millis(260);
const SETTLED: Duration = Duration::from_millis(560);
const PASSED: Duration = Duration::from_millis(1200);

/// The text beside the board needs this many columns, and the lines under it this many rows.
const PANEL_WIDTH: u16 = 32;
const GAP: u16 = 2;
const STATUS_ROWS: u16 = 3;
/// Longer lines are hard to read.
const WIDEST_PANEL: u16 = 96;

pub(in crate::tui) struct Stage {
    position: Position,
    last: Option<Ply>,
    has_passed: bool,
    /// The turns still to be shown, and when the first of them began.
    queue: VecDeque<Ply>,
    began: Instant,
    cursor: Option<Square>,
    typed: String,
    pub overlay: Overlay,
    pub lit: Squares,
    /// The squares picked in an exercise.
    pub chosen: Squares,
    /// Where it was last drawn, for the mouse.
    drawn: Option<(Point, Scale)>,
    under_mouse: Option<Square>,
}

impl Stage {
    pub fn new(position: Position) -> Stage {
        Stage {
            position,
            last: None,
            has_passed: false,
            queue: VecDeque::new(),
            began: Instant::now(),
            cursor: None,
            typed: String::new(),
            overlay: Overlay::default(),
            lit: Squares::NONE,
            chosen: Squares::NONE,
            drawn: None,
            under_mouse: None,
        }
    }

    /// The end of a line with no dots on the legal moves, which could give an answer away.
    pub fn bare(line: &Game, lit: Squares) -> Stage {
        let mut stage = Stage { overlay: Overlay::Nothing, lit, ..Stage::new(line.start()) };
        stage.show(line);
        stage
    }

    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// Shows the end of a line at once.
    pub fn show(&mut self, line: &Game) {
        (self.position, self.last, self.has_passed) = (line.start(), None, false);
        self.queue = line.plies().collect();
        self.skip();
    }

    /// Shows turns one after another.
    pub fn animate(&mut self, plies: &[Ply]) {
        self.skip();
        self.queue.extend(plies);
        self.began = Instant::now();
    }

    /// Shows more turns once those that are under way have been shown.
    pub fn follow_with(&mut self, plies: &[Ply]) {
        if self.queue.is_empty() {
            self.began = Instant::now();
        }
        self.queue.extend(plies);
    }

    /// Ends the animation.
    pub fn skip(&mut self) {
        while !self.queue.is_empty() {
            self.settle();
        }
    }

    fn settle(&mut self) {
        let Some(ply) = self.queue.pop_front() else { return };
        (self.position, self.has_passed, self.began) =
            (ply.after, ply.played == Move::Pass, Instant::now());
        if !self.has_passed {
            self.last = Some(ply);
        }
    }

    /// Returns whether it is still moving.
    pub fn tick(&mut self) -> bool {
        let length = match self.queue.front() {
            Some(ply) if ply.played == Move::Pass => PASSED,
            _ if self.queue.len() > 1 => SETTLED,
            _ => TURNED,
        };
        if self.began.elapsed() >= length {
            self.settle();
        }
        !self.queue.is_empty()
    }

    pub fn cycle_overlay(&mut self) {
        self.overlay = self.overlay.next();
    }

    /// Takes back what was typed. Returns whether there was anything.
    pub fn clear_typing(&mut self) -> bool {
        !std::mem::take(&mut self.typed).is_empty()
    }

    /// Returns the square that the player chose, by a click, by the cursor or by its name.
    pub fn input(&mut self, input: &Input) -> Option<Square> {
        let was_moving = !self.queue.is_empty();
        self.skip();
        match *input {
            Input::Click(point) if !was_moving => {
                let (origin, scale) = self.drawn?;
                self.typed.clear();
                self.cursor = None;
                self.under_mouse = scale.square_at(point, origin);
                return self.under_mouse;
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if self.typed.len() == 2 => {
                self.cursor = None;
                return std::mem::take(&mut self.typed).parse().ok();
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' '))
                if !was_moving && self.typed.is_empty() =>
            {
                return self.cursor;
            }
            Input::Key(KeyCode::Char(glyph)) => self.type_in(glyph),
            Input::Paste(ref text) if text.trim().len() == 2 => {
                text.to_lowercase().chars().for_each(|glyph| self.type_in(glyph))
            }
            Input::Key(KeyCode::Backspace) => drop(self.typed.pop()),
            Input::Key(KeyCode::Left) => self.step(-1, 0),
            Input::Key(KeyCode::Right) => self.step(1, 0),
            Input::Key(KeyCode::Up) => self.step(0, -1),
            Input::Key(KeyCode::Down) => self.step(0, 1),
            _ => {}
        }
        None
    }

    /// The square that a drag has just entered, if it has left the one before.
    pub fn square_dragged_to(&mut self, point: Point) -> Option<Square> {
        let square = self.drawn.and_then(|(origin, scale)| scale.square_at(point, origin));
        square.filter(|_| std::mem::replace(&mut self.under_mouse, square) != square)
    }

    fn type_in(&mut self, glyph: char) {
        match glyph {
            'a'..='h' => self.typed = glyph.into(),
            '1'..='8' if !self.typed.is_empty() => {
                self.typed.replace_range(1.., glyph.encode_utf8(&mut [0]));
                self.cursor = self.typed.parse().ok();
            }
            _ => {}
        }
    }

    fn step(&mut self, columns: i8, rows: i8) {
        self.typed.clear();
        let start = self.last.and_then(|ply| ply.played.square()).or(Square::new(3, 3));
        self.cursor = self.cursor.map_or(start, |at| at.offset(columns, rows).or(Some(at)));
    }

    /// The board as it stands at this moment of the animation, and the line that explains its marks.
    fn view(&self, look: Look) -> (BoardView, String) {
        let mut view = BoardView {
            cursor: self.cursor,
            lit: self.lit,
            last: self.last,
            ..BoardView::of(self.position)
        };
        let Some(&ply) = self.queue.front() else {
            let legend;
            (view.marks, legend) = self.overlay.marks(self.position, self.cursor, look);
            if self.chosen.is_empty() {
                return (view, legend);
            }
            view.marks.push((self.chosen, look.pick('✓', '*')));
            return (view, format!("Chosen: {}", self.chosen));
        };
        let elapsed = self.began.elapsed();
        view.position = ply.after;
        if let Move::Place(square) = ply.played {
            view.last = Some(ply);
            if elapsed < PLACED {
                view.position = ply.before.with_disc(square, Some(ply.side()));
            } else if elapsed < TURNED {
                view.turning = ply.flips();
            }
        }
        (view, String::new())
    }

    /// Draws the board on the left of an area, and returns the room for text beside it.
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, look: Look, prompt: &str) -> Rect {
        let room = Size::new(
            area.width.saturating_sub(PANEL_WIDTH + GAP),
            area.height.saturating_sub(STATUS_ROWS + 1),
        );
        let room = Size::new(room.width.min(area.width * 3 / 5), room.height);
        let scale = Scale::fitting(room);
        let size = scale.size();
        let panel_width = area.width.saturating_sub(size.width + GAP).min(WIDEST_PANEL);
        let origin = Point::new(
            area.x + area.width.saturating_sub(size.width + GAP + panel_width) / 2,
            area.y + 1,
        );
        if !look.animates {
            self.skip();
        }
        let (view, legend) = self.view(look);
        view.draw(origin, scale, buffer, look);
        self.drawn = Some((origin, scale));
        let typed = if self.typed.is_empty() {
            Line::styled(prompt, look.style(Tone::Quiet))
        } else {
            let next =
                if self.typed.len() == 1 { "_  now the row, 1 to 8" } else { "  now press Enter" };
            Line::from(vec![
                Span::styled(format!("> {}", self.typed), look.style(Tone::Accent)),
                next.into(),
            ])
        };
        let lines = [
            self.status(view.position, look),
            Line::styled(legend, look.style(Tone::Quiet)),
            typed,
        ];
        for (line, y) in lines.into_iter().zip(origin.y + size.height..) {
            line.render(Rect::new(origin.x, y, size.width, 1).intersection(area), buffer);
        }
        Rect::new(origin.x + size.width + GAP, origin.y, panel_width, area.height.saturating_sub(1))
    }

    fn status(&self, position: Position, look: Look) -> Line<'static> {
        let name = |side: Side| {
            if look.colour && look.unicode {
                side.to_string()
            } else {
                format!("{side} {}", side.letter())
            }
        };
        let counts = Side::BOTH
            .map(|side| format!("{} {}", name(side), position.discs(side).len()))
            .join("  ");
        let side = position.to_move();
        let (turn, tone) = match self.queue.front() {
            Some(ply) if ply.played == Move::Pass => {
                (format!("{} must pass", ply.side()), Tone::Bar)
            }
            Some(ply) => (format!("{} plays {}", ply.side(), ply.played), Tone::Strong),
            None if position.is_over() => ("Game over".into(), Tone::Strong),
            None if position.must_pass() => (format!("{side} must pass"), Tone::Strong),
            None if self.has_passed => (format!("{side} again (pass)"), Tone::Strong),
            None => (format!("{side} to move"), Tone::Strong),
        };
        Line::from(vec![counts.into(), "  ".into(), Span::styled(turn, look.style(tone))])
    }
}
