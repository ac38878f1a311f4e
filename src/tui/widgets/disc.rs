//! Round discs out of block characters, at any size.

use ratatui::layout::Size;

/// A terminal cell of a disc: a glyph, and whether the disc is its background and not its ink.
pub(super) type Tile = (char, bool);

/// Each terminal cell is sampled on a grid of this many points a side.
const GRID: u16 = 8;

#[rustfmt::skip]
const SMALLEST: [Tile; 10] = [
    ('▗', false), ('▆', false), ('▇', false), ('▆', false), ('▖', false),
    ('▝', false), ('▂', true),  ('▁', true),  ('▂', true),  ('▘', false),
];

#[rustfmt::skip]
const NARROWEST: [Tile; 8] = [
    ('▗', false), ('▆', false), ('▆', false), ('▖', false),
    ('▝', false), ('▂', true),  ('▂', true),  ('▘', false),
];

/// The tiles of everything round on a board, each for a square of so many cells, row by row.
pub(super) struct Shapes {
    pub disc: Vec<Tile>,
    /// A disc that is edge on.
    pub turning: Vec<Tile>,
    /// The mark on a legal move.
    pub dot: Vec<Tile>,
}

impl Shapes {
    pub fn of(size: Size) -> Shapes {
        // A cell is twice as high as it is wide, so lengths here are in cell widths.
        let radius = f32::from(size.height) * 0.93;
        // Two rows are too few for sampling to look round: those tiles are chosen by eye.
        let disc = match (size.width, size.height) {
            (4, 2) => NARROWEST.to_vec(),
            (_, 2) => SMALLEST.to_vec(),
            _ => tiles(size, radius, 1.0),
        };
        Shapes {
            disc,
            turning: tiles(size, radius, 0.35),
            dot: tiles(size, (radius / 3.0).max(0.7), 1.0),
        }
    }
}

/// A `width` below 1 narrows the circle.
fn tiles(Size { width: columns, height: rows }: Size, radius: f32, width: f32) -> Vec<Tile> {
    let covers = |x: u16, y: u16| {
        let across = (f32::from(x) + 0.5) / f32::from(GRID) - f32::from(columns) / 2.0;
        let down = 2.0 * (f32::from(y) + 0.5) / f32::from(GRID) - f32::from(rows);
        (across / width).hypot(down) <= radius
    };
    let blocks = blocks();
    let tile = |cell: u16| {
        let wanted = mask(|x, y| covers(cell % columns * GRID + x, cell / columns * GRID + y));
        let nearest = blocks.iter().min_by_key(|(_, shape)| (shape ^ wanted).count_ones());
        nearest.map_or((' ', false), |&(tile, _)| tile)
    };
    (0..columns * rows).map(tile).collect()
}

fn mask(inside: impl Fn(u16, u16) -> bool) -> u64 {
    (0..GRID * GRID)
        .filter(|point| inside(point % GRID, point / GRID))
        .map(|point| 1 << point)
        .sum()
}

/// The block characters and their negatives, each with the points that it covers.
fn blocks() -> Vec<(Tile, u64)> {
    let lower = " ▁▂▃▄▅▆▇"
        .chars()
        .zip(0..)
        .map(|(glyph, eighths)| (glyph, mask(|_, y| y >= GRID - eighths)));
    let left = "▏▎▍▌▋▊▉".chars().zip(1..).map(|(glyph, eighths)| (glyph, mask(|x, _| x < eighths)));
    let quarters =
        "▘▝▖▗".chars().zip(0..).map(|(glyph, at)| (glyph, mask(|x, y| x / 4 + y / 4 * 2 == at)));
    lower
        .chain(left)
        .chain(quarters)
        .flat_map(|(glyph, shape)| [((glyph, false), shape), ((glyph, true), !shape)])
        .collect()
}
