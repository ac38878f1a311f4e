//! Positions in which a true fact is not the reason, or a plan does not work.

use super::*;
use crate::ideas::Idea;

fn after(moves: &str, name: &str) -> Explanation {
    let played = Played::of(game(moves).past_a_pass().position(), square(name));
    explain(&mut Solver::default(), played, None).unwrap()
}

#[test]
fn a_fact_that_is_beside_the_point_is_not_the_reason() {
    let cases = [
        (after("f5d6c5f4e3c6d3f6e6d7g4c4g5c3f7g6e7h5", "c7"), Idea::Reserve),
        (after("f5d6c4d3c3f4c5b3c2b4e3e6e7e2f3d2d1c1c7e1c6f1a4a3", "a2"), Idea::Reserve),
        (
            after(
                "f5d6c3f4f6f3d3c4e3e2g4f2d2d1c2b4g3c1c6e6c5g5c7h5h3b5h4g6f1h6h7e1a3a5d7e7d8f7b1f8e8b6g8",
                "b8",
            ),
            Idea::Reserve,
        ),
        (
            after(
                "e6f6f5d6c7f4c5c6g3g4c3d3e3f3h4e2d2b5c4d7d8b4e7b6b3f2a3a4g5c1a6a2a5a7d1e1c2h3f1g1h2",
                "h5",
            ),
            Idea::DiagonalControl,
        ),
    ];
    for (explanation, bystander) in cases {
        let position = explanation.played.before;
        assert_ne!(
            explanation.decisive().map(|reason| reason.idea()),
            Some(bystander),
            "{position}"
        );
        assert!(claims_about(&explanation).iter().all(truth::holds), "{position}");
    }
}

#[test]
fn an_attack_whose_gap_can_be_filled_is_told_as_a_failure() {
    let board = "----------------XXXXXOXOXXOOXXXOXXOXXOXO-XOXXOXO--OOXO---OOOOO-- X";
    let played = Played::of(board.parse().unwrap(), square("g7"));
    let explanation = explain(&mut Solver::default(), played, None).unwrap();
    assert!(explanation.findings.iter().all(|finding| !finding.is_for_the_move()));
    let reason = explanation.decisive().unwrap();
    assert_eq!(reason.idea(), Idea::UnbalancedEdge);
    let mut claims = explanation::claims_of(reason.own_part());
    assert!(claims.any(|claim| {
        matches!(claim.fact, Fact::NoWedge(_)) && claim.line.squares().last() == Some(square("g8"))
    }));
}

#[test]
fn a_move_that_walks_into_a_wipe_out_is_told_so() {
    let explanation = after("f5d6c3d3c4f4d7e3f2", "f3");
    assert!(!explanation.is_good);
    assert_eq!(explanation.decisive().unwrap().idea(), Idea::WipeOut);
}

#[test]
fn a_move_through_a_wall_is_told_by_the_moves_that_it_opens() {
    let explanation = after("e6f6f5f4e3c5g6f3g5g3d3e2c4c3b5b6", "d2");
    let reason = explanation.decisive().unwrap();
    assert_eq!((reason.idea(), reason.versus), (Idea::Wall, Some(square("b3"))));
    let opens = Fact::Opens(squares("c2 e1 f2 g4"));
    assert!(explanation::claims_of(reason.own_part()).any(|claim| claim.fact == opens));
}

#[test]
fn the_hint_for_an_only_move_says_that_it_is_one() {
    let only = explanations().iter().filter(|each| each.played.rivals().next().is_none());
    let pointers = Vec::from_iter(only.map(Pointer::to));
    assert!(!pointers.is_empty());
    assert!(pointers.iter().all(|pointer| matches!(pointer, Pointer::OnlyMove)));
}

#[test]
fn any_move_can_be_set_against_any_other() {
    let position = game("e6f6f5f4e3c5g6f3g5g3d3e2c4c3b5b6").position();
    for (name, other, is_for) in [("d2", "b3", false), ("b3", "d2", true)] {
        let played = Played::of(position, square(name));
        let explanation = explain_versus(&mut Solver::default(), played, None, Some(square(other)));
        let reason = explanation.unwrap().findings.remove(0);
        assert_eq!((reason.versus, reason.is_for_the_move()), (Some(square(other)), is_for));
    }
}

#[test]
fn a_square_that_a_side_gets_either_way_is_not_the_reason() {
    for (board, name, bystander) in [
        ("--X--XOXO-XXXXXXOOXOOXOXOXXOXXOXOXXXOXXXOOXOXXXXOXXXXX--X-XXXXX- O", "b1", "h8"),
        ("---X------XXXO--OXXXX-OOOOXOXOOX-OOOOOXOXOOOOX----XXXO----XXXO-- O", "g6", "h7"),
        ("------------XO--X-XXXO-OOXXOXOO--OXXXOO--OOXXOO---OOXX----OX---- O", "e8", "g8"),
    ] {
        let played = Played::of(board.parse().unwrap(), square(name));
        let explanation = explain(&mut Solver::default(), played, None).unwrap();
        let blamed = explanation.decisive().map_or(Squares::NONE, Finding::squares);
        assert!(!blamed.contains(square(bystander)), "{board}");
    }
}

#[test]
fn one_strong_move_is_not_praised_above_another() {
    let played = Played::of(game("e6f4c3c6c4d6f6b4b3").position(), square("e7"));
    let solver = &mut Solver::default();
    let keys = solver.key_squares(played.before, Goal::Strong).unwrap();
    assert!(keys.contains(square("e7")) && keys.contains(square("d2")));
    for versus in [None, Some(square("d2"))] {
        let said = explain_versus(solver, played, Some(Goal::Strong), versus).unwrap();
        let mut rivals = said.findings.iter().filter_map(|finding| finding.versus);
        assert!(!rivals.any(|rival| keys.contains(rival)), "{:?}", said.findings);
    }
}

#[test]
fn two_moves_are_as_far_apart_whichever_of_them_is_explained() {
    let position = game("f5d6c3d3c4f4f6b4f3e6e3f2d2g5b5e2").position();
    let solver = &mut Solver::default();
    let mut values = |own, other| {
        let played = Played::of(position, square(own));
        let explanation = explain_versus(solver, played, None, Some(square(other))).unwrap();
        explanation.values.map(|values| [values.own, values.other.unwrap()]).unwrap()
    };
    for (one, other) in [("b3", "g6"), ("b3", "a5")] {
        let [own, others] = values(one, other);
        assert_eq!(values(other, one), [others, own]);
    }
}
