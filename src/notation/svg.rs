//! Diagrams for print.

use std::fmt::{self, Write};

use crate::board::{Position, Side, Square, Squares};

const SQUARE: u32 = 44;
const BOARD: u32 = 8 * SQUARE;
const MARGIN: u32 = 34;
const WIDTH: u32 = BOARD + 2 * MARGIN;
const HEIGHT: u32 = WIDTH + 44;
const PER_ROW: u32 = 3;
/// A longer caption is squeezed to the width of the board.
const ROOMY_CAPTION: usize = 42;

/// A board with two lines under it.
pub(crate) struct Figure {
    pub position: Position,
    pub title: String,
    pub caption: String,
}

/// One sheet with every figure. The felt is pale, so that it prints well in grey too.
pub(crate) fn write(figures: &[Figure]) -> Result<String, fmt::Error> {
    let count = figures.len() as u32;
    let width = WIDTH * count.min(PER_ROW);
    let height = HEIGHT * count.div_ceil(PER_ROW);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Georgia, 'Times New Roman', serif" text-anchor="middle" fill="#1b1b1b">"##
    );
    writeln!(svg, "\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>")?;
    for (figure, at) in figures.iter().zip(0..) {
        writeln!(
            svg,
            r#"<g transform="translate({} {})">"#,
            at % PER_ROW * WIDTH + MARGIN,
            at / PER_ROW * HEIGHT + MARGIN
        )?;
        board(&mut svg, figure.position)?;
        for (text, y, style) in [
            (&figure.title, BOARD + 32, r#"font-size="17" font-weight="bold""#),
            (&figure.caption, BOARD + 55, r#"font-size="15""#),
        ] {
            let fit = if text.chars().count() > ROOMY_CAPTION {
                format!(r#" textLength="{BOARD}" lengthAdjust="spacingAndGlyphs""#)
            } else {
                String::new()
            };
            writeln!(
                svg,
                r#"<text x="{}" y="{y}" {style}{fit}>{}</text>"#,
                BOARD / 2,
                escaped(text)
            )?;
        }
        svg += "</g>\n";
    }
    Ok(svg + "</svg>")
}

fn board(svg: &mut String, position: Position) -> fmt::Result {
    let centre = |index: u8| u32::from(index) * SQUARE + SQUARE / 2;
    let grid: String =
        (1..8).map(|line| format!("M{0} 0V{BOARD}M0 {0}H{BOARD}", line * SQUARE)).collect();
    writeln!(
        svg,
        r##"<rect width="{BOARD}" height="{BOARD}" rx="2" fill="#8fc79a" stroke="#1f4d2c" stroke-width="3"/>"##
    )?;
    writeln!(svg, r##"<path d="{grid}" stroke="#1f4d2c"/>"##)?;
    for (x, y) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
        writeln!(
            svg,
            r##"<circle cx="{}" cy="{}" r="3.5" fill="#1f4d2c"/>"##,
            x * SQUARE,
            y * SQUARE
        )?;
    }
    for (index, name) in
        (0..8).filter_map(|index| Some((index, Square::new(index, index)?.to_string())))
    {
        writeln!(
            svg,
            r#"<text x="{}" y="-10" font-size="15">{}</text>"#,
            centre(index),
            &name[..1]
        )?;
        writeln!(
            svg,
            r#"<text x="-15" y="{}" font-size="15">{}</text>"#,
            centre(index) + 5,
            &name[1..]
        )?;
    }
    for (square, side) in
        Squares::ALL.iter().filter_map(|square| Some((square, position.at(square)?)))
    {
        let x = centre(square.column());
        let y = centre(square.row());
        let fill = if side == Side::Black { "#1b1b1b" } else { "#fff" };
        writeln!(
            svg,
            r##"<circle cx="{x}" cy="{y}" r="18" fill="{fill}" stroke="#1b1b1b" stroke-width="1.3"/>"##
        )?;
    }
    Ok(())
}

fn escaped(text: &str) -> String {
    let text = super::one_line_of(text).replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
