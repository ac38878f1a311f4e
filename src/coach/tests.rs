use super::*;
use crate::{
    board::{Position, Side, testing::*},
    solver::{Aim, Goal, Solver},
};

const DIAGRAM_3: &str = "e6f4c3c6c4d6f6b4b3g6a5a2";
const DIAGRAM_4: &str = "f5f4f3d6c6b6c3d3c4g6e3f2c5c2b3a3c1e6a4a5f6d1e1f7d2e2b4b5d7d8e7f8";
const PUZZLE_5: &str = "c4c3d3e3f3c5c6c7d2g3b3a3c2c1b4d6e1b5f6f4a5e2b6a4f2a6d1f1e6e7d8g6f5g5d7f7";

fn reasons(solver: &mut Solver, played: Effect, aim: Aim) -> Vec<Reason> {
    judge::reasons_for(solver, played, aim).unwrap().1
}

fn said(transcript: &str, name: &str) -> Vec<String> {
    let played = Effect::of(game(transcript).position(), square(name));
    paragraphs(played, &reasons(&mut Solver::default(), played, Aim::corner(2)), Voice::You)
}

#[test]
fn running_out_of_safe_moves_is_explained_with_counts() {
    assert_eq!(
        said(DIAGRAM_4, "e8"),
        [
            "e8 flips only e7 and gives White nothing new: b2 is still White's only move. Your other moves would allow 2 to 8.",
            "White must play b2, next to the empty corner. It flips c3, so a1 now outflanks b2, c3 and d4 against your disc on e5."
        ]
    );
}

#[test]
fn a_wrong_move_names_the_escapes_that_it_opened() {
    assert_eq!(
        said(DIAGRAM_4, "c8"),
        [
            "c8 lets White escape. It gives White b8, c7 and e8 besides b2, and none of the three opens a corner."
        ]
    );
}

#[test]
fn an_attack_on_a_disc_beside_the_corner_is_told_as_one() {
    assert_eq!(
        said(DIAGRAM_3, "a3"),
        [
            "a3 attacks White's disc on a2, next to the empty corner. The threat is a1, which outflanks a2 against your disc on a3.",
            "None of White's 4 replies can stop it.",
            "White can try a4, but a1 outflanks a2, a3 and a4 against your disc on a5 all the same."
        ]
    );
}

#[test]
fn a_disc_that_must_be_flipped_is_named() {
    let text = said(PUZZLE_5, "g7").join("\n");
    assert_eq!(text.matches("cannot help flipping your new disc on g7").count(), 2, "{text}");
}

/// Checks each reason on the array board, which shares no code with the coach.
fn assert_true(reason: &Reason, played: Effect) {
    let (side, them) = (played.side(), played.side().other());
    let after = Naive::of(played.before).play(side, played.square);
    let traps = |board: Naive, side: Side, run: &crate::board::Run| {
        assert!((run.trapped() - board.flips(side, run.from)).is_empty(), "{reason:?}");
    };
    match reason {
        Reason::Takes(run) => traps(Naive::of(played.before), side, run),
        Reason::Attacks(run) | Reason::GainsLine(run) => traps(after, side, run),
        Reason::GivesCorner(run) => traps(after, them, run),
        Reason::Concedes(opening) => {
            traps(after.play(them, opening.reply.square), side, &opening.run)
        }
        Reason::ForcesPass(_) => assert!(after.moves(them).is_empty()),
        Reason::Unstoppable { replies, .. } => assert_eq!(after.moves(them).len(), *replies),
        Reason::Parried { threat, reply, .. } => {
            assert!(!after.play(them, *reply).moves(side).contains(threat.from));
        }
        Reason::Escapes { escapes, rest: Aim::Reach { targets, moves: 1 } } => {
            assert!(
                escapes.iter().all(|reply| !after.play(them, reply).moves(side).meets(*targets))
            );
        }
        Reason::Scores { score, .. } | Reason::Loses { score: Some(score), .. }
            if played.after.empty().len() < 6 =>
        {
            assert_eq!(-after.score(them), score.discs());
        }
        _ => {}
    }
}

