//! A board that is played on: cursor, typed squares, the mouse, overlays and animation.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{BoardView, Scale, overlay, scale::Areas};
use crate::{
    activity::{Board, Overlay, SquareScore, Tone},
    board::{Game, Move, Ply, Position, Square, Squares},
    message::{Caption, Message, ScreenMessage},
    tui::{Look, input::Input},
};

/// A turn is shown as the new disc, then the flips edge on, then a pause to take it in.
const PLACED: Duration = Duration::from_millis(130);
const TURNED: Duration = Duration::from_millis(260);
const SETTLED: Duration = Duration::from_millis(560);
const PASSED: Duration = Duration::from_millis(1200);

pub(in crate::tui) struct Stage {
    /// The line that is on the board once the animation is over.
    line: Game,
    position: Position,
    last: Option<Ply>,
    /// The turns still to be shown, and when the first of them began.
    queue: VecDeque<Ply>,
    began: Instant,
    cursor: Option<Square>,
    typed: String,
    /// The view's own overlay, and the one that the player has chosen instead.
    overlay: Overlay,
    chosen_overlay: Option<Overlay>,
    lit: Squares,
    is_aside: bool,
    scores: Vec<SquareScore>,
    /// The squares picked in an exercise.
    pub chosen: Squares,
    /// Where it was last drawn, for the mouse.
    drawn: Option<(Point, Scale)>,
    under_mouse: Option<Square>,
}

impl Stage {
    pub fn new() -> Stage {
        Stage {
            line: Game::default(),
            position: Position::START,
            last: None,
            queue: VecDeque::new(),
            began: Instant::now(),
            cursor: None,
            typed: String::new(),
            overlay: Overlay::Nothing,
            chosen_overlay: None,
            lit: Squares::NONE,
            is_aside: false,
            scores: Vec::new(),
            chosen: Squares::NONE,
            drawn: None,
            under_mouse: None,
        }
    }

    /// Goes to a view's board. Its fresh turns are shown one after another, and the rest at once.
    pub fn follow(&mut self, board: &Board) {
        self.lit = board.lit;
        self.is_aside = board.is_aside;
        self.overlay = board.overlay;
        self.scores.clone_from(&board.scores);
        if board.line == self.line {
            return;
        }
        let known = board.line.moves().len() - board.fresh;
        let begun = self.line.moves().len();
        // Turns that are under way go on, if the new line has them among its fresh ones.
        if board.fresh == 0 || begun < known || board.line.prefix(begun) != self.line {
            self.show(board.line.prefix(known));
        }
        if self.queue.is_empty() {
            self.began = Instant::now();
        }
        self.queue.extend(board.line.plies().skip(self.line.moves().len()));
        self.line = board.line.clone();
    }

    fn show(&mut self, line: Game) {
        self.position = line.start();
        self.last = None;
        self.queue = line.plies().collect();
        self.line = line;
        self.skip();
    }

    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// Ends the animation.
    pub fn skip(&mut self) {
        while !self.queue.is_empty() {
            self.finish_turn();
        }
    }

