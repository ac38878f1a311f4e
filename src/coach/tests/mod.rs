//! Every claim and every cause, checked on the array board and by plain minimax, which share no
//! code with the coach.

mod cases;
mod truth;

use std::collections::BTreeSet;

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use rayon::prelude::*;

use super::*;
use crate::{
    board::{Played, Position, Side, Squares, Symmetry, testing::*},
    ideas::{Change, Claim, Fact, Story},
    solver::{Cancel, Goal, Limits, Solver, Stopped},
};
use truth::{NAIVE_EMPTIES, replay};

/// How many kinds of fact there are.
const FACTS: usize = 45;

/// Every goal of the independent cases, and the score in seeded games from midgame to last move.
fn cases() -> Vec<(Position, Option<Goal>)> {
    let rows = include_str!("../../../tests/cases/goals.tsv").lines().skip(1);
    let with_goal = rows.map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        (format!("{} {}", fields[0], fields[1]).parse().unwrap(), fields[2].parse().ok())
    });
    let mut runner = TestRunner::new(seeded(0));
    let stages = [(53..=57, 400), (47..=52, 150), (20..=36, 12), (8..=19, 6)];
    let mut seeded_cases = Vec::new();
    for (moves, count) in stages {
        let mut game = || games(moves.clone()).new_tree(&mut runner).unwrap().current();
        seeded_cases.extend((0..count).map(|_| (game().position(), None)));
    }
    let rare = RARE.map(|(board, goal)| (board.parse().unwrap(), goal.parse().ok()));
    with_goal.chain(seeded_cases).chain(rare).collect()
}

/// Positions with the kinds of finding that random play does not reach.
const RARE: [(&str, &str); 9] = [
    ("--OOOOO---OOXO---XOOOO----OOOOO---OOOXO------------------------- X", "strong move"),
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

/// All that is claimed of a move: in its findings, however it is told, and in a hint.
fn claims_about(explanation: &Explanation) -> Vec<Claim> {
    let parts =
        explanation.findings.iter().flat_map(|found| [found.own_part(), found.other_part()]);
    let mut sentences = Vec::from_iter(parts.flatten().cloned());
    for secrecy in [Secrecy::Nothing, Secrecy::BetterMove] {
        let account = Account::of(explanation.clone(), Voice::You, secrecy);
        sentences.extend(account.passages.iter().flat_map(Passage::sentences).cloned());
    }
    let mut claims = Vec::from_iter(sentences.into_iter().flat_map(|sentence| sentence.claims));
    if let Pointer::Merit(_, claim) = Pointer::to(explanation) {
        claims.extend(claim);
    }
    claims
}

#[test]
fn every_claim_is_true_on_the_array_board() {
    let check = |explanation: &Explanation| {
        let kind_of = |claim: Claim| {
            assert_eq!(claim.line.start(), explanation.played.before);
            let (position, moves) = (claim.line.start(), claim.line.moves());
            assert!(truth::holds(&claim), "{position} {moves:?}: {:?}", claim.fact);
            format!("{:?}", claim.fact).split(['(', ' ']).next().unwrap().to_owned()
        };
        Vec::from_iter(claims_about(explanation).into_iter().map(kind_of))
    };
    let kinds: BTreeSet<String> = explanations().par_iter().flat_map_iter(check).collect();
    assert!(explanations().len() > 3000);
    assert_eq!(kinds.len(), FACTS, "{kinds:?}");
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
        let is_best = |&board| naive_value(player, board) == values.own.discs();
        assert!(replay(&explanation.line)[1..].iter().all(is_best), "{explanation:#?}");
        let other =
            explanation.other_line.as_ref().map(|line| naive_value(player, replay(line)[1]));
        assert_eq!(other, values.other.map(|value| value.discs()));
    });
    assert!(checked.count() > 1000);
}

#[test]
fn a_flip_that_is_said_to_open_a_square_is_needed_for_it() {
    let stories = explanations().iter().flat_map(|each| &each.findings).map(|found| &found.story);
    let stories = stories.filter(|story| story.idea == crate::ideas::Idea::Access);
    let mut checked = 0;
    for sentence in stories.flat_map(|story| story.better.iter().chain(&story.worse)) {
        if let [flips, can, ..] = &sentence.claims[..]
            && let (Fact::Flips(discs), Fact::Can(side, square)) = (flips.fact, can.fact)
        {
            let unflipped = Naive::of(can.line.position().with_flipped(discs));
            assert!(!unflipped.moves(side).contains(square), "{sentence:?}");
            checked += 1;
        }
    }
    assert!(checked > 20);
}

