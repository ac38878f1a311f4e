use std::io::Cursor;

use super::*;

#[test]
fn a_file_is_decoded_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for bytes in
        [b"\xef\xbb\xbfab\xc3\xa9\r\n".to_vec(), b"ab\xe9\r".to_vec(), utf16("\u{feff}abé\n")]
    {
        assert_eq!(Source::read(Origin::named("in"), &bytes[..]).unwrap().text(), "abé\n");
    }
}

#[test]
fn an_error_report_carries_no_escape() {
    let source = Source::new(Origin::named("a\x1b[2J"), "f5 d9\x1b]0;x\x07");
    let report = records(source).next().unwrap().unwrap_err().report();
    assert!(report.contains("is not a square") && !report.contains(['\x1b', '\x07']), "{report}");
}

fn streamed(bytes: Vec<u8>) -> Vec<Result<Found, ReadError>> {
    match open(Origin::named("in"), Cursor::new(bytes)).unwrap() {
        Opened::Records(records) => records.collect(),
        Opened::Toml(_) => panic!("taken for TOML"),
    }
}

#[test]
fn a_charset_is_obeyed_if_it_is_declared_and_named_if_it_is_guessed() {
    use encoding_rs::{SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251};
    let late = format!("Black,White,Moves\n{}#,Ida,f5d6", "Ann,Ben,f5\n".repeat(100_000));
    for (layout, name, encoding, guess) in [
        ("(;GM[2]PB[#]\nCA[Shift_JIS];B[fe];W[df])", "能", SHIFT_JIS, None),
        ("Black,White,Moves\n#,Ida,f5d6", "Erdős Győző", UTF_8, None),
        ("Black,White,Moves\n#,さとう花子,f5d6", "山田たろう", SHIFT_JIS, Some("Shift_JIS")),
        ("Black,White,Moves\n#,Ida,f5d6", "Иван Петров", WINDOWS_1251, Some("windows-1251")),
        (&late, "Erdős Győző", WINDOWS_1250, Some("windows-1250")),
    ] {
        let bytes = encoding.encode(&layout.replace('#', name)).0.into_owned();
        let mut found = Vec::from_iter(streamed(bytes).into_iter().map(Result::unwrap));
        let guesses = Vec::from_iter(found.iter().filter_map(|own| own.guessed_charset));
        assert_eq!(guesses, Vec::from_iter(guess), "{name}");
        let record = found.pop().unwrap().record;
        assert_eq!((record.game, record.tags.black.unwrap()), (game("f5d6"), name.into()));
    }
}

#[test]
fn a_large_file_is_never_cut_inside_a_record() {
    let padding = "é ".repeat(3000);
    let board = diagram::write(Position::START);
    let unit = format!(
        "(;GM[2];B[fe]\n(;W[df]C[{padding}]\n;B[cc])\n(;W[ff])\n)\n\
         [Black \"a\"]\n1. f5 {{\n[Event \"y\"]\n{padding}}} f6 *\n\
         White to move\n{board}\n\n1. c4 e3\n2. f6\n"
    );
    let one = lines(&unit);
    assert_eq!(one, ["f5d6c3", "f5f6", &Position::START.pass().to_string(), "c4e3f6"]);
    let text = unit.replace('\n', "\r\n").repeat(400);
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let found = Vec::from_iter(streamed(bytes).into_iter().map(Result::unwrap));
        assert_eq!(found.len(), 1600);
        for (own, line) in found.iter().zip(one.iter().cycle()) {
            assert_eq!(line_of(&own.record.game), *line);
        }
        assert_eq!(found[1599].origin.line, Some(400 * unit.lines().count() - 1));
    }
}

#[test]
fn a_heading_holds_to_the_end_of_a_large_spreadsheet() {
    let row = format!("f5d6,Ben,{},Anna\n", "and so on ".repeat(1000));
    let found = streamed(format!("Moves,White,Notes,Black\n{}", row.repeat(700)).into_bytes());
    assert_eq!(found.len(), 700);
    assert_eq!(found[699].as_ref().unwrap().record.tags.players().unwrap(), "Anna v Ben");
}
