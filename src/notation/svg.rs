//! Diagrams for print.

use std::fmt::{self, Write};

use crate::board::{Position, Side, Squares};

const SQUARE: u32 = 44;
const BOARD: u32 = 8 * SQUARE;
const MARGIN: u32 = 34;
const WIDTH: u32 = BOARD + 2 * MARGIN;
const PER_ROW: u32 = 3;
/// So many letters of any usual text fit under a board.
const LINE_LETTERS: usize = 38;
const LINE_HEIGHT: u32 = 22;
const MOST_LINES: usize = 4;

/// A board with a title and a caption under it.
pub(crate) struct Figure {
    pub position: Position,
    pub title: String,
    pub caption: String,
}

/// One sheet with every figure. The felt is pale, so that it prints well in grey too.
pub(crate) fn write(figures: &[Figure]) -> Result<String, fmt::Error> {
    let count = figures.len() as u32;
    let width = WIDTH * count.min(PER_ROW);
    let numbered = figures.iter().zip(1..);
    let captions = Vec::from_iter(
        numbered.map(|(figure, number)| lines_of(figure, (count > 1).then_some(number))),
    );
    let row_height = WIDTH + LINE_HEIGHT * captions.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let height = row_height * count.div_ceil(PER_ROW);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Georgia, 'Times New Roman', serif" text-anchor="middle" fill="#1b1b1b">"##
    );
    writeln!(svg, "\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>")?;
    for ((figure, lines), at) in figures.iter().zip(captions).zip(0..) {
        let x = at % PER_ROW * WIDTH + MARGIN;
        let y = at / PER_ROW * row_height + MARGIN;
        writeln!(svg, r#"<g transform="translate({x} {y})">"#)?;
        board(&mut svg, figure.position)?;
        for ((line, style), row) in lines.iter().zip(0..) {
            let y = BOARD + 30 + row * LINE_HEIGHT;
            writeln!(svg, r#"<text x="{}" y="{y}" {style}>{}</text>"#, BOARD / 2, escaped(line))?;
        }
        svg += "</g>\n";
    }
    Ok(svg + "</svg>")
}

/// The lines under a board, each with its style.
fn lines_of(figure: &Figure, number: Option<u32>) -> Vec<(String, &'static str)> {
    let number = number.map(|number| format!("{number}. ")).unwrap_or_default();
    let title = format!("{number}{}", figure.title);
    let mut lines = Vec::new();
    for (text, style) in
        [(&title, r#"font-size="16" font-weight="bold""#), (&figure.caption, r#"font-size="15""#)]
    {
        let text = super::one_line_of(text);
        let mut wrapped = textwrap::wrap(&text, LINE_LETTERS);
        if wrapped.len() > MOST_LINES {
            wrapped.truncate(MOST_LINES);
            wrapped[MOST_LINES - 1] += "…";
        }
        let written = wrapped.into_iter().filter(|line| !line.is_empty());
        lines.extend(written.map(|line| (line.into_owned(), style)));
    }
    lines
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
    for (column, row) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
        let x = column * SQUARE;
        let y = row * SQUARE;
        writeln!(svg, r##"<circle cx="{x}" cy="{y}" r="3.5" fill="#1f4d2c"/>"##)?;
    }
    for (index, letter) in (0..).zip('a'..='h') {
        let x = centre(index);
        let y = centre(index) + 5;
        let number = index + 1;
        writeln!(svg, r#"<text x="{x}" y="-10" font-size="15">{letter}</text>"#)?;
        writeln!(svg, r#"<text x="-15" y="{y}" font-size="15">{number}</text>"#)?;
    }
    for square in Squares::ALL {
        let Some(side) = position.at(square) else { continue };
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
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
