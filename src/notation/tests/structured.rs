use super::*;

fn as_pgn(game: &Game, tags: &Tags) -> String {
    pgn::write(&Annotated::new(game, None, tags))
}

#[test]
fn a_spreadsheet_gives_its_games_and_players_in_any_layout() {
    for text in [
        "Black,White,Moves\nAnna,Ben,f5d6c3",
        "Club night, week 3\n\nWhite;Room;Transcript;Black\n;;;\nBen;C4;f5d6c3;Anna",
        "Game\tBlack player\tWhite player\tPartie\n1\tAnna\tBen\tf5 d6 c3",
        "| Black | White | Moves |\n|---|---|---|\n| Anna | Ben | f5d6c3 |",
        "\"Black\",\"Notes\",\"White\",\"Moves\"\n\"Anna\",\"two\nlines, \"\"b2\"\"\",\"Ben\",\"f5, d6, c3\"",
        "Black,White,Moves\nAnna,Ben,f5,d6,c3",
        "Joueur blanc;Name (Black);Coups\nBen;Anna;f5d6c3",
        "Black,White,1,2,3\nAnna,Ben,f5,d6,c3",
        "Position,Black,White,Moves,Kifu\n1,Anna,Ben,3,f5d6c3",
        "2024-05-01,Anna,Ben,34-30,f5d6c3",
        "E6,Anna,Ben,f5d6c3",
    ] {
        assert_eq!(lines(text), ["f5d6c3"], "{text}");
        assert_eq!(players(text), ["Anna v Ben"], "{text}");
    }
}

#[test]
fn no_row_of_a_spreadsheet_is_dropped_in_silence() {
    let rows =
        "Anna,Ben,g5d6\nCili,Dani,\nAnna,Cili,forfeit\n\"Ben,Dani,f5d6c3d3\nDani,Anna,f5f6\nc4e3f6";
    let expected = ["error", "skipped", "error", "f5d6c3d3", "f5f6", "c4e3f6"];
    assert_eq!(lines(&format!("Black,White,Moves\n{rows}")), expected);
    assert_eq!(lines("Anna,Ben,ff5d6c3\nCili,Dani,f5f6"), ["error", "f5f6"]);
}

#[test]
fn a_spreadsheet_may_hold_puzzles() {
    let board = game("f5").position().board_text();
    let record = only(&format!("Title,Board,To move,Goal\nFirst,{board},white,leave 4"));
    assert_eq!(record.game, Game::new(game("f5").position()));
    assert_eq!(
        [record.problem.title, record.problem.goal],
        [Some("First".into()), Some("leave 4".into())]
    );
}

