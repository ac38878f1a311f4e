//! The pictures in the docs are the real program's screens. `UPDATE_PICTURES=1` draws them anew.

use std::{env, fmt::Write, fs};

use vt100::{Cell, Color, Screen};

use crate::{support::User, terminal::Terminal};

/// The size of a terminal cell in the picture.
const WIDTH: f32 = 9.0;
const HEIGHT: f32 = 18.0;

const ENDING: &str = "-OOOOO----OXOO--X-OOOOOXXOOXOOOOXOXXOX-OXXOXXX----XXXX----OXX--- X; \
                      h6g5b8g8g6b7h2f8h8g2b3a8a7a2h1g1g7h7a1b2";

#[test]
fn the_readmes_picture_of_a_puzzle_is_true() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["puzzle", "win-0a4937c597"], (120, 40));
    terminal.sees("Win the game").send("b7\r").sees("Your turn");
    keep_current("puzzle", &mut terminal, "can play");
}

/// The game is an ending, which is solved exactly, so its review is always the same.
#[test]
fn the_readmes_picture_of_a_review_is_true() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["review", ENDING, "--side", "black"], (120, 40));
    terminal.sees("Press i to drill it");
    terminal.until(|screen| !screen.contents().contains("Searching"));
    keep_current("review", &mut terminal, "Game over");
}

/// `settled` is text that shows only once the animation is over.
fn keep_current(name: &str, terminal: &mut Terminal, settled: &str) {
    let path = format!("{}/docs/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    terminal.sees(settled);
    if env::var_os("UPDATE_PICTURES").is_some() {
        // Opening and closing the help makes the program finish its frame.
        terminal.send("?").sees("? close").send("?").sees(settled).sees("? help  q quit");
        fs::write(&path, svg(terminal.screen())).unwrap();
    }
    let saved = fs::read_to_string(&path).unwrap();
    terminal.until(|screen| svg(screen) == saved);
}

fn svg(screen: &Screen) -> String {
    let rows = screen.size().0.get();
    let columns = screen.size().1.get();
    let mut shapes = String::new();
    let mut words = String::new();
    for row in 0..rows {
        let cells: Vec<(u16, &Cell)> =
            (0..columns).map(|column| (column, screen.cell(row, column).unwrap())).collect();
        let mut fill = |column: u16, [x, y, width, height]: [f32; 4], colour: Color| {
            let x = (f32::from(column) + x) * WIDTH;
            let y = (f32::from(row) + y) * HEIGHT;
            let width = width * WIDTH;
            let height = height * HEIGHT;
            let colour = rgb(colour);
            writeln!(shapes, r#"<path d="M{x} {y}h{width}v{height}h-{width}z" fill="{colour}"/>"#)
                .unwrap();
        };
        for run in cells
            .chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor())
            .filter(|run| run[0].1.bgcolor() != Color::Default)
        {
            fill(run[0].0, [0.0, 0.0, run.len() as f32, 1.0], run[0].1.bgcolor());
        }
        for &(column, cell) in &cells {
            let (ink, paper) = if cell.inverse() {
                (Color::Idx(234), Some(cell.fgcolor()))
            } else {
                (cell.fgcolor(), None)
            };
            if let Some(paper) = paper {
                fill(column, [0.0, 0.0, 1.0, 1.0], paper);
            }
            for part in strokes(cell) {
                fill(column, part, ink);
            }
        }
        let is_text = |cell: &Cell| !cell.contents().trim().is_empty() && strokes(cell).is_empty();
        let style = |cell: &Cell| (is_text(cell), cell.fgcolor(), cell.bold());
        for run in cells.chunk_by(|a, b| style(a.1) == style(b.1)).filter(|run| is_text(run[0].1)) {
            let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            let x = f32::from(run[0].0) * WIDTH;
            let y = f32::from(row) * HEIGHT + 14.0;
            let colour = rgb(run[0].1.fgcolor());
            let weight = if run[0].1.bold() { r#" font-weight="bold""# } else { "" };
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            writeln!(words, r#"<text x="{x}" y="{y}" fill="{colour}"{weight}>{text}</text>"#)
                .unwrap();
        }
    }
    let width = f32::from(columns) * WIDTH;
    let height = f32::from(rows) * HEIGHT;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="DejaVu Sans Mono,Menlo,monospace" font-size="15">
<rect width="{width}" height="{height}" fill="#1c1c1c"/>
<g shape-rendering="crispEdges">
{shapes}</g>
{words}</svg>
"##
    )
}

/// The parts of the cell that a block or a line fills, as terminals draw it.
fn strokes(cell: &Cell) -> Vec<[f32; 4]> {
    let glyph = cell.contents().chars().next().unwrap_or(' ');
    let place = |glyphs: &str| glyphs.chars().position(|own| own == glyph).map(|at| at as f32);
    let lower = place("▁▂▃▄▅▆▇█").map(|at| [0.0, (7.0 - at) / 8.0, 1.0, (at + 1.0) / 8.0]);
    let left = place("▏▎▍▌▋▊▉").map(|at| [0.0, 0.0, (at + 1.0) / 8.0, 1.0]);
    let quarter = place("▘▝▖▗").map(|at| [at % 2.0 / 2.0, (at / 2.0).floor() / 2.0, 0.5, 0.5]);
    let across = place("─┼").map(|_| [0.0, 0.5, 1.0, 1.0 / HEIGHT]);
    let down = place("│┼").map(|_| [4.0 / WIDTH, 0.0, 1.0 / WIDTH, 1.0]);
    [lower, left, quarter, across, down].into_iter().flatten().collect()
}

fn rgb(colour: Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Idx(index @ 16..232) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => [0xdd; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
