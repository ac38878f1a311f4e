use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::board::{Game, Move, Played, Position, Side, Squares, Symmetry, testing::*};

/// Positions and keys from an independent implementation.
fn cases() -> impl Iterator<Item = (Position, Goal, Squares)> {
    include_str!("../../tests/cases/goals.tsv").lines().skip(1).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let position = format!("{} {}", fields[0], fields[1]).parse().unwrap();
        (position, fields[2].parse().unwrap(), squares(fields[3]))
    })
}

fn replay(position: Position, line: &[Move]) -> Game {
    let mut game = Game::new(position);
    for played in line {
        played.square().map_or_else(|| Ok(()), |square| game.play(square)).unwrap();
    }
    game
}

#[test]
fn the_keys_of_every_case_agree_under_every_symmetry() {
    let mut solver = Solver::default();
    assert_eq!(cases().count(), 384);
    for (position, goal, keys) in cases() {
        for symmetry in Symmetry::ALL {
            let turned = goal.turned(symmetry);
            let found = solver.key_squares(symmetry.position(position), turned).unwrap();
            assert_eq!(found, symmetry.squares(keys), "{goal} in {position}, {symmetry:?}");
        }
    }
}

#[test]
fn each_line_starts_with_a_key_and_ends_with_the_goal_met() {
    let mut solver = Solver::default();
    for ((position, goal, keys), wanted) in cases().zip([Keys::All, Keys::First].repeat(192)) {
        let solution = solver.solve(position, goal, wanted).unwrap();
        assert_eq!(solution.holds, !keys.is_empty());
        let Some(first) = solution.line.first() else { continue };
        assert!(keys.contains(first.square().unwrap()) && solution.keys.contains(first));
        let game = replay(position, &solution.line);
        let player = position.to_move();
        let end = game.position();
        let last = game.squares().last().unwrap();
        let used =
            game.plies().filter(|ply| ply.side() == player && ply.played != Move::Pass).count();
        let met = match goal {
            Goal::Corner(moves) => last.is_corner() && used <= moves.into(),
            Goal::Square(square, moves) => last == square && used <= moves.into(),
            Goal::Pass(moves) => end.moves(player.other()).is_empty() && used <= moves.into(),
            Goal::Wipeout(moves) => end.discs(player.other()).is_empty() && used <= moves.into(),
            Goal::Leave(_) | Goal::Defend(_) => used == 1,
            Goal::Win | Goal::Control => end.is_over() && end.score(player).discs() > 0,
            Goal::Draw => end.is_over() && end.score(player).discs() >= 0,
            Goal::Best => end.is_over() && Some(end.score(player)) == solution.score,
            _ => unreachable!("no case has the goal {goal}"),
        };
        assert!(met, "{goal} in {position}: {:?}", solution.line);
    }
}

#[test]
fn every_wrong_move_is_refuted_and_no_key_is() {
    let mut solver = Solver::default();
    for (position, goal, keys) in cases() {
        let least = solver.least_score(position, goal).unwrap();
        for square in position.legal_moves() {
            let refutation = solver.refute(position, goal, square).unwrap();
            assert_eq!(refutation.is_none(), keys.contains(square));
            let Some(line) = refutation else { continue };
            let after = position.after(square);
            match (
                solver.rest_of(goal, Played::of(position, square).ply()).unwrap(),
                line.as_slice(),
            ) {
                (Standing::Open(rest), &[reply]) => {
                    let answered = crate::board::Ply::new(after, reply).after;
                    let holds = match least {
                        Some(least) => solver.scores_at_least(answered, least.discs()),
                        None => solver.holds(answered, rest),
                    };
                    assert_eq!(holds, Ok(false));
                }
                (Standing::Open(_), _) => assert!(after.is_over()),
                (_, []) => assert!(!matches!(goal, Goal::Defend(_))),
                (_, line) => assert!(replay(after, line).squares().last().unwrap().is_corner()),
            }
        }
    }
}