#[test]
fn json_is_read_in_lines_lists_and_wrappers() {
    let [first, second] = [r#"{"moves": "f5d6"}"#, r#"{"Transcript": ["f5", "f6"]}"#];
    for text in [
        format!("{first}\n{second}"),
        format!("[{first},{second}]"),
        format!("[\n  {first},\n  {second}\n]"),
        format!(r#"{{"games": [{first}, {second}]}}"#),
    ] {
        assert_eq!(lines(&text), ["f5d6", "f5f6"], "{text}");
    }
    assert_eq!(
        lines(&format!("{{\"a\": 1}}\n{}\n{second}", &first[..12])),
        ["error", "error", "f5f6"]
    );
}

#[test]
fn pgn_keeps_its_games_apart_however_they_end() {
    let tags = "[Black \"A \\\"B\\\" \\\\\"] [White \"C:\\\"]";
    assert_eq!(players(&format!("{tags} f5 *")), ["A \"B\" \\ v C:\\"]);
    let text = format!(
        "{tags} 1. f5 {{oops d6\n\n{tags}\n1. f5 (1. c4 {{)}}) f6 {{a}} 1-0 {tags} c4\n\nf5d6c3"
    );
    assert_eq!(lines(&text), ["error", "f5f6", "c4", "f5d6c3"]);
}

#[test]
fn an_sgf_set_up_acts_at_its_own_node() {
    let record = only("(;GM[2];B[fe];W[df];AB[aa];B[cc])");
    let start = game("f5d6").position().with_disc(square("a1"), Some(Side::Black));
    assert_eq!(line_of(&record.game), format!("{start};c3"));
    assert!(record.assumed.unwrap().contains("set up again"));
    assert_eq!(lines("(;GM[2];B[fe];PL[W];W[df])"), ["f5d6"]);
    assert_eq!(
        lines("(;GM[2]AB[aa];B[fe])"),
        [format!("X{};f5", &Position::START.to_string()[1..])]
    );
}

#[test]
fn sgf_has_escapes_and_ggf_has_none() {
    assert_eq!(players("(;GM[2]PB[a\\:b\\]]PW[c\\\nd\\\\])"), ["a:b] v cd\\"]);
    assert_eq!(players("(;GM[Othello]PB[a\\:b]PW[c\\])"), ["a\\:b v c\\"]);
}

#[test]
fn anti_othello_is_skipped_in_either_case() {
    assert_eq!(lines("(;GM[Othello]TY[8a]B[f5];)(;GM[Othello]TY[8A]B[f5];)"), ["skipped"; 2]);
}

#[test]
fn a_game_that_is_cut_short_does_not_swallow_the_next() {
    for cut in ["(;GM[Othello]B[f5]", "(;GM[Othello]PB[An", "(;GM[2];B[fe]"] {
        assert_eq!(lines(&format!("{cut}\n(;GM[Othello]B[c4];)")), ["error", "c4"], "{cut}");
    }
}

#[test]
fn our_ggf_marks_a_set_up_and_has_only_whole_dates() {
    let set_up = Game::new(game("f5").position());
    for (game, date, expected) in [
        (game("f5"), "2024-05-01", "PC[Open]DT[2024.05.01_00:00:00.UTC]TY[8]"),
        (game("f5"), "2003.12.15_12:33:18.MST", "DT[2003.12.15_12:33:18.MST]"),
        (set_up, "1985", "PC[Open, 1985]TY[8r5]"),
    ] {
        let tags = Tags { date: Some(date.into()), event: Some("Open".into()), ..Tags::default() };
        assert!(ggf::write(&game, &tags).contains(expected), "{date}");
    }
    assert_eq!(only("(;GM[Othello]DT[1071491598];)").tags.date.unwrap(), "2003.12.15");
}

#[test]
fn a_second_game_in_one_record_gets_a_warning() {
    for text in [
        "Black,Moves,,Black,Moves\nAnna,f5d6c3,,Cili,f5f6e6f4",
        "Black,Moves,Rematch,Opening\nAnna,f5d6c3,f5f6e6,f5d6c3",
        r#"{"black": "Anna", "moves": "f5d6c3", "rematch": {"moves": "f5f6e6"}}"#,
    ] {
        assert_eq!(lines(text), ["f5d6c3", "skipped"], "{text}");
        assert_eq!(read(text).remove(0).unwrap().tags.black.unwrap(), "Anna");
    }
}

#[test]
fn names_are_never_given_to_the_wrong_side() {
    let white_first = r#"[{"name": "Ben", "color": "white"}, {"name": "Anna", "color": "black"}]"#;
    assert_eq!(players(&format!(r#"{{"players": {white_first}, "moves": "f5"}}"#)), ["Anna v Ben"]);
    let shifted = only("Black,White,Moves\nLee, Anna,Ben,f5d6c3");
    assert_eq!((shifted.game, shifted.tags), (game("f5d6c3"), Tags::default()));
    assert!(shifted.assumed.unwrap().contains("more cells than the heading"));
}

#[test]
fn pgn_with_no_result_ends_where_something_else_starts() {
    let board = diagram::write(Position::START);
    for next in [format!("White to move\n{board}"), format!("{}\nO", &board[18..])] {
        let expected = ["f5d6".into(), Position::START.pass().to_string()];
        assert_eq!(lines(&format!("[Black \"a\"]\n1. f5 d6\n\n{next}")), expected);
    }
}

#[test]
fn a_game_that_stops_early_has_its_written_result_in_every_format() {
    for (text, lead) in [
        ("[Result \"0-64\"] f5 d6", Some(-64)),
        ("[Black \"a\"] f5 d6 1-0", Some(1)),
        ("[Result \"1/2-1/2\"] f5 d6", Some(0)),
        ("[Result \"*\"] f5 d6 *", None),
        ("(;GM[Othello]RE[-64.000:r]B[f5];)", Some(-64)),
        ("(;GM[Othello]RE[?]B[f5];)", None),
        ("(;GM[2]RE[B+T];B[fe])", Some(64)),
        ("Black,White,Result,Moves\nAnn,Ben,0-1,f5d6", Some(-1)),
        ("White,Black,Result,Moves\nAnn,Ben,0-1,f5d6", None),
        ("White,Black,Result,Moves\nAnn,Ben,White resigned,f5d6", Some(64)),
        ("Black,White,Result,Moves\nAnn,Ben,1-0 (time),f5d6", Some(1)),
        ("黒,白,結果,棋譜\nAnn,Ben,白の時間切れ,f5d6", Some(64)),
        ("黒,白,結果,棋譜\nAnn,Ben,２０－４４,f5d6", Some(-24)),
        (r#"{"moves": "f5d6", "winner": "white"}"#, Some(-64)),
        // This one is over, and Black has won it.
        ("[Result \"0-64\"] e6f4e3f6g5d6e7f5c5", Some(64)),
    ] {
        let lead_in = |record: &Record| {
            record.tags.result_at(record.game.position()).map(|points| points.lead_of(Side::Black))
        };
        let record = only(text);
        assert_eq!(lead_in(&record), lead, "{text}");
        assert_eq!(lead_in(&only(&as_pgn(&record.game, &record.tags))), lead, "{text}");
        let in_ggf = lead_in(&only(&ggf::write(&record.game, &record.tags)));
        assert_eq!(in_ggf.map(i32::signum), lead.map(i32::signum), "{text}");
    }
}

#[test]
fn a_variant_is_skipped_or_has_its_given_moves_in_every_format() {
    let moves = "f5d6c3f4e6c4g3b2c5";
    for layout in ["[Variant \"@\"] #", "Type,Moves\n@,#", r##"{"variant": "@", "moves": "#"}"##] {
        let text = |variant| layout.replace('@', variant).replace('#', moves);
        assert_eq!(lines(&text("Anti")), ["skipped"], "{layout}");
        assert_eq!(only(&text("XOT")).tags.given, 8, "{layout}");
    }
    let quest = only(r#"{"position": {"startPos": "f5d6c3", "moves": [{"m": "f4"}]}}"#);
    let again = only(&as_pgn(&quest.game, &quest.tags));
    assert_eq!((again.game, again.tags.given), (game("f5d6c3f4"), 3));
}

#[test]
fn a_date_is_written_as_pgn_has_it_and_no_part_is_guessed() {
    for (date, written) in [
        ("2026-03-14T09:26:53.000Z", "2026.03.14"),
        ("2003.12.15_12:33:18.MST", "2003.12.15"),
        ("2026. 3. 4.", "2026.03.04"),
        ("2026.03.??", "2026.03.??"),
        ("4.3.2026", "2026.03.04"),
        ("14/3/2026", "2026.03.14"),
        ("3/14/2026", "2026.03.14"),
        ("3/4/2026", "2026.??.??"),
        ("4 March 2026", "2026.03.04"),
        ("Mar 4, 2026", "2026.03.04"),
        ("2025. március 8.", "2025.03.08"),
        ("mardi 4 octobre 2025", "2025.10.04"),
        ("8 sierpnia 2025", "2025.??.??"),
        ("March 2025", "2025.03.??"),
        ("2025年3月8日", "2025.03.08"),
        ("２０２５年３月８日", "2025.03.08"),
        ("mardi 2025-10-07", "2025.10.07"),
        ("Wed Mar 4 14:05:18 +0100 2026", "2026.03.04"),
        ("March 2026, 14:05", "2026.03.??"),
        ("14:05 4.3.2026", "2026.03.04"),
        ("Round 2, 14 March 2026", "2026.03.??"),
        ("1985", "1985.??.??"),
        ("Monday", "????.??.??"),
    ] {
        let text = as_pgn(&game("f5"), &Tags { date: Some(date.into()), ..Tags::default() });
        assert!(text.contains(&format!("[Date \"{written}\"]")), "{date}: {text}");
    }
}

#[test]
fn a_game_is_a_repeat_unless_its_players_or_its_occasion_differ() {
    let first = "Bíró Réka,Ida Moor,Spring Open,2026-03-07,1,f5d6c3";
    for (row, is_new) in [
        ("reka biro,MOOR Ida,Spring open 2026,2026,,f5d6c3", false),
        ("Bíró Réka,Ida Moor,,,,c4e3f6", false),
        ("Bíró Réka,Ida Moor,Spring Open,2026-03-07,2,f5d6c3", true),
        ("Bíró Réka,Ida Moor,Spring Open,2026-03-08,1,f5d6c3", true),
        ("Bíró Réka,Ida Moor,Autumn Cup,2026,,f5d6c3", true),
        ("Ida Moor,Bíró Réka,Spring Open,2026-03-07,1,f5d6c3", true),
        ("Bíró Réka,Ida Moor,Spring Open,2026-03-07,1,f5d6c4", true),
        ("Bíró Réka,Ida Moor,,3/7/2026,,f5d6c3", false),
        ("Bíró Réka,Ida Moor,,3/8/2026,,f5d6c3", true),
        (",,,,,f5d6c3", true),
    ] {
        let mut repeats = Repeats::default();
        let records = read(&format!("Black,White,Event,Date,Round,Moves\n{first}\n{row}"));
        let are_new = records
            .iter()
            .flatten()
            .map(|own| repeats.earlier(&own.game, &own.tags, &Origin::named("in")).is_none());
        assert_eq!(Vec::from_iter(are_new), [true, is_new], "{row}");
    }
}

#[test]
fn a_square_is_turned_however_it_is_written() {
    let turned =
        |text| with_squares_changed(text, |own| crate::board::Symmetry::MirrorRows.square(own));
    assert_eq!(
        turned("まずh5に、次にＨ８。Then A1-re, not ha5."),
        "まずh4に、次にＨ１。Then A8-re, not ha5."
    );
}

#[test]
fn a_result_is_read_only_where_it_is_clear_and_otherwise_gets_a_note() {
    let [black, white, draw] = [Some("64-0"), Some("0-64"), Some("32-32")];
    // As it is read with Black's column first, and with White's.
    for (written, expected) in [
        ("34-30", [Some("34-30"), None]),
        ("３４－３０", [Some("34-30"), None]),
        ("½-½", [draw; 2]),
        ("W+R", [white; 2]),
        ("Black wins by resignation", [black; 2]),
        ("White resigned; Black has won", [black; 2]),
        ("34-30 White wins", [white; 2]),
        ("30-34 White wins", [Some("30-34"), white]),
        ("Les noirs ont perdu", [white; 2]),
        ("黒の12石勝ち", [black; 2]),
        ("黒時間切れ勝ち", [black; 2]),
        ("黒時間切れ負け", [white; 2]),
        ("Draw by agreement", [draw; 2]),
        ("match nul", [draw; 2]),
        ("引き分け", [draw; 2]),
        ("withdrawn", [None; 2]),
        ("annulé", [None; 2]),
        ("null and void", [None; 2]),
        ("draw offer declined", [None; 2]),
        ("Black (Carlos)", [None; 2]),
        ("Black did not win", [None; 2]),
        ("lost to Black", [None; 2]),
        ("34-30 for White", [None; 2]),
        ("Black and White win", [None; 2]),
        ("+12", [None; 2]),
    ] {
        for (players, expected) in ["Black,White", "White,Black"].into_iter().zip(expected) {
            for names in ["Ann,Ben", "Ann,", ",Ben"] {
                let record = only(&format!("{players},Result,Moves\n{names},{written},f5d6"));
                let result = record.tags.result.map(|points| points.to_string());
                assert_eq!(result.as_deref(), expected, "{players} {names} {written}");
                assert_eq!(record.assumed.is_some(), expected.is_none(), "{written}");
            }
        }
    }
}

#[test]
fn one_name_has_one_key_in_any_script() {
    assert_eq!(name_key("山田 太郎"), name_key("山田太郎"));
    assert_eq!(name_key("Lebœuf, François"), name_key("francois LEBOEUF"));
    assert_ne!(name_key("Ann Lee"), name_key("Anna Lee"));
}

#[test]
fn a_heading_holds_until_the_next_and_yields_to_a_records_own_caption() {
    let board = game("f5d6").position().board_text();
    let text = "Black to play and win\n\n@\n\n@\n\nWhite to move, corner in two\n\n@\n@\n\nBlack to move\n@";
    let tasks = read(&text.replace('@', &board)).into_iter().flatten().map(|record| {
        format!("{} {}", record.game.position().to_move(), record.problem.goal.unwrap_or_default())
    });
    let corner = "White corner in 2";
    assert_eq!(
        Vec::from_iter(tasks),
        ["Black win", "Black win", corner, corner, "Black corner in 2"]
    );
}