#[test]
fn every_move_of_every_case_gets_true_reasons_in_whole_sentences() {
    let mut solver = Solver::default();
    let mut kinds = std::collections::HashSet::new();
    for line in include_str!("../../tests/cases/goals.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let position: Position = format!("{} {}", fields[0], fields[1]).parse().unwrap();
        let aim = solver.aim(position, fields[2].parse::<Goal>().unwrap()).unwrap();
        for played in position.legal_moves().iter().map(|square| Effect::of(position, square)) {
            let reasons = reasons(&mut solver, played, aim);
            assert!(!reasons.is_empty(), "{line}: {}", played.square);
            reasons.iter().for_each(|reason| assert_true(reason, played));
            kinds.extend(reasons.iter().map(std::mem::discriminant));
            for text in paragraphs(played, &reasons, Voice::You) {
                assert!(
                    text.ends_with('.') && !text.contains(" none.") && !text.contains(" ."),
                    "{line}: {text}"
                );
            }
        }
    }
    assert!(kinds.len() >= 22, "only {} kinds of reason came up", kinds.len());
}

/// Each example lists all its themes, so it is a counter-example for the rest.
#[test]
fn each_theme_is_found_where_it_is_the_point_and_nowhere_else() {
    let examples = [
        (DIAGRAM_3, "corner in 2", "edge-attack"),
        (DIAGRAM_4, "corner in 2", "no-safe-move quiet-move mobility"),
        (PUZZLE_5, "corner in 2", "poisoned-disc no-safe-move x-square"),
        (
            "--O-OOO----O-X----OXOX----OOOO----OXO------X-------------------- X",
            "corner in 2",
            "wedge edge-attack",
        ),
        (
            "---------------O------XO--OOOXXO--XOOXOO--XOOOXO---OOXO--------O X",
            "h1 in 2",
            "wedge unbalanced-edge edge-attack",
        ),
        (
            "------------OXX---X-OXOO---XXXOO---XX--O----X------------------- O",
            "corner in 2",
            "access",
        ),
        (
            "--------OOOO-----O------XXOOOO---X-OOO--XOXO--O--O-X------XXX--- X",
            "corner in 1",
            "open-corner",
        ),
        (
            "---------------------OX----OOOOO--XOOXOX--OOOOXX-------X-------- X",
            "defend 1",
            "corner-defence",
        ),
        (
            "--------------------X------OXX-----OOOX----OXX------X----------- X",
            "wipeout in 1",
            "wipe-out",
        ),
        (
            "-------------------------O-OOO---O-OOO--XOOO--O--O-X------XXX--- X",
            "pass in 1",
            "forced-pass",
        ),
        (
            "-XXXXXX---XXXXXXXXXXXOXXOXOXOXOXOOXOXXOXOOOOOXXX-OXXXXXX-OOOOOO- O",
            "control",
            "control quiet-move mobility",
        ),
        (
            "OOOOOOO-XXXOOO-XOXOXOXXXOOXOXOXXOOXXOXOXOOXXXOXX--XXOO-X-XXXXXX- O",
            "win",
            "sacrifice x-square parity counting",
        ),
        (
            "-----------------------X-X-OOOXX-XXOOX-X-OXOO-X----OO--X-------- O",
            "h8 in 3",
            "long-plan",
        ),
        (
            "-O-XXXX---XXXX-O-XXOXOXOXXXXXXOOOOOOXOXOOOXXXXXXO-OXOO--OOOOOO-- X",
            "best",
            "stable-discs counting",
        ),
    ];
    let solver = &mut Solver::default();
    let found = examples.map(|(text, goal, _)| {
        let position = text.parse().unwrap_or_else(|_| game(text).position());
        let aim = solver.aim(position, goal.parse().unwrap()).unwrap();
        let key = Effect::of(position, solver.clearest_key(position, aim).unwrap().unwrap());
        Vec::from_iter(
            themes_of(key, aim, &why_right(solver, key, aim).unwrap())
                .iter()
                .map(|theme| theme.name),
        )
        .join(" ")
    });
    assert_eq!(found, examples.map(|example| example.2));
    assert!(THEMES.iter().all(|theme| found.iter().any(|names| names.contains(theme.name))));
}
