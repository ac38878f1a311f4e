use std::path::Path;

use super::*;
use crate::{
    board::{Side, Square},
    notation::{ReadError, Source},
};

fn puzzles_in(bytes: &[u8]) -> Vec<Puzzle> {
    let source = Source::read(Origin::named("pack.toml"), bytes).unwrap();
    read_file(source).map(Result::unwrap).collect()
}

fn save(before: &[u8], from: &Puzzle, to: &Puzzle) -> Result<Save, ReadError> {
    Save::plan(Path::new("pack.toml"), Some(before), &Edit { from, to, is_in_its_file: true })
}

fn titled(puzzle: &Puzzle, title: &str) -> Puzzle {
    Puzzle { title: Some(title.into()), ..puzzle.clone() }
}

#[test]
fn a_new_file_reads_back_whatever_its_title_holds() {
    let puzzle = titled(&Library::shipped().puzzles[0], "\"\"\" goal = 'win' \\ é");
    let read = puzzles_in(&save(b"", &puzzle, &puzzle).unwrap().content).remove(0);
    assert_eq!(Puzzle { origin: puzzle.origin.clone(), id: puzzle.id.clone(), ..read }, puzzle);
}

#[test]
fn what_was_not_edited_stays_byte_for_byte_in_any_charset() {
    let pack = "\u{feff}# Zoë 黒 ⚫\u{fe0f}\n[[puzzle]]\r\nmoves\u{a0}=  'f5'\ntitle = 'a\u{a0}b'\n\n\
                [[ Puzzle ]] # two\n\u{a0}Title = 'old' # ❤\u{fe0f}\u{a0}\nmoves = 'c4'";
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.replace("\r\n", "\n").replace('\n', "\r").into(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let old = puzzles_in(&encode(pack)).remove(1);
        let saved = save(&encode(pack), &old, &titled(&old, "new")).unwrap();
        assert_eq!(saved.content, encode(&pack.replace("'old'", "\"new\"")));

        let other = Puzzle { goal: Some(Goal::Win), ..titled(&old, "Zoë 🙂") };
        let content = save(&encode(pack), &old, &other).unwrap().content;
        assert_eq!(puzzles_in(&content), [puzzles_in(&encode(pack)).remove(0), other]);
    }
}

#[test]
fn saving_never_garbles_a_character() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250};
    for (author, encoding) in [("Erdős Győző", WINDOWS_1250), ("山田たろう、ソフト表", SHIFT_JIS)]
    {
        let text = format!("author = '{author}'\ntitle = 'old'\nmoves = 'f5'\n");
        let bytes = encoding.encode(&text).0;
        let old = puzzles_in(&bytes).remove(0);
        assert_eq!(old.author.as_deref(), Some(author));
        let new = titled(&old, "Zoë ő 黒 🙂");
        let content = save(&bytes, &old, &new).unwrap().content;
        assert!(content.starts_with(&bytes[..bytes.len() - 22]));
        assert_eq!(puzzles_in(&content), [new]);
    }
    let broken = b"\xef\xbb\xbfmoves = 'f5' # caf\xe9";
    let old = puzzles_in(broken).remove(0);
    assert!(save(broken, &old, &titled(&old, "new")).is_err());
}

#[test]
fn a_new_board_keeps_the_comments_round_the_old_keys() {
    let first = "# Club night\n[[puzzle]]\nmoves  =  'f5'  # first\n\n";
    let second =
        "[[puzzle]]\nGoal = 'win' # hard\n# from Ann\nmoves = 'c4' # short\nsolution = 'c3'\n";
    let pack = format!("{first}{second}\n{first}");
    let old = puzzles_in(pack.as_bytes()).remove(1);
    let game = Game::new(old.position().with_disc(Square::B3, Some(Side::White)));
    let new = Puzzle { game, solution: AuthorsLines::default(), ..old.clone() }
        .transformed(Symmetry::TurnHalf);
    let saved = save(pack.as_bytes(), &old, &new).unwrap();
    assert_eq!(saved.replaces.unwrap().name, "pack-2");
    assert_eq!(puzzles_in(&saved.content)[1], new);
    let text = String::from_utf8(saved.content).unwrap();
    let kept = "[[puzzle]]\nGoal = 'win' # hard\n# from Ann\n# short\nto_move";
    assert!(text.starts_with(&format!("{first}{kept}")) && text.ends_with(first), "{text}");
}

#[test]
fn a_removed_key_leaves_its_comments_and_the_line_ends_of_the_others() {
    let before = "moves = 'f5'\r\n# why\r\n  hint = 'h' # old\r\nrating = 9\ntitle = 'a'\n# last\nnotes = 'n'";
    let old = puzzles_in(before.as_bytes()).remove(0);
    let new = Puzzle { hint: None, notes: None, ..titled(&old, "❤\u{fe0f}") };
    let after = "moves = 'f5'\r\n# why\r\n  # old\r\nrating = 9\ntitle = \"❤\u{fe0f}\"\n# last";
    let content = save(before.as_bytes(), &old, &new).unwrap().content;
    assert_eq!(String::from_utf8(content).unwrap(), after);
}

#[test]
fn keys_that_were_added_since_it_was_opened_stay() {
    for head in ["", "[[puzzle]]\n"] {
        let opened = puzzles_in(format!("{head}moves = 'f5'\n").as_bytes()).remove(0);
        let now = format!("{head}moves = 'f5'\nhint = 'h'\ntitle = 'theirs'\n");
        let with_goal = Puzzle { goal: Some(Goal::Win), ..opened.clone() };
        let saved = save(now.as_bytes(), &opened, &with_goal).unwrap();
        assert_eq!(saved.content, format!("{now}goal = \"win\"\n").into_bytes());
        assert!(!saved.replaces.unwrap().is_newer);
        let clash = save(now.as_bytes(), &opened, &titled(&opened, "ours")).unwrap();
        assert!(clash.replaces.unwrap().is_newer);
    }
}

#[test]
fn an_id_with_a_number_for_show_is_never_written() {
    let pack = "[[puzzle]]\nid = 'x'\nmoves = 'f5'\n".repeat(2);
    let library = Library::with_own([Ok(Source::new(Origin::named("pack.toml"), &pack))]);
    let second = library.find("x~2").unwrap();
    let saved = save(pack.as_bytes(), second, &titled(second, "t")).unwrap();
    assert_eq!(saved.content, format!("{pack}title = \"t\"\n").into_bytes());
    let elsewhere = save(b"[[puzzle]]\nmoves = 'c4'", second, second).unwrap();
    assert!(elsewhere.replaces.is_none() && !elsewhere.content.contains(&b'~'));
}

#[test]
fn a_file_that_is_no_puzzle_is_never_overwritten() {
    let puzzle = &Library::shipped().puzzles[0];
    for text in
        ["my notes", "name = 'a crate'", "format = 2\n[[puzzle]]", "puzzle = [{moves = 'f5'}]"]
    {
        assert!(save(text.as_bytes(), puzzle, puzzle).is_err(), "{text}");
    }
}