    fn finish_turn(&mut self) {
        let Some(ply) = self.queue.pop_front() else { return };
        self.position = ply.after;
        self.began = Instant::now();
        if ply.played != Move::Pass {
            self.last = Some(ply);
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn tick(&mut self) {
        let length = match self.queue.front() {
            Some(ply) if ply.played == Move::Pass => PASSED,
            _ if self.queue.len() > 1 => SETTLED,
            _ => TURNED,
        };
        if self.began.elapsed() >= length {
            self.finish_turn();
        }
    }

    pub fn cycle_overlay(&mut self) {
        self.chosen_overlay = Some(overlay::next(self.chosen_overlay.unwrap_or(self.overlay)));
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn clear_typing(&mut self) {
        self.typed.clear();
    }

    /// Returns the square that the player chose, by a click, by the cursor or by its name.
    pub fn input(&mut self, input: &Input) -> Option<Square> {
        let was_moving = self.is_moving();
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
                let square = self.typed.parse().ok();
                self.typed.clear();
                return square;
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' '))
                if !was_moving && self.typed.is_empty() =>
            {
                return self.cursor;
            }
            Input::Key(KeyCode::Char(glyph)) => self.type_in(glyph),
            Input::Paste(ref text) if text.trim().len() == 2 => {
                for glyph in text.to_lowercase().chars() {
                    self.type_in(glyph);
                }
            }
            Input::Key(KeyCode::Backspace) => {
                self.typed.pop();
            }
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
        let has_moved = self.under_mouse != square;
        self.under_mouse = square;
        square.filter(|_| has_moved)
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
    fn view(&self, look: Look) -> (BoardView, Option<Message>) {
        let view = BoardView {
            cursor: self.cursor,
            lit: self.lit,
            last: self.last,
            is_aside: self.is_aside,
            ..BoardView::of(self.position)
        };
        match self.queue.front() {
            Some(&ply) => (self.part_way_through(ply, view), None),
            None if self.is_aside => (view, None),
            None => self.with_marks(view, look),
        }
    }

    fn part_way_through(&self, ply: Ply, mut view: BoardView) -> BoardView {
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
        view
    }

    /// Adds the overlay, the scores and the chosen squares. The legend is about the last of these.
    fn with_marks(&self, mut view: BoardView, look: Look) -> (BoardView, Option<Message>) {
        let overlay = self.chosen_overlay.unwrap_or(self.overlay);
        let (marks, mut legend) = overlay::marks(overlay, self.position, self.cursor, look);
        view.marks = marks;
        if overlay == Overlay::Dots && !self.scores.is_empty() {
            view.scores.clone_from(&self.scores);
            legend = Some(SquareScore::legend(&self.scores, self.position.to_move()));
        }
        if !self.chosen.is_empty() {
            view.marks.push((self.chosen, look.pick('✓', '*')));
            return (view, Some(ScreenMessage::Chosen(self.chosen).into()));
        }
        (view, legend.map(Message::from))
    }

    /// Draws the board on the left of an area, and returns the room for text beside it.
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, look: Look, prompt: &str) -> Rect {
        let Areas { board, scale, status, panel } = Areas::within(area);
        if !look.animates {
            self.skip();
        }
        let (view, legend) = self.view(look);
        view.draw(board.as_position(), scale, buffer, look);
        self.drawn = Some((board.as_position(), scale));
        let legend = legend.map(|legend| look.say(legend)).unwrap_or_default();
        let lines = [
            self.status(view.position, look),
            Line::styled(legend.to_string(), look.style(Tone::Quiet)),
            self.typing(prompt, look),
        ];
        for (line, row) in lines.into_iter().zip(status.rows()) {
            line.render(row, buffer);
        }
        panel
    }

    /// What has been typed, or else the prompt.
    fn typing<'a>(&self, prompt: &'a str, look: Look) -> Line<'a> {
        let next = match self.typed.len() {
            0 => return Line::styled(prompt, look.style(Tone::Quiet)),
            1 => format!("_  {}", look.say(ScreenMessage::TypeTheRow)),
            _ => format!("  {}", look.say(ScreenMessage::PressEnter)),
        };
        Line::from(vec![
            Span::styled(format!("> {}", self.typed), look.style(Tone::Accent)),
            next.into(),
        ])
    }

    fn status(&self, position: Position, look: Look) -> Line<'static> {
        let with_letters = !look.draws_discs();
        let counts = look.say(ScreenMessage::DiscCounts { position, with_letters });
        let turn = match self.queue.front() {
            Some(&ply) => Caption::of_turn(ply),
            None if self.is_aside => {
                return Line::styled(look.say(Caption::OnlyIf).to_string(), look.style(Tone::Bad));
            }
            None => Caption::after(&self.line),
        };
        let is_passing = self.queue.front().is_some_and(|ply| ply.played == Move::Pass);
        let style = if is_passing { look.bar() } else { look.style(Tone::Strong) };
        Line::from(vec![
            format!("{counts}  ").into(),
            Span::styled(look.say(turn).to_string(), style),
        ])
    }
}
