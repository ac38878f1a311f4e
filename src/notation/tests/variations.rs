use std::collections::HashSet;

use proptest::{collection::vec, prelude::*};

use super::*;

/// Every point of a tree, as its moves.
fn points<'a>(lines: impl IntoIterator<Item = &'a Game>) -> HashSet<String> {
    let prefixes = |line: &'a Game| (0..=line.moves().len()).map(|turns| line.prefix(turns));
    lines.into_iter().flat_map(prefixes).map(|line| format!("{:?}", line.moves())).collect()
}

#[test]
fn variations_hang_under_the_line_that_they_leave() {
    let mut tree = Variations::new(game("f5d6c3d3"));
    for line in ["f5f6", "f5d6c5", "f5f6e6", "f5d6", "f5d6c5f4", "f5d6c5b6"] {
        tree.add(game(line));
    }
    let row = |branch: Branch| (branch.line, branch.shared, branch.depth);
    assert_eq!(
        Vec::from_iter(tree.branches().into_iter().map(row)),
        [("f5d6c3d3", 0, 0), ("f5d6c5f4", 2, 1), ("f5d6c5b6", 3, 2), ("f5f6e6", 1, 1)]
            .map(|(line, shared, depth)| (game(line), shared, depth))
    );
}

fn tree_in(text: &str) -> Variations {
    Variations::clone(&only(text).variations.unwrap())
}

fn lines_and_notes(text: &str) -> (Vec<String>, Vec<(String, String)>) {
    let tree = tree_in(text);
    (tree.lines().iter().map(line_of).collect(), tree.notes().clone().into_iter().collect())
}