#[test]
fn counts_of_safe_moves_never_favour_the_worse_move() {
    let stories =
        explanations().iter().filter(|each| each.values.is_some()).flat_map(|each| &each.findings);
    let mut compared = 0;
    for Story { better, worse, .. } in stories.map(|finding| &finding.story) {
        let counts = explanation::claims_of(better).zip(explanation::claims_of(worse));
        for (good, bad) in
            counts.filter(|(good, bad)| good.line.moves().len() == bad.line.moves().len())
        {
            if let (Fact::HasSafe(side, one), Fact::HasSafe(same, other)) = (good.fact, bad.fact)
                && side == same
            {
                let [more, fewer] =
                    if side == good.line.start().to_move() { [one, other] } else { [other, one] };
                assert!(more.len() >= fewer.len(), "{good:?} {bad:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 20);
}

/// What a move scores once something is changed, by plain minimax. `reply` is the best one before.
fn changed_value(change: Change, played: Played, reply: Option<Played>) -> i32 {
    let me = played.side();
    let value = |position: Position| naive_value(me, (Naive::of(position), position.to_move()));
    let without = |position: Position, squares: Squares| {
        let values = (position.legal_moves() - squares).iter().map(|at| value(position.after(at)));
        let best = if position.to_move() == me { values.max() } else { values.min() };
        let passed = position.pass();
        best.unwrap_or_else(|| {
            if passed.legal_moves().is_empty() { position.score(me).discs() } else { value(passed) }
        })
    };
    let as_it_is = value(played.after);
    let answered = reply.map_or(played.after.pass(), |reply| reply.after);
    match change {
        Change::Flip(discs) => value(played.after.with_flipped(discs & played.flips())),
        Change::Reply(squares) => without(played.after, squares).max(as_it_is),
        Change::FollowUp(square) => without(answered, square.into()).min(as_it_is),
        Change::Threat(corner) if played.threats().contains(corner) => {
            let boards = played.replies().iter().map(|reply| played.after.after(reply));
            boards.map(|board| without(board, corner.into())).fold(as_it_is, i32::min)
        }
        Change::Turn(side) if side == me => value(answered.pass()).max(as_it_is),
        Change::Turn(_) => value(played.after.pass()).min(as_it_is),
        Change::Square(square, side) if played.after.at(square).is_none() => {
            value(played.after.with_disc(square, Some(side)))
        }
        _ => as_it_is,
    }
}

#[test]
fn a_cause_closes_the_gap_by_the_discs_that_it_claims() {
    let checked = small_endings().filter_map(|explanation| {
        let found = explanation.decisive()?;
        let discs = found.story.cause.discs?;
        let mut lines = [&explanation.line, explanation.other_line.as_ref()?];
        lines.rotate_left(usize::from(!found.is_for_the_move()));
        let gap_with = |change| {
            let [better, worse] =
                lines.map(|line| changed_value(change, line.turn(0).unwrap(), line.turn(1)));
            better - worse
        };
        let gap = gap_with(Change::Proof);
        assert_eq!(discs, gap.min(gap - gap_with(found.story.cause.change)), "{explanation:#?}");
        assert!(3 * discs >= gap, "{explanation:#?}");
        Some(())
    });
    assert!(checked.count() > 500);
}

#[test]
fn a_midgame_move_is_explained_alike_in_every_orientation() {
    let position = game("e6f6f5f4e3c5g6f3g5g3d3e2c4c3b5b6").position();
    let explained = |turn: Symmetry| {
        let played = Played::of(turn.position(position), turn.square(square("d2")));
        let explanation = explain(&mut Solver::default(), played, None).unwrap();
        let other = turn.inverse().square(explanation.other().unwrap().square);
        (explanation.idea().unwrap(), explanation.values, other)
    };
    assert!(Symmetry::ALL.into_iter().all(|turn| explained(turn) == explained(Symmetry::ALL[0])));
}

#[test]
fn a_wrong_move_is_refuted_by_the_reply_that_is_shown() {
    let solver = &mut Solver::default();
    for explanation in explanations().iter().filter(|explanation| !explanation.is_good) {
        // A strong move is only estimated, so nothing refutes the others.
        let Some(goal) = explanation.goal.filter(|&goal| goal != Goal::Strong) else { continue };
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