#[test]
fn a_side_that_must_pass_still_has_a_value() {
    let position: Position = format!("OX-{} X", "-".repeat(61)).parse().unwrap();
    let best = Solver::default().solve(position, Goal::Best, Keys::First).unwrap();
    assert_eq!((best.keys, best.score.unwrap().discs()), (vec![Move::Pass], -64));
    assert_eq!(best.line, [Move::Pass, Move::Place(square("c1"))]);
    assert_eq!(Solver::default().solve(position, Goal::Win, Keys::All).unwrap().keys, []);
}

#[test]
fn a_search_that_is_stopped_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    for goal in [Goal::Best, Goal::Win, Goal::Wipeout(30), Goal::Defend(30)] {
        let solve = |limits| Solver::new(limits).solve(Position::START, goal, Keys::All);
        assert_eq!(
            solve(Limits::default().time(Duration::from_millis(5))),
            Err(Stopped::OutOfTime)
        );
        assert_eq!(solve(Limits::default().cancel(cancel.clone())), Err(Stopped::Cancelled));
    }
}

fn allowing(nodes: u64) -> Limits {
    Limits::default().within(Budget::Nodes(nodes))
}

#[test]
fn an_outer_budget_of_nodes_holds_inside_a_larger_one() {
    let outer = allowing(20_000);
    let mut solver = Solver::new(outer.clone());
    let result = solver.within(Budget::Nodes(50_000_000), |solver| solver.score(Position::START));
    assert_eq!(result, Err(Stopped::OutOfTime));
    assert!(outer.is_out_of_nodes() && solver.nodes() < 1_000_000, "{}", solver.nodes());
}

#[test]
fn an_inner_budget_of_nodes_ends_only_its_own_search() {
    let outer = allowing(50_000_000);
    let mut solver = Solver::new(outer.clone());
    let result = solver.within(Budget::Nodes(20_000), |solver| solver.score(Position::START));
    assert_eq!(result, Ok(None));
    assert!(!outer.is_out_of_nodes());
}

#[test]
fn an_outer_budget_is_charged_with_every_node_before_and_inside_an_inner_one() {
    let run = |limits: &Limits| {
        let mut solver = Solver::new(limits.clone());
        let prove = |solver: &mut Solver| solver.holds(Position::START, Goal::Corner(3));
        prove(&mut solver).unwrap();
        let is_finished = solver.within(Budget::Nodes(1_000_000), prove).is_ok();
        (solver.nodes(), is_finished)
    };
    let (nodes, _) = run(&Limits::default());
    assert_eq!(run(&allowing(nodes + 1)), (nodes, true));
    assert_eq!(run(&allowing(nodes)), (nodes, false));
}

#[test]
fn every_kind_of_search_is_charged() {
    let position = game("f5d6c3d3c4f4d7e3").position();
    type AnySearch<'a> = &'a dyn Fn(&mut Solver, &Limits) -> bool;
    let searches: [AnySearch; 6] = [
        &|solver, _| !solver.outlook(position, 3, 0).moves.is_empty(),
        &|solver, _| solver.key_squares(position, Goal::Corner(2)).is_ok(),
        &|solver, _| solver.holds(position, Goal::Corner(9)).is_err(),
        &|solver, _| solver.score(position).is_err(),
        &|solver, _| solver.forecast(position, Budget::Nodes(1_000_000)).is_err(),
        &|_, limits| matches!(find_proof_game(position, limits), Reachability::Unknown),
    ];
    for (at, ends_as_expected) in searches.iter().enumerate() {
        let limits = allowing(5);
        assert!(ends_as_expected(&mut Solver::new(limits.clone()), &limits), "{at}");
        assert!(limits.is_out_of_nodes(), "{at}");
    }
}