#[test]
fn variations_and_comments_are_read_as_programs_write_them() {
    let lines = ["f5d6c3d3", "f5d6c5f4", "f5d6c5b6", "f5f6"].map(String::from);
    let notes = [("", "first"), ("f5d6c3", "!? mine"), ("f5d6c5", "Or")]
        .map(|(moves, note)| (moves.into(), note.into()));
    for text in [
        "[Event \"E\"] {first} 1. f5 d6 (1... f6) 2. c3!? {mine} ({Or} 2. c5 f4 (2... b6)) d3 *",
        "[Event \"E\"]\n; first\n1.F5 D6(F6)2.C3 $5 ;mine\n( 2.C5 {Or} F4 ( B6 ) ) D3 *\n\n; of the next game",
        "(;GM[2]GC[first];B[fe](;W[df](;C[mine]IT[]B[cc];W[dc])(;B[ce]C[Or](;W[fd])(;W[bf])))(;W[ff]))",
        // Its rows count from the bottom.
        "[Event \"E\"] {first} 1. f4 d3 (1... f3) 2. c6!? {mine} (2. c4 {Or} f5 (2... b3)) d6 *",
    ] {
        assert_eq!(lines_and_notes(text), (lines.to_vec(), notes.to_vec()), "{text}");
    }
    assert!(only("[Event \"E\"] 1. f5 d6 (1... d6) *").variations.is_none());
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_a_comment_and_spoils_nothing() {
    let text = "[Event \"E\"] 1. f5 d6 (1... f6 2. a1 (2. b1) b2 {why}) (1... z9) 2. c3 *";
    assert_eq!(only(text).game, game("f5d6c3"));
    assert!(only(text).assumed.unwrap().contains("kept as a comment"));
    let (lines, notes) = lines_and_notes(text);
    assert_eq!(lines, ["f5d6c3", "f5f6"]);
    let kept = format!("{notes:?}");
    assert!(
        ["Not legal: a1", "b1", "b2", "why", "Not legal: z9"]
            .iter()
            .all(|part| kept.contains(part)),
        "{kept}"
    );
}

#[test]
fn a_variation_past_the_end_of_a_game_does_not_become_a_part_of_it() {
    let record = only("[Result \"0-64\"] 1. f5 d6 {resigns} (1... d6 2. c3 (2. c5)) 0-64");
    let annotated = Annotated::new(&record.game, record.variations.as_deref(), &record.tags);
    for text in [pgn::write(&annotated), sgf::write(&annotated)] {
        let again = only(&text);
        assert_eq!(
            (again.game, again.variations, again.tags),
            (game("f5d6"), record.variations.clone(), record.tags.clone()),
            "{text}"
        );
    }
}

#[test]
fn a_promoted_line_comes_first_at_every_fork() {
    let mut tree =
        tree_in("[Event \"E\"] 1. f5 d6 (1... f6 2. e6 (2. d3) (2. c4)) (1... f4) 2. c3 *");
    tree.promote(&game("f5f6c4"));
    assert_eq!(tree.lines(), ["f5f6c4", "f5f6e6", "f5f6d3", "f5d6c3", "f5f4"].map(game));
}

#[test]
fn too_many_variations_are_refused() {
    let mut lines = vec![Game::default()];
    for _ in 0..6 {
        lines = lines
            .iter()
            .flat_map(|line| line.position().options().map(|next| line.clone().followed_by([next])))
            .collect();
    }
    let variations = String::from_iter(lines.iter().map(|line| format!("({}) ", line_of(line))));
    assert!(
        fault(&format!("[Event \"E\"] f5 {variations} *")).contains("more than 5000 variations")
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The lines leave one game at any move, so that there are passes and set-up boards too.
    #[test]
    fn whatever_is_written_is_read_back_whole(
        whole in games(60..=60),
        skipped in prop_oneof![Just(0_usize), 1..50_usize],
        forks in vec((0..60_usize, vec(any::<usize>(), 1..6)), 0..8),
        notes in vec((any::<usize>(), 0..60_usize, r#"([a !?é黒\n(){};%*:"\\\[\]]|f5|\[Event "x"\]|\(;GM\[2\]|1-0){1,12}"#), 0..6),
        name in r#"[A-Z][a-z "\\\]]{0,8}x"#,
        given in 0..10_usize,
    ) {
        let main = ending(&whole, skipped.min(whole.moves().len() / 2));
        let mut tree = Variations::new(main.clone());
        for (turn, choices) in forks {
            let mut line = main.prefix(turn);
            for choice in choices {
                let options = Vec::from_iter(line.position().options());
                line = line.followed_by(options.get(choice % options.len().max(1)).copied());
            }
            tree.add(line);
        }
        for (which, turn, text) in notes {
            tree.set_note(&tree.lines()[which % tree.lines().len()].prefix(turn), &text);
        }
        let names = [Some(name), None, Some("Cup".into()), Some("2026.03".into()), Some("2".into())];
        let tags = Tags { given: given.min(main.squares().count()), ..Tags::new(names) };
        let annotated = Annotated::new(&main, Some(&tree), &tags);
        for text in [pgn::write(&annotated), sgf::write(&annotated)] {
            let records = read(&text.repeat(2));
            prop_assert_eq!(records.len(), 2, "{}", text);
            let Record { game, variations, tags, assumed, .. } = records[0].clone().unwrap();
            let again = Annotated::new(&game, variations.as_deref(), &tags);
            prop_assert_eq!((&again.variations, assumed), (&tree, None), "{}", text);
            prop_assert_eq!(pgn::write(&again), pgn::write(&annotated));
        }
    }

    #[test]
    fn a_tree_has_what_was_added_and_loses_only_what_is_cut(
        lines in prop::collection::vec(games(2..=5), 1..30),
    ) {
        let mut tree = Variations::new(Game::default());
        lines.iter().for_each(|line| tree.add(line.clone()));
        let mut expected = points(&lines);
        prop_assert_eq!(&points(tree.lines()), &expected);

        tree.cut(&lines[0], 1);
        let branch = format!("{:?}", &lines[0].moves()[..2]);
        expected.retain(|point| !point.starts_with(branch.trim_end_matches(']')));
        prop_assert_eq!(points(tree.lines()), expected);
        for line in tree.lines() {
            prop_assert_eq!(tree.lines().iter().filter(|own| own.begins_with(line)).count(), 1);
        }
    }
}

#[test]
fn remarks_after_a_typed_line_and_marks_on_the_board_become_notes() {
    for (text, note) in [
        ("f5d6c3 my line, watch b4", "my line, watch b4"),
        ("1. f5 d6 2. c3 {the usual}", "the usual"),
        ("f5d6c3 # the usual", "the usual"),
        ("(;GM[2];B[fe];W[df];B[cc]TR[cd]LB[dc:A])", "Marked: c4\nd3: A"),
    ] {
        assert_eq!(lines_and_notes(text).1, [("f5d6c3".into(), note.into())], "{text}");
    }
    assert!(only("f5d6c3 33-31").variations.is_none());
}
