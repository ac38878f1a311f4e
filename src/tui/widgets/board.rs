//! The board: one green with a grid, round discs, coordinates and marks.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
    style::{Color, Style},
};

use super::{
    Scale,
    disc::{Shapes, Tile},
    overlay::DOT,
};
use crate::{
    activity::SquareScore,
    board::{Ply, Position, Score, Side, Square, Squares},
    tui::look::{Cloth, Look, paint},
};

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
    /// Whether it only shows what would follow a wrong move.
    pub is_aside: bool,
    /// Each takes the place of any mark on its square.
    pub scores: Vec<SquareScore>,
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
            is_aside: false,
            scores: Vec::new(),
        }
    }

    pub fn draw(&self, origin: Point, scale: Scale, buffer: &mut Buffer, look: Look) {
        let whole = Rect::from((origin, scale.size()));
        if whole.intersection(buffer.area) != whole {
            return;
        }
        let cloth = self.cloth(look);
        buffer.set_style(whole, look.painted(paint::LABEL, cloth.frame));
        draw_grid(origin, scale, cloth, buffer, look);
        let is_round = look.draws_discs() && !scale.is_tiny();
        let shapes = is_round.then(|| Shapes::of(scale.square_size()));
        for square in Squares::ALL {
            let area = scale.area_of(square, origin);
            let name = square.to_string();
            buffer[(centre_of(area).x, whole.y)].set_symbol(&name[..1]);
            buffer[(whole.x, centre_of(area).y)].set_symbol(&name[1..]);
            buffer.set_style(area, look.painted(cloth.seams, self.ground(square, look)));
            if let Some(&score) = self.scores.iter().find(|score| score.square == square) {
                draw_score(score, area, buffer, look);
                continue;
            }
            match &shapes {
                Some(shapes) => self.draw_round(square, area, scale, shapes, buffer, look),
                None => self.draw_letter(square, centre_of(area), scale, buffer, look),
            }
        }
    }

    fn cloth(&self, look: Look) -> Cloth {
        if self.is_aside { Cloth::ASIDE } else { look.cloth() }
    }

    fn ground(&self, square: Square, look: Look) -> Color {
        match square {
            _ if self.cursor == Some(square) => paint::CURSOR,
            _ if self.lit.contains(square) => self.cloth(look).lit,
            _ => self.cloth(look).ground,
        }
    }

    /// The character on a square, and whether it is about the last move.
    fn mark(&self, square: Square, look: Look) -> Option<(char, bool)> {
        if let Some(&(_, mark)) = self.marks.iter().rfind(|(squares, _)| squares.contains(square)) {
            return Some((mark, false));
        }
        let last = self.last?;
        let [placed, flipped] = if look.draws_discs() { ['◆', '•'] } else { ['<', '\''] };
        if last.played.square() == Some(square) {
            Some((placed, true))
        } else if last.flips().contains(square) {
            Some((flipped, true))
        } else {
            None
        }
    }

    fn draw_round(
        &self,
        square: Square,
        area: Rect,
        scale: Scale,
        shapes: &Shapes,
        buffer: &mut Buffer,
        look: Look,
    ) {
        let centre = centre_of(area);
        let ground = self.ground(square, look);
        let disc = self.position.at(square);
        if let Some(colour) = disc.map(disc_colour) {
            let tiles = if self.turning.contains(square) { &shapes.turning } else { &shapes.disc };
            draw_tiles(tiles, area, colour, ground, buffer);
        }
        if let Some((mark, is_last)) = self.mark(square, look) {
            let ink = match disc {
                _ if is_last => paint::LAST,
                Some(side) => disc_colour(side.other()),
                None if ground == paint::CURSOR => paint::BLACK,
                None => paint::MOVE,
            };
            // With no middle row, a character would be off centre.
            if mark == DOT && scale.is_ruled() && area.height.is_multiple_of(2) {
                draw_tiles(&shapes.dot, area, ink, ground, buffer);
            } else {
                buffer[centre]
                    .set_char(mark)
                    .set_style(Style::new().bold().fg(ink).bg(disc.map_or(ground, disc_colour)));
            }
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
        let is_wide = scale.square_size().width >= 5;
        let has_grid = scale.is_ruled() || look.colour && !scale.is_tiny();
        let blank = if has_grid { ' ' } else { '.' };
        let brackets = match square {
            _ if self.cursor == Some(square) => Some(['[', ']']),
            _ if self.lit.contains(square) && !look.colour => Some(['(', ')']),
            _ => None,
        };
        let mut put = |offset: i16, glyph: char, ink: Color, paper: Color| {
            buffer[(centre.x.saturating_add_signed(offset), centre.y)]
                .set_char(glyph)
                .set_style(look.painted(ink, paper));
        };
        match disc {
            Some(_) if self.turning.contains(square) => put(0, '|', paint::MARK, ground),
            Some(side) if look.draws_discs() => put(0, '●', disc_colour(side), ground),
            Some(side) => {
                let body = if is_wide { -1..=1 } else { 0..=0 };
                for offset in body {
                    put(offset, ' ', paint::MARK, disc_colour(side));
                }
                put(0, side.letter(), disc_colour(side.other()), disc_colour(side));
            }
            None => put(0, mark.map_or(blank, |(mark, _)| mark), paint::MARK, ground),
        }
        if let Some((mark, _)) = mark.filter(|_| disc.is_some()) {
            let is_crowded = is_wide && (brackets.is_some() || look.colour);
            put(1 + i16::from(is_crowded), mark, paint::MARK, ground);
        }
        for (offset, bracket) in [-1, 1].into_iter().zip(brackets.into_iter().flatten()) {
            put(offset, bracket, paint::BLACK, ground);
        }
    }
}

