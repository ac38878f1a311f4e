use proptest::prelude::*;

use super::*;
use crate::board::{Position, Side, testing::*};

const GAME: &str = "e6f4c3c6c4d6f6b4b3g6a5a2";

fn only(text: &str) -> Record {
    match &records(text)[..] {
        [Ok(record)] => record.clone(),
        other => panic!("{text}\ngave {other:?}"),
    }
}

/// The line and the cause of the one fault in a text.
fn fault(text: &str) -> String {
    let faults: Vec<Fault> = records(text).into_iter().filter_map(Result::err).collect();
    assert_eq!(faults.len(), 1, "{text}\ngave {faults:?}");
    Source::new(Origin::named("in"), text).error(faults[0].clone()).to_string()
}

#[test]
fn a_diagram_is_read_however_it_is_typed() {
    let position = game(GAME).position();
    let clean = diagram::write(position);
    let bare: String = clean.lines().skip(1).map(|row| row[2..].to_owned() + "\n").collect();
    let both_sides: Vec<String> = clean.lines().map(|row| format!("{row} {}", &row[..1])).collect();
    let boxed =
        bare.lines().map(|row| format!("|{}|\n+-+-+\n", row.replace(' ', "|").replace('.', " ")));
    let mut upside_down: Vec<&str> = clean.lines().collect();
    upside_down.reverse();
    for text in [
        clean.to_lowercase(),
        clean.to_uppercase(),
        clean.replace('X', "●").replace('O', "○").replace('.', "·"),
        clean.replace('X', "B").replace('O', "W").replace('.', "_"),
        clean.replace('X', "*").replace('.', " "),
        clean.replace(' ', "\t"),
        clean.replace(' ', " | "),
        clean.replace('\n', "\n\n"),
        format!("My idea\n\n{}\n  a b c d e f g h", both_sides.join("\n")),
        bare.replace(' ', "").replace('.', "-"),
        bare.replace('\n', "/"),
        boxed.collect(),
        upside_down.join("\n"),
        bare,
    ] {
        assert_eq!(only(&text).game.position(), position, "{text}");
    }
}

#[test]
fn the_side_to_move_is_read_or_its_absence_is_told() {
    let drawn = diagram::write(Position::START);
    let line = Position::START.board_text();
    for text in [
        format!("{drawn}\nWhite to move"),
        format!("white's turn\n{drawn}"),
        format!("{drawn}    (O)"),
        format!("{drawn}\nO"),
        format!("{line}O"),
        format!("{line} white"),
        format!("{line} o; D3:+0;"),
        format!("{line}\nWhite to move\nSaved by a program"),
    ] {
        let record = only(&text);
        assert_eq!(
            (record.game.position(), record.assumed),
            (Position::START.with_turn(Side::White), None),
            "{text}"
        );
    }
    assert_eq!(only(&drawn).assumed, Some(ASSUMED_BLACK));
    assert_eq!(only(&line).assumed, Some(ASSUMED_BLACK));
}

#[test]
fn a_broken_board_names_the_line_and_the_cause() {
    let drawn = diagram::write(Position::START);
    let line = Position::START.to_string();
    assert_eq!(
        fault(&drawn.replace("3 . . . . . . . .\n", "")),
        "in:4: this board has 7 rows, not 8"
    );
    assert_eq!(fault(&drawn.replace("4 .", "4 . .")), "in:5: this row has 9 squares, not 8");
    assert_eq!(fault(&drawn.replace("X O", "X 0")), "in:6: '0' is not a disc or an empty square");
    assert_eq!(
        fault(&format!("{line}\n\n{}", &line[1..])),
        "in:3: this board has 63 squares, not 64"
    );
    assert_eq!(
        fault(&format!("X to move\n{drawn}\nO to move")),
        "in:11: both sides are said to be on move"
    );
}

#[test]
fn a_transcript_is_read_in_all_its_spellings() {
    for text in [
        "F5D6C3D3C4",
        "f5 d6, c3 d3, c4",
        "1. f5 d6 2. c3 d3\n3. c4 1-0",
        "1.f5 2.d6 3.c3 4.d3 5.c4!",
        "f5 d6\nc3 d3\nc4",
        "f5-d6-c3-d3-c4",
        "Sent on 10 June 2018 14:33\nMoves: f5d6c3d3c4\nAnn (B) 19:45",
        "We played f5 d6 c3 d3 c4 and stopped.",
        "f4d3c6d6c5",
    ] {
        assert_eq!(only(text).game, game("f5d6c3d3c4"), "{text}");
    }
    for pass in ["", "--", " - ", "PA", " pass "] {
        assert_eq!(only(&format!("d3c3b3b2f5a3a1c1{pass}e3")).game, game("d3c3b3b2f5a3a1c1e3"));
    }
}

#[test]
fn a_transcript_is_refused_at_its_first_bad_move() {
    assert_eq!(fault("f5c5c5"), "in:1: move 2 (c5) is illegal: c5 outflanks nothing");
    assert_eq!(fault("1. f5 d6\n2. c9 d3\n3. c4 f4"), "in:2: \"c9\" is not a square");
    assert_eq!(
        fault("f5 pass"),
        "in:1: move 2 (pass) is illegal: White has a move and may not pass"
    );
    assert_eq!(fault("hello"), "in:1: no board or game is here");
}

#[test]
fn a_bad_game_does_not_hide_the_others() {
    let read = records("f5d6c3d3c4\nf5d6d6c3\nc4e3\ne6\n");
    let games: Vec<_> =
        read.iter().map(|r| r.as_ref().ok().map(|r| transcript::write(&r.game))).collect();
    assert_eq!(games, [Some("f5d6c3d3c4".into()), None, Some("c4e3".into()), Some("e6".into())]);
}

#[test]
fn a_file_is_decoded_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for bytes in [
        b"\xef\xbb\xbfab\xc3\xa9\r\n".to_vec(),
        b"ab\xe9\r".to_vec(),
        utf16("\u{feff}abé\n"),
        utf16("abé\r\n"),
    ] {
        assert_eq!(Source::read(Origin::named("in"), &bytes[..]).unwrap().text(), "abé\n");
    }
}

#[test]
#[cfg(feature = "program")]
fn an_error_report_carries_no_escape() {
    let source = Source::new(Origin::named("a\x1b[2J"), "f5 \x1b]0;x\x07");
    let report = source.error(records(source.text()).remove(0).unwrap_err()).report();
    assert!(report.contains("is not a square") && !report.contains(['\x1b', '\x07']), "{report}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_written_reads_back(first in games(4..=60), second in games(4..=60)) {
        let text = format!("{}\n{}\n", transcript::write(&first), transcript::write_line(second.moves()));
        let games: Vec<_> = records(&text).into_iter().map(|record| record.unwrap().game).collect();
        prop_assert_eq!(games, [first.clone(), second]);
        let position = first.position();
        let drawn = format!("{}\n{} to move", diagram::write(position), position.to_move());
        prop_assert_eq!(only(&drawn).game.position(), position);
        prop_assert_eq!(only(&position.to_string()).game.position(), position);
    }
}
