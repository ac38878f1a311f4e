use super::*;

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
        "f5\nd6\nc3\nd3\nc4",
        "1. f5 d6\nThe perpendicular opening.\n\n2. c3 d3\n3. c4",
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
        "1.●Ｆ５→2.○Ｄ６、3.●Ｃ３、4.○Ｄ３、5.●Ｃ４",
        "f5d6c3d3c4 Tiger opening",
        "Game #3 f5d6c3d3c4",
        "f5d6c3d3c4 # not f5f6",
        "<moves>f5d6c3d3c4</moves>",
        "See https://example.org/game/f5d6c3d3c4 for it",
        "https://example.org/?id=7&moves=f5d6%20c3+d3c4#end",
        "Room: C4\nf5d6c3d3c4\nBlack: F5\nNotes: f5d6c3 was better",
        "```f5d6c3d3c4```",
        "1. f5 d6\n2. c3 d3 is the usual way\n3. c4 - a mistake, and e6 was better",
        "Move,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,",
        "| Black | Moves |\n| Anna | `f5d6c3d3c4` |",
        "Anna wrote: (;GM[2];B[fe];W[df];B[cc];W[dc];B[cd])",
    ] {
        assert_eq!(only(text).game, game("f5d6c3d3c4"), "{text}");
    }
    for pass in ["", "--", " - ", "PA", " pass "] {
        assert_eq!(only(&format!("d3c3b3b2f5a3a1c1{pass}e3")).game, game("d3c3b3b2f5a3a1c1e3"));
    }
}

#[test]
fn a_transcript_is_refused_at_its_first_bad_move() {
    assert_eq!(fault("f5c5c5"), "in:1: record 1: move 2 (c5) is illegal: c5 outflanks nothing");
    assert_eq!(fault("1. f5 d6\n2. c9 d3\n3. c4 f4"), "in:2: record 1: \"c9\" is not a square");
    assert_eq!(
        fault("f5 pass"),
        "in:1: record 1: move 2 (pass) is illegal: White has a move and may not pass"
    );
    assert_eq!(fault("hello"), "in:1: no board or game is here");
}

#[test]
fn a_bad_game_does_not_hide_the_others() {
    let games = lines("f5d6c3d3c4\nf5d6d6c3\ng5d6c3\nff5d6c3\nc4e3\ne6\n");
    assert_eq!(games, ["f5d6c3d3c4", "error", "error", "error", "c4e3", "e6"]);
}

#[test]
fn a_numbered_list_is_of_games_if_its_items_are() {
    assert_eq!(
        lines("1. f5d6c3\n2. f5f6e6\n3. f5f6e9\n4. c4e3f6"),
        ["f5d6c3", "f5f6e6", "error", "c4e3f6"]
    );
}

#[test]
fn a_game_with_a_stray_word_in_it_is_not_cut_short() {
    for text in
        ["f5 d6 c3 xx c4", "f5 d6 c3 dd3", "We played f5 d6 c3 oops d3 c4", "f5 d6\nc3 d3\nxx f4"]
    {
        assert!(
            matches!(&lines(text)[..], [only] | [only, _] if ["error", "skipped"].contains(&only.as_str())),
            "{text}"
        );
    }
}

#[test]
fn squares_in_a_sentence_get_a_warning_and_no_more() {
    assert_eq!(lines("The corners are a1 a8 h1 h8, you know\nf5d6c3"), ["skipped", "f5d6c3"]);
}

#[test]
fn labelled_lines_name_the_players_above_or_below() {
    let [first, second] = ["Black: Anna\nWhite: Ben", "Black: Cili\nWhite: Dani"];
    for text in
        [format!("{first}\nf5d6c3\n{second}\nf5f6e6"), format!("f5d6c3\n{first}\nf5f6e6\n{second}")]
    {
        assert_eq!(players(&text), ["Anna v Ben", "Cili v Dani"], "{text}");
    }
}

#[test]
fn two_names_may_share_a_line() {
    for names in ["Black: Anna, White: Ben", "黒：Anna\u{3000}白：Ben"] {
        assert_eq!(players(&format!("{names}\nf5d6c3")), ["Anna v Ben"]);
    }
}

#[test]
fn what_may_not_belong_to_a_game_is_told() {
    assert_eq!(lines("1. f5 d6\n2. c3 d3\nInstead:\n3. c4 f4"), ["f5d6c3d3", "error"]);
    assert_eq!(lines("1. f5 d6\n2. a1 was a slip of the pen"), ["error"]);
    assert!(only("f5 d6 c3 93").assumed.unwrap().contains("taken for a score"));
    assert!(fault("f5d6c3 and then f5f6e6").contains("\"and\" is not a move"));
}