/// An estimate has a tilde and is slanted, and an exact score is bold. The best stand on a plate.
fn draw_score(score: SquareScore, area: Rect, buffer: &mut Buffer, look: Look) {
    let text = format!("{}{}", if score.is_exact { "" } else { "~" }, Score::new(score.discs));
    let shape = if score.is_exact { Style::new().bold() } else { Style::new().italic() };
    let style = match (look.colour, score.is_best, score.is_exact) {
        (false, true, _) => shape.reversed(),
        (false, false, _) => shape,
        (true, true, true) => shape.fg(paint::BLACK).bg(paint::WHITE),
        (true, true, false) => shape.fg(paint::BLACK).bg(paint::MOVE),
        (true, false, true) => shape.fg(paint::WHITE),
        (true, false, false) => shape.fg(paint::MOVE),
    };
    let x = area.x + area.width.saturating_sub(text.len() as u16).div_ceil(2);
    buffer.set_stringn(x, centre_of(area).y, text, area.width.into(), style);
}

fn disc_colour(side: Side) -> Color {
    match side {
        Side::Black => paint::BLACK,
        Side::White => paint::WHITE,
    }
}

fn centre_of(area: Rect) -> Point {
    Point::new(area.x + area.width / 2, area.y + (area.height - 1) / 2)
}

fn draw_tiles(tiles: &[Tile], area: Rect, colour: Color, ground: Color, buffer: &mut Buffer) {
    for (point, &(glyph, is_negative)) in area.positions().zip(tiles) {
        let (ink, paper) = if is_negative { (ground, colour) } else { (colour, ground) };
        buffer[point].set_char(glyph).set_fg(ink).set_bg(paper);
    }
}

fn draw_grid(origin: Point, scale: Scale, cloth: Cloth, buffer: &mut Buffer, look: Look) {
    let area = scale.cloth(origin);
    let ink = if scale.is_ruled() { cloth.lines } else { cloth.seams };
    buffer.set_style(area, look.painted(ink, cloth.ground));
    let inside = scale.square_size();
    let line = u16::from(scale.is_ruled());
    for point in area.positions() {
        let across = (point.x - area.x) % (inside.width + line);
        let down = (point.y - area.y) % (inside.height + line);
        let glyph = if scale.is_ruled() {
            match (across == inside.width, down == inside.height) {
                (true, true) => '┼',
                (true, false) => '│',
                (false, true) => '─',
                (false, false) => ' ',
            }
        } else if !look.colour || scale.is_tiny() {
            // Such lines would crowd the letters, and each empty square has a dot instead.
            ' '
        } else if across == 0 && point.x > area.x {
            // With no cells to spare, the lines run along the edges of the squares' own.
            look.pick('▎', '|')
        } else if down == inside.height - 1 && point.y < area.bottom() - 1 {
            look.pick('▁', '_')
        } else {
            ' '
        };
        buffer[point].set_char(glyph);
    }
}
