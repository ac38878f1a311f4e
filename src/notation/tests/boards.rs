use super::*;
use crate::notation::record::ASSUMED_BLACK;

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
        assert_eq!(record.game.position(), Position::START.with_turn(Side::White), "{text}");
        assert_eq!(record.assumed, None, "{text}");
    }
    assert_eq!(only(&drawn).assumed, Some(ASSUMED_BLACK));
    assert_eq!(only(&line).assumed, Some(ASSUMED_BLACK));
}

#[test]
fn a_broken_board_names_the_line_and_the_cause() {
    let drawn = diagram::write(Position::START);
    let line = Position::START.to_string();
    for (text, expected) in [
        (drawn.replace("3 . . . . . . . .\n", ""), "in:4: record 1: this board has 7 rows, not 8"),
        (drawn.replace("4 .", "4 . ."), "in:5: record 1: this row has 9 squares, not 8"),
        (drawn.replace("X O", "X 0"), "in:6: record 1: '0' is not a disc or an empty square"),
        (format!("{line}\n\n{}", &line[1..]), "in:3: record 2: this board has 63 squares, not 64"),
        (format!("X to move\n{drawn}\nO to move"), "in:11: both sides are said to be on move"),
    ] {
        assert_eq!(fault(&text), expected);
    }
}

/// The side to move and the goal that a caption gives a board.
fn told_by(caption: &str) -> (Option<Side>, Option<String>) {
    let record = only(&format!("{}\n{caption}", diagram::write(game(GAME).position())));
    (Some(record.game.start().to_move()).filter(|_| !record.lacks_side), record.problem.goal)
}

#[test]
fn a_caption_names_the_side_in_a_sentence() {
    for caption in [
        "After Black's move, what should White play?",
        "Black has just played e8. White's turn.",
        "White to play. Can Black be stopped?",
        "What is the best move for White?",
        "You are White.",
        "Black just moved",
        "Side to move: white",
        "Ｗｈｉｔｅ ｔｏ ｍｏｖｅ",
        "**White to move**",
        "# White to move",
        "白番です。",
        "白の手番です",
        "It isn't Black to move",
        "White (Ben) to move",
        "Problem 3 (White to move)",
        "Turn: white / Goal: corner in 2",
    ] {
        assert_eq!(told_by(caption).0, Some(Side::White), "{caption}");
    }
    for caption in [
        "White has more discs",
        "A black and white picture",
        "White: Ben",
        "#",
        "Ann (Black) v Ben (White)",
    ] {
        assert_eq!(told_by(caption).0, None, "{caption}");
    }
}

#[test]
fn a_caption_sets_the_goal_and_nothing_like_one_does() {
    for (caption, goal) in [
        ("Black to play and win", Some("win")),
        ("White to move and draw.", Some("draw")),
        ("Can Black win?", Some("win")),
        ("Black to play and win a corner in two moves", Some("corner in 2")),
        ("Take h8 in 3", Some("h8 in 3")),
        ("Make White pass in two", Some("pass in 2")),
        ("Stop White from getting a corner in 2", Some("defend 2")),
        ("Goal: leave 1", Some("leave 1")),
        ("Black to play and win a corner", None),
        ("Black cannot win a corner in two", None),
        ("White wins 40-24", None),
        ("White to play and take the h8 corner in 3 moves", Some("h8 in 3")),
        ("Turn: white / Goal: corner in 2", Some("corner in 2")),
        ("Task: win a corner in two moves", Some("corner in 2")),
        ("White to play. Black wants a corner in 2.", None),
        ("White to play. Can Black win?", None),
        ("White to play and give away a corner in 2", None),
        ("White to play and take a1 or h8 in 3", None),
    ] {
        assert_eq!(told_by(caption).1.as_deref(), goal, "{caption}");
    }
}

#[test]
fn each_of_many_boards_gets_its_own_caption() {
    let board = diagram::write(Position::START);
    let [black, white] = ["Black to play and win", "White to move"];
    for text in [
        format!("{black}\n{board}\n{white}\n{board}"),
        format!("{board}\n{black}\n{board}\n{white}"),
        format!(
            "Club night\n\n{black}\n\n{board}\n\n{white}\n\n{board}\n\nBlack to move next week"
        ),
        format!("{board}\n{black}\n\n{white}\n{board}"),
    ] {
        let told = |read: Result<Record, String>| {
            read.map(|record| (record.game.start().to_move(), record.problem.goal))
        };
        let expected = [Ok((Side::Black, Some("win".into()))), Ok((Side::White, None))];
        assert_eq!(Vec::from_iter(read(&text).into_iter().map(told)), expected, "{text}");
    }
}

