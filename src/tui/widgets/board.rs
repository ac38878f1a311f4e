//! The board: green, with round discs, coordinates and marks.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect, Size},
    style::{Color, Style},
};

use super::disc::{self, Tile};
use crate::{
    board::{Ply, Position, Side, Square, Squares},
    tui::look::{Look, paint},
};

/// How many terminal rows a square takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Scale(u16);

/// The frame is this wide at the sides, and one row high above and below.
const FRAME_WIDTH: u16 = 2;

impl Scale {
    /// The largest board that fits, or the smallest there is.
    pub fn fitting(room: Size) -> Scale {
        let fits =
            |scale: &Scale| scale.size().width <= room.width && scale.size().height <= room.height;
        (2..=6).rev().map(Scale).find(fits).unwrap_or(Scale(1))
    }

    pub fn size(self) -> Size {
        Size::new(8 * self.columns() + 2 * FRAME_WIDTH, 8 * self.0 + 2)
    }

    fn columns(self) -> u16 {
        2 * self.0 + 1
    }

    fn area_of(self, square: Square, origin: Point) -> Rect {
        let x = origin.x + FRAME_WIDTH + u16::from(square.column()) * self.columns();
        Rect::new(x, origin.y + 1 + u16::from(square.row()) * self.0, self.columns(), self.0)
    }

    pub fn square_at(self, point: Point, origin: Point) -> Option<Square> {
        Squares::ALL.iter().find(|&square| self.area_of(square, origin).contains(point))
    }
}

/// A position with everything that is drawn on it.
#[derive(Clone, Debug)]
pub(in crate::tui) struct BoardView {
    pub position: Position,
    pub cursor: Option<Square>,
    pub lit: Squares,
    /// The last move and the discs that it flipped.
    pub last: Option<Ply>,
    /// Discs that are edge on, half way through a flip.
    pub turning: Squares,
    /// Characters to put on squares. A later one covers an earlier one.
    pub marks: Vec<(Squares, char)>,
}

impl BoardView {
    pub fn of(position: Position) -> BoardView {
        BoardView {
            position,
            cursor: None,
            lit: Squares::NONE,
            last: None,
            turning: Squares::NONE,
            marks: Vec::new(),
        }
    }

    pub fn draw(&self, origin: Point, scale: Scale, buffer: &mut Buffer, look: Look) {
        let whole = Rect::from((origin, scale.size()));
        if whole.intersection(buffer.area) != whole {
            return;
        }
        let frame = painted(look, paint::LABEL, look.cloth().frame);
        buffer.set_style(whole, frame);
        let is_round = look.colour && look.unicode && scale.0 > 1;
        let shapes =
            is_round.then(|| [1.0, 0.35].map(|width| disc::tiles(scale.columns(), scale.0, width)));
        for square in Squares::ALL {
            let area = scale.area_of(square, origin);
            let centre = Point::new(area.x + area.width / 2, area.y + (area.height - 1) / 2);
            let name = square.to_string();
            buffer[(centre.x, whole.y)].set_symbol(&name[..1]);
            buffer[(whole.x, centre.y)].set_symbol(&name[1..]);
            buffer.set_style(area, painted(look, paint::MARK, self.ground(square, look)));
            match &shapes {
                Some(shapes) => self.draw_round(
                    square,
                    area,
                    centre,
                    &shapes[usize::from(self.turning.contains(square))],
                    buffer,
                    look,
                ),
                None => self.draw_letter(square, centre, scale, buffer, look),
            }
        }
    }

    fn ground(&self, square: Square, look: Look) -> Color {
        match square {
            _ if self.cursor == Some(square) => paint::CURSOR,
            _ if self.lit.contains(square) => look.cloth().lit,
            _ => look.cloth().squares[usize::from((square.row() + square.column()) % 2)],
        }
    }

