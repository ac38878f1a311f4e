//! The cloth of a board, and the lines on it.

use ratatui::{buffer::Buffer, layout::Position as Point};

use super::Scale;
use crate::tui::look::{Cloth, Look};

pub(super) fn draw_grid(
    origin: Point,
    scale: Scale,
    cloth: Cloth,
    buffer: &mut Buffer,
    look: Look,
) {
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
