use std::collections::HashSet;

use super::*;
use crate::{
    board::{Played, Squares, testing::*},
    coach::{Role, tests::explanations},
    notation::squares_named,
};

fn named_in(text: &str) -> Squares {
    squares_named(text).map(|(_, square)| square).collect()
}

#[test]
fn every_account_is_at_most_three_whole_sentences_and_says_nothing_twice() {
    let ways = [
        (Voice::You, Secrecy::Nothing),
        (Voice::Named, Secrecy::Scores),
        (Voice::You, Secrecy::BetterMove),
    ];
    for explanation in explanations() {
        for (voice, secrecy) in
            ways.into_iter().filter(|way| way.1 != Secrecy::BetterMove || !explanation.is_good)
        {
            let account = Account::of(explanation, voice, secrecy);
            let count = account.brief.sentences.len();
            assert!(count <= 3 && (count > 0 || secrecy == Secrecy::Scores), "{account:#?}");
            let mut said = HashSet::new();
            for passage in account.passages() {
                assert!(said.insert(passage.text()), "{account:#?}");
                for sentence in &passage.sentences {
                    let is_whole = sentence.ends_with('.') && sentence.matches(". ").count() == 0;
                    let has_hole =
                        ["flips none", "away none", "only none", "at none", "  ", " .", "you's"]
                            .iter()
                            .any(|hole| sentence.contains(hole));
                    assert!(
                        is_whole && !has_hole && sentence.split(' ').count() <= 32,
                        "{sentence}"
                    );
                    assert!(
                        voice == Voice::You || !sentence.to_lowercase().contains("you"),
                        "{sentence}"
                    );
                }
            }
        }
    }
}

#[test]
fn while_the_player_looks_for_the_key_only_their_own_move_is_shown() {
    for explanation in explanations().iter().filter(|explanation| !explanation.is_good) {
        let account = Account::of(explanation, Voice::You, Secrecy::BetterMove);
        assert!(account.passages().all(|passage| passage.line.turn(0) == Some(explanation.played)));
        assert!(!account.brief.text().contains("better move"), "{account:#?}");
        // The board plays the brief's line, and that has to be the refutation.
        let reply = account.brief.line.turn(1);
        assert!(reply.is_none() || reply == explanation.line.turn(1), "{explanation:#?}");
    }
}

#[test]
fn a_lesson_is_linked_only_from_a_finding() {
    for explanation in explanations() {
        let lesson = Account::of(explanation, Voice::Named, Secrecy::Nothing).lesson;
        assert_eq!(lesson, explanation.decisive().map(|finding| finding.idea.lesson.as_str()));
    }
}

#[test]
fn a_first_hint_never_names_the_key() {
    let keys = explanations().iter().filter(|explanation| explanation.is_good);
    for key in keys.filter(|key| key.findings.iter().all(|found| found.role != Role::Misses)) {
        let hint = Hints::new(key).idea;
        assert!(!named_in(&hint).contains(key.played.square), "{hint}");
    }
}

#[test]
fn a_frontier_that_stays_as_it_was_is_no_remark() {
    let said =
        |moves, name| describe_move(Played::of(game(moves).position(), square(name))).concat();
    assert!(said("", "f5").contains("frontier goes from 2 discs to 4"));
    let unchanged = explanations().iter().map(|explanation| explanation.played);
    let mut unchanged = unchanged
        .filter(|played| played.frontier().len() == played.before.frontier(played.side()).len());
    assert!(
        unchanged.clone().count() > 0
            && unchanged.all(|played| !describe_move(played).concat().contains("frontier"))
    );
}
