use std::{fs, path::Path};

use crate::{
    activity::testing::shipped,
    board::{Game, Side, Square, Symmetry},
    notation::{ReadError, Source},
    puzzle::{Puzzle, Save, read_file},
    store::files::{content, write},
};

fn read(path: &Path) -> Vec<Puzzle> {
    read_file(&Source::open(path).unwrap()).into_iter().map(Result::unwrap).collect()
}

fn plan(path: &Path, new: &Puzzle, old: &Puzzle) -> Result<Save, ReadError> {
    Save::plan(path, content(path)?, new, old)
}

#[test]
fn a_new_file_reads_back_whatever_its_title_holds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles/new.toml");
    let puzzle =
        Puzzle { title: Some("\"\"\" goal = 'win' \\ é".into()), ..shipped("rulebook-1") };
    write(&plan(&path, &puzzle, &puzzle).unwrap()).unwrap();
    assert_eq!(Puzzle { origin: puzzle.origin.clone(), ..read(&path).remove(0) }, puzzle);
}

#[test]
fn saving_into_a_pack_keeps_its_comments_and_its_other_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.toml");
    let first = "# Club night\n[[puzzle]]\nmoves  =  'f5'  # first\n\n";
    let second = "[[puzzle]]\nGoal = 'win' # hard\n# from Ann\nmoves = 'c4' # short\n";
    fs::write(&path, format!("{first}{second}")).unwrap();
    let old = read(&path).remove(1);
    let game = Game::new(old.position().with_disc(Square::B3, Some(Side::White)));
    let new = Puzzle { game, ..old.clone() }.transformed(Symmetry::TurnHalf);

    let save = plan(&path, &new, &old).unwrap();
    assert_eq!(save.replaces.as_deref(), Some("pack-2"));
    write(&save).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with(first), "{text}");
    for kept in ["Goal = 'win' # hard", "# from Ann", "# short"] {
        assert!(text.contains(kept), "{text}");
    }
    assert_eq!(read(&path)[1].position(), new.position());
    assert!(write(&save).unwrap_err().to_string().contains("changed"));
}

#[test]
fn a_file_that_is_no_puzzle_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.toml");
    let puzzle = shipped("rulebook-1");
    for text in ["my notes", "name = 'a crate'"] {
        fs::write(&path, text).unwrap();
        assert!(plan(&path, &puzzle, &puzzle).is_err());
    }
}
