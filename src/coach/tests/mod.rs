//! Every finding, checked on the array board and by plain minimax, which share no code with the
//! coach.

mod scene;
mod truth;

use std::collections::BTreeSet;

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use rayon::prelude::*;

use super::*;
use crate::{
    board::{Game, Move, Played, Position, Side, Squares, testing::*},
    ideas::WhatIf,
    solver::{Cancel, Goal, Limits, Solver, Stopped, naive::naive_score_if},
};

/// Up to so many empties, minimax with no pruning is quick enough.
const NAIVE_EMPTIES: usize = 7;

/// Every goal of the independent cases, and the score in seeded games from midgame to last move.
fn cases() -> Vec<(Position, Option<Goal>)> {
    let rows = include_str!("../../../tests/cases/goals.tsv").lines().skip(1);
    let with_goal = rows.map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        (format!("{} {}", fields[0], fields[1]).parse().unwrap(), fields[2].parse().ok())
    });
    let mut runner = TestRunner::new(seeded(0));
    let stages = [(53..=57, 400), (47..=52, 150), (20..=36, 12)];
    let mut seeded_cases = Vec::new();
    for (moves, count) in stages {
        let mut game = || games(moves.clone()).new_tree(&mut runner).unwrap().current();
        seeded_cases.extend((0..count).map(|_| (game().position(), None)));
    }
    let rare = RARE.map(|(board, goal)| (board.parse().unwrap(), goal.parse().ok()));
    with_goal.chain(seeded_cases).chain(rare).collect()
}

/// Positions with the kinds of finding that random play does not reach.
const RARE: [(&str, &str); 8] = [
    ("--OOO----XXOO---XXXOO----OXOXO--OXXOXX--OOXOX---O--O------------ X", "corner in 2"),
    ("-XXXXX----XOXOO-OOXXOOO-OOXXOOXOOOOXXXXXOOOXX---O-OXXX----O-X--- O", "corner in 3"),
    ("---------------O-XXXXXXO-OXOXXOO--OXXXO--O-XXXO----XXX---------- X", "corner in 3"),
    ("--XXXX----XOXX-X-OOXOOXX-OOOXXOXOOOOXOXXOOOXOXXX--XOXX---XXXXX-- X", "corner in 2"),
    ("--O--O-----O-O----OOXOO--OOOOOOO--XXXOOO--XXXOOO-----O-O-------- X", "corner in 3"),
    ("-XXXXXX---XOOX----OXXOXX--OOXOXX--OOXXOO-OOOXOXX--OOXX---OOOOO-- X", "corner in 3"),
    ("-----O----OOOO---OOOXX--OOOOOXX--OOOOOX-O-OOOOOO---O-O-------O-- O", "wipeout in 1"),
    ("--X-OX----XOOO---OOXOOOX-OOOXXOOOOOOOOXX-OXXOOXX--OOXXXX--OOOOOO X", "corner in 2"),
];

/// The explanation of every legal move of every case.
pub(crate) fn explanations() -> &'static [Explanation] {
    static ALL: std::sync::OnceLock<Vec<Explanation>> = std::sync::OnceLock::new();
    let of_case = |(position, goal): (Position, Option<Goal>)| {
        let solver = &mut Solver::default();
        let moves = position.legal_moves().iter().map(|square| Played::of(position, square));
        Vec::from_iter(moves.map(|played| explain(solver, played, goal).unwrap()))
    };
    // The shared pool's threads may be waiting here, so a new thread gives the work to a new pool.
    let explain_all = move || {
        let pool = rayon::ThreadPoolBuilder::new().build().unwrap();
        pool.install(|| cases().into_par_iter().with_max_len(1).flat_map_iter(of_case).collect())
    };
    ALL.get_or_init(|| std::thread::spawn(explain_all).join().unwrap())
}

/// "Parity(Odd"
fn kind_of(finding: &Finding) -> String {
    let text = format!("{:?}", finding.point);
    let names = text.split(|glyph: char| !glyph.is_alphabetic()).take(2);
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_kind_of_finding_says_only_what_the_array_board_confirms() {
    let mut kinds = BTreeSet::new();
    for explanation in explanations() {
        for finding in &explanation.findings {
            replay(&finding.line);
            assert_eq!(finding.line.start(), explanation.played.before);
            assert!(truth::holds(finding), "{finding:#?}");
            kinds.insert(kind_of(finding));
        }
    }
    assert_eq!(kinds.len(), truth::KINDS, "{kinds:#?}");
}

/// Each board of a line, checked to be legal.
fn replay(line: &Game) -> Vec<(Naive, Side)> {
    let mut boards = vec![(Naive::of(line.start()), line.start().to_move())];
    for &played in line.moves() {
        let (board, side) = boards[boards.len() - 1];
        match played {
            Move::Place(square) => assert!(board.moves(side).contains(square)),
            Move::Pass => assert!(board.moves(side).is_empty()),
        }
        boards
            .push((played.square().map_or(board, |square| board.play(side, square)), side.other()));
    }
    boards
}

fn naive_value(player: Side, (board, side): (Naive, Side)) -> i32 {
    if side == player { board.score(side) } else { -board.score(side) }
}

fn small_endings() -> impl ParallelIterator<Item = &'static Explanation> {
    explanations().par_iter().filter(|explanation| {
        explanation.values.is_some() && explanation.played.before.empty().len() <= NAIVE_EMPTIES
    })
}

