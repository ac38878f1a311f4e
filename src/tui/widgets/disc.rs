//! Round discs out of block characters, at any size.

/// A terminal cell of a disc: a glyph, and whether the disc is its background and not its ink.
pub(super) type Tile = (char, bool);

/// Each terminal cell is sampled on a grid of this many points a side.
const GRID: u16 = 8;

#[rustfmt::skip]
const SMALLEST: [Tile; 10] = [
    ('▗', false), ('▆', false), ('▇', false), ('▆', false), ('▖', false),
    ('▝', false), ('▂', true),  ('▁', true),  ('▂', true),  ('▘', false),
];

/// The tiles of a disc in a square of `columns` by `rows` cells, row by row.
/// A `width` below 1 narrows it, as if it were turning over.
pub(super) fn tiles(columns: u16, rows: u16, width: f32) -> Vec<Tile> {
    // A cell is twice as high as it is wide, so lengths here are in cell widths.
    let radius = f32::from(rows) * 0.84;
    // Too few cells for sampling to look round: these are chosen by eye.
    if rows == 2 && width == 1.0 {
        return SMALLEST.to_vec();
    }
    let covers = |x: u16, y: u16| {
        let across = (f32::from(x) + 0.5) / f32::from(GRID) - f32::from(columns) / 2.0;
        let down = 2.0 * (f32::from(y) + 0.5) / f32::from(GRID) - f32::from(rows);
        (across / width).hypot(down) <= radius
    };
    let shapes = shapes();
    let tile = |cell: u16| {
        let wanted = mask(|x, y| covers(cell % columns * GRID + x, cell / columns * GRID + y));
        let nearest = shapes.iter().min_by_key(|(_, shape)| (shape ^ wanted).count_ones());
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
fn shapes() -> Vec<(Tile, u64)> {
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