/// Plain alpha-beta on the portable rules, with none of the layers.
fn plain_score(discs: crate::board::Discs, mut alpha: i32, beta: i32) -> i32 {
    if discs.moves().is_empty() {
        return if discs.is_over() {
            discs.final_score().discs()
        } else {
            -plain_score(discs.pass(), -beta, -alpha)
        };
    }
    for square in proof::most_forcing_first(discs, discs.moves()) {
        alpha = alpha.max(-plain_score(discs.play(square), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_layer_agrees_with_plain_alpha_beta(game in games(46..=49)) {
        let position = game.position();
        prop_assert_eq!(Solver::default().score(position).unwrap().discs(), plain_score(position.pair(), -65, 65));
    }

    #[test]
    fn the_first_key_depends_on_neither_threads_nor_table_nor_orientation(game in games(42..=43)) {
        let position = game.position();
        let mut used = Solver::default().with_threads(3).with_table_mb(0);
        for (goal, symmetry) in [Goal::Best, Goal::Win, Goal::Draw, Goal::Leave(9)].into_iter().zip(&Symmetry::ALL[1..]) {
            let fresh = Solver::default().solve(position, goal, Keys::First).unwrap();
            let turned = used.solve(symmetry.position(position), goal, Keys::First).unwrap();
            let key = |solution: &Solution| solution.keys.first().and_then(|key| key.square());
            prop_assert_eq!((key(&turned), turned.score), (key(&fresh).map(|key| symmetry.square(key)), fresh.score));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_fast_path_for_two_moves_equals_the_general_search(game in games(60..=60)) {
        let mut solver = Solver::default();
        for position in game.plies().map(|ply| ply.before) {
            let general = position.legal_moves().filter(|square| solver.works(Played::of(position, square), Goal::Corner(2)).unwrap());
            prop_assert_eq!(solver.key_squares(position, Goal::Corner(2)).unwrap(), general);
        }
    }

    #[test]
    fn exact_scores_match_plain_minimax(game in games(52..=60)) {
        let position = game.position();
        let expected = Naive::of(position).score(position.to_move());
        prop_assert_eq!(Solver::default().score(position).unwrap().discs(), expected);
    }
}

/// Plain minimax: whether a move takes a target in time, and then stands as `is_enough` asks.
fn takes(played: Played, targets: Squares, moves: u8, is_enough: fn(Played) -> bool) -> bool {
    fn holds(now: Position, player: Side, works: &dyn Fn(Played) -> bool) -> bool {
        match (now.is_over(), now.must_pass(), now.to_move() == player) {
            (true, ..) => false,
            (_, true, _) => holds(now.pass(), player, works),
            (.., true) => now.legal_moves().iter().any(|at| works(Played::of(now, at))),
            _ => now.legal_moves().iter().all(|at| holds(now.after(at), player, works)),
        }
    }
    if targets.contains(played.square) {
        return is_enough(played);
    }
    moves > 1
        && holds(played.after, played.side(), &|next| takes(next, targets, moves - 1, is_enough))
}

fn plain_score_after(played: Played) -> i32 {
    -plain_score(played.after.pair(), -65, 65)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn margins_and_several_targets_agree_with_plain_minimax(
        game in games(51..=55),
        lots in any::<u64>(),
        margin in 1..30_u8,
    ) {
        let position = game.position();
        let keys = |goal| Solver::default().key_squares(position, goal).unwrap();
        let those = |works: &dyn Fn(Played) -> bool| {
            position.legal_moves().filter(|square| works(Played::of(position, square)))
        };
        prop_assert_eq!(keys(Goal::WinBy(margin)), those(&|own| plain_score_after(own) >= margin.into()));
        let scattered = position.empty() & (Squares::from(lots) - position.legal_moves());
        for (targets, moves) in [(Squares::CORNERS, 2), (scattered, 2), (scattered, 3)] {
            prop_assert_eq!(keys(Goal::OneOf(targets, moves)), those(&|own| takes(own, targets, moves, |_| true)));
            let and_wins = those(&|own| takes(own, targets, moves, |last| plain_score_after(last) > 0));
            prop_assert_eq!(keys(Goal::OneOfAndWin(targets, moves)), and_wins);
        }
    }
}
