use std::collections::HashSet;

use super::*;
use crate::{
    board::testing::*,
    notation::transcript,
    opening::{BOOK, names, tests::archive_of},
    practice::{
        Ledger, NoJournal,
        tests::{NOW, import, text_of},
    },
    solver::Solver,
};

const TIGER: &str = "f5d6c3d3c4";

fn black(lines: &[&str]) -> Repertoire {
    let line = |&moves| Line::new(Side::Black, game(moves));
    Repertoire { lines: lines.iter().map(line).collect(), notes: Vec::new() }
}

fn note(moves: &str, text: &str) -> Note {
    Note { side: Side::Black, line: game(moves), text: text.into() }
}

fn shaped(new: &Repertoire, depth: Option<usize>) -> Vec<Line> {
    Shaper::new(new, depth, Repertoire::default(), None).run(&mut Solver::default()).unwrap()
}

fn assert_one_answer_each(repertoire: &Repertoire) {
    for played in repertoire.lines.iter().flat_map(Line::own_moves) {
        let after = |square| Symmetry::standard_image(played.before.after(square));
        let answers = repertoire.moves_in(played.before).iter().map(after);
        assert_eq!(answers.collect::<HashSet<_>>().len(), 1, "{played:?}");
    }
}

#[test]
fn the_lines_that_are_counted_for_a_cut_are_those_that_lose_moves() {
    let moves = "f5d6c3d3c4f4f6f3e6";
    for (noted, lines_cut) in [(3, 1), (7, 1), (8, 0), (9, 0)] {
        let notes = vec![note(&moves[..2 * noted], "kept")];
        let repertoire = Repertoire { notes, ..black(&[moves]) };
        assert_eq!(repertoire.longer_than(5), lines_cut);
        assert_eq!(shaped(&repertoire, Some(5))[0].moves == game(moves), lines_cut == 0);
    }
}

#[test]
fn every_named_opening_gives_either_side_lines_with_one_answer_to_each_position() {
    for (opening, side) in names::lines().flat_map(|line| Side::BOTH.map(|side| (line, side))) {
        let lines = Repertoire::default().lines_for(side, opening, None);
        let repertoire = Repertoire { lines, notes: Vec::new() };
        assert!((1..=40).contains(&repertoire.lines.len()), "{opening:?}");
        assert_eq!(repertoire.lines_for(side, opening, None), []);
        assert_one_answer_each(&repertoire);
        for played in repertoire.lines.iter().flat_map(Line::own_moves) {
            assert!(
                names::is_on_a_line(played) || BOOK.playable(played.before).contains(played.square)
            );
        }
    }
}

#[test]
fn an_archive_decides_which_replies_are_likely() {
    let archive = archive_of(&[("", "", "f5d6c3d3c4b3"); 20]);
    let lines = Repertoire::default().lines_for(Side::Black, &game(TIGER), Some(&archive));
    assert!(lines.iter().all(|line| line.moves.begins_with(&game("f5d6c3d3c4b3"))));
}

#[test]
fn lines_go_to_any_depth_and_are_never_cut_short_of_a_note() {
    let mut own = black(&["f5d6c3d3c4f4c5", "f5d6c4d3c3f4c5", "f5f6e6f4"]);
    own.lines[0].tries.push(Try { time: 5, is_clean: true });
    let lengths =
        |lines: &[Line]| Vec::from_iter(lines.iter().map(|line| line.moves.squares().count()));
    assert_eq!(lengths(&shaped(&own, None)), [7, 7, 5]);

    let deep = Repertoire { lines: shaped(&own, Some(28)), notes: Vec::new() };
    assert_eq!((lengths(&deep.lines), deep.unlearnt()), (vec![27; 3], 3));
    assert!(deep.lines.iter().zip(&own.lines).all(|(long, short)| long.includes(short)));
    assert_eq!(deep.lines[0].moves.position(), deep.lines[1].moves.position());

    own.notes.push(note("f5d6c4d3c3f4", "here"));
    let short = shaped(&own, Some(4));
    assert_eq!((lengths(&short), &short[0].tries), (vec![3, 7, 3], &own.lines[0].tries));
}

#[test]
fn the_outline_has_a_row_for_each_run_between_forks_and_notes() {
    let mut own = black(&["f5d6c3d3c4", "f5f6e6", "f5d6c3f4f6"]);
    own.notes.push(note("f5d6", "usual"));
    let row = |node: Node| {
        (transcript::write(&node.line), node.shared, node.depth, node.lines, node.note.is_some())
    };
    let expected = [
        ("f5", 0, 0, 3, false),
        ("f5d6", 1, 1, 2, true),
        ("f5d6c3", 2, 2, 2, false),
        ("f5d6c3d3c4", 3, 3, 1, false),
        ("f5d6c3f4f6", 3, 3, 1, false),
        ("f5f6e6", 1, 1, 1, false),
    ];
    let expected = expected.map(|(moves, shared, depth, lines, has_note)| {
        (moves.into(), shared, depth, lines, has_note)
    });
    assert_eq!(Vec::from_iter(own.outline(Side::Black, NOW).into_iter().map(row)), expected);
    assert!(own.outline(Side::White, NOW).is_empty());
}