    /// The character on a square, and whether it is about the last move.
    fn mark(&self, square: Square, look: Look) -> Option<(char, bool)> {
        let overlay = self
            .marks
            .iter()
            .rfind(|(squares, _)| squares.contains(square))
            .map(|&(_, mark)| (mark, false));
        let is_last = self.last.is_some_and(|ply| ply.played.square() == Some(square));
        let was_flipped = self.last.is_some_and(|ply| ply.flips().contains(square));
        let is_fancy = look.colour && look.unicode;
        overlay
            .or(is_last.then_some((if is_fancy { '◆' } else { '<' }, true)))
            .or(was_flipped.then_some((if is_fancy { '•' } else { '\'' }, true)))
    }

    fn draw_round(
        &self,
        square: Square,
        area: Rect,
        centre: Point,
        tiles: &[Tile],
        buffer: &mut Buffer,
        look: Look,
    ) {
        let ground = self.ground(square, look);
        let disc = self.position.at(square);
        if let Some(colour) = disc.map(disc_colour) {
            for (point, &(glyph, is_negative)) in area.positions().zip(tiles) {
                let (ink, paper) = if is_negative { (ground, colour) } else { (colour, ground) };
                buffer[point].set_char(glyph).set_fg(ink).set_bg(paper);
            }
        }
        if let Some((mark, is_last)) = self.mark(square, look) {
            let ink = match disc {
                _ if is_last => paint::LAST,
                Some(side) => disc_colour(side.other()),
                None if ground == paint::CURSOR || ground == look.cloth().lit => paint::BLACK,
                None => paint::MARK,
            };
            buffer[centre]
                .set_char(mark)
                .set_style(Style::new().bold().fg(ink).bg(disc.map_or(ground, disc_colour)));
        }
        if self.cursor == Some(square) && disc.is_none() {
            for (x, bracket) in [(area.x, '['), (area.right() - 1, ']')] {
                buffer[(x, centre.y)].set_char(bracket).set_fg(paint::BLACK);
            }
        }
    }

    /// One character for the disc, with brackets and marks beside it.
    fn draw_letter(
        &self,
        square: Square,
        centre: Point,
        scale: Scale,
        buffer: &mut Buffer,
        look: Look,
    ) {
        let ground = self.ground(square, look);
        let disc = self.position.at(square);
        let mark = self.mark(square, look);
        let brackets = match square {
            _ if self.cursor == Some(square) => Some(['[', ']']),
            _ if self.lit.contains(square) && !look.colour => Some(['(', ')']),
            _ => None,
        };
        let mut put = |offset: i16, glyph: char, ink: Color, paper: Color| {
            buffer[(centre.x.saturating_add_signed(offset), centre.y)]
                .set_char(glyph)
                .set_style(painted(look, ink, paper));
        };
        match disc {
            Some(_) if self.turning.contains(square) => put(0, '|', paint::MARK, ground),
            Some(side) if look.colour && look.unicode => put(0, '●', disc_colour(side), ground),
            Some(side) => {
                let body = if scale.0 > 1 { -1..=1 } else { 0..=0 };
                for offset in body {
                    put(offset, ' ', paint::MARK, disc_colour(side));
                }
                put(0, side.letter(), disc_colour(side.other()), disc_colour(side));
            }
            None => put(
                0,
                mark.map_or(if look.colour { ' ' } else { '.' }, |(mark, _)| mark),
                paint::MARK,
                ground,
            ),
        }
        if let Some((mark, _)) = mark.filter(|_| disc.is_some()) {
            let is_crowded = scale.0 > 1 && (brackets.is_some() || look.colour);
            put(1 + i16::from(is_crowded), mark, paint::MARK, ground);
        }
        for (offset, bracket) in [-1, 1].into_iter().zip(brackets.into_iter().flatten()) {
            put(offset, bracket, paint::BLACK, ground);
        }
    }
}

fn disc_colour(side: Side) -> Color {
    match side {
        Side::Black => paint::BLACK,
        Side::White => paint::WHITE,
    }
}

fn painted(look: Look, ink: Color, paper: Color) -> Style {
    if look.colour { Style::new().fg(ink).bg(paper) } else { Style::new() }
}