#[test]
fn a_caption_never_overrules_a_board_in_silence() {
    let record = only(&format!("White to play and win\n{}", Position::START));
    assert_eq!((record.game.start(), record.problem.goal), (Position::START, None));
    assert!(record.assumed.unwrap().contains("set aside"));
}

#[test]
fn moves_under_a_board_are_its_solution_only_if_they_say_so() {
    let board = diagram::write(game(GAME).position());
    let record = only(&format!("{board}\nSolution: a3 a4, and the corner falls"));
    assert_eq!(transcript::write_line(&record.problem.solution), "a3 a4");
    assert_eq!(lines(&format!("{board}\na3 a4"))[1], "skipped");
}

#[test]
fn boards_follow_one_another_with_or_without_a_gap() {
    let position = game(GAME).position();
    let rows: String =
        diagram::write(position).lines().skip(1).map(|row| row[2..].to_owned() + "\n").collect();
    let whole = position.to_string();
    assert_eq!(lines(&rows.repeat(3)), [whole.as_str(); 3]);
    assert_eq!(lines(&format!("{rows}\n{}\n{rows}", &rows[16..])), [&whole, "error", &whole]);
}

#[test]
fn a_board_on_one_line_may_have_words_round_it() {
    let position = game("f5").position();
    let board = position.board_text();
    for text in [
        format!("Puzzle 3: {board} O"),
        format!("12. {board} White to play"),
        format!("{board} O % the first move"),
        format!("{board};White to move"),
        format!("Anna,{board},O"),
        format!("`{board} O`"),
    ] {
        assert_eq!(only(&text).game, Game::new(position), "{text}");
    }
    for text in [format!("{board} O d6c3"), format!("{board};d6 c3")] {
        assert_eq!(only(&text).game.position(), game("f5d6c3").position(), "{text}");
    }
    assert_eq!(lines(&format!("{position};dd6c3")), ["error"]);
}

#[test]
fn lists_of_discs_and_grids_of_numbers_are_checked() {
    assert_eq!(lines("White discs: d4, e5\nBlack discs: d5, e4"), [Position::START.to_string()]);
    assert!(fault("Black: d5 e4 d4\nWhite: d4 e5").contains("d4 is listed twice"));
    let empty = ". . . . . . . .\n";
    let grid = format!(
        "{0}{0}. . 3 . . . . .\n. . . O X . . .\n. . . X O 1 . .\n. . . 2 . . . .\n{0}{0}",
        empty
    );
    assert_eq!(lines(&grid), ["f5d6c3"]);
    assert_eq!(
        lines(&format!("\ta\tb\tc\td\te\tf\tg\th\n{}", grid.replace(' ', "\t").replace('.', ""))),
        ["f5d6c3"]
    );
    assert!(fault(&grid.replace('3', "4")).contains("move 3 is missing"));
}

#[test]
fn a_second_board_on_the_same_lines_is_not_lost() {
    let [start, next] = [Position::START, game("f5").position()];
    assert_eq!(lines(&format!("{start}; {next};")), [start.to_string(), next.to_string()]);
    let both = diagram::side_by_side(&[("One".into(), start), ("Two".into(), next)]);
    assert!(fault(&both).contains("side by side"));
}

#[test]
fn an_answer_key_or_a_legend_changes_no_board_in_silence() {
    let board = diagram::write(Position::START);
    let sheet = read(&format!("{board}\n\n{board}\n\nAnswers\n1. White to move"));
    assert!(sheet.iter().all(|record| record.as_ref().unwrap().lacks_side));
    assert!(fault(&format!("X = White, O = Black\n{board}")).contains("reads X as Black"));
    assert_eq!(only(&format!("X = Black, O = White\n{board}")).game.start(), Position::START);
}

#[test]
fn a_record_that_is_commented_out_is_not_read() {
    let position = game("f5").position();
    let board = position.board_text();
    let records =
        ["(;GM[2];B[fe])", "https://example.org/?kifu=c4e3", &format!("{board} O"), &board, "c4e3"];
    for record in records {
        for mark in ["#", "# ", "%", "% ", "  % "] {
            assert_eq!(lines(&format!("{mark}{record}\n\nf5d6\n")), ["f5d6"], "{mark}{record}");
        }
    }
    assert_eq!(only(&format!("#1 {board} O")).game, Game::new(position));
}

#[test]
fn a_board_may_start_with_a_hash_for_a_black_disc() {
    for board in [game("f5").position().board_text(), format!("-O{}", "-".repeat(62))] {
        let board = board.replacen('-', "X", 1);
        for side in [" X", "X"] {
            let with_hashes = only(&format!("{}{side}", board.replace('X', "#")));
            assert_eq!(with_hashes.game, only(&format!("{board}{side}")).game, "{board}{side}");
        }
    }
}