#[test]
fn the_gaps_are_the_replies_with_no_answer_by_how_often_they_come() {
    let mut games = vec![("", "", "f5d6c3d3c4f4"); 500];
    games.extend([("", "", "f5d6c3f4"); 100]);
    games.extend([("", "", "c4c3"); 400]);
    let gaps = black(&[TIGER]).gaps(Side::Black, Some(&archive_of(&games)));
    let row = |gap: &Gap| (gap.line.clone(), (100.0 * gap.chance).round(), gap.games, gap.of);
    assert_eq!(
        Vec::from_iter(gaps.iter().map(row)),
        [(game("f5f6"), 40.0, 400, 1000), (game("f5d6c3f4"), 10.0, 100, 600)]
    );
    assert_eq!(black(&[TIGER]).gaps(Side::Black, None)[0].line, game("f5f6"));
}

#[test]
fn a_game_leaves_the_repertoire_by_either_side_in_any_orientation() {
    let games = ["c4e3f4c5", "f5d6c3f4f6", "d3c5f6f5e6e3", "f5d6c3"].map(game);
    let sides = [Side::Black, Side::Black, Side::Black, Side::White];
    let partings = black(&[TIGER]).partings(games.iter().zip(sides));
    let row = |own: Option<Parting>| own.map(|own| (own.line, own.left_by, own.expected));
    assert_eq!(
        Vec::from_iter(partings.into_iter().map(row)),
        [
            Some((game("f5d6c5"), Some(Side::Black), squares("c3"))),
            Some((game("f5d6c3f4"), Some(Side::White), squares("d3"))),
            Some((game(TIGER), None, Squares::NONE)),
            None,
        ]
    );
}

#[test]
fn a_tree_is_turned_to_f5_with_the_squares_in_its_notes() {
    let mut tree = Variations::new(game("c4e3f6"));
    tree.set_note(&game("c4e3"), "f6, not f4");
    let own = Repertoire::of_tree(Side::Black, &tree).unwrap();
    assert_eq!(
        (&own.lines[0].moves, &own.notes[0]),
        (&game("f5d6c3"), &note("f5d6", "c3, not c5"))
    );
    assert_eq!(Vec::from_iter(own.notes_on(game("c4e3").position())), ["f6, not f4"]);
    let [written] = &own.trees()[..] else { panic!() };
    assert_eq!(written.tags.repertoire_side(), Some(Side::Black));
    assert_eq!(Repertoire::of_tree(Side::Black, &written.variations), Some(own));
}

fn write(ledger: &mut Ledger, text: &str) {
    let stamp = ledger.stamp(NOW);
    ledger.save(ledger.progress().noting(&note("f5d6", text), stamp)).unwrap();
}

fn change(ledger: &mut Ledger, gone: &[&str], new: &[&str]) {
    let changes =
        ledger
            .progress()
            .repertoire()
            .changes(&black(gone).lines, black(new).lines, || ledger.stamp(NOW));
    ledger.save(changes).unwrap();
}

#[test]
fn no_note_is_lost_to_another_machine_or_to_a_removal() {
    let notes = |ledger: &Ledger| {
        Vec::from_iter(ledger.progress().repertoire().notes.into_iter().map(|note| note.text))
    };
    let [mut desk, mut phone] = [0; 2].map(|_| Ledger::open(NoJournal));
    change(&mut desk, &[], &[TIGER]);
    write(&mut desk, "first");
    let oldest = text_of(&desk);
    assert_eq!(import(&mut phone, &oldest).notes, 1);
    write(&mut desk, "at the desk");
    write(&mut phone, "on the phone");
    import(&mut desk, &text_of(&phone));
    import(&mut desk, &oldest);
    assert_eq!(notes(&desk), ["at the desk\non the phone"]);

    change(&mut desk, &[TIGER], &[]);
    assert!(notes(&desk).is_empty());
    change(&mut desk, &[], &["f5d6c5"]);
    import(&mut phone, &text_of(&desk));
    assert_eq!(notes(&phone), ["at the desk\non the phone"]);
}

#[test]
fn a_longer_line_takes_the_place_of_its_beginning() {
    let mut ledger = Ledger::open(NoJournal);
    change(&mut ledger, &[], &["f5d6c3", "f5f6e6"]);
    change(&mut ledger, &[], &[TIGER, "f5d6c3", "f5"]);
    assert_eq!(ledger.progress().repertoire(), black(&["f5f6e6", TIGER]));
}