#[test]
fn scores_are_exact_and_the_lines_shown_are_best_play() {
    let checked = small_endings().map(|explanation| {
        let player = explanation.played.side();
        let values = explanation.values.unwrap();
        let faults = explanation.findings.iter().filter(|found| found.role == Role::Suffers);
        // A fault that is seen in the reply may go on with a line that the player is free to avoid.
        let faults = faults.map(|found| {
            if found.seen_in == explanation.played {
                found.line.clone()
            } else {
                found.line.prefix(2)
            }
        });
        for line in faults.chain([explanation.line.clone()]) {
            let is_best = |&board| naive_value(player, board) == values.own.discs();
            assert!(replay(&line)[1..].iter().all(is_best), "{line:?} in {explanation:#?}");
        }
        let other =
            explanation.other_line.as_ref().map(|line| naive_value(player, replay(line)[1]));
        assert_eq!(other, values.other.map(|value| value.discs()));
    });
    assert!(checked.count() > 1000);
}

/// Plain minimax confirms the test of cause: without the idea, the two moves are closer.
#[test]
fn taking_the_idea_away_closes_the_gap() {
    let checked = small_endings().map(|explanation| {
        let Played { before, .. } = explanation.played;
        let player = before.to_move();
        let value =
            |position: Position| naive_value(player, (Naive::of(position), position.to_move()));
        let tested = explanation.findings.iter().filter(|found| found.what_if != WhatIf::Needless);
        let check = |found: &Finding| {
            let mut pair = [explanation.played, Played::of(before, found.versus.unwrap())];
            pair.rotate_left(usize::from(!found.role.is_for_the_move()));
            let [better, worse] = pair.map(|played| value(played.after));
            let with = |changed: i32| {
                if found.seen_in == pair[0] { changed - worse } else { better - changed }
            };
            let gap_without = match found.what_if {
                WhatIf::Twisted(twist) => {
                    naive_score_if(twist, pair[1].after) - naive_score_if(twist, pair[0].after)
                }
                WhatIf::Undone(discs) => with(value(found.seen_in.after.with_flipped(discs))),
                WhatIf::Reopened { anchor, .. } => {
                    with(value(found.seen_in.after.with_flipped(anchor.into())))
                }
                WhatIf::Instead(position) => with(value(position)),
                WhatIf::OtherReply(reply) => {
                    let others = (pair[1].replies() - reply).iter();
                    with(others.map(|other| value(pair[1].after.after(other))).min().unwrap())
                }
                WhatIf::Needless => unreachable!(),
            };
            let gap = better - worse;
            assert!(
                gap > 0 && gap - gap_without >= 4.min(gap / 2),
                "{gap}, {gap_without}: {found:#?}"
            );
        };
        tested.map(check).count()
    });
    assert!(checked.sum::<usize>() > 1000);
}

#[test]
fn a_wrong_move_is_refuted_by_the_reply_that_is_shown() {
    let solver = &mut Solver::default();
    for explanation in explanations().iter().filter(|explanation| !explanation.is_good) {
        let Some(goal) = explanation.goal else { continue };
        let Some(reply) = explanation.line.turn(1) else {
            continue;
        };
        let played = explanation.played;
        let is_refuted = solver.refutations(played, goal).unwrap().contains(reply.square);
        assert!(is_refuted, "{explanation:#?}");
    }
}

#[test]
fn a_stopped_search_gives_no_explanation() {
    let cancel = Cancel::default();
    cancel.cancel();
    let solver = &mut Solver::new(Limits::default().cancel(cancel));
    let played = Played::of(Position::START, square("f5"));
    assert_eq!(explain(solver, played, None).err(), Some(Stopped::Cancelled));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn under_a_goal_of_two_parts_a_better_move_meets_both(game in games(50..=54)) {
        let position = game.position();
        let goal = Goal::OneOfAndWin(Squares::CORNERS, 2);
        let solver = &mut Solver::default();
        let keys = solver.key_squares(position, goal).unwrap();
        for square in position.legal_moves() {
            let explanation = explain(solver, Played::of(position, square), Some(goal)).unwrap();
            prop_assert_eq!(explanation.is_good, keys.contains(square));
            if let Some(better) = explanation.other().filter(|_| !explanation.is_good) {
                prop_assert!(keys.contains(better.square), "{} for {square} in {position}", better.square);
            }
        }
    }
}
